"""A batch of games: the unit of work in this process, in a worker and on a cluster."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from passgo.analysis.simulation.bots import borrowing_random
from passgo.analysis.simulation.millennials import MillennialsLedger
from passgo.analysis.simulation.millionaire import MillionaireLedger
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.recording import Fault, Recorder
from passgo.analysis.simulation.rows import Row, row_for
from passgo.analysis.simulation.series import Tally
from passgo.analysis.simulation.survey import Event, Ledger, Survey
from passgo.core.edition import Edition
from passgo.core.events import SILENT, Log

_LEDGERS: dict[str, type[Ledger[Any]]] = {"millionaire": MillionaireLedger, "millennials": MillennialsLedger}


@dataclass
class Counts:
    """The totals of some games. They are whole numbers, so that the sum is the same however the games were divided."""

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
    """What came of a batch. With a fault, it holds the games before the one that failed."""

    counts: Counts
    rows: list[Row]
    fault: Fault | None
    seconds: float

    @property
    def games(self) -> int:
        return self.counts.games


def play_games(plan: Plan, games: range, *, keeps_outcomes: bool) -> tuple[Tally, Survey, Fault | None]:
    """Plays these games. Those with a user's bot, and those for the survey, are recorded; the rest are quicker."""
    with borrowing_random():
        recorder, survey = Recorder(plan), Survey()
        tally = Tally(recorder.series, keeps_outcomes)
        recorded = games if recorder.has_users_bots else range(games.start, min(games.stop, plan.surveyed))
        fault = _play_recorded(recorder, recorded, tally, survey)
    tally.play(games.start + len(recorded), games.stop)
    return tally, survey, fault


def play_batch(plan: Plan, games: range) -> Batch:
    began = time.perf_counter()
    tally, survey, fault = play_games(plan, games, keeps_outcomes=plan.wants_rows)
    labels = plan.labels
    rows = [row_for(tally.series, labels, outcome) for outcome in tally.outcomes]
    counts = Counts(
        actions=tally.actions,
        by_bot=_counter(tally.by_bot),
        by_seat=_counter(tally.by_seat),
        by_length=_counter(tally.by_length),
        by_ending=Counter(tally.by_ending),
        survey=survey,
    )
    return Batch(counts, rows, fault, time.perf_counter() - began)


def ledger_of(edition: Edition, events: list[Event]) -> Ledger[Any]:
    """Totals one game's events, in the way of its game."""
    ledger = _LEDGERS[edition.game](edition)
    ledger.read(events)
    return ledger


def _counter(counts: list[int]) -> Counter[int]:
    return Counter({index: count for index, count in enumerate(counts) if count})


def _play_recorded(recorder: Recorder, games: range, tally: Tally, survey: Survey) -> Fault | None:
    for number in games:
        log = Log(True) if number < recorder.plan.surveyed else SILENT
        played = recorder.play(number, log)
        if played.failure is not None:
            return recorder.fault(played, played.failure)
        tally.add(number, played.table, len(played.moves))
        if log.on:
            ledger_of(played.table.edition, log.take()).add_to(survey, played.table)
    return None
