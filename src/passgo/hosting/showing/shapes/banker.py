"""What the banker of a real board shows."""

from typing import Literal

from typing_extensions import TypedDict


class NewsLine(TypedDict):
    """A "move" is for a piece, and a "chore" for the rest of the cardboard. It is `fresh` until a person next acts."""

    kind: Literal["dice", "move", "money", "chore", "note"]
    seat: int | None
    text: str
    space: int | None
    dice: list[int]
    fresh: bool


class CardToName(TypedDict):
    action: str
    label: str


class CardGroup(TypedDict):
    title: str
    cards: list[CardToName]


class Drawing(TypedDict):
    """The cards of the `deck` that may have been drawn, by what they do."""

    deck: str
    groups: list[CardGroup]


class SpokenAuction(TypedDict):
    lowest: int
    step: int


class Banker(TypedDict):
    """`news` and `changes`, which are to each seat's cash, go back to the latest roll.

    `amended` is as in the edition, which is out of date if they differ. `printed` is a space whose deed has just been
    charged by. `awaits_bot` says that the decision is a bot's own, and is not to be told for it.
    """

    question: str
    news: list[NewsLine]
    changes: list[int]
    take_back: str | None
    amended: str
    printed: int | None
    awaits_bot: bool
    drawing: Drawing | None
    auction: SpokenAuction | None


class AuctionResult(TypedDict):
    """The `action` that would end the auction, and its `label`. `outbid` is there if a bot has the last word."""

    action: str
    label: str
    outbid: str | None
