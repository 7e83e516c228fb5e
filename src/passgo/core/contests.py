"""Cards on which everyone throws, and the highest or lowest collects or pays."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.debts import Payment, charge
from passgo.core.effects import Effect
from passgo.core.events import Facts
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.core.turns import CardThrow


class Contest(Effect):
    """The drawer throws first, and then the others in seat order."""

    def run(self, table: Table) -> None:
        seats: list[int] = [player.seat for player in [table.current, *table.opponents(table.current)]]
        table.push(ContestThrow(self, tuple(seats), (), 0))

    def settle(self, table: Table, picked: Player) -> None:
        """Moves the money, once the dice have picked one player."""
        raise NotImplementedError


def others_last_first(table: Table, picked: Player) -> list[Player]:
    """C9: payments start after the drawer. The drawer's own comes last, as their bankruptcy ends the card."""
    order = [*table.opponents(table.current), table.current]
    return [player for player in order[::-1] if player is not picked]


@final
class ContestCollect(Contest):
    def settle(self, table: Table, picked: Player) -> None:
        amount = self.amount(table.current)
        if self.terms.party == "bank":
            table.transfer(None, picked, amount, "card")
            return
        for other in others_last_first(table, picked):
            table.push(Payment(other.seat, picked.seat, amount))


@final
class ContestPay(Contest):
    def settle(self, table: Table, picked: Player) -> None:
        amount = self.amount(table.current)
        if self.terms.party == "bank":
            charge(table, picked, None, amount, "card")
            return
        for other in others_last_first(table, picked):
            table.push(Payment(picked.seat, other.seat, amount))


@final
class ContestThrow(CardThrow):
    """The throw of the first seat that is `waiting`. Of those who have thrown, the `leaders` each threw `total`."""

    def __init__(self, contest: Contest, waiting: tuple[int, ...], leaders: tuple[int, ...], total: i64) -> None:
        self.contest: Final = contest
        self.waiting: Final = waiting
        self.leaders: Final = leaders
        self.total: Final = total

    def thrower(self, table: Table) -> Player:
        return table.players[self.waiting[0]]

    def after(self, table: Table, total: i64, doubles: bool) -> None:
        """Goes on to the next throw, a new round among those who tied, or the money."""
        seat, leaders, best = self.waiting[0], self.leaders, self.total
        wanted = self.contest.terms.throw
        if total == best:
            leaders = (*leaders, seat)
        elif not leaders or (total > best) == (wanted == "highest"):
            leaders, best = (seat,), total
        if len(self.waiting) > 1:
            table.push(ContestThrow(self.contest, self.waiting[1:], leaders, best))
        elif len(leaders) > 1:
            table.log.tied(list(leaders))
            table.push(ContestThrow(self.contest, leaders, (), 0))
        else:
            table.log.picked(table.players[leaders[0]], wanted)
            self.contest.settle(table, table.players[leaders[0]])

    def facts(self) -> Facts:
        progress: Facts = {"waiting": list(self.waiting), "leaders": list(self.leaders), "total": self.total}
        return {**self.contest.facts(), "kind": "contest", **progress}
