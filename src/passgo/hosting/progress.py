"""A long job as a page follows it, by asking again until it is done."""

import asyncio
from dataclasses import dataclass, field


@dataclass
class Followed:
    """A job that is under way or done, whose result is JSON. `done` is its progress, and None until it has begun."""

    done: int | None = None
    result: asyncio.Future[bytes] = field(init=False)

    @property
    def failed(self) -> bool:
        return self.result.done() and self.result.exception() is not None

    @property
    def size(self) -> int:
        return len(self.result.result()) if self.result.done() and not self.failed else 0
