"""Locks between processes. The system frees them however a process ends, so none is ever stale."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_LOCKS = Path("build/locks")


@contextlib.contextmanager
def alone(job: str) -> Iterator[None]:
    """Waits until no other process is doing this job."""
    _LOCKS.mkdir(parents=True, exist_ok=True)
    with (_LOCKS / job).open("a") as file:
        while not _try_to_lock(file.fileno()):
            time.sleep(0.1)
        yield


def hold(path: Path) -> None:
    """Marks a file as in use until this process, and any program that it becomes, has ended."""
    descriptor = os.open(path, os.O_RDONLY)
    os.set_inheritable(descriptor, True)
    if sys.platform != "win32":
        fcntl.flock(descriptor, fcntl.LOCK_SH)


def is_held(path: Path) -> bool:
    """On Windows it cannot tell, but there the folder of an open file cannot be moved."""
    with path.open("a") as file:
        return not _try_to_lock(file.fileno())


def _try_to_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
