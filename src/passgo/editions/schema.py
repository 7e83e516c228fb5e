"""What an edition file may hold: the parts that all games share, and `GameFormat` for what each adds."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, NamedTuple, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StrictInt, StrictStr

from passgo.core import board
from passgo.core.board import Property
from passgo.core.cards import Pack, power_of
from passgo.core.edition import Box, Edition
from passgo.core.effects import Effect
from passgo.core.limits import MAX_SPACES
from passgo.core.text import quote, tidy
from passgo.editions.ids import MAX_ID, is_id
from passgo.editions.problems import Problem, Table
from passgo.inputs.documents import Document

FORMAT = 1
MIN_SPACES = 16  # more than one throw, so that no move passes GO twice
MAX_FIGURE = 10**9
MAX_MOVER = 3
MAX_DECK = 200
MAX_NAME = 60
MAX_SYMBOL = 8
MAX_CONFIRMED = 2000
EVERYTHING = "all"  # in `confirmed`
# The tables whose keys are the file's own names or numbers.
NAMED_TABLES = ("sources", "chips", "colours", "board", "decks", "cards")
# A space has exactly one of these keys.
SORTS = ("kind", "deck", "colour")
# What a sentence calls a figure, where that is not its key.
FIGURE_NAMES = {
    "start": "starting cash",
    "bid_step": "the step between bids",
    "symbol": "the sign for money",
    "upgrade": "the cost of an upgrade",
    "houses": "the number of houses",
    "hotels": "the number of hotels",
    "house": "house cost",
    "mortgage": "mortgage value",
    "redeem": "cost of paying off",
    "visit": "visit cost",
    "experience": "Experience",
    "pair": "Experience in a pair",
    "text": "wording",
}


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _not_blank(text: str) -> str:
    if not tidy(text):
        raise ValueError("should not be blank")
    return tidy(text)


def _an_id(text: str) -> str:
    if not is_id(text):
        raise ValueError(f"should be made of small letters, digits and hyphens, not {quote(text)}")
    return text


Money = Annotated[StrictInt, Field(ge=0, le=MAX_FIGURE)]
Price = Annotated[StrictInt, Field(ge=1, le=MAX_FIGURE)]
Count = Annotated[StrictInt, Field(ge=0, le=200)]
Id = Annotated[StrictStr, Field(max_length=MAX_ID), AfterValidator(_an_id)]
Name = Annotated[StrictStr, Field(max_length=MAX_NAME), AfterValidator(_not_blank)]
Sentence = Annotated[StrictStr, Field(max_length=400), AfterValidator(tidy)]
ByLevel = Annotated[list[Money], Field(min_length=1, max_length=MAX_MOVER), BeforeValidator(_as_list)]
Throw = Literal["doubles", 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
Level = Literal["yours", "theirs"]
Who = Literal["chosen", "left", "right"]
WhichChip = Literal["random", "best", "worst"]
WhichProperty = Literal["chosen", "cheapest", "dearest"]
WhichThrow = Literal["highest", "lowest"]
Party = Literal["bank", "others"]
# The keys of an effect that name one of a few options. Left out, each is its first.
OPTIONS: dict[str, tuple[str, ...]] = {
    "level": get_args(Level),
    "who": get_args(Who),
    "chip": get_args(WhichChip),
    "property": get_args(WhichProperty),
    "throw": get_args(WhichThrow),
    "party": get_args(Party),
}


class Source(Document):
    """Where a group of figures comes from."""

    status: Literal["rulebook", "reported", "stand-in", "own"]
    about: Sentence


class EffectEntry(Document):
    """One thing that a card does. `USAGE` says which keys go with each `do`."""

    do: Id
    amount: ByLevel | None = None
    level: Level | None = None
    needs: Annotated[list[Throw], Field(min_length=1, max_length=MAX_MOVER), BeforeValidator(_as_list)] | None = None
    spaces: Annotated[StrictInt, Field(ge=1, le=MAX_SPACES)] | None = None
    to: (
        Annotated[list[StrictInt | Id], Field(min_length=1, max_length=MAX_SPACES), BeforeValidator(_as_list)] | None
    ) = None
    hotel: ByLevel | None = None
    who: Who | None = None
    chip: WhichChip | None = None
    property: WhichProperty | None = None
    throw: WhichThrow | None = None
    party: Party | None = None

    def option(self, key: str) -> str:
        """The option that one of `OPTIONS` has, whether or not it is written."""
        return getattr(self, key) or OPTIONS[key][0]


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
    picture: Id | None = None


class MoneyEntry(Document):
    symbol: Annotated[StrictStr, Field(max_length=MAX_SYMBOL), AfterValidator(tidy)] = ""
    start: Money
    bail: Money


class EditionFile(Document):
    """A whole file. Each game subclasses it."""

    format: Literal[1]
    name: Id
    title: Name
    owner: Annotated[StrictStr, Field(max_length=MAX_NAME), AfterValidator(tidy)] = ""
    # The fields that the owner has read off the box, such as "board/7/price". See `provenance`.
    confirmed: Annotated[list[Sentence], Field(max_length=MAX_CONFIRMED), BeforeValidator(_as_list)] = []
    sources: Annotated[dict[Id, Source], Field(max_length=40)] = {}
    decks: Annotated[dict[Id, DeckEntry], Field(max_length=8)] = {}

    if TYPE_CHECKING:  # each game declares these itself, with its own types
        game: str
        money: MoneyEntry
        colours: Mapping[str, Document]
        board: Mapping[str, SpaceEntry]


class Usage(NamedTuple):
    """How an effect is written: what it means, the keys that it needs and those that it may have."""

    meaning: str
    needs: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()


# Every card effect of every game, by its `do`.
USAGE = {
    "collect": Usage("Collect from the bank", ("amount",)),
    "pay": Usage("Pay the bank", ("amount",)),
    "collect-each": Usage("Each opponent pays you", ("amount",), ("level",)),
    "pay-each": Usage("Pay each opponent", ("amount",), ("level",)),
    "collect-one": Usage("Choose an opponent to pay you", ("amount",)),
    "pay-one": Usage("Choose an opponent and pay them", ("amount",)),
    "gamble": Usage('Throw the dice, and collect on at least that sum, or on "doubles"', ("amount", "needs")),
    "miss-turn": Usage("This turn ends, and you miss your next"),
    "forward": Usage("Move forward", ("spaces",)),
    "back": Usage("Move back", ("spaces",)),
    "advance-to": Usage("Move forward to a space, by number, name or kind; of a list, to the nearest", ("to",)),
    "next-unowned": Usage("Move forward to the next unowned property"),
    "next-in-colour": Usage("Move forward to the next property of the colour that you are on"),
    "go-anywhere": Usage("Move forward to any space"),
    "go-to-jail": Usage("Go to Jail"),
    "upgrade": Usage("Your mover rises a level; at the top, collect", ("amount",)),
    "downgrade": Usage("Your mover drops a level"),
    "auction": Usage("The property goes straight to auction (Fortune cards only)"),
    "take-chip": Usage("Take a chip"),
    "lose-chip": Usage("One of your chips leaves the game", (), ("chip",)),
    "steal-chip": Usage("Take one of an opponent's chips", (), ("chip", "who")),
    "give-chip": Usage("Give an opponent one of your chips", (), ("chip", "who")),
    "collect-per-property": Usage("Collect for each property that you own", ("amount",)),
    "pay-per-property": Usage("Pay the bank for each property that you own", ("amount",)),
    "collect-per-building": Usage("Collect for each house and each hotel", ("amount", "hotel")),
    "pay-per-building": Usage("Pay the bank for each house and each hotel", ("amount", "hotel")),
    "contest-collect": Usage("Everyone throws, and one player collects", ("amount",), ("throw", "party")),
    "contest-pay": Usage("Everyone throws, and one player pays", ("amount",), ("throw", "party")),
    "lose-property": Usage("One of your properties goes back to the bank", (), ("property",)),
    "swap-property": Usage("Swap one of your properties for an opponent's"),
    "swap-places": Usage("Swap places with an opponent", (), ("who",)),
    "extra-turn": Usage("Take another turn after this one"),
    "nothing": Usage("Nothing happens"),
}
# The kinds of space that have no figures, with their usual names.
PLAIN_SPACES = {
    board.GO: "GO",
    board.JAIL: "Jail",
    board.FREE_PARKING: "Free Parking",
    board.GO_TO_JAIL: "Go To Jail",
    board.IDLE: "Rest Stop",
}


class Deed(NamedTuple):
    """A property as the file gives it, with its colour's figures filled in."""

    number: int
    name: str
    colour: str
    colour_spaces: int
    figures: Mapping[str, Any]


File = TypeVar("File", bound=EditionFile)
Built = TypeVar("Built", bound=Edition)


class GameFormat(Generic[File, Built]):
    """What one game's edition files hold, and how they become its `Edition`. `games.py` lists one for each game."""

    file: type[File]
    space: type[SpaceEntry]
    colour: type[Document]
    figures: tuple[str, ...]  # that every property needs, from its own entry or from its colour's
    kinds: Mapping[str, str] = PLAIN_SPACES
    effects: Mapping[str, type[Effect]]
    kept_cards: tuple[int, ...]  # the verbs that play them
    # The decks that lie face down on the properties and are not drawn from, each with the effects that it alone has.
    dealt_decks: Mapping[str, Mapping[str, type[Effect]]] = {}
    has_movers = False  # so that a card's figures may be lists, by mover level
    list_keys: tuple[str, ...] = ()  # the keys whose value may be a list of amounts
    colours_comment: str  # above [colours] in an exported file
    totals_note = "stock"  # the built-in note that speaks of how many chips, properties and cards there are

    @property
    def powers(self) -> dict[str, int]:
        """The verb that plays each kept card, by its name after `keep`."""
        return {power_of(verb): verb for verb in self.kept_cards}

    def effects_in(self, deck: str) -> Mapping[str, type[Effect]]:
        """The effects that a card of this deck may have."""
        return {**self.effects, **self.dealt_decks.get(deck, {})}

    def all_effects(self) -> list[str]:
        """The effects of any deck."""
        return [*self.effects, *(do for own in self.dealt_decks.values() for do in own)]

    def problems(self, data: Mapping[str, object]) -> Iterator[Problem]:
        """What this game alone finds wrong with a file, which may also be malformed."""
        raise NotImplementedError

    def make_property(self, deed: Deed) -> Property:
        raise NotImplementedError

    def make_edition(self, file: File, box: Box, dealt: Mapping[str, Pack]) -> Built:
        """Adds the game's own figures to the box. `dealt` has those of `dealt_decks` that the file gives."""
        raise NotImplementedError

    def why_not_house_rule(self, key: str, edition: Built) -> str | None:
        """Why this edition cannot have a house rule, in words that follow the rule's name."""
        return None

    def why_not_together(self, edition: Built) -> str | None:
        """Why the figures that an edition has from its house rules cannot be played together."""
        return None

    def slips(self, data: Table, original: Table, written: Table | None) -> Iterator[Problem]:
        """What this game allows in a file, but is likely a slip. The arguments are those of `slips.slips_in`."""
        raise NotImplementedError

    def note_on(self, table: str, key: str, name: str) -> str | None:
        """The note in the built-in `[sources]` that covers a figure. `name` is its built-in space's name or kind."""
        raise NotImplementedError
