"""Time, as hosting is given it. Tests give it a clock that they move by hand."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    """A call that is still to come."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970, for what is stored."""

    def monotonic(self) -> float:
        """Seconds that never go back, for spans within this process."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        """Calls back on the event loop."""


class SystemClock:
    """The real time, and the running event loop's timers."""

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, callback)
