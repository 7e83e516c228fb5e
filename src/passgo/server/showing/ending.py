"""A finished game, counted up."""

from collections.abc import Sequence
from typing import Any

from passgo.api.view import PlayerView, View
from passgo.core.board import set_of
from passgo.core.chance import FACES
from passgo.records.record import Record
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.server.showing import shapes
from passgo.server.showing.race import race

Events = Sequence[dict[str, Any]]

_TOTALS = range(2, 2 * FACES + 1)


def ending(record: Record) -> shapes.Ending:
    table, events = record.table, record.events(None)
    told: shapes.Ending = {
        "how": str(table.ending),
        "scores": table.scores(),
        "throws": [_throws(events, seat) for seat in range(table.count)],
    }
    if isinstance(table.edition, MillennialsEdition):
        told["experience"] = [_experience(table.edition, player) for player in View(table, None).players]
    elif isinstance(table.edition, MillionaireEdition):
        told["race"] = race(table.edition, record.beginning.position, events[len(record.beginning.events) :])
    return told


def _throws(events: Events, seat: int) -> shapes.Throws:
    dice = [event["dice"] for event in events if event["kind"] == "rolled" and event["seat"] == seat]
    totals = [sum(pair) for pair in dice]
    return {
        "counts": [totals.count(total) for total in _TOTALS],
        "expected": [round(len(dice) * (FACES - abs(total - FACES - 1)) / FACES**2, 2) for total in _TOTALS],
        "doubles": sum(first == second for first, second in dice),
    }


def _experience(edition: MillennialsEdition, player: PlayerView) -> shapes.Experience:
    owns = set_of(list(player.owns))
    points = [
        {"space": place.number, "points": place.pair_experience if place.colour_is_within(owns) else place.experience}
        for place in map(edition.destination, player.owns)
    ]
    return {"chips": list(player.chips or ()), "destinations": points}
