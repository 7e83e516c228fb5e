"""Handing out batches to whoever plays them, and taking them back in order."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from passgo.analysis.simulation.batches import Batch, play_batch
from passgo.analysis.simulation.plan import Plan

# Long enough to hide the cost of handing a batch over, and short enough for the progress bar and Ctrl-C.
BATCH_SECONDS = 0.2
MAX_BATCH = 5_000
# Batches in hand for each worker, so that the rest keep busy while the earliest is slow.
_AHEAD = 4
# Windows cannot interrupt a wait, so waits are short.
PATIENCE = 0.2


class Crew(Protocol):
    def size(self) -> int:
        """How many batches it can play at once."""

    def start(self, plan: Plan, games: range) -> Callable[[], Batch]:
        """Gives a function that waits for the batch."""


class Alone:
    """This process."""

    def size(self) -> int:
        return 1

    def start(self, plan: Plan, games: range) -> Callable[[], Batch]:
        return partial(play_batch, plan, games)


def batches(crew: Crew, plan: Plan, games: int) -> Iterator[Batch]:
    """A game takes from microseconds to seconds, so batches are sized by the clock. No result depends on their size."""
    in_hand, started, size = deque[Callable[[], Batch]](), 0, 1
    while in_hand or started < games:
        workers = crew.size()
        while started < games and len(in_hand) < _AHEAD * workers:
            fair_share = -(-(games - started) // workers)  # so that they all finish together
            stop = started + min(size, fair_share)
            in_hand.append(crew.start(plan, range(started, stop)))
            started = stop
        batch = in_hand.popleft()()
        yield batch
        played = batch.counts.games
        size = max(1, min(int(played * BATCH_SECONDS / max(batch.seconds, 1e-6)), 16 * played, MAX_BATCH))
