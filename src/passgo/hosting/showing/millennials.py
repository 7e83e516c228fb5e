"""Showing Millennials: Destinations, and the count of Experience at the end."""

from typing import cast

from passgo.api.view import PlayerView, View
from passgo.core.board import set_of
from passgo.core.edition import Edition
from passgo.core.sight import Sight
from passgo.hosting.showing import shapes
from passgo.hosting.showing.game_showing import Events, GameShowing
from passgo.records.record import Record
from passgo.rules.millennials.edition import MillennialsEdition


class MillennialsShowing(GameShowing):
    def figures(self, edition: Edition) -> shapes.Figures:
        box, figures = _figures(edition), super().figures(edition)
        figures.update({"salary": box.salary, "fare": box.fare, "chips": list(box.chips)})
        return figures

    def add_deed(self, space: shapes.Space, edition: Edition) -> None:
        place = _figures(edition).destination(space["number"])
        space["visit_cost"] = place.visit_cost
        space["experience"] = place.experience
        space["pair_experience"] = place.pair_experience

    def rent(self, sight: Sight, number: int) -> int:
        return _figures(sight.edition).destination(number).visit_cost

    def add_count(self, ending: shapes.Ending, record: Record, events: Events) -> None:
        edition = _figures(record.table.edition)
        ending["experience"] = [_experience(edition, player) for player in View(record.table, None).players]


def _figures(edition: Edition) -> MillennialsEdition:
    return cast(MillennialsEdition, edition)


def _experience(edition: MillennialsEdition, player: PlayerView) -> shapes.Experience:
    owns = set_of(list(player.owns))
    points: list[shapes.Points] = [
        {"space": number, "points": edition.destination(number).experience_among(owns)} for number in player.owns
    ]
    return {"chips": list(player.chips or ()), "destinations": points}
