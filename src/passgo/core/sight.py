"""What one seat can see of a table. Bots and views look through this and nothing else."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.core import play, verbs
from passgo.core.actions import ROLL, Action
from passgo.core.board import Space
from passgo.core.chance import Chance
from passgo.core.deals import Deal
from passgo.core.edition import Edition
from passgo.core.player import NOBODY
from passgo.core.table import Decision, Step, Table
from passgo.core.turns import Roll


class Sight:
    """A live window. `seat` is NOBODY for a spectator. Each edition adds its own pieces."""

    def __init__(self, table: Table, seat: i64) -> None:
        self._table: Final = table
        self._own: Final = table.players[max(0, seat)]
        self.seat: Final = seat
        self.edition: Final[Edition] = table.edition
        self.count: Final[i64] = table.count

    def decision(self) -> Decision:
        return self._table.decision

    def pending(self) -> Step:
        """What is waiting to be decided, behind any open offer."""
        table = self._table
        return table.steps[table.depth - 1] if isinstance(table.decision, Deal) else table.decision

    def actor(self) -> i64:
        return self._table.actor

    def on_real_board(self) -> bool:
        return self._table.real_board

    def has_thrown_doubles(self) -> bool:
        """Whether the player whose turn it is has, in this turn."""
        return self._table.doubles > 0

    def turn(self) -> i64:
        return self._table.current.seat

    def turn_at(self) -> i64:
        return self._table.current.at

    def round(self) -> i64:
        return self._table.round

    def pot(self) -> i64:
        return self._table.pot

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

    def misses_turn(self, seat: i64) -> bool:
        return self._table.players[seat].misses_turn

    def is_out(self, seat: i64) -> bool:
        return self._table.players[seat].out

    def is_opponent(self, seat: i64) -> bool:
        return seat != self.seat and not self.is_out(seat)

    def still_in(self) -> i64:
        return self._table.still_in

    def holding(self, seat: i64, verb: i64) -> i64:
        return self._table.players[seat].holding(verb)

    def holds(self, seat: i64, verb: i64) -> bool:
        return self._table.players[seat].holds(verb)

    def keys(self, seat: i64) -> i64:
        """The properties that would each complete a colour for the seat."""
        return self._table.players[seat].keys

    def offers_made(self, seat: i64) -> i64:
        return self._table.players[seat].offers

    def opens_turn(self) -> bool:
        """Whether the turn's first roll is still to come."""
        return not self._table.doubles

    def was_refused(self, spaces: i64) -> bool:
        """Whether this seat has offered a deal over just these properties, and had it declined."""
        return any(refused == spaces for refused in self._own.refused)

    def refusals(self) -> i64:
        """How many of this seat's offers have been declined."""
        return len(self._own.refused)

    def most_cash(self) -> i64:
        return self._table.most_cash

    def most_rival_cash(self) -> i64:
        if self._own.cash < self._table.most_cash:
            return self._table.most_cash
        most: i64 = 0
        for player in self._table.players:
            if player is not self._own:
                most = max(most, player.cash)
        return most

    def rivals_reach(self) -> i64:
        """The spaces that the opponents' next throws can reach."""
        reach: i64 = 0
        for player in self._table.players:
            if player is not self._own and not player.out:
                reach |= self.edition.in_range(player.at)
        return reach

    def rivals_distance(self, seat: i64, space: i64) -> i64:
        """How far the seat's opponents have to go to the space, added up."""
        total: i64 = 0
        for player in self._table.players:
            if player.seat != seat and not player.out:
                total += self.edition.distance(player.at, space)
        return total

    # A player's own seat, without looking it up.

    def my_cash(self) -> i64:
        return self._own.cash

    def mine(self) -> i64:
        return self._own.owns

    def my_whole_colours(self) -> i64:
        return self._own.whole

    def my_keys(self) -> i64:
        return self._own.keys

    def i_hold(self, verb: i64) -> bool:
        return self._own.holds(verb)

    def i_am_out(self) -> bool:
        return self._own.out

    def i_am_in_jail(self) -> bool:
        return self._own.in_jail

    def owned(self) -> i64:
        return self._table.owned

    def owner(self, space: Space) -> i64:
        owner = self._table.owner(space)
        if owner is None:
            return NOBODY
        return owner.seat

    def may_interject(self) -> bool:
        """Whether another player is about to roll."""
        table = self._table
        return isinstance(table.decision, Roll) and table.actor != self.seat and not self.is_out(self.seat)

    def allows(self, action: Action) -> bool:
        return play.why_not(self._table, self.seat, action) is None

    def legal_actions(self) -> list[Action]:
        """What this seat can choose between. On a real board that is to roll, and not what the dice show."""
        legal = [] if self.seat == NOBODY else play.legal_actions(self._table, self.seat)
        if self._table.real_board:
            return list(dict.fromkeys([ROLL if action.code == verbs.ROLL else action for action in legal]))
        return legal

    def sample(self, chance: Chance) -> Table:
        """A table that agrees with all that this seat has seen, and owes nothing to the rest.

        It throws its own dice. So what a real board was being asked, it answers at once for itself.
        """
        table = self._table.clone()
        table.chance = chance
        held = table.held_cards()
        for deck in table.decks:
            deck.shuffle_unseen(held, chance)
        table.rules.redeal(table, self.seat)
        if table.real_board:
            table.real_board = False
            if table.decision.is_told():
                table.push(table.decision)
                play.settle(table)
        return table
