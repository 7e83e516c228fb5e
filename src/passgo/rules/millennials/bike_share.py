"""L5: Bike Share."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import size_of
from passgo.core.events import Facts
from passgo.core.hands import play_card, why_not_held
from passgo.core.movement import LAND, place
from passgo.core.player import Player
from passgo.core.refusals import why_not_elsewhere, why_short
from passgo.core.table import Decision, Table
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millennials.table import millennials


def fare_between(figures: MillennialsEdition, origin: i64, target: i64) -> i64:
    """One fare, and one more for each Bike Share strictly in between."""
    after_origin = figures.bike_shares & ~((2 << origin) - 1)
    before_target = figures.bike_shares & ((1 << target) - 1)
    between = after_origin & before_target if origin < target else after_origin | before_target
    return figures.fare * (1 + size_of(between))


@final
class Ride(Decision):
    def facts(self) -> Facts:
        return {"kind": "ride"}

    def task(self, table: Table) -> str:
        return "ride or pass"

    def answers(self, table: Table, player: Player) -> list[Action]:
        length = table.edition.length
        free = actions.FREE_RIDE[:length] if player.holds(verbs.FREE_RIDE) else ()
        return [actions.PASS, *actions.RIDE[:length], *free]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code == verbs.FREE_RIDE:
            return why_not_held(player, verbs.FREE_RIDE) or why_not_elsewhere(table, player, action.number)
        if action.code != verbs.RIDE:
            return None if action.code == verbs.PASS else self.not_now(table)
        refusal = why_not_elsewhere(table, player, action.number)
        if refusal is not None:
            return refusal
        fare = fare_between(millennials(table).figures, player.at, action.number)
        if player.cash < fare:
            return why_short(table, player, fare, f"The ride to {table.edition.spaces[action.number].name}")
        return None

    def answer(self, table: Table, player: Player, action: Action) -> None:
        if action.code == verbs.PASS:
            table.log.passed(player, "ride", player.at)
            return
        figures = millennials(table).figures
        if action.code == verbs.FREE_RIDE:
            play_card(table, player, action)
        else:
            table.transfer(player, None, fare_between(figures, player.at, action.number), "ride", action.number)
        place(table, player, action.number, "ride")
        if not figures.bike_shares & figures.spaces[action.number].bit:  # no second ride
            table.push(LAND)


RIDE: Final = Ride()
