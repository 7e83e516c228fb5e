"""Cards, and the decks that they cycle through."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core import verbs
from passgo.core.chance import Chance

if TYPE_CHECKING:
    from passgo.core.effects import Effect

NOT_KEPT: Final = -1


@final
class Card:
    """One kind of card. A kept card has no effects, and `played_by` is the verb that plays it."""

    def __init__(self, deck: str, id: str, text: str, effects: tuple[Effect, ...], played_by: i64) -> None:
        self.deck: Final = deck
        self.id: Final = id
        self.name: Final = f"{deck}/{id}"
        self.text: Final = text
        self.effects: Final = effects
        self.played_by: Final = played_by

    @property
    def keep(self) -> str | None:
        """What the card does when played, if it is one to keep."""
        return None if self.played_by == NOT_KEPT else power_of(self.played_by)

    def __repr__(self) -> str:
        return f"<{self.name}>"


def power_of(verb: i64) -> str:
    return verbs.FORMS[verb][0].removeprefix("play ")


@final
class Pack:
    """A deck as it comes in the box: every copy of every card, in a fixed order."""

    def __init__(self, id: str, name: str, cards: tuple[Card, ...]) -> None:
        self.id: Final = id
        self.name: Final = name
        self.cards: Final = cards

    def without(self, gone: list[Card]) -> list[Card]:
        cards = list(self.cards)
        for card in gone:
            if card in cards:
                cards.remove(card)
        return cards


@final
@mypyc_attr(acyclic=True)
class Deck:
    """A deck on the table, top first. Everyone saw its bottom `seen` cards go under."""

    def __init__(self, pack: Pack, cards: list[Card], seen: i64) -> None:
        self.pack: Final = pack
        self.cards = cards
        self.seen = seen

    def copy(self) -> Deck:
        return Deck(self.pack, self.cards.copy(), self.seen)

    def take_top(self) -> Card:
        card = self.cards.pop(0)
        self.seen = min(self.seen, len(self.cards))
        return card

    def put_under(self, card: Card) -> None:
        self.cards.append(card)
        self.seen += 1

    def seen_cards(self) -> list[Card]:
        return self.cards[len(self.cards) - self.seen :]

    def shuffle_unseen(self, held: list[Card], chance: Chance) -> None:
        """Starts from the pack, so that the result owes nothing to the true order."""
        seen = self.seen_cards()
        unseen = self.pack.without(held + seen)
        chance.shuffle(unseen)
        self.cards = unseen + seen
