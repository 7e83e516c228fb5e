"""Playing batches on a Dask cluster. Dask plays a lost worker's batches again, and each is counted once."""

import asyncio
import contextlib
import logging
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import cache, partial
from importlib import metadata
from typing import TYPE_CHECKING, Any

from passgo.analysis.simulation.runners import PATIENCE, Batch, Work, explaining_workers, play_pickled
from passgo.core.errors import PassgoError
from passgo.core.text import quote, tidy
from passgo.records.record import RULES_VERSION
from passgo.workers.pool import Pool, WorkerDied

if TYPE_CHECKING:
    from distributed import Client, Future

CONNECT_SECONDS = 5
_RECOUNT_SECONDS = 2
_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-fA-F:.]+\]):(?P<port>[0-9]{1,5})|inproc://[\w./-]+")
_LAST_PORT = 65535
_TRIES = 3

# On a Dask worker. Nothing tells it that a run is over, so its processes retire by themselves.
_pool = Pool(1, idle_seconds=2)


class Cluster:
    """A runner that hands batches to Dask."""

    def __init__(self, client: "Client", address: str) -> None:
        self._client, self._address = client, address
        self._threads, self._counted_at = -1, float("-inf")

    def size(self) -> int:
        """Counts the workers' threads, which come and go.

        With none, batches are still handed in, which is what makes some clusters grow.
        """
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            with self._in_plain_words():
                threads = sum(self._client.nthreads().values())
            if not threads and self._threads:
                logging.getLogger("passgo").warning("The cluster has no workers. Waiting for one; Ctrl-C stops.")
            self._threads, self._counted_at = threads, time.monotonic()
        return max(self._threads, 1)

    def start(self, work: Work[Batch], games: range) -> Callable[[], Batch]:
        import cloudpickle  # noqa: PLC0415 - it comes with Dask, and can send a notebook's class

        with self._in_plain_words():
            future = self._client.submit(
                play_there, release(), cloudpickle.dumps(work), games, pure=False, priority=-games.start
            )
        return partial(self._wait_for, future)

    def _wait_for(self, future: "Future[Batch]") -> Batch:
        while True:
            with self._in_plain_words(), contextlib.suppress(TimeoutError):
                batch: Batch = future.result(PATIENCE if not future.done() else None)
                return batch
            self.size()

    @contextlib.contextmanager
    def _in_plain_words(self) -> Iterator[None]:
        from distributed import KilledWorker  # noqa: PLC0415 - an extra

        try:
            yield
        except PassgoError:
            raise
        except KilledWorker:
            raise PassgoError("One batch was lost with one Dask worker after another.") from None
        except Exception as error:
            if self._client.status != "running" or isinstance(error, OSError | CancelledError):
                raise PassgoError(f"The Dask scheduler at {quote(self._address)} was lost.") from None
            cause = tidy(f"{type(error).__name__}: {error}")[:200]
            advice = "Is the same passgo on all its machines?"
            raise PassgoError(f"The cluster cannot play the games ({cause}). {advice}") from None


@contextlib.contextmanager
def dask_cluster(address: object) -> Iterator[Cluster]:
    """Connects to a scheduler."""
    found = _ADDRESS.fullmatch(address.strip()) if isinstance(address, str) else None
    if found is None or int(found["port"] or 0) > _LAST_PORT:
        raise PassgoError(f"The scheduler must be an address such as tcp://10.0.0.5:8786, not {quote(address)}.")
    try:
        from distributed import Client  # noqa: PLC0415 - an extra
    except ImportError:
        raise PassgoError(
            'A scheduler needs the "dask" extra. In passgo\'s folder, run: pip install ".[dask]"'
        ) from None
    with _without_logs():
        try:
            with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
                thread.submit(asyncio.run, _knock(found[0])).result()
            client = Client(found[0], timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception:  # what else is listening there decides what Dask raises
            raise PassgoError(f"No Dask scheduler answers at {quote(address)}.") from None
        with contextlib.closing(client):
            yield Cluster(client, found[0])


async def _knock(address: str) -> None:
    """Checks that Dask answers. A client would wait for ever on an open, silent port, such as the dashboard's."""
    from distributed import Security  # noqa: PLC0415 - an extra
    from distributed.comm.core import connect  # noqa: PLC0415

    connecting = connect(address, CONNECT_SECONDS, **Security().get_connection_args("client"))
    await (await asyncio.wait_for(connecting, CONNECT_SECONDS)).close()


@contextlib.contextmanager
def _without_logs() -> Iterator[None]:
    """Silences Dask, which logs a traceback for what we put in one sentence."""
    levels = {logger: logger.level for logger in map(logging.getLogger, ("distributed", "distributed.client"))}
    try:
        for logger in levels:
            logger.setLevel(logging.CRITICAL + 1)
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


@cache
def release() -> str:
    """Names this passgo, for a worker to compare with its own."""
    try:
        return f"{metadata.version('passgo')} (rules {RULES_VERSION})"
    except metadata.PackageNotFoundError:
        return f"uninstalled (rules {RULES_VERSION})"


def play_there(callers_release: str, pickled_work: bytes, games: range) -> Any:  # noqa: ANN401
    """Plays a batch on a Dask worker, whose thread hands it on to a process of its own.

    Threads would share one core, and share `random` with each other and with Dask, which would change a user's bot's
    play.
    """
    if callers_release != release():
        raise PassgoError(
            f"A worker has passgo {release()} and this is {callers_release}, so their games could differ."
        )
    job = partial(play_pickled, pickled_work, games)
    for _ in range(_TRIES - 1):
        with contextlib.suppress(WorkerDied):
            return _pool.run(job)
    with explaining_workers(games):
        return _pool.run(job)
