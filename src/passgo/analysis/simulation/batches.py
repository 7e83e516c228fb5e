"""A batch of games: the unit of work in this process, in a worker and on a cluster."""

import time
from collections import Counter
from dataclasses import dataclass, field

from passgo.analysis.simulation.guests import borrowing_random
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.rows import Row, row_for
from passgo.analysis.simulation.series import Tally
from passgo.analysis.simulation.survey import Survey
from passgo.analysis.simulation.watched import Fault, Watcher
from passgo.core.events import SILENT, Log


@dataclass
class Counts:
    """Whole numbers only, so that the total is the same however the games were divided."""

    actions: int = 0
    by_bot: Counter[int] = field(default_factory=Counter)  # in twelfths of a win
    by_seat: Counter[int] = field(default_factory=Counter)
    by_length: Counter[int] = field(default_factory=Counter)
    by_ending: Counter[str] = field(default_factory=Counter)
    survey: Survey = field(default_factory=Survey)

    @property
    def games(self) -> int:
        return self.by_ending.total()

    def add(self, other: "Counts") -> None:
        self.actions += other.actions
        self.by_bot += other.by_bot
        self.by_seat += other.by_seat
        self.by_length += other.by_length
        self.by_ending += other.by_ending
        self.survey.add(other.survey)


@dataclass(frozen=True)
class Batch:
    """With a fault, it holds the games before the one that failed."""

    counts: Counts
    rows: list[Row]
    fault: Fault | None
    seconds: float


def play_batch(plan: Plan, games: range) -> Batch:
    watcher, survey = Watcher(plan), Survey()
    tally = Tally(watcher.series, plan.wants_rows)
    unwatched = games.stop if watcher.has_guests else max(games.start, min(games.stop, plan.surveyed))
    with borrowing_random():
        began = time.perf_counter()
        fault = _watch(watcher, range(games.start, unwatched), tally, survey)
    tally.play(unwatched, games.stop)
    labels = plan.labels
    rows = [row_for(watcher.series, labels, outcome) for outcome in tally.outcomes]
    counted = [+Counter(dict(enumerate(numbers))) for numbers in (tally.by_bot, tally.by_seat, tally.by_length)]
    counts = Counts(tally.actions, counted[0], counted[1], counted[2], Counter(tally.by_ending), survey)
    return Batch(counts, rows, fault, time.perf_counter() - began)


def _watch(watcher: Watcher, games: range, tally: Tally, survey: Survey) -> Fault | None:
    for number in games:
        log = Log(True) if number < watcher.plan.surveyed else SILENT
        played = watcher.play(number, log)
        if played.misplay is not None:
            return watcher.fault(played, played.misplay)
        tally.add(number, played.table, len(played.moves))
        if log.on:
            survey.study(played.table, log.take())
    return None
