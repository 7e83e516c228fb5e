"""What a review finds. Chances and costs are from 0 to 1, but for a `Ledger`, which is in whole points."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Mistake:
    """A costly choice, made after `version` actions. `better` is None where it was better to do nothing.

    `reason` says why the other was better, and `on_chart` how the cost squares with the chances of that turn.
    """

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


@dataclass(frozen=True)
class Habit:
    """One way of choosing that cost a player again and again. `text` is the evidence.

    `turn` and `version` are those of the costliest time, and `reason` says what was better then, if that is clear.
    """

    seat: int
    about: str
    cost: float
    title: str
    text: str
    turn: int
    version: int
    reason: str | None


@dataclass(frozen=True)
class Moment:
    """A turn that moved `seat`'s chance by `swing`."""

    turn: int
    version: int
    seat: int
    swing: float
    story: str


@dataclass(frozen=True)
class Luck:
    """How a player got from their `start` to their last chance. The parts add up to the difference.

    `off_record` is for a real board: corrections, and the deals and auctions that were held aloud.
    """

    dice: float
    own_choices: float
    others_choices: float
    off_record: float


@dataclass(frozen=True)
class Ledger:
    """A player's `Luck` as it is shown: in whole points that still add up from `start` to `end`, and in words."""

    start: int
    dice: int
    own_choices: int
    others_choices: int
    off_record: int
    end: int
    text: str


@dataclass(frozen=True)
class Choices:
    """How many real choices a player made, and what they cost in all. An auction counts as one."""

    made: int
    cost: float


@dataclass
class Review:
    """Why a game went as it did. `to_dict()` is what `passgo review --json` gives.

    `chances`, `turns` and `versions` have an entry for the end of each turn. `notice` says why some are missing.
    `start`, `luck`, `ledger` and `choices` have one for each seat. `mistakes` and `habits` have the costliest first.
    Every figure has one `baseline`: that `steady` plays on in every seat.
    """

    players: list[str]
    winners: list[int]
    plays_like: list[str]
    playouts: int
    method: str
    baseline: str
    notice: str | None = None
    start: list[float] = field(default_factory=list)
    chances: list[list[float]] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    versions: list[int] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    luck: list[Luck] = field(default_factory=list)
    ledger: list[Ledger] = field(default_factory=list)
    luck_note: str = ""
    choices: list[Choices] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    habits: list[Habit] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """A JSON-ready copy. `par` is another name for `start`."""
        return asdict(self) | {"par": list(self.start)}
