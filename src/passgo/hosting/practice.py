"""Going back to an earlier decision, with new dice. Only someone who plays against bots alone may."""

from typing import NamedTuple

from passgo.core.errors import PassgoError
from passgo.inputs.arguments import seed_or_random
from passgo.records.record import Record
from passgo.words.moves import move_label


class PastDecision(NamedTuple):
    """`version` is that of the game just before it, and `label` names what was chosen: "the sale of Yoga Studio"."""

    version: int
    seat: int
    turn: int
    label: str


def why_no_going_back(people: int, *, with_friends: bool = False) -> str | None:
    if people != 1 or with_friends:
        return "You can go back only in a game against bots alone."
    return None


def past_decisions(record: Record) -> list[PastDecision]:
    """The decisions of the game's one person that still stand, earliest first. The record must have all its moves."""
    if refusal := why_no_going_back(record.bots.count(None)):
        raise PassgoError(refusal)
    seat, edition = record.bots.index(None), record.table.edition
    names = [player.name for player in record.table.players]
    found, turn = [], record.beginning.position["resume"]["turns"]
    for version, move in record.standing_moves():
        if move.seat == seat:
            found.append(PastDecision(version, seat, turn, move_label(edition, names, move.action, move.events)))
        turn += sum(event["kind"] == "turn" for event in move.events)
    return found


def go_back(record: Record, version: int, seed: int | None = None) -> Record:
    """A practice game, from just before one of the `past_decisions`. The original is left as it is."""
    if all(decision.version != version for decision in past_decisions(record)):
        raise PassgoError("That is not one of your decisions in this game.")
    return record.at(version, seed_or_random(seed))
