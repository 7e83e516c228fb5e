"""A finished game, counted up."""

from typing import cast

from passgo.api.view import View
from passgo.core.chance import FACES
from passgo.hosting.showing import shapes
from passgo.hosting.showing.game_showing import Events
from passgo.hosting.showing.games import showing_for
from passgo.records.record import Record
from passgo.words.standings import standings

_TOTALS = range(2, 2 * FACES + 1)


def ending(record: Record) -> shapes.Ending:
    """Counts up a finished game, as if what was taken back had never been played."""
    table, events = record.table, record.standing_events(None)
    told: shapes.Ending = {
        "how": str(table.ending),
        "scores": table.scores(),
        "standings": [cast(shapes.Result, each._asdict()) for each in standings(View(table, None), events)],
        "throws": [_throws(events, seat) for seat in range(table.count)],
    }
    showing_for(table.edition).add_count(told, record, events)
    return told


def _throws(events: Events, seat: int) -> shapes.Throws:
    dice = [event["dice"] for event in events if event["kind"] == "rolled" and event["seat"] == seat]
    totals = [sum(pair) for pair in dice]
    return {
        "counts": [totals.count(total) for total in _TOTALS],
        "expected": [round(len(dice) * (FACES - abs(total - FACES - 1)) / FACES**2, 2) for total in _TOTALS],
        "doubles": sum(first == second for first, second in dice),
    }
