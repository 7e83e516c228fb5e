"""The shape of an edition file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StrictInt, StrictStr

from passgo.core.limits import MAX_SPACES
from passgo.core.text import tidy
from passgo.inputs.documents import Document

FORMAT = 1
MIN_SPACES = 16  # more than one throw, so that no move passes GO twice
MAX_FIGURE = 10**9
MAX_MOVER = 3
MAX_DECK = 200
MAX_NAME = 60
# Lower, because its bots multiply amounts by Experience within 64 bits.
MAX_MILLENNIALS_FIGURE = 10**6
# The tables whose keys are the file's own names or numbers.
NAMED_TABLES = ("sources", "chips", "colours", "board", "decks", "cards")
# A space has exactly one of these keys.
SORTS = ("kind", "deck", "colour")


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _not_blank(text: str) -> str:
    if not tidy(text):
        raise ValueError("should not be blank")
    return tidy(text)


Money = Annotated[StrictInt, Field(ge=0, le=MAX_FIGURE)]
Price = Annotated[StrictInt, Field(ge=1, le=MAX_FIGURE)]
SmallMoney = Annotated[StrictInt, Field(ge=0, le=MAX_MILLENNIALS_FIGURE)]
SmallPrice = Annotated[StrictInt, Field(ge=1, le=MAX_MILLENNIALS_FIGURE)]
Count = Annotated[StrictInt, Field(ge=0, le=200)]
Points = Annotated[StrictInt, Field(ge=0, le=1000)]
Id = Annotated[StrictStr, Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=40)]
Name = Annotated[StrictStr, Field(max_length=MAX_NAME), AfterValidator(_not_blank)]
Sentence = Annotated[StrictStr, Field(max_length=400), AfterValidator(tidy)]
ByLevel = Annotated[list[Money], Field(min_length=1, max_length=MAX_MOVER), BeforeValidator(_as_list)]
Throw = Literal["doubles", 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]


class Source(Document):
    """Where a group of figures comes from."""

    status: Literal["rulebook", "reported", "stand-in", "own"]
    about: Sentence


class EffectEntry(Document):
    do: Id
    amount: ByLevel | None = None
    level: Literal["yours", "theirs"] | None = None
    needs: Annotated[list[Throw], Field(min_length=1, max_length=MAX_MOVER), BeforeValidator(_as_list)] | None = None
    spaces: Annotated[StrictInt, Field(ge=1, le=MAX_SPACES)] | None = None
    to: (
        Annotated[list[StrictInt | Id], Field(min_length=1, max_length=MAX_SPACES), BeforeValidator(_as_list)] | None
    ) = None


class CardEntry(Document):
    text: Sentence = ""
    copies: Annotated[StrictInt, Field(ge=0, le=MAX_SPACES)] = 1
    keep: Id | None = None
    effects: Annotated[list[EffectEntry], Field(max_length=4)] = []


class DeckEntry(Document):
    name: Name
    cards: Annotated[dict[Id, CardEntry], Field(max_length=100)]


class SpaceEntry(Document):
    name: Name | None = None
    kind: Id | None = None
    deck: Id | None = None
    colour: Name | None = None


class MoneyEntry(Document):
    symbol: Annotated[StrictStr, Field(max_length=4), AfterValidator(tidy)] = ""
    start: Money
    bail: Money


class EditionFile(Document):
    format: Literal[1]
    name: Id
    title: Name
    sources: Annotated[dict[Id, Source], Field(max_length=40)] = {}
    decks: Annotated[dict[Id, DeckEntry], Field(max_length=8)] = {}


class StreetFigures(Document):
    """A colour gives them for all its spaces, and a space may give its own."""

    rent: Annotated[list[Money], Field(min_length=6, max_length=6)] | None = None
    house: Price | None = None
    mortgage: Money | None = None
    redeem: Money | None = None


class StreetEntry(SpaceEntry, StreetFigures):
    price: Price | None = None


class MillionaireMoney(MoneyEntry):
    goal: Price
    salary: ByLevel
    upgrade: Money
    bid_step: Price


class Stock(Document):
    houses: Count
    hotels: Count


class MillionaireFile(EditionFile):
    game: Literal["millionaire"]
    money: MillionaireMoney
    bank: Stock
    colours: Annotated[dict[Name, StreetFigures], Field(max_length=MAX_SPACES)]
    board: Annotated[dict[StrictStr, StreetEntry], Field(min_length=MIN_SPACES, max_length=MAX_SPACES)]


class DestinationFigures(Document):
    """A colour gives them for all its spaces, and a space may give its own."""

    price: SmallPrice | None = None
    visit: SmallMoney | None = None
    experience: Points | None = None
    pair: Points | None = None


class DestinationEntry(SpaceEntry, DestinationFigures):
    pass


class MillennialsMoney(MoneyEntry):
    salary: SmallMoney
    fare: SmallMoney


class MillennialsFile(EditionFile):
    game: Literal["millennials"]
    money: MillennialsMoney
    chips: Annotated[dict[StrictStr, Count], Field(min_length=1, max_length=20)]
    colours: Annotated[dict[Name, DestinationFigures], Field(max_length=MAX_SPACES)]
    board: Annotated[dict[StrictStr, DestinationEntry], Field(min_length=MIN_SPACES, max_length=MAX_SPACES)]
