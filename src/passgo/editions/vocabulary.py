"""What each game's spaces and cards can be."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel

from passgo.core import board, effects, verbs
from passgo.core.cards import power_of
from passgo.core.effects import Effect
from passgo.editions import schema
from passgo.rules.millennials import rules as millennials
from passgo.rules.millennials.edition import BIKE_SHARE
from passgo.rules.millionaire import rules as millionaire

FORTUNE = "fortune"


class Usage(NamedTuple):
    meaning: str
    needs: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()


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
}
_PLAIN_SPACES = {
    board.GO: "GO",
    board.JAIL: "Jail",
    board.FREE_PARKING: "Free Parking",
    board.GO_TO_JAIL: "Go To Jail",
    board.IDLE: "Rest Stop",
}


@dataclass(frozen=True)
class Vocabulary:
    """`kinds` gives the usual name of each kind of plain space, and `powers` the verb of each kept card."""

    file: type[schema.MillionaireFile | schema.MillennialsFile]
    space: type[BaseModel]
    figures: tuple[str, ...]
    kinds: Mapping[str, str]
    effects: Mapping[str, type[Effect]]
    powers: Mapping[str, int]
    fortune_effects: Mapping[str, type[Effect]] | None = None

    def is_dealt(self, deck: str) -> bool:
        """Whether the deck lies face down on the properties, and is not drawn from."""
        return deck == FORTUNE and self.fortune_effects is not None

    def effects_in(self, deck: str) -> Mapping[str, type[Effect]]:
        return {**self.effects, **(self.fortune_effects or {})} if self.is_dealt(deck) else self.effects


def _powers(*playing: int) -> dict[str, int]:
    return {power_of(verb): verb for verb in playing}


VOCABULARIES = {
    "millionaire": Vocabulary(
        schema.MillionaireFile,
        schema.StreetEntry,
        ("price", "rent", "house", "mortgage", "redeem"),
        _PLAIN_SPACES,
        effects.EFFECTS | millionaire.EFFECTS,
        _powers(verbs.JAIL_FREE, verbs.FREE_HOUSE, verbs.TAKE, verbs.SWAP, verbs.VETO),
        millionaire.FORTUNE_EFFECTS,
    ),
    "millennials": Vocabulary(
        schema.MillennialsFile,
        schema.DestinationEntry,
        ("price", "visit", "experience", "pair"),
        _PLAIN_SPACES | {BIKE_SHARE: "Bike Share"},
        effects.EFFECTS | millennials.EFFECTS,
        _powers(verbs.JAIL_FREE, verbs.FREE_RIDE),
    ),
}
