"""Telling whoever runs the server of a fault once, however often it is met."""

import logging
import time
from collections.abc import Hashable

log = logging.getLogger("passgo")

_FORGOTTEN_AFTER = 3600  # seconds without the fault, after which it is news again
_FAULTS_REMEMBERED = 10_000


class LogOnce:
    def __init__(self) -> None:
        self._last_met: dict[Hashable, float] = {}  # the longest ago first

    def __call__(self, message: str, *, key: Hashable = None, error: BaseException | None = None) -> None:
        """Logs a warning, with the traceback of `error`. A fault is known by its `key`, or else its message."""
        key, now = key or message, time.monotonic()
        last_met = self._last_met.pop(key, None)
        self._last_met[key] = now
        if len(self._last_met) > _FAULTS_REMEMBERED:
            del self._last_met[next(iter(self._last_met))]
        if last_met is None or now - last_met > _FORGOTTEN_AFTER:
            log.warning("%s", message, exc_info=error)
