"""Replays and puzzles."""

from typing import Any, Literal

from typing_extensions import TypedDict

from passgo.hosting.showing.shapes.edition import Edition
from passgo.hosting.showing.shapes.state import Bank, View


class Still(TypedDict):
    """A board at one moment."""

    view: View
    rents: dict[str, int]
    rent_notes: dict[str, str]
    bank: Bank | None


class DrawnCard(TypedDict):
    name: str
    seat: int


class ReplayStep(Still):
    """The board after one action, which `lines` tell of. The first step is the set-up, and has no `seat`."""

    version: int
    turn: int
    seat: int | None
    lines: list[str]
    dice: list[int] | None
    card: DrawnCard | None


class Replay(TypedDict):
    """Some of a game's `total` steps, from number `start`. `turns` are the numbers of those that begin a turn."""

    start: int
    total: int
    turns: list[int]
    steps: list[ReplayStep]
    notice: str | None


class KnownPositions(TypedDict):
    """Each position holds what its seat knew, with all else dealt afresh. `box` is null for a built-in edition."""

    positions: list[dict[str, Any]]
    box: dict[str, Any] | None


class FoundPuzzle(TypedDict):
    position: dict[str, Any]
    seat: int
    topic: str


class PuzzleSearch(TypedDict):
    """`found` is null if the time ran out. Another seed may do better."""

    found: FoundPuzzle | None


class Answer(TypedDict):
    """`space` is where on the board it is picked, if anywhere."""

    action: str
    label: str
    consequence: str
    cost: int
    space: int | None


class Question(Still):
    edition: Edition
    question: str
    warnings: list[str]
    answers: list[Answer]


class MarkedAnswer(TypedDict):
    """A `rough` chance comes from far fewer games."""

    action: str
    label: str
    chance: float
    rough: bool


class Marked(TypedDict):
    """`reason` sets the best answer against the one that was given, or else against another. The best comes first."""

    grade: Literal["best", "as-good", "worse"]
    verdict: str
    reason: str
    answers: list[MarkedAnswer]
