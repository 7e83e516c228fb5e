"""The small values that the words of both games are made of."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

# An event, as its listener may know it.
Told = Mapping[str, Any]
# An event, or a remark among the events that is told as it stands.
News = Told | str


class Choice(NamedTuple):
    """An action as a button says it.

    `cost` is what the action takes from the player's cash at once; less than zero if it brings some in.
    """

    label: str
    consequence: str = ""
    cost: int = 0


class Arrival(NamedTuple):
    """What stopping on a space would mean for a player.

    Where money is asked for, `kind` says what for, `price` how much, and `affordable` whether they would have it.
    """

    words: str
    kind: Literal["buy", "visit", "rent"] | None = None
    price: int = 0
    affordable: bool = True
