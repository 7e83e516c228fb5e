"""The shape that all positions share. Each game adds its own keys."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt, StrictStr

from passgo.core.chance import FACES, WORD
from passgo.core.deals import OFFERS_IN_A_TURN, REFUSALS_KEPT
from passgo.core.events import Ending
from passgo.core.jail import JAIL_ROLLS
from passgo.core.limits import MAX_MONEY, MAX_PLAYERS, MAX_SPACES, MIN_PLAYERS
from passgo.core.turns import DOUBLES_TO_JAIL, EXTRA_TURNS
from passgo.inputs.arguments import MAX_SCRIPTED_DICE
from passgo.inputs.documents import Document

MAX_PIECES = 4000


def _hexadecimal(text: str) -> str:
    if len(text) != 64 or text.strip("0123456789abcdef"):
        raise ValueError("it should be 64 hexadecimal digits")
    return text


def _number_in(key: object) -> object:
    return int(key) if isinstance(key, str) and key.isascii() and key.isdigit() and len(key) < 10 else key


Count = Annotated[StrictInt, Field(ge=0, le=MAX_MONEY)]
# Play can take these past what may be written by hand, and its positions must still open.
Growing = Annotated[StrictInt, Field(ge=0, le=2 * MAX_PLAYERS * MAX_MONEY)]
SpaceKey = Annotated[Count, BeforeValidator(_number_in)]
Digest = Annotated[StrictStr, AfterValidator(_hexadecimal)]
Spaces = Annotated[list[Count], Field(max_length=MAX_SPACES)]
Cards = Annotated[list[StrictStr], Field(max_length=MAX_PIECES)]
Seats = Annotated[list[Count], Field(max_length=MAX_PLAYERS)]
ONE_FOR_EACH_SEAT = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)


class PlayerEntry(Document):
    name: StrictStr | None = None
    cash: Growing | None = None
    at: Count | None = None
    jail: Annotated[StrictInt, Field(ge=0, le=JAIL_ROLLS - 1)] | None = None
    owns: Spaces = []
    cards: Cards = []
    out: StrictBool = False


class ChanceEntry(Document):
    """The dice to come: any scripted faces, and then the state of the generator."""

    state: Annotated[list[Annotated[StrictInt, Field(ge=0, le=WORD)]], Field(min_length=4, max_length=4)]
    dice: Annotated[list[Annotated[StrictInt, Field(ge=1, le=FACES)]], Field(max_length=MAX_SCRIPTED_DICE)] = []
    secret: Digest | None = None  # of keyed dice, whose state is only a count, in its last place


class Resume(Document):
    """What a hand-written position leaves out: all that is needed to go on from the middle of a turn."""

    agenda: Annotated[list[dict[StrictStr, Any]], Field(max_length=20)] = [{"kind": "roll"}]
    turns: Growing = 1
    doubles: Annotated[StrictInt, Field(ge=0, le=DOUBLES_TO_JAIL)] = 0
    rolls_again: StrictBool = False
    plays_again: StrictBool = False
    extra_turns: Annotated[StrictInt, Field(ge=0, le=EXTRA_TURNS)] = 0
    offers: dict[SpaceKey, Annotated[StrictInt, Field(ge=0, le=OFFERS_IN_A_TURN)]] = {}
    refused: dict[SpaceKey, Annotated[list[Spaces], Field(max_length=REFUSALS_KEPT)]] = {}
    missing_turn: Seats = []
    seen: dict[StrictStr, Count] = {}
    spent: Cards = []
    ending: Ending | None = None
    winners: Seats = []
    chance: ChanceEntry | None = None


class Position(Document):
    edition: Any
    players: Sequence[PlayerEntry]
    rules: dict[StrictStr, Any] | None = None
    real_board: StrictBool = False
    amendments: dict[StrictStr, Any] = {}
    turn: Count = 0
    pot: Growing = 0
    round: Annotated[StrictInt, Field(ge=1, le=MAX_MONEY)] = 1
    first: Count | None = None
    decks: dict[StrictStr, Cards] = {}
    resume: Resume = Field(default_factory=Resume)

    @property
    def is_hand_written(self) -> bool:
        return "resume" not in self.model_fields_set
