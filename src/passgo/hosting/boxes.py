"""Taking in a box: an owner's edition, sent as plain data with each request that needs it. It is input."""

import json
from functools import partial
from typing import Any

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.editions.library import MAX_FILE, carried_edition
from passgo.hosting.caller import Caller
from passgo.hosting.refusals import TooLarge
from passgo.inputs.files import size_in_words

Content = dict[str, Any]

MAX_DEPTH = 12
# Against the rate limit, where an action costs 1.
_COST_OF_A_BOX = 10
_BYTES_FOR_ONE_ACTION = 500


def admit(caller: Caller, content: Content) -> int:
    """Refuses a box that is past the limits of an edition file, counts it against the rate limit, and gives its size.

    Call it before any other work on a box, sound or not.
    """
    _refuse_deep_nesting(content)
    size = len(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"))
    admit_bytes(caller, size)
    return size


def admit_bytes(caller: Caller, size: int) -> None:
    """As `admit`, for a box that is still a file."""
    if size > MAX_FILE:
        raise TooLarge(f"That is too large for a box: the limit is {size_in_words(MAX_FILE)}.")
    caller.host.change_rate.spend(caller.address, _COST_OF_A_BOX + size / _BYTES_FOR_ONE_ACTION)


async def open_box(caller: Caller, content: Content) -> Edition:
    """Admits a box, and checks and builds it without holding up other games."""
    admit(caller, content)
    return await caller.host.thinker.briefly(partial(carried_edition, content))


def _refuse_deep_nesting(content: Content) -> None:
    level: list[Any] = [content]
    for _ in range(MAX_DEPTH):
        inside = (each for nest in level for each in (nest.values() if isinstance(nest, dict) else nest))
        level = [each for each in inside if isinstance(each, dict | list)]
    if level:
        raise PassgoError(f"That box is nested too deeply: the limit is {MAX_DEPTH} levels.")
