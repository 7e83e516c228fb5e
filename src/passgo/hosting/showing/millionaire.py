"""Showing Millionaire: deeds, the bank's buildings, and the race to the goal."""

from collections.abc import Sequence
from typing import Any, cast

from passgo.core.edition import Edition
from passgo.core.sight import Sight
from passgo.hosting.showing import shapes
from passgo.hosting.showing.game_showing import Events, GameShowing
from passgo.positions.reading import read_position
from passgo.records.record import Record
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.rules.millionaire.table import MillionaireTable, millionaire
from passgo.words.games.millionaire import MillionaireWords


class MillionaireShowing(GameShowing):
    def figures(self, edition: Edition) -> shapes.Figures:
        box, figures = _figures(edition), super().figures(edition)
        figures.update({"goal": box.goal, "salaries": list(box.salaries), "upgrade_cost": box.upgrade_cost})
        figures.update({"bid_step": box.bid_step, "houses": box.houses, "hotels": box.hotels})
        return figures

    def add_deed(self, space: shapes.Space, edition: Edition) -> None:
        street = _figures(edition).street(space["number"])
        space.update({"rents": list(street.rents), "house_cost": street.house_cost})
        space.update({"mortgage": street.mortgage, "redeem": street.redeem})
        space["whole_colour_rent"] = street.rent(0, True)
        words = MillionaireWords(_figures(edition))
        space["mortgage_terms"] = words.mortgage_terms(street.number)
        space["mortgage_note"] = words.mortgage_note(street.number)

    def mover_levels(self, edition: Edition) -> Sequence[int]:
        return range(1, _figures(edition).top_mover + 1)

    def rent(self, sight: Sight, number: int) -> int:
        seen = cast(MillionaireSight, sight)
        return seen.rent(seen.figures.street(number))

    def bank(self, sight: Sight) -> shapes.Bank:
        seen = cast(MillionaireSight, sight)
        return {"houses": seen.houses(), "hotels": seen.hotels()}

    def add_count(self, ending: shapes.Ending, record: Record, events: Events) -> None:
        start = millionaire(read_position(record.beginning.position, record.table.edition))
        ending["race"] = _race(start, events[len(record.beginning.events) :])


def _figures(edition: Edition) -> MillionaireEdition:
    return cast(MillionaireEdition, edition)


def _race(table: MillionaireTable, events: Events) -> list[list[int]]:
    """Everyone's score at the start and after each turn. It follows the stored events, so it needs no replay."""
    scores = [table.scores()]
    for event in events:
        if event["kind"] == "turn":
            scores.append(table.scores())
        _follow(table, event)
    return [*scores, table.scores()]


def _follow(table: MillionaireTable, event: dict[str, Any]) -> None:
    """Moves the cash, deeds, buildings and mortgages of a scratch table as the event says, for the rules to score."""
    kind = event["kind"]
    bit = 0 if event.get("space") is None else 1 << event["space"]
    if kind == "paid":
        for party, amount in ((event["payer"], -event["amount"]), (event["payee"], event["amount"])):
            if party is not None:
                table.players[party].cash += amount
        if event["reason"] == "mortgage":
            table.mortgaged |= bit
        elif event["reason"] == "redeem":
            table.mortgaged &= ~bit
    elif kind == "buildings" and bit & table.figures.all_properties:
        table.set_level(table.figures.street(event["space"]), event["level"])
    elif kind == "corrected":
        _follow_correction(table, event["what"], event["about"], event["now"])
    elif kind == "deed" and bit & table.figures.all_properties:
        for player in table.players:
            player.owns = player.owns | bit if player.seat == event["taker"] else player.owns & ~bit
        if event["taker"] is None:
            table.mortgaged &= ~bit


def _follow_correction(table: MillionaireTable, what: str, about: int, now: Any) -> None:  # noqa: ANN401
    if what == "cash":
        table.players[about].cash = now
    elif what == "owner":
        _follow(table, {"kind": "deed", "space": about, "taker": now})
    elif what == "buildings":
        _follow(table, {"kind": "buildings", "space": about, "level": now})
    elif what == "mortgaged":
        table.mortgaged = table.mortgaged | 1 << about if now else table.mortgaged & ~(1 << about)
