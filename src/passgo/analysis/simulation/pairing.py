"""Playing the same numbered games under several plans, and counting how each differs from the last."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from passgo.analysis.simulation.batches import play_games
from passgo.analysis.simulation.estimates import Estimate, paired_difference
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.recording import Fault
from passgo.analysis.simulation.series import TWELFTHS, Outcome, Series


class Finish(NamedTuple):
    """How a game came out. `seat` is that of the plan's first bot."""

    seat: int
    winners: tuple[int, ...]
    ending: str

    def share(self, seat: int) -> int:
        """The seat's part of the win, in twelfths."""
        return TWELFTHS // len(self.winners) if seat in self.winners else 0


class Change(NamedTuple):
    """A mean on each side, and the first less the second."""

    a: float
    b: float
    difference: Estimate

    def to_dict(self) -> dict[str, Any]:
        means, difference = [round(self.a, 6), round(self.b, 6)], round(self.difference.value, 6)
        return {"means": means, "difference": difference, "interval": self.difference.ends()}


@dataclass
class Pairs:
    """Games that were each played in two ways, `a` and `b`. All are whole numbers, so batches add up exactly."""

    finishes: Counter[tuple[Finish, Finish]] = field(default_factory=Counter)
    turns_of_b: int = 0
    extra_turns: Counter[int] = field(default_factory=Counter)  # games by how many more `a` took

    @property
    def games(self) -> int:
        return self.finishes.total()

    def add(self, other: "Pairs") -> None:
        self.finishes += other.finishes
        self.turns_of_b += other.turns_of_b
        self.extra_turns += other.extra_turns

    def totals(self, measure: Callable[[Finish], int]) -> list[int]:
        """The measure's sum on each side."""
        return [sum(measure(pair[side]) * games for pair, games in self.finishes.items()) for side in (0, 1)]

    def change(self, measure: Callable[[Finish], int], reach: int = TWELFTHS, *, sign: int = -1) -> Change:
        """Compares a measure that is in twelfths, and can differ by `reach` in a game. A `sign` of 1 adds the sides."""
        differences = Counter[int]()
        for (a, b), games in self.finishes.items():
            differences[measure(a) + sign * measure(b)] += games
        mean_a, mean_b = (total / TWELFTHS / max(self.games, 1) for total in self.totals(measure))
        return Change(mean_a, mean_b, Estimate(*(end / TWELFTHS for end in paired_difference(differences, reach))))

    def wins(self) -> Change:
        """The first bot's share of the games."""
        return self.change(first_bots_share)

    def turns(self) -> Change:
        games = max(self.games, 1)
        mean_b, mean = self.turns_of_b / games, sum(turns * count for turns, count in self.extra_turns.items()) / games
        # A length has no useful bound. So the extremes are taken about the mean, at least a usual game away from it.
        centre = round(mean)
        about_centre = Counter({turns - centre: count for turns, count in self.extra_turns.items()})
        _, low, high = paired_difference(about_centre, max([1, round(mean_b), *map(abs, about_centre)]))
        return Change(mean_b + mean, mean_b, Estimate(mean, centre + low, centre + high))


def first_bots_share(finish: Finish) -> int:
    return finish.share(finish.seat)


@dataclass(frozen=True)
class PairedBatch:
    """Each plan but the last, paired with the last. With a fault, it holds the games before the one that failed."""

    pairs: list[Pairs]
    fault: Fault | None
    seconds: float

    @property
    def games(self) -> int:
        return self.pairs[0].games


def play_paired(plans: Sequence[Plan], games: range) -> PairedBatch:
    """Plays these games under each plan. The plans share a seed, so game by game they share deal, dice and seats."""
    began, fault, played = time.perf_counter(), None, []
    for plan in plans:
        tally, _, failed = play_games(plan, games, keeps_outcomes=True)
        if failed is not None:
            fault, games = failed, range(games.start, failed.number)
        played.append(tally)
    *others, last = (tally.outcomes[: len(games)] for tally in played)
    pairs = [_paired(played[-1].series, outcomes, last) for outcomes in others]
    return PairedBatch(pairs, fault, time.perf_counter() - began)


def _paired(series: Series, of_a: list[Outcome], of_b: list[Outcome]) -> Pairs:
    pairs, alike = Pairs(), Counter[tuple[tuple[int, ...], tuple[int, ...], str, tuple[int, ...], str]]()
    for (number, turns_a, _, ending_a, winners_a, _), (_, turns_b, _, ending_b, winners_b, _) in zip(
        of_a, of_b, strict=True
    ):
        alike[series.seating(number).bots, winners_a, ending_a, winners_b, ending_b] += 1
        pairs.turns_of_b += turns_b
        pairs.extra_turns[turns_a - turns_b] += 1
    for (bots, winners_a, ending_a, winners_b, ending_b), games in alike.items():
        seat = bots.index(0)
        pairs.finishes[Finish(seat, winners_a, ending_a), Finish(seat, winners_b, ending_b)] += games
    return pairs
