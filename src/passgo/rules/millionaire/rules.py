"""Millionaire's answers to the hooks of the core, with set-up (M1) and bail (M15)."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core.actions import ROLL, Action
from passgo.core.board import Property, Space
from passgo.core.cards import Card
from passgo.core.chance import Chance
from passgo.core.debts import Debt
from passgo.core.edition import Edition
from passgo.core.effects import Effect
from passgo.core.events import Start
from passgo.core.player import Player
from passgo.core.sight import Sight
from passgo.core.table import Rules, Table
from passgo.core.turns import throw
from passgo.rules.millionaire import asides, scoring
from passgo.rules.millionaire.auction import open_auction
from passgo.rules.millionaire.edition import MillionaireEdition, Street
from passgo.rules.millionaire.fortune import deal_fortune, unseen_fortune
from passgo.rules.millionaire.landing import ForcedAuction, land_on_street
from passgo.rules.millionaire.mortgages import funds
from passgo.rules.millionaire.repairs import CollectPerBuilding, PayPerBuilding
from passgo.rules.millionaire.salary import Downgrade, Upgrade, pay_salary, salary_of
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.rules.millionaire.table import MillionaireTable, millionaire

EFFECTS: Final[dict[str, type[Effect]]] = {
    "upgrade": Upgrade,
    "downgrade": Downgrade,
    "collect-per-building": CollectPerBuilding,
    "pay-per-building": PayPerBuilding,
}
FORTUNE_EFFECTS: Final[dict[str, type[Effect]]] = {"auction": ForcedAuction}


@final
class MillionaireRules(Rules):
    def new_table(self, edition: Edition, players: list[Player], chance: Chance) -> Table:
        return MillionaireTable(cast(MillionaireEdition, edition), players, chance)

    def lay_out(self, table: Table) -> None:
        pieces = millionaire(table)
        deal_fortune(pieces, unseen_fortune(pieces), table.edition.all_properties & ~table.owned)

    def redeal(self, table: Table, seat: i64) -> None:
        pieces = millionaire(table)
        deal_fortune(pieces, unseen_fortune(pieces), pieces.face_down)

    def pick_first(self, table: Table) -> tuple[Player, Start]:
        throwers = list(table.players)
        while len(throwers) > 1:
            totals = [throw(table, player, "opening", ROLL)[0] for player in throwers]
            highest = max(totals)
            throwers = [player for index, player in enumerate(throwers) if totals[index] == highest]
        return throwers[0], "throw"

    def sight(self, table: Table, seat: i64) -> Sight:
        return MillionaireSight(millionaire(table), seat)

    def salary(self, table: Table, player: Player) -> i64:
        return salary_of(millionaire(table), player)

    def pay_salary(self, table: Table, player: Player) -> None:
        pay_salary(millionaire(table), player)

    def land(self, table: Table, player: Player, space: Space) -> None:
        if isinstance(space, Street):
            land_on_street(millionaire(table), player, space)

    def after_pass(self, table: Table, player: Player, space: Space) -> None:
        if not table.house_rules.no_auctions:
            open_auction(table, player)

    def after_play(self, table: Table, card: Card) -> None:
        millionaire(table).spent.append(card)

    def movable(self, table: Table) -> i64:
        movable = table.owned
        for first in table.edition.colours:
            if millionaire(table).built() & first.colour_spaces:
                movable &= ~first.colour_spaces
        return movable

    def after_loss(self, table: Table, space: Property) -> None:
        millionaire(table).mortgaged &= ~space.bit

    def bail_funds(self, table: Table, player: Player) -> i64:
        return funds(millionaire(table), player)

    def asides(self, table: Table, player: Player) -> list[Action]:
        return asides.candidates(millionaire(table), player)

    def why_not_aside(self, table: Table, player: Player, action: Action) -> str | None:
        return asides.why_not(millionaire(table), player, action)

    def do_aside(self, table: Table, player: Player, action: Action) -> None:
        asides.do(millionaire(table), player, action)

    def most_in_a_deal(self) -> i64:
        return asides.MOST_IN_A_DEAL

    def why_no_deals(self, table: Table, proposer: Player) -> str | None:
        return asides.why_no_deals(millionaire(table), proposer)

    def why_not_deal(self, table: Table, offer: Action, debt: Debt | None) -> str | None:
        return asides.why_not_deal(millionaire(table), offer, debt)

    def end_if_over(self, table: Table) -> None:
        scoring.end_if_over(millionaire(table))

    def end_after_last_round(self, table: Table) -> None:
        table.finish("round-limit", scoring.leaders(millionaire(table)))

    def score(self, table: Table, player: Player) -> i64:
        return scoring.score_with(millionaire(table), player.cash, player.owns)


RULES: Final = MillionaireRules("millionaire")
