"""What a worker process runs: it plays the batches that come down its standard input."""

import contextlib
import os
import pickle
import queue
import sys
import threading
from typing import BinaryIO

from passgo.analysis.simulation.batches import Batch, play_batch
from passgo.core.errors import PassgoError


def main() -> None:
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A bot that reads or prints must not get into the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    waiting = queue.SimpleQueue[tuple[bytes, range]]()
    threading.Thread(target=_listen, args=(orders, waiting), daemon=True).start()
    while True:
        answer = _carry_out(*waiting.get())
        try:
            pickle.dump(answer, answers)
            answers.flush()
        except OSError:
            os._exit(0)


def _listen(orders: BinaryIO, waiting: queue.SimpleQueue[tuple[bytes, range]]) -> None:
    """The pipe closes however the parent ends, and then so does the worker, even if a bot is stuck."""
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            waiting.put(pickle.load(orders))
    os._exit(0)


def _carry_out(pickled_plan: bytes, games: range) -> Batch | PassgoError:
    try:
        plan = pickle.loads(pickled_plan)
    except (ImportError, AttributeError) as error:
        return PassgoError(f"A worker process cannot import a bot ({error}). Give it as file.py:Class.")
    try:
        return play_batch(plan, games)
    except PassgoError as error:
        return error


if __name__ == "__main__":
    main()
