"""What one seat can see of a table. Bots and views look through this and nothing else."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.core import play
from passgo.core.actions import Action
from passgo.core.board import Space
from passgo.core.chance import Chance
from passgo.core.edition import Edition
from passgo.core.player import NOBODY
from passgo.core.table import Decision, Table
from passgo.core.turns import Roll


class Sight:
    """A live window. `seat` is NOBODY for a spectator. Each edition adds its own pieces."""

    def __init__(self, table: Table, seat: i64) -> None:
        self._table: Final = table
        self.seat: Final = seat
        self.edition: Final[Edition] = table.edition
        self.count: Final[i64] = table.count

    def decision(self) -> Decision:
        return self._table.decision

    def actor(self) -> i64:
        return self._table.actor

    def turn(self) -> i64:
        return self._table.current.seat

    def turns(self) -> i64:
        return self._table.turns

    def need(self) -> i64:
        return self._table.decision.need(self._table)

    def cash(self, seat: i64) -> i64:
        return self._table.players[seat].cash

    def at(self, seat: i64) -> i64:
        return self._table.players[seat].at

    def owns(self, seat: i64) -> i64:
        return self._table.players[seat].owns

    def in_jail(self, seat: i64) -> bool:
        return self._table.players[seat].in_jail

    def is_out(self, seat: i64) -> bool:
        return self._table.players[seat].out

    def is_opponent(self, seat: i64) -> bool:
        return seat != self.seat and not self.is_out(seat)

    def still_in(self) -> i64:
        return self._table.still_in()

    def holding(self, seat: i64, verb: i64) -> i64:
        return self._table.players[seat].holding(verb)

    def offers_made(self, seat: i64) -> i64:
        return self._table.players[seat].offers

    def opens_turn(self) -> bool:
        """Whether the turn's first roll is still to come."""
        return not self._table.doubles

    def was_refused(self, spaces: i64) -> bool:
        """Whether this seat has offered a deal over just these properties, and had it declined."""
        return any(refused == spaces for refused in self._table.players[self.seat].refused)

    def most_cash(self) -> i64:
        most: i64 = 0
        for player in self._table.players:
            most = max(most, player.cash)
        return most

    def whole_colours(self, seat: i64) -> i64:
        return self.edition.whole_colours(self.owns(seat))

    def owned(self) -> i64:
        return self._table.owned

    def owner(self, space: Space) -> i64:
        owner = self._table.owner(space)
        return NOBODY if owner is None else owner.seat

    def may_interject(self) -> bool:
        """Whether another player is about to roll."""
        table = self._table
        return isinstance(table.decision, Roll) and table.actor != self.seat and not self.is_out(self.seat)

    def allows(self, action: Action) -> bool:
        return play.why_not(self._table, self.seat, action) is None

    def legal_actions(self) -> list[Action]:
        return [] if self.seat == NOBODY else play.legal_actions(self._table, self.seat)

    def sample(self, chance: Chance) -> Table:
        """A table that agrees with all that this seat has seen, and owes nothing to the rest."""
        table = self._table.clone()
        table.chance = chance
        held = table.held_cards()
        for deck in table.decks:
            deck.shuffle_unseen(held, chance)
        table.rules.redeal(table, self.seat)
        return table
