"""Corrections as people type them, such as "correct owner yoga Bo". Whatever is left out is asked for."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from passgo.cli.terminal import questions
from passgo.cli.terminal.real_board import figures
from passgo.cli.terminal.real_board.facts import FACTS, Fact, facts_of
from passgo.cli.terminal.real_board.subjects import split_subject
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import find_properties, find_seat, thousands_reminder
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.hosting.correcting import facts as hosted
from passgo.positions.corrections import NO_CHANGE, correctable

_AMOUNTS = ("cash", "pot")


def correct(session: Session, typed: str = "") -> None:
    """Corrects the position or a printed figure. Several clauses, with semicolons between, are applied together."""
    if session.game.over:
        raise PassgoError('The game is over. Type "take back", and then correct it.')
    clauses = [clause.strip() for clause in typed.split(";") if clause.strip()]
    if not clauses:
        _by_menu(session)
    elif len(clauses) == 1 and figures.is_figure(session, clauses[0]):
        figures.correct_typed(session, clauses[0])
    else:
        _in_turn(session, [_named(session, clause) for clause in clauses], [])


def as_action(clauses: Sequence[str]) -> Action:
    return Action.parse(f"correct {'; '.join(clauses)}")


def apply(session: Session, clauses: Sequence[str]) -> None:
    """Plays clauses that are in the notation, and points out an amount that may have lost its k."""
    action, fuller = as_action(clauses), as_action([*clauses, *_implied(session, clauses)])
    is_refused = session.record.why_not(session.teller, action) not in (None, NO_CHANGE)
    session.tell(fuller if is_refused else action)
    for event in session.record.moves(session.record.version - 1)[0].events:
        amount = event["now"] if event["kind"] == "corrected" and event["what"] in _AMOUNTS else None
        if isinstance(amount, int) and amount and (reminder := thousands_reminder(session.edition, amount)):
            session.news.append(reminder)


def clauses_for(session: Session, what: str, subjects: Sequence[int], value: str) -> list[str]:
    """Writes a typed value in the notation, once for each seat or space. A fact of the whole table has none."""
    read = FACTS[what].read
    return [f"{what} {each} {read(session, each, value)}" for each in subjects] or [f"{what} {read(session, 0, value)}"]


def _implied(session: Session, clauses: Sequence[str]) -> Iterator[str]:
    """What must follow from the clauses and is not in them, such as that a player who is out has no cash."""
    facts = {fact["what"]: fact for fact in hosted.facts_of(session.record.table)}
    named = [tuple(clause.split()) for clause in clauses]
    for what, about, *value in named:
        for option in facts[what]["options"]:
            also = option["also"].items() if [option["value"]] == value else ()
            yield from (f"{key} {about} {to}" for key, to in also if all(each[:2] != (key, about) for each in named))


def _by_menu(session: Session) -> None:
    facts = facts_of(session)
    labels = [*(fact.label for fact in facts.values()), "A figure that is printed differently"]
    chosen = questions.choose(session.screen, "Correct what? (Enter goes back.)", labels, None)
    if chosen == len(facts):
        figures.correct_by_menu(session)
    else:
        _in_turn(session, [(list(facts)[chosen], "")], [])


def _named(session: Session, clause: str) -> tuple[str, str]:
    """The fact that a clause names, and the rest of it. "Ana cash 20" is as good as "cash Ana 20"."""
    facts, words = facts_of(session), clause.replace("misses turn", "misses-turn").split()
    names = {name: what for what, fact in facts.items() for name in (what, *fact.other_names)}
    for place, word in enumerate(words):
        if word.lower() in names:
            rest = " ".join(words[:place] + words[place + 1 :])
            return names[word.lower()], re.sub(r"(?i)['’]s\b", "", rest, count=1) if place else rest
    known = listed([*facts, *figures.names(session)], "or")
    raise PassgoError(f'{quote(words[0])} cannot be corrected. Choose {known}, or type "correct" alone.')


def _in_turn(session: Session, waiting: Sequence[tuple[str, str]], written: list[str]) -> None:
    """Completes each clause in turn, and then plays them all. A value that is refused is asked for again."""
    if not waiting:
        apply(session, written)
        return
    (what, typed), *later = waiting
    fact = facts_of(session)[what]
    subjects, value = _subjects_and_value(session, what, fact, typed)

    def go_on(value: str) -> None:
        _in_turn(session, later, [*written, *clauses_for(session, what, subjects, value)])

    if value:
        go_on(value)
        return
    is_player = correctable(session.record.table)[what].about == "seat"
    about = listed(session.names[each] if is_player else session.edition.spaces[each].name for each in subjects)
    session.screen.ask_for(fact.question.format(about), go_on)


def _subjects_and_value(session: Session, what: str, fact: Fact, typed: str) -> tuple[list[int], str]:
    about = correctable(session.record.table)[what].about
    if about is None:
        return [], typed
    find = partial(_find_players, session) if about == "seat" else partial(find_properties, session.edition)
    if not typed and about == "seat":
        return [questions.choose(session.screen, "Which player? (Enter goes back.)", session.names, None)], ""
    if not typed:
        return session.screen.ask_for("Which property? Several will do, with commas between.", find), ""
    if typed in session.names and not typed.isdecimal():  # such as "Ana 2"
        return find(typed), fact.usually
    subjects, value = split_subject(typed, find, partial(clauses_for, session, what))
    return subjects, value or fact.usually


def _find_players(session: Session, text: str) -> list[int]:
    return [find_seat(session.names, text)]
