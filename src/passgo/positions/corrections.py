"""Putting right a game on a real board: its position (`correct`) or its box (`amend`).

Each writes the position, changes it and reads it again, so it is refused for whatever makes any position impossible.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.events import Facts, Log
from passgo.core.notation import read_number
from passgo.core.refusals import why_no_property, why_no_real_board
from passgo.core.table import Table
from passgo.core.text import listed, quote
from passgo.inputs.arguments import whole_number
from passgo.positions import facts as is_
from passgo.positions.correctable import PLAY_HAS_STOPPED, SHARED_CORRECTIONS, Correctable
from passgo.positions.games import codec_for
from passgo.positions.pieces import refuse
from passgo.positions.reading import IMPOSSIBLE, read_position
from passgo.positions.writing import Json, write_position

VERBS = (verbs.CORRECT, verbs.AMEND)
NO_CHANGE = "That is how it stands already."
# The decisions that follow from where the player stands and what lies there.
_ON_THE_SPACE = ("buy", "auction", "ride", "draw", "draw-fortune")


class Correction(NamedTuple):
    """`about` is the seat or the space, or None for a fact of the whole table."""

    what: str
    about: int | None
    value: object


def correctable(table: Table) -> Mapping[str, Correctable]:
    return {**SHARED_CORRECTIONS, **codec_for(table.edition).corrections}


def corrected(table: Table, seat: int, action: Action) -> Table:
    """A new table, whose log holds what has changed and what that led to. The old one is left as it is."""
    if not table.real_board:
        raise IllegalAction(why_no_real_board(action))
    if table.over:
        raise IllegalAction("The game is over. Take back its last action, and then correct it.")
    position, log = write_position(table), Log(True)
    try:
        (_correct if action.code == verbs.CORRECT else _amend)(table, seat, action.told, position, log)
        if not log.events:
            raise PassgoError(NO_CHANGE)
        return read_position(position, table.edition, log=log)
    except PassgoError as error:
        raise IllegalAction(str(error).removeprefix(IMPOSSIBLE)) from None  # the players never saw a position


def _correct(table: Table, seat: int, told: str, position: Json, log: Log) -> None:
    known, corrections = correctable(table), [_read(table, clause) for clause in told.split("; ")]
    if len({(what, about) for what, about, _ in corrections}) < len(corrections):
        raise PassgoError("That corrects the same thing twice.")
    is_leaving = Correction("out", table.current.seat, True) in corrections
    if is_leaving and all(what != "turn" for what, _, _ in corrections):
        corrections.append(Correction("turn", None, table.next_after(table.current).seat))
    agenda = list(position["resume"]["agenda"])  # as it stands before the corrections
    for what, about, value in corrections:
        now = known[what].now(table, about or 0)
        # To name the player whose turn it is starts their turn afresh.
        restarts = what == "turn" and (table.doubles or agenda != [{"kind": "roll"}])
        if value != now or restarts:
            known[what].write(table, position, about or 0, value)
            log.events.append(
                {"kind": "corrected", "seat": seat, "what": what, "about": about, "before": now, "now": value}
            )
    if position["resume"]["turns"] == table.turns:
        _land_again(table, position, {about for what, about, _ in corrections if what in ("owner", "fortune")})
    elif agenda[0]["kind"] == "count":
        raise PassgoError(PLAY_HAS_STOPPED)
    else:
        log.turn(table.players[position["turn"]], position["resume"]["turns"])


def _read(table: Table, clause: str) -> Correction:
    what, *words = clause.split()
    known = correctable(table)
    if what not in known:
        raise PassgoError(f"{quote(what)} cannot be corrected. Choose {listed(known, 'or')}.")
    about, kind = known[what].about, known[what].value
    form = " ".join(filter(None, ["correct", what, about and about.upper(), kind.form]))
    malformed = PassgoError(f'{quote(clause)} should have the form "{form}".')
    if len(words) < (2 if about else 1):
        raise malformed
    try:
        number = read_number(words.pop(0)) if about else None
        value = kind.read(words)
    except PassgoError:
        raise malformed from None
    if about == "seat":
        whole_number(number, "The seat", 0, table.count - 1)
    elif number is not None:
        refuse(why_no_property(table, number))
    if not kind.check(value, table):
        raise PassgoError(f"That should be {kind.allowed}, not {quote(' '.join(words))}.")
    return Correction(what, number, value)


def _land_again(table: Table, position: Json, changed_spaces: set[int | None]) -> None:
    """A question about the player's space is out of date if they stand elsewhere, or it has changed hands."""
    resume, player = position["resume"], position["players"][table.current.seat]
    waiting, *rest = resume["agenda"]
    if waiting["kind"] not in _ON_THE_SPACE:
        return
    if player["jail"] is not None:
        resume.update(agenda=[], rolls_again=False)
    elif player["at"] != table.current.at:
        resume["agenda"] = [{"kind": "land"}]
    elif player["at"] in changed_spaces:
        resume["agenda"] = [{"kind": "land"}, *rest]


def _amend(table: Table, seat: int, told: str, position: Json, log: Log) -> None:
    from passgo.editions import amendments  # noqa: PLC0415 - most games never need it

    edition, change = table.edition, json.loads(told)
    position["amendments"] = amendments.merged(amendments.changes_in(edition), change)
    changed = amendments.amended(edition.unamended(), position["amendments"])
    for path, _ in amendments.parts_of(change):
        before, now = amendments.value_at(edition, path), amendments.value_at(changed, path)
        if path[0] == "decks":
            refuse(None if before is None else amendments.already_there(path))
            log.events.append({"kind": "card-added", "seat": seat, "card": f"{path[1]}/{path[3]}"})
        elif now != before:
            log.events.append({"kind": "amended", "seat": seat, "path": list(path), "before": before or 0, "now": now})


def with_retired_cards(table: Table, later: Table) -> Table:
    """The table that a take-back returns to, knowing of the cards that were added since: the log names them."""
    gone = [card for card in later.edition.all_cards() if table.edition.card(card.name) is None]
    if not gone:
        return table
    from passgo.editions import amendments  # noqa: PLC0415 - most games never need it

    changes, decks = amendments.changes_in(table.edition), amendments.changes_in(later.edition).get("decks", {})
    for card in gone:
        if entry := decks.get(card.deck, {}).get("cards", {}).get(card.id):
            amendments.merged(changes, {"decks": {card.deck: {"cards": {card.id: entry | {"copies": 0}}}}})
    return read_position(write_position(table) | {"amendments": changes}, table.edition)


def fits_event(event: Facts, table: Table) -> bool:
    """Whether the facts of a stored `corrected` event agree with what it says was corrected."""
    known = correctable(table).get(str(event["what"]))
    if known is None:
        return False
    if known.about is None:
        is_about = event["about"] is None
    else:
        is_about = (is_.seat if known.about == "seat" else is_.space)(event["about"], table)
    return is_about and all(known.value.check(event[key], table) for key in ("before", "now"))
