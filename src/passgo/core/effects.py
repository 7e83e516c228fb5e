"""What a card can do to the player who drew it: the plain effects. `vocabulary` lists all that games share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.board import Property
from passgo.core.choices import CHOOSE_SPACE, ChoosePlayer
from passgo.core.debts import Payment, charge
from passgo.core.events import Facts
from passgo.core.jail import send_to_jail
from passgo.core.movement import advance, advance_to_next, go_back
from passgo.core.player import Player
from passgo.core.table import Step, Table
from passgo.core.turns import EXTRA_TURNS, CardThrow

if TYPE_CHECKING:
    from passgo.core.targets import Aim

DOUBLES: Final = 0


@final
class Terms:
    """The figures of one effect, number `index` of its card. Figures by level are for mover levels from 1 up."""

    def __init__(
        self,
        *,
        card: str,
        index: i64,
        do: str,
        amounts: tuple[int, ...],
        by_their_level: bool,
        needs: tuple[int, ...],
        distance: i64,
        targets: i64,
        hotel: tuple[int, ...],
        who: str,
        chip: str,
        deed: str,
        throw: str,
        party: str,
    ) -> None:
        self.card: Final = card
        self.index: Final = index
        self.do: Final = do
        self.amounts: Final = amounts
        self.by_their_level: Final = by_their_level
        self.needs: Final = needs  # the least sum that wins a gamble, or DOUBLES
        self.distance: Final = distance
        self.targets: Final = targets
        self.hotel: Final = hotel  # for each hotel, where `amounts` are for each house
        self.who: Final = who  # the opponent: chosen, left or right
        self.chip: Final = chip  # random, best or worst
        self.deed: Final = deed  # the property: chosen, cheapest or dearest
        self.throw: Final = throw  # highest or lowest
        self.party: Final = party  # the other side of a contest's payment: bank or others


def by_level(figures: tuple[int, ...], level: i64) -> i64:
    return figures[min(level, len(figures)) - 1]


class Effect(Step):
    def __init__(self, terms: Terms) -> None:
        self.terms: Final = terms

    def facts(self) -> Facts:
        return {"kind": "effect", "card": self.terms.card, "index": self.terms.index}

    def aim(self) -> Aim | None:
        """What it does to one opponent, if it is an effect that has a `who`."""
        return None

    def amount(self, drawer: Player) -> i64:
        return by_level(self.terms.amounts, drawer.mover)

    def amount_with(self, drawer: Player, opponent: Player) -> i64:
        return self.amount(opponent if self.terms.by_their_level else drawer)


class Movement(Effect):
    """An effect that takes the token somewhere else."""


@final
class Collect(Effect):
    def run(self, table: Table) -> None:
        table.transfer(None, table.current, self.amount(table.current), "card")


@final
class Pay(Effect):
    def run(self, table: Table) -> None:
        charge(table, table.current, None, self.amount(table.current), "card")


@final
class CollectEach(Effect):
    def run(self, table: Table) -> None:
        player = table.current
        for opponent in reversed(table.opponents(player)):
            table.push(Payment(opponent.seat, player.seat, self.amount_with(player, opponent)))


@final
class PayEach(Effect):
    def run(self, table: Table) -> None:
        player = table.current
        for opponent in reversed(table.opponents(player)):
            table.push(Payment(player.seat, opponent.seat, self.amount_with(player, opponent)))


@final
class CollectOne(Effect):
    def run(self, table: Table) -> None:
        table.push(ChoosePlayer(self.amount(table.current), False))


@final
class PayOne(Effect):
    def run(self, table: Table) -> None:
        table.push(ChoosePlayer(self.amount(table.current), True))


@final
class Gamble(Effect):
    def run(self, table: Table) -> None:
        GambleThrow(self).run(table)


@final
@mypyc_attr(acyclic=True)
class GambleThrow(CardThrow):
    def __init__(self, gamble: Gamble) -> None:
        self.gamble: Final = gamble

    def facts(self) -> Facts:
        return {**self.gamble.facts(), "kind": "gamble"}

    def after(self, table: Table, total: i64, doubles: bool) -> None:
        player = table.current
        needs = by_level(self.gamble.terms.needs, player.mover)
        won = doubles if needs == DOUBLES else total >= needs
        table.log.gambled(player, won)
        if won:
            table.transfer(None, player, self.gamble.amount(player), "card")


@final
class MissTurn(Effect):
    def run(self, table: Table) -> None:
        table.current.misses_turn = True
        table.rolls_again = False


@final
class ExtraTurn(Effect):
    def run(self, table: Table) -> None:
        if table.extra_turns < EXTRA_TURNS:
            table.plays_again = True
        else:
            table.log.no_effect(table.current, "no-more-turns")


@final
class Nothing(Effect):
    def run(self, table: Table) -> None:
        """The card is only its story."""


@final
class Forward(Movement):
    def run(self, table: Table) -> None:
        advance(table, table.current, self.terms.distance, "card")


@final
class Back(Movement):
    def run(self, table: Table) -> None:
        go_back(table, table.current, self.terms.distance)


@final
class AdvanceTo(Movement):
    def run(self, table: Table) -> None:
        advance_to_next(table, table.current, self.terms.targets)


@final
class NextUnowned(Movement):
    def run(self, table: Table) -> None:
        here = table.edition.spaces[table.current.at]
        advance_to_next(table, table.current, table.edition.all_properties & ~table.owned & ~here.bit)


@final
class NextInColour(Movement):
    def run(self, table: Table) -> None:
        here = table.edition.spaces[table.current.at]
        if isinstance(here, Property):
            advance_to_next(table, table.current, here.colour_spaces & ~here.bit)


@final
class GoAnywhere(Movement):
    def run(self, table: Table) -> None:
        table.push(CHOOSE_SPACE)


@final
class GoToJail(Movement):
    def run(self, table: Table) -> None:
        send_to_jail(table, table.current, "card")
