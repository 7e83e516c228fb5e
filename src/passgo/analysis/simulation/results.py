"""What a run found."""

from typing import Any

from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.estimates import percentile, share
from passgo.analysis.simulation.faults import refusal_for
from passgo.analysis.simulation.guests import borrowing_random
from passgo.analysis.simulation.limits import MAX_GAMES
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.series import ACTION_LIMIT, TURN_LIMIT, TWELFTHS
from passgo.analysis.simulation.summary import summary
from passgo.analysis.simulation.watched import Watcher
from passgo.api.game import Game
from passgo.core.events import SILENT
from passgo.inputs.arguments import whole_number

_PERCENTILES = {"shortest": 0, "p10": 10, "median": 50, "p90": 90, "longest": 100}


class Results:
    """The games from number 0 up to `games`. Printed, it is the summary that `passgo simulate` gives."""

    __slots__ = ("_counts", "_interrupted", "_plan")

    def __init__(self, plan: Plan, counts: Counts, *, interrupted: bool) -> None:
        self._plan, self._counts, self._interrupted = plan, counts, interrupted

    @property
    def games(self) -> int:
        return self._counts.games

    @property
    def turns(self) -> int:
        """Player turns, in all the games."""
        return sum(turns * games for turns, games in self._counts.by_length.items())

    @property
    def unfinished(self) -> int:
        """The games that were cut off by the limit on turns or on actions."""
        return self._counts.by_ending[TURN_LIMIT] + self._counts.by_ending[ACTION_LIMIT]

    @property
    def wins(self) -> list[float]:
        """In the order of the bots. A shared win is split."""
        return [_wins(self._counts.by_bot[bot]) for bot in range(len(self._plan.entrants))]

    def game(self, number: int) -> Game:
        """Plays one game of the run again, with its whole history."""
        return play_again(self._plan, number)

    def to_dict(self) -> dict[str, Any]:
        """What `passgo simulate --json` prints."""
        plan, counts, games = self._plan, self._counts, self.games
        seats = range(len(plan.entrants))
        length = {name: percentile(counts.by_length, percent) for name, percent in _PERCENTILES.items()}
        return {
            "edition": plan.edition.name,
            "rules": dict(plan.house_rules),
            "bots": plan.labels,
            "seed": plan.seed,
            "limits": {"turns": plan.max_turns, "actions": plan.max_actions},
            "interrupted": self._interrupted,
            "games": games,
            "turns": self.turns,
            "actions": counts.actions,
            "unfinished": self.unfinished,
            "wins": self.wins,
            "win_intervals": [_interval(counts.by_bot[bot], games) for bot in seats],
            "seat_wins": [_wins(counts.by_seat[seat]) for seat in seats],
            "seat_intervals": [_interval(counts.by_seat[seat], games) for seat in seats],
            "length": {"mean": round(self.turns / max(games, 1), 2), **length},
            "endings": dict(sorted(counts.by_ending.items(), key=lambda item: (-item[1], item[0]))),
        }

    def __str__(self) -> str:
        return summary(self._plan.edition, self.to_dict())

    def __repr__(self) -> str:
        return f"<Results of {self.games:,} games of {self._plan.edition.name}>"


def play_again(plan: Plan, number: object) -> Game:
    number = whole_number(number, "A game's number", 0, MAX_GAMES - 1)
    watcher = Watcher(plan)
    with borrowing_random():
        played = watcher.play(number, SILENT)
    if played.misplay is not None:
        raise refusal_for(watcher.fault(played, played.misplay))
    return Game(watcher.record(played))


def _wins(twelfths: int) -> float:
    return twelfths / TWELFTHS if twelfths % TWELFTHS else twelfths // TWELFTHS


def _interval(twelfths: int, games: int) -> list[float]:
    _, low, high = share(twelfths / TWELFTHS, games)
    return [round(low, 6), round(high, 6)]
