"""Hints and reviews."""

from typing_extensions import TypedDict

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


class Moment(TypedDict):
    turn: int
    version: int
    seat: int
    swing: float
    story: str


class Luck(TypedDict):
    dice: float
    own_choices: float
    others_choices: float
    off_record: float


class Ledger(TypedDict):
    """A player's `Luck` in whole points, which add up from `start` to `end`, and in words."""

    start: int
    dice: int
    own_choices: int
    others_choices: int
    off_record: int
    end: int
    text: str


class Choices(TypedDict):
    made: int
    cost: float


class Habit(TypedDict):
    """`text` is the evidence. `turn`, `version` and `reason` are those of the costliest time."""

    seat: int
    about: str
    cost: float
    title: str
    text: str
    turn: int
    version: int
    reason: str | None


class Mistake(TypedDict):
    seat: int
    turn: int
    version: int
    played: str
    better: str | None
    cost: float
    question: str
    played_label: str
    better_label: str
    reason: str
    on_chart: str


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
