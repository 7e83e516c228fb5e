"""What a worker process runs: it does the jobs that come down its standard input, one at a time.

An order is a pickled job and whether it reports progress. For each, the worker sends back `started`, any number of
`progress` messages, and then one of `answer`, `refusal` and `failure`.
"""

import contextlib
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial
from typing import BinaryIO, Literal

from passgo.core.errors import PassgoError

Order = tuple[bytes, bool]
Kind = Literal["started", "progress", "answer", "refusal", "failure"]


def main() -> None:
    from_parent, to_parent = _take_over_pipes()
    send = partial(_send, to_parent)
    orders = queue.SimpleQueue[Order]()
    threading.Thread(target=_listen, args=(from_parent, orders), daemon=True).start()
    while True:
        _carry_out(orders.get(), send)


def _take_over_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the pipes out of the way of a job that reads or prints. What it prints goes to standard error."""
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return from_parent, to_parent


def _listen(from_parent: BinaryIO, orders: queue.SimpleQueue[Order]) -> None:
    """Queues the orders. The pipe closes however the parent ends, and then so does the worker, even in a stuck job."""
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            orders.put(pickle.load(from_parent))
    os._exit(0)


def _carry_out(order: Order, send: Callable[[Kind, object], None]) -> None:
    pickled_job, reports_progress = order
    send("started", None)
    try:
        job = pickle.loads(pickled_job)
        send("answer", job(partial(send, "progress")) if reports_progress else job())
    except PassgoError as refusal:
        send("refusal", refusal)
    except Exception:
        send("failure", traceback.format_exc())


def _send(to_parent: BinaryIO, kind: Kind, content: object) -> None:
    message = pickle.dumps((kind, content))  # first, so that what cannot be pickled leaves nothing in the pipe
    try:
        to_parent.write(message)
        to_parent.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    main()
