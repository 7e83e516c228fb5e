"""Joining a game in the middle: a question for each fact, and each answer a correction that is checked at once."""

from collections.abc import Callable
from functools import partial

from passgo.cli.terminal.real_board import corrections
from passgo.cli.terminal.real_board.facts import NOTHING, facts_of
from passgo.cli.terminal.real_board.subjects import split_subject
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import find_properties, plain
from passgo.core.errors import PassgoError
from passgo.positions.corrections import NO_CHANGE, correctable

# Makes clauses in the notation of a typed answer.
Writer = Callable[[str], list[str]]


def set_up(session: Session) -> None:
    """Asks for the whole position. Backing out keeps what has been entered so far."""
    if session.game.over:
        raise PassgoError("The game is over.")
    screen, told, version = session.screen, len(session.news), session.record.version
    screen.say('Enter what is on your board. Enter alone leaves a thing as it is, and "cancel" stops.', "dim")
    try:
        for seat in range(len(session.names)):
            _ask_about_player(session, seat)
        _ask_about_table(session)
    except Cancelled:
        pass
    if session.record.version == version:
        raise Cancelled
    # The cardboard is where it should be, and the screen shows the result.
    session.news[told:] = [item for item in session.news[told:] if isinstance(item, str) or item["kind"] != "corrected"]
    session.news.append('The game is set up. "players" lists what everyone holds, and "correct" changes any of it.')


def _ask_about_player(session: Session, seat: int) -> None:
    if session.record.table.players[seat].out:
        return
    session.screen.say()
    _ask_fact(session, "cash", seat, f"How much cash has {session.names[seat]}?")
    _ask_fact(session, "at", seat)
    if session.record.table.players[seat].at == session.edition.jail:
        _ask_fact(session, "jail", seat)
    _ask(session, f"What does {session.names[seat]} own? With commas between.", partial(_deeds, session, seat))
    for what in ("chips", "mover", "cards"):
        _ask_fact(session, what, seat)


def _ask_about_table(session: Session) -> None:
    session.screen.say()
    facts, owned = facts_of(session), session.record.table.owned
    if "buildings" in facts and owned:
        question = 'What is built? Such as "9 2, 10 2, 11 hotel": each property, and its houses.'
        _ask(session, question, partial(_buildings, session))
    if "mortgaged" in facts and owned:
        _ask(session, "Which properties are mortgaged? With commas between.", partial(_mortgages, session))
    for what in ("pot", "round", "turn"):
        _ask_fact(session, what)


def _ask_fact(session: Session, what: str, seat: int | None = None, question: str = "") -> None:
    if fact := facts_of(session).get(what):
        subjects, name = ([], "") if seat is None else ([seat], session.names[seat])
        _ask(session, question or fact.question.format(name), partial(corrections.clauses_for, session, what, subjects))


def _ask(session: Session, question: str, write: Writer) -> None:
    def understand(line: str) -> None:
        clauses = write(line) if line else []
        if clauses and session.record.why_not(session.teller, corrections.as_action(clauses)) != NO_CHANGE:
            corrections.apply(session, clauses)

    if not session.game.over:
        session.screen.ask(question, understand)


def _deeds(session: Session, seat: int, line: str) -> list[str]:
    """What the player is said to own, and no more."""
    owns = _listed_properties(session, line)
    lost = [number for number in session.game.view(None).players[seat].owns if number not in owns]
    return [*(f"owner {number} {seat}" for number in owns), *(f"owner {number} bank" for number in lost)]


def _buildings(session: Session, line: str) -> list[str]:
    write, clauses = partial(corrections.clauses_for, session, "buildings"), []
    for part in [] if plain(line) in NOTHING else filter(str.strip, line.replace(";", ",").split(",")):
        numbers, level = split_subject(part, partial(find_properties, session.edition), write)
        if not level:
            raise PassgoError(f"Say how many houses are on {session.edition.spaces[numbers[0]].name}.")
        clauses += write(numbers, level)
    return clauses


def _mortgages(session: Session, line: str) -> list[str]:
    table, named = session.record.table, _listed_properties(session, line)
    is_mortgaged = partial(correctable(table)["mortgaged"].now, table)
    lifted = [place.number for place in session.edition.properties if is_mortgaged(place.number)]
    return [f"mortgaged {number} {'yes' if number in named else 'no'}" for number in sorted({*named, *lifted})]


def _listed_properties(session: Session, line: str) -> list[int]:
    return [] if plain(line) in NOTHING else find_properties(session.edition, line)
