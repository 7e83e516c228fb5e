"""Work that goes on in the background."""

import asyncio
from collections.abc import Coroutine


class Tasks:
    """Tasks that nobody awaits. asyncio keeps only weak references to them, and does not end them at shutdown."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def close(self) -> None:
        await asyncio.sleep(0)  # a task that is cancelled before it starts leaves its work unawaited
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
