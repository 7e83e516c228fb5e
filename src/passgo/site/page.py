"""Calling the page's JavaScript, which keeps the games and runs the other workers."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_core import to_json

from passgo.hosting.refusals import Unavailable

# Takes a function's name and its arguments, and gives {"result": ...} or {"error": words}. All of it is JSON text.
Bridge = Callable[[str, str], Awaitable[str]]


class Page:
    """The functions that `web/js/site/device.js` offers."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    async def call(self, name: str, *arguments: object) -> Any:  # noqa: ANN401 - it is whatever JSON the function gives
        """Raises Unavailable, in the page's words, if the function fails."""
        answer = json.loads(await self._bridge(name, to_json(arguments).decode()))
        if "error" in answer:
            raise Unavailable(answer["error"])
        return answer["result"]
