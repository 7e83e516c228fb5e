"""What a worker process runs: it does the jobs that come down its standard input, one at a time."""

import contextlib
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Literal

Job = Callable[[], object]
Kind = Literal["progress", "answer", "failure"]


def report(kind: Kind, content: object) -> None:
    try:
        pickle.dump((kind, content), sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


def _listen(jobs: queue.SimpleQueue[Job]) -> None:
    """The pipe closes however the server ends, and then so does the worker, even in the middle of a job."""
    with contextlib.suppress(Exception):
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


def main() -> None:
    jobs = queue.SimpleQueue[Job]()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        try:
            report("answer", jobs.get()())
        except Exception:
            report("failure", traceback.format_exc())
