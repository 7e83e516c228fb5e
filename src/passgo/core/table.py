"""The state of a game, the steps that change it, and the hooks that an edition's rules fill in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from passgo.core.actions import Action
from passgo.core.board import Property, Space
from passgo.core.cards import Card, Deck
from passgo.core.chance import Chance
from passgo.core.edition import Edition
from passgo.core.events import SILENT, Ending, Facts, Log, Reason, Start
from passgo.core.house_rules import HouseRules
from passgo.core.limits import MAX_PLAYERS
from passgo.core.player import NOBODY, Player

if TYPE_CHECKING:
    from passgo.core.debts import Debt
    from passgo.core.sight import Sight

NOWHERE: Final = -1
# What the bank is paid for these goes into the Free Parking pot, where there is one.
FINES: Final = ("bail", "card")


@mypyc_attr(acyclic=True)
class Step:
    """Something that is still to happen. Steps never change, so clones share them."""

    def run(self, table: Table) -> None:
        raise NotImplementedError

    def facts(self) -> Facts:
        """Its kind, and all that is needed to make it again. Never a secret."""
        raise NotImplementedError


@mypyc_attr(acyclic=True)
class Decision(Step):
    """A step that waits for a player. It knows who, what they may answer, and why anything else is refused."""

    def run(self, table: Table) -> None:
        table.ask(self, table.current)

    def task(self, table: Table) -> str:
        """Completes "Ana has to ..."."""
        raise NotImplementedError

    def answers(self, table: Table, player: Player) -> list[Action]:
        """The answers worth trying; `why_not` has the last word on each."""
        raise NotImplementedError

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        raise NotImplementedError

    def answer(self, table: Table, player: Player, action: Action) -> None:
        raise NotImplementedError

    def is_told(self) -> bool:
        """Whether it is no choice, but asks a real board what happened."""
        return False

    def need(self, table: Table) -> i64:
        """The cash that is in front of the one who decides."""
        return 0

    def not_now(self, table: Table) -> str:
        return f"Not now: {table.players[table.actor].name} has to {self.task(table)}."


NO_DECISION: Final = Decision()


class Table:
    """Everything about one game at one moment, secrets included. Each edition adds its own pieces."""

    def __init__(self, edition: Edition, players: list[Player], chance: Chance) -> None:
        self.edition: Final = edition
        self.rules: Final[Rules] = edition.rules
        self.house_rules: Final[HouseRules] = edition.house_rules
        self.players: Final = players
        self.count: Final[i64] = len(players)
        self.still_in: i64 = len(players)
        self.most_cash: i64 = players[0].cash  # of any one player
        self.chance = chance
        self.real_board = False  # the players tell it the dice and the cards, and its own chance is never used
        self.log: Log = SILENT
        self.decks: tuple[Deck, ...] = ()
        self.owned: i64 = 0
        self.current: Player = players[0]
        self.turns: i64 = 1  # begun so far, this one included
        self.doubles: i64 = 0  # thrown in this turn
        self.rolls_again = False
        self.plays_again = False  # a card has given another turn, to follow this one
        self.extra_turns: i64 = 0  # that this player has begun in a row
        self.pot: i64 = 0
        self.first: i64 = 0  # the seat that opens each round
        self.round: i64 = 1  # counted only under a round limit
        # A stack. The list never shrinks, because that would reallocate it several times a turn.
        self.steps: list[Step] = []
        self.depth: i64 = 0
        self.decision: Decision = NO_DECISION
        self.actor: i64 = NOBODY
        self.over = False
        self.ending: Ending | None = None
        self.winners: tuple[int, ...] = ()

    def clone(self) -> Table:
        """An independent copy that logs nothing."""
        twin = self.with_same_pieces([player.copy() for player in self.players], self.chance.copy())
        twin.decks = tuple([deck.copy() for deck in self.decks])
        twin.real_board = self.real_board
        twin.most_cash = self.most_cash
        twin.still_in = self.still_in
        twin.owned = self.owned
        twin.current = twin.players[self.current.seat]
        twin.turns = self.turns
        twin.doubles = self.doubles
        twin.rolls_again = self.rolls_again
        twin.plays_again = self.plays_again
        twin.extra_turns = self.extra_turns
        twin.pot = self.pot
        twin.first = self.first
        twin.round = self.round
        twin.steps = self.steps.copy()
        twin.depth = self.depth
        twin.decision = self.decision
        twin.actor = self.actor
        twin.over = self.over
        twin.ending = self.ending
        twin.winners = self.winners
        return twin

    def with_same_pieces(self, players: list[Player], chance: Chance) -> Table:
        """A new table of this edition, with a copy of what the edition adds."""
        raise NotImplementedError

    def push(self, step: Step) -> None:
        """What is pushed last happens first."""
        if self.depth == len(self.steps):
            self.steps.append(step)
        else:
            self.steps[self.depth] = step
        self.depth += 1

    def pop(self) -> Step:
        self.depth -= 1
        return self.steps[self.depth]

    def agenda(self) -> list[Step]:
        """What is waiting and all that follows it, in order."""
        return [] if self.over else [self.decision, *reversed(self.steps[: self.depth])]

    def ask(self, decision: Decision, player: Player) -> None:
        self.decision = decision
        self.actor = player.seat

    def finish(self, ending: Ending, winners: list[int]) -> None:
        """C12: whatever was still to be resolved is dropped."""
        self.over = True
        self.ending = ending
        self.winners = tuple(winners)
        self.depth = 0
        self.decision = NO_DECISION
        self.actor = NOBODY
        if self.log.on:
            self.log.ended(ending, winners, self.scores())

    def scores(self) -> list[int]:
        return [self.rules.score(self, player) for player in self.players]

    def transfer(
        self, payer: Player | None, payee: Player | None, amount: i64, reason: Reason, space: i64 = NOWHERE
    ) -> None:
        """All money moves through here. None is the bank."""
        if payer is not None:
            payer.cash -= amount
            if payer.cash + amount == self.most_cash:
                self.count_cash()
        if payee is not None:
            payee.cash += amount
            self.most_cash = max(self.most_cash, payee.cash)
        elif self.house_rules.free_parking_pot and reason in FINES:
            self.pot += amount
        self.log.paid(payer, payee, amount, reason, space)

    def count_cash(self) -> None:
        self.most_cash = 0
        for player in self.players:
            self.most_cash = max(self.most_cash, player.cash)

    def hand_over(self, space: Property, taker: Player | None, reason: Reason) -> None:
        """All properties move through here. None is the bank."""
        giver = self.owner(space)
        if giver is not None:
            giver.set_owns(giver.owns & ~space.bit, space.colour_spaces)
        if taker is None:
            self.owned &= ~space.bit
        else:
            taker.set_owns(taker.owns | space.bit, space.colour_spaces)
            self.owned |= space.bit
        self.log.deed(space, giver, taker, reason)

    def owner(self, space: Space) -> Player | None:
        if self.owned & space.bit:
            for player in self.players:
                if player.owns & space.bit:
                    return player
        return None

    def player_or_bank(self, seat: i64) -> Player | None:
        return None if seat == NOBODY else self.players[seat]

    def next_after(self, player: Player) -> Player:
        """The next in seat order who is still in."""
        seat = player.seat
        while True:
            seat = self.seat_after(seat)
            following = self.players[seat]
            if not following.out:
                return following

    def seat_after(self, seat: i64) -> i64:
        if seat + 1 == self.count:
            return 0
        return seat + 1

    def opponents(self, player: Player) -> list[Player]:
        """Those still in, in seat order starting after `player`."""
        opponents: list[Player] = []
        seat = player.seat
        while (seat := self.seat_after(seat)) != player.seat:
            if not self.players[seat].out:
                opponents.append(self.players[seat])
        return opponents

    def knock_out(self, player: Player) -> None:
        player.out = True
        self.still_in -= 1

    def held_cards(self) -> list[Card]:
        return [card for player in self.players for card in player.cards]


class Rules:
    """Where the editions differ. It has no state of its own."""

    def __init__(self, game: str) -> None:
        self.game: Final = game

    def new_table(self, edition: Edition, players: list[Player], chance: Chance) -> Table:
        """A bare table, with nothing shuffled or dealt."""
        raise NotImplementedError

    def lay_out(self, table: Table) -> None:
        """Shuffles and lays out the edition's own face-down pieces."""
        raise NotImplementedError

    def redeal(self, table: Table, seat: i64) -> None:
        """Deals again at random those of the edition's own pieces that `seat` cannot see."""
        raise NotImplementedError

    def pick_first(self, table: Table) -> tuple[Player, Start]:
        raise NotImplementedError

    def sight(self, table: Table, seat: i64) -> Sight:
        raise NotImplementedError

    def salary(self, table: Table, player: Player) -> i64:
        raise NotImplementedError

    def pay_salary(self, table: Table, player: Player) -> None:
        raise NotImplementedError

    def land(self, table: Table, player: Player, space: Space) -> None:
        """Resolves any space that is not a card space or Go To Jail."""
        raise NotImplementedError

    def after_pass(self, table: Table, player: Player, space: Space) -> None:
        """The player has chosen not to buy."""

    def after_jail(self, table: Table, player: Player) -> None:
        """The player has left Jail and not yet moved."""

    def after_play(self, table: Table, card: Card) -> None:
        """A kept card has been played, and has no deck to go under."""

    def movable(self, table: Table) -> i64:
        """The owned properties that a card can take from their owners."""
        return table.owned

    def after_loss(self, table: Table, space: Property) -> None:
        """A card has sent the property back to the bank."""

    def bail_funds(self, table: Table, player: Player) -> i64:
        return player.cash

    def forgives(self, debtor: Player) -> bool:
        """Whether a debtor who is short pays what they have, without a decision."""
        return False

    def asides(self, table: Table, player: Player) -> list[Action]:
        """The asides worth trying; `why_not_aside` has the last word on each."""
        raise NotImplementedError

    def why_not_aside(self, table: Table, player: Player, action: Action) -> str | None:
        raise NotImplementedError

    def do_aside(self, table: Table, player: Player, action: Action) -> None:
        raise NotImplementedError

    def most_in_a_deal(self) -> i64:
        """How many players may be parties to one deal."""
        return MAX_PLAYERS

    def why_no_deals(self, table: Table, proposer: Player) -> str | None:
        """Why this is no moment for the player to propose anything."""
        return None

    def why_not_deal(self, table: Table, offer: Action, debt: Debt | None) -> str | None:
        """The edition's own limits on what a deal holds."""
        raise NotImplementedError

    def end_if_over(self, table: Table) -> None:
        raise NotImplementedError

    def end_after_last_round(self, table: Table) -> None:
        """The round limit is reached, and the leaders win."""
        raise NotImplementedError

    def score(self, table: Table, player: Player) -> i64:
        raise NotImplementedError
