"""All that a card may do in an edition, as sentences with blanks, for someone who is describing a card."""

from typing import Literal, get_args

from typing_extensions import TypedDict

from passgo.core.edition import Edition
from passgo.core.effects import Movement
from passgo.editions.games import format_of
from passgo.editions.schema import OPTIONS, USAGE, Throw
from passgo.words.cards import EFFECTS, KEPT, Group, nouns, option_label, throw_label
from passgo.words.games import words_for
from passgo.words.phrases import place_name

# In the order in which to show them.
GROUPS: dict[Group, str] = {
    "money-in": "Money in",
    "money-out": "Money out",
    "move": "Move",
    "chips": "Chips",
    "property": "Property",
    "keep": "Keep",
    "other": "Other",
}
_HOUSES_TO_A_HOTEL = 4


class BlankOption(TypedDict):
    value: int | str
    label: str


class Blank(TypedDict):
    """A blank of a sentence. `key` is its name there, and in an edition file.

    It may hold a list of `levels` values, one for each mover. A space or a choice has `options`.
    """

    key: str
    type: Literal["amount", "spaces", "space", "choice"]
    default: int | str
    levels: int
    options: list[BlankOption]


class Entry(TypedDict):
    """An effect, whose `id` is its `do`, or a card to `keep`. An effect that `moves` must be its card's last."""

    id: str
    keep: bool
    moves: bool
    group: Group
    sentence: str
    blanks: list[Blank]


def catalogue(edition: Edition, deck: str = "") -> list[Entry]:
    """Lists the effects and kept cards that a card of this deck may have, by group."""
    game = format_of(edition.game)
    entries = [_effect(edition, do, issubclass(kind, Movement)) for do, kind in game.effects_in(deck).items()]
    entries += [
        Entry(id=power, keep=True, moves=False, group="keep", sentence=KEPT[verb][1], blanks=[])
        for power, verb in game.powers.items()
    ]
    return sorted(entries, key=lambda entry: list(GROUPS).index(entry["group"]))


def _effect(edition: Edition, do: str, moves: bool) -> Entry:
    levels = words_for(edition).mover_levels()
    keys = [key for key in (*USAGE[do].needs, *USAGE[do].may_have) if key != "level" or levels > 1]
    marks = {key: f"{{{key}}}" for key in keys}
    marks |= {"spaces": "{spaces} spaces", "scale": ", by {level} mover" if "level" in keys else ""}
    group, sentence = EFFECTS[do]
    sentence = sentence.format_map(nouns(edition) | marks)
    blanks = [_blank(edition, key, levels) for key in sorted(keys, key=lambda key: sentence.index(f"{{{key}}}"))]
    return Entry(id=do, keep=False, moves=moves, group=group, sentence=sentence, blanks=blanks)


def _blank(edition: Edition, key: str, levels: int) -> Blank:
    match key:
        case "amount" | "hotel":
            # Bail is a modest sum in any box's money.
            amount = max(1, edition.bail if key == "hotel" else edition.bail // _HOUSES_TO_A_HOTEL)
            return Blank(key=key, type="amount", default=_round(amount), levels=levels, options=[])
        case "spaces":
            return Blank(key=key, type="spaces", default=3, levels=1, options=[])
        case "to":
            places = [BlankOption(value=number, label=place_name(edition, number)) for number in range(edition.length)]
            return Blank(key=key, type="space", default=0, levels=1, options=places)
        case "needs":
            throws = [BlankOption(value=least, label=throw_label(least)) for least in get_args(Throw)]
            return Blank(key=key, type="choice", default=8, levels=levels, options=throws)
    options = [BlankOption(value=value, label=option_label(edition, key, value)) for value in OPTIONS[key]]
    return Blank(key=key, type="choice", default=OPTIONS[key][0], levels=1, options=options)


def _round(amount: int) -> int:
    """Keeps only the first digit, as a card would."""
    unit: int = 10 ** (len(str(amount)) - 1)
    return amount // unit * unit
