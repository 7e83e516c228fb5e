"""What the players on a real board can put right, and what came of it."""

from typing import Any, Literal

from typing_extensions import TypedDict

from passgo.hosting.showing.shapes.editing import EffectGroup, FigureField, Finding
from passgo.hosting.showing.shapes.edition import Edition
from passgo.hosting.showing.shapes.state import Ending


class FactOption(TypedDict):
    """`also` is what choosing it makes of other facts about the same seat or space."""

    value: str
    label: str
    also: dict[str, str]


class Fact(TypedDict):
    """One thing that can be corrected, about a seat, a space or (if null) the whole table.

    `now` has its value for each seat or property, or under "" for the table. Values are text, as `correct` takes them.
    `by_colour` says that it can only be judged together with the rest of its colour.
    """

    what: str
    about: Literal["seat", "space"] | None
    kind: Literal["amount", "count", "switch", "choice", "seat", "space", "cards"]
    label: str
    hint: str
    by_colour: bool
    options: list[FactOption]
    now: dict[str, str]


class HandToCount(TypedDict):
    """`chips` are null until they are counted. `other_score` is what the player scores without them."""

    held: int
    chips: list[int] | None
    other_score: int


class CorrectionForm(TypedDict):
    """All that can be corrected at this `version`. `figures` are those of the box as it is played, by table and key.

    `just_charged` says, by space, what a change to its deed would put right. `effects` are for the card that is being
    drawn, and `hands` for the count of chips; each is empty at any other time. `changes` are those made to the box.
    """

    version: int
    facts: list[Fact]
    deed: list[FigureField]
    money: list[FigureField]
    figures: dict[str, dict[str, Any]]
    just_charged: dict[str, str]
    effects: list[EffectGroup]
    hands: list[HandToCount]
    changes: list[str]


class Outcome(TypedDict):
    """If there are `findings`, nothing has changed. `note` is for the players."""

    findings: list[Finding]
    note: str


class KeptBox(TypedDict):
    """A box with a game's changes in it. `kept` names those that have been dealt with, to send back next time."""

    content: dict[str, Any]
    edition: Edition
    kept: list[str]
    left_out: list[str]


class ScoreSheet(TypedDict):
    """`ending` is null if there are `findings`. `level` are the seats whose order only cash can settle."""

    findings: list[Finding]
    ending: Ending | None
    level: list[int]
    headline: str
