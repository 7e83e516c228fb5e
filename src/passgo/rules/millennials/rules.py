"""Millennials' answers to the hooks of the core, with set-up (L1), landing (L2) and Jail (L6)."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import Space, spaces_in
from passgo.core.chance import Chance
from passgo.core.debts import Debt
from passgo.core.edition import Edition
from passgo.core.effects import Effect
from passgo.core.events import Start
from passgo.core.player import Player
from passgo.core.purchase import BUY
from passgo.core.sight import Sight
from passgo.core.table import Rules, Table
from passgo.rules.millennials import chip_cards, chips, debts, scoring
from passgo.rules.millennials.bike_share import RIDE
from passgo.rules.millennials.edition import Destination, MillennialsEdition
from passgo.rules.millennials.redealing import redeal_chips
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millennials.table import MillennialsTable, millennials

EFFECTS: Final[dict[str, type[Effect]]] = {
    "take-chip": chips.TakeChip,
    "lose-chip": chip_cards.LoseChip,
    "steal-chip": chip_cards.StealChip,
    "give-chip": chip_cards.GiveChip,
}


@final
class MillennialsRules(Rules):
    def new_table(self, edition: Edition, players: list[Player], chance: Chance) -> Table:
        return MillennialsTable(cast(MillennialsEdition, edition), players, chance)

    def lay_out(self, table: Table) -> None:
        chips.shuffle_pile(millennials(table))

    def redeal(self, table: Table, seat: i64) -> None:
        redeal_chips(millennials(table), seat)

    def pick_first(self, table: Table) -> tuple[Player, Start]:
        return table.players[table.chance.below(table.count)], "lots"

    def sight(self, table: Table, seat: i64) -> Sight:
        return MillennialsSight(millennials(table), seat)

    def salary(self, table: Table, player: Player) -> i64:
        return millennials(table).figures.salary

    def pay_salary(self, table: Table, player: Player) -> None:
        table.transfer(None, player, self.salary(table, player), "salary")

    def land(self, table: Table, player: Player, space: Space) -> None:
        if isinstance(space, Destination):
            owner = table.owner(space)
            if owner is None:
                table.push(BUY)
            elif owner is not player:
                chips.visit(millennials(table), player, owner, space)
        elif millennials(table).figures.bike_shares & space.bit:
            table.push(RIDE)

    def after_jail(self, table: Table, player: Player) -> None:
        chips.take_chip(millennials(table), player)

    def forgives(self, debtor: Player) -> bool:
        return not debtor.owns

    def asides(self, table: Table, player: Player) -> list[Action]:
        if not debts.is_debtor(millennials(table), player):
            return []
        return [actions.SELL[number] for number in spaces_in(player.owns)]

    def why_not_aside(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.SELL:
            return f'There is no "{action.verb}" in {table.edition.title}.'
        return debts.why_not_sell(millennials(table), player, action)

    def do_aside(self, table: Table, player: Player, action: Action) -> None:
        debts.sell(millennials(table), player, millennials(table).figures.destination(action.number))

    def why_no_deals(self, table: Table, proposer: Player) -> str | None:
        return None if millennials(table).stopped_by is None else "Play has stopped, and the chips are being counted."

    def why_not_deal(self, table: Table, offer: Action, debt: Debt | None) -> str | None:
        return None if debt is None else debts.why_not_debtors_deal(millennials(table), offer, debt)

    def end_if_over(self, table: Table) -> None:
        scoring.end_if_over(millennials(table))

    def end_after_last_round(self, table: Table) -> None:
        scoring.end(millennials(table), "round-limit")

    def score(self, table: Table, player: Player) -> i64:
        return scoring.experience(millennials(table), player)


RULES: Final = MillennialsRules("millennials")
