"""What a comparison found, as figures. `verdicts` puts them in words."""

from functools import partial
from typing import Any

from passgo.analysis.simulation import verdicts
from passgo.analysis.simulation.estimates import Estimate
from passgo.analysis.simulation.pairing import Change, Finish, Pairs, first_bots_share
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.results import as_wins
from passgo.analysis.simulation.series import FIRST_SEAT, TWELFTHS


class Comparison:
    """Two sides' results in the same games. Printed, it is the summary that `passgo compare` gives."""

    __slots__ = ("_interrupted", "_names", "_of_bots", "_pairs", "_plans")

    def __init__(
        self, plans: tuple[Plan, Plan], names: tuple[str, str], pairs: Pairs, *, of_bots: bool, interrupted: bool
    ) -> None:
        self._plans, self._names, self._pairs = plans, names, pairs
        self._of_bots, self._interrupted = of_bots, interrupted

    @property
    def games(self) -> int:
        """How many each side played."""
        return self._pairs.games

    @property
    def wins(self) -> list[float]:
        """Those of `a` and of `b`, or between two ways to play, the first bot's in each. A shared win is split."""
        return [as_wins(twelfths) for twelfths in self._pairs.totals(first_bots_share)]

    @property
    def difference(self) -> float:
        """`a`'s share of the wins less `b`'s, from -1 to 1."""
        return self._wins().difference.value

    @property
    def interval(self) -> list[float]:
        """The paired 95% interval of the difference."""
        return self._wins().difference.ends()

    @property
    def better(self) -> str | None:
        """The better side, "a" or "b", or None if these games cannot tell.

        The better bot wins more. The better way to play is the fairer: the first seat and the last win more alike.
        """
        if self._plans[0] == self._plans[1]:
            return None
        lead = self._wins().difference.sign
        if not self._of_bots:
            # One gap is the wider, whichever seat it favours, when their difference and their sum have one sign.
            gaps = (self._pairs.change(self._seat_gap, 2 * TWELFTHS, sign=sign).difference for sign in (-1, 1))
            lead = -next(gaps).sign * next(gaps).sign
        return {1: "a", -1: "b"}.get(lead)

    def to_dict(self) -> dict[str, Any]:
        """What `passgo compare --json` prints."""
        a, b = self._plans
        figures = {
            "compared": "bots" if self._of_bots else "games",
            "names": list(self._names),
            "editions": [a.edition.name, b.edition.name],
            "rules": [dict(a.house_rules), dict(b.house_rules)],
            "against": [bot.name for bot in a.bots[1 if self._of_bots else 0 :]],
            "seed": a.seed,
            "limits": {"turns": a.max_turns, "actions": a.max_actions},
            "interrupted": self._interrupted,
            "games": self.games,
            "unfinished": self._pairs.totals(lambda finish: not finish.winners),
            "wins": self.wins,
            "difference": self.difference,
            "interval": self.interval,
            "identical": a == b,
            "changes": {name: self._exact(change).to_dict() for name, change in self._changes().items()},
            "better": self.better,
        }
        return figures | {"verdict": verdicts.verdict(figures)}

    def __str__(self) -> str:
        return verdicts.summary(self._plans[1].edition, self.to_dict())

    def __repr__(self) -> str:
        return f"<Comparison of {self._names[0]} and {self._names[1]} in {self.games:,} games>"

    def _repr_html_(self) -> str:
        from passgo.analysis.report.notebook import comparison_html  # noqa: PLC0415 - only a notebook needs it

        return comparison_html(self._plans[0].edition, self._plans[1].edition, self.to_dict())

    def _wins(self) -> Change:
        return self._exact(self._pairs.wins())

    def _changes(self) -> dict[str, Change]:
        pairs = self._pairs
        changes = {"wins": pairs.wins(), "turns": pairs.turns()}
        if not self._of_bots:
            changes["first_seat"] = pairs.change(lambda finish: finish.share(FIRST_SEAT))
            changes["last_seat"] = pairs.change(lambda finish: finish.share(self._last_seat))
            changes["seat_gap"] = pairs.change(self._seat_gap, 2 * TWELFTHS)
        endings = sorted({finish.ending for pair in pairs.finishes for finish in pair})
        return changes | {f"ending:{ending}": pairs.change(partial(_ended, ending)) for ending in endings}

    def _exact(self, change: Change) -> Change:
        """Two sides that are one and the same, and did play alike, differ by nothing at all."""
        if self._plans[0] == self._plans[1] and all(a == b for a, b in self._pairs.finishes) and change.a == change.b:
            return change._replace(difference=Estimate(0.0, 0.0, 0.0))
        return change

    @property
    def _last_seat(self) -> int:
        return len(self._plans[0].bots) - 1

    def _seat_gap(self, finish: Finish) -> int:
        return finish.share(FIRST_SEAT) - finish.share(self._last_seat)


def _ended(ending: str, finish: Finish) -> int:
    return TWELFTHS * (finish.ending == ending)
