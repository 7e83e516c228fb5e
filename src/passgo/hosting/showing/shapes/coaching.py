"""Hints and reviews."""

from typing_extensions import TypedDict

from passgo.analysis.coaching.findings import Choices, Habit, Ledger, Luck, Mistake, Moment
from passgo.hosting.showing.shapes.state import View


class Advice(TypedDict):
    action: str
    label: str
    chance: float


class Hint(TypedDict):
    """`options` are in order of their chance to win, and `best` is the action of the first.

    `guessed` says what it had to guess on a real board, and is null in any other game.
    """

    best: str
    reason: str
    guessed: str | None
    options: list[Advice]


class PastBoard(TypedDict):
    view: View
    rents: dict[str, int]


class Review(TypedDict):
    """What `passgo review --json` gives, with `boards`: a spectator's `view` and the `rents`, by version."""

    notice: str | None
    method: str
    baseline: str
    start: list[float]
    chances: list[list[float]]
    turns: list[int]
    versions: list[int]
    moments: list[Moment]
    luck: list[Luck]
    ledger: list[Ledger]
    luck_note: str
    choices: list[Choices]
    mistakes: list[Mistake]
    habits: list[Habit]
    boards: dict[str, PastBoard]


class Reviewing(TypedDict):
    """`done` of the `total` actions have been judged; it is null until the work begins."""

    done: int | None
    total: int
    review: Review | None
