"""What a form calls each fact that can be corrected on a real board, and each value that it may have."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from passgo.core.cards import NOT_KEPT
from passgo.core.edition import Edition
from passgo.core.jail import JAIL_ROLLS
from passgo.core.text import counted
from passgo.words import phrases
from passgo.words.cards import card_title, deck_name
from passgo.words.games import words_for

Kind = Literal["amount", "count", "switch", "choice", "seat", "space", "cards"]
_HOTEL = 5


class FactWords(NamedTuple):
    kind: Kind
    label: str
    hint: str = ""


# In the order in which to show them.
_FACTS = {
    "cash": FactWords("amount", "Cash"),
    "chips": FactWords("count", "Chips"),
    "at": FactWords("space", "Piece"),
    "jail": FactWords("choice", "{jail}"),
    "mover": FactWords("choice", "Mover"),
    "cards": FactWords("cards", "Kept cards"),
    "misses-turn": FactWords("switch", "Misses a turn"),
    "out": FactWords("switch", "Out of the game"),
    "owner": FactWords("seat", "Owner"),
    "buildings": FactWords("choice", "Houses"),
    "mortgaged": FactWords("switch", "Mortgaged"),
    "fortune": FactWords("switch", "{fortune} card"),
    "turn": FactWords("seat", "Whose turn"),
    "pot": FactWords("amount", "In the pot"),
    "round": FactWords("count", "Round"),
    "pile": FactWords("count", "Chips in the pile", "Unless you change it, it follows the players' chips."),
}
FACTS_IN_ORDER = tuple(_FACTS)


def fact_words(edition: Edition, what: str) -> FactWords:
    fortune = next((pack.name for pack in edition.packs if pack.id == "fortune"), "")
    words = _FACTS[what]
    return words._replace(label=words.label.format(jail=edition.jail_name, fortune=fortune))


def fact_options(edition: Edition, names: Sequence[str], what: str) -> dict[str, str]:
    """Each value that the fact may have, as `correct` takes it, with its label. The first is the one for nothing."""
    seats = {str(seat): name for seat, name in enumerate(names)}
    match what:
        case "at":
            return {str(number): phrases.place_name(edition, number) for number in range(edition.length)}
        case "jail":
            failed = {str(rolls): f"In, {counted(rolls, 'roll')} failed" for rolls in range(1, JAIL_ROLLS)}
            return {"no": "Not in", "0": "In", **failed}
        case "mover":
            return {str(level): phrases.stars(level) for level in range(1, words_for(edition).mover_levels() + 1)}
        case "cards":
            return _kept_cards(edition)
        case "owner":
            return {"bank": "The bank", **seats}
        case "turn":
            return seats
        case "buildings":
            return {str(level): "Hotel" if level == _HOTEL else str(level) for level in range(_HOTEL + 1)}
    return {"no": "No", "yes": "Yes"} if _FACTS[what].kind == "switch" else {}


def _kept_cards(edition: Edition) -> dict[str, str]:
    cards = [card for pack in edition.packs for card in pack.cards if card.played_by != NOT_KEPT]
    return {card.name: f"{card_title(card)} ({deck_name(edition, card)})" for card in cards}
