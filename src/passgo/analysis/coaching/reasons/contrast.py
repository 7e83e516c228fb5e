"""Two choices side by side: what each does for certain, and how each goes on the same sampled games."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from passgo.analysis.coaching.reasons.estimates import Estimate
from passgo.analysis.coaching.reasons.outcome import Outcome, Payment, Tally
from passgo.bots.playout import Plan
from passgo.bots.search import Search
from passgo.core.events import Cashbook, Log
from passgo.core.table import Table
from passgo.words.claims import Claim

WHOLE_GAME = 60  # rounds: few games last longer
# No more games are begun once they have run this many actions each, as they do where games hardly ever end.
ACTIONS_EACH = 600


class Trial:
    """One playout: the table at its end, and the money that moved on the way.

    Its `tally` covers only the `turns` that both of a pair lasted, so that a choice is not credited with making the
    game longer.
    """

    def __init__(self, table: Table, cashbook: Cashbook, turns: int) -> None:
        self.table, self.cashbook, self._turns = table, cashbook, turns

    def payments(self, turns: int) -> list[Payment]:
        """Those of the turn in hand, and of this many more."""
        marks = self.cashbook.turns
        return self.cashbook.payments[: marks[turns][1] if turns < len(marks) else None]

    @cached_property
    def tally(self) -> Tally:
        return Tally(self.payments(self._turns))


Measure = Callable[[Trial], float]


class Finding(NamedTuple):
    """A claim that favours the better choice, and how much it adds to the player's lead in the game's score."""

    claim: Claim
    worth: float


class Side:
    """One of the two choices. `verb` is None for waiting."""

    def __init__(self, search: Search, plan: Plan) -> None:
        self.plan, self.action = plan, plan.action
        self.verb = None if plan.action is None else plan.action.code
        self.outcome = Outcome(search, plan)
        self.trials: list[Trial] = []

    def mean(self, measure: Measure) -> Estimate:
        return Estimate.of(map(measure, self.trials))


class Contrast:
    def __init__(self, search: Search, better: Plan, worse: Plan) -> None:
        self.search, self.sight = search, search.sight
        self.edition, self.seat = self.sight.edition, self.sight.seat
        self.rivals = [seat for seat in range(self.sight.count) if self.sight.is_opponent(seat)]
        self.better, self.worse = self.sides = Side(search, better), Side(search, worse)
        self.clear_lead = int(search.steady.clear_lead(self.sight))  # in the game's score
        self._actions_before = search.actions

    def play_out(self, games: int, until: float | None) -> None:
        """Plays both choices out until there are this many games of each, or the time is up."""
        most_actions = self._actions_before + 2 * games * ACTIONS_EACH
        for game in range(len(self.better.trials), games):
            books = {side: Cashbook() for side in self.sides}
            tables = {
                side: self.search.play(side.plan, game, WHOLE_GAME, Log(False, books[side])) for side in self.sides
            }
            turns = min(len(book.turns) for book in books.values())
            for side in self.sides:
                side.trials.append(Trial(tables[side], books[side], turns))
            if self.search.actions > most_actions or (until is not None and time.monotonic() > until):
                return

    def gain(self, measure: Measure) -> Estimate:
        """How much more of something the better choice leads to, game by game."""
        pairs = zip(self.better.trials, self.worse.trials, strict=True)
        return Estimate.of(measure(better) - measure(worse) for better, worse in pairs)

    def flow_gain(self, seat: int, *reasons: str) -> Estimate:
        """How much more money of these kinds it brings a seat."""
        return self.gain(lambda trial: trial.tally.flow(seat, reasons))

    def later_gain(self, *reasons: str) -> Estimate:
        """How much more money of these kinds it brings the player, beyond what either choice does at once."""
        better, worse = (side.outcome.tally.flow(self.seat, reasons) for side in self.sides)
        return self.flow_gain(self.seat, *reasons).plus(worse - better)

    def lead(self, amount: Callable[[int], float]) -> float:
        """The player's amount of something, less the average rival's."""
        return amount(self.seat) - sum(map(amount, self.rivals)) / len(self.rivals)

    def games_end(self) -> bool:
        """Whether the playouts reach the end of the game, so that a claim can speak of it."""
        return all(side.mean(lambda trial: trial.table.over).mean > 0.9 for side in self.sides)

    def turns_left(self, side: Side) -> Estimate:
        """How many more turns the player begins."""
        return side.mean(lambda trial: sum(seat == self.seat for seat, _ in trial.cashbook.turns))
