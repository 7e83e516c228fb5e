"""Games whose stored rows cannot be read. Each fails alone, says why, and can still be deleted."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from passgo.hosting.refusals import Damaged, Refusal

_DIGEST = "[0-9a-f]{64}"


@contextmanager
def reading(part: str) -> Iterator[None]:
    """Turns any failure to make sense of a stored part of a game into `Damaged`."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        raise damaged(part) from error


def damaged(part: str) -> Damaged:
    """It names the part and no more, because an error's own words could quote the game's secrets."""
    return Damaged(f"This game is damaged: the {part} stored for it cannot be read. Its host can delete it.")


def is_named_in(room: str, visitor: str) -> bool:
    """Whether a stored room, which may no longer be JSON, could be this visitor's."""
    return visitor in room or is_host_in(room, visitor)


def is_host_in(room: str, visitor: str) -> bool:
    """If the host can no longer be made out, any player counts. If no player can, anyone with a token does."""
    known = re.findall(rf'"host":\s*"({_DIGEST})"', room) or re.findall(rf'"holder":\s*"({_DIGEST})"', room)
    return not known or visitor in known
