"""From a checked edition file's decks to its cards."""

from dataclasses import dataclass

from passgo.core import board
from passgo.core.board import Space
from passgo.core.cards import NOT_KEPT, Card, Pack
from passgo.core.effects import DOUBLES, Effect, Terms
from passgo.editions.schema import CardEntry, DeckEntry, EffectEntry
from passgo.editions.vocabulary import Vocabulary


@dataclass(frozen=True)
class Printer:
    """It makes the cards for one board."""

    spaces: tuple[Space, ...]
    vocabulary: Vocabulary

    def pack(self, deck: str, entry: DeckEntry) -> Pack:
        # Sorted, so that a shuffle does not depend on the order of keys in a file.
        cards = [
            copy for id, card in sorted(entry.cards.items()) for copy in [self._card(deck, id, card)] * card.copies
        ]
        return Pack(deck, entry.name, tuple(cards))

    def _card(self, deck: str, id: str, entry: CardEntry) -> Card:
        if entry.keep is not None:
            return Card(deck, id, entry.text, (), self.vocabulary.powers[entry.keep])
        effects = tuple(self._effect(deck, id, index, effect) for index, effect in enumerate(entry.effects))
        return Card(deck, id, entry.text, effects, NOT_KEPT)

    def _effect(self, deck: str, id: str, index: int, entry: EffectEntry) -> Effect:
        to = entry.to or ()
        terms = Terms(
            card=f"{deck}/{id}",
            index=index,
            do=entry.do,
            amounts=tuple(entry.amount or ()),
            by_their_level=entry.level == "theirs",
            needs=tuple(DOUBLES if least == "doubles" else least for least in entry.needs or ()),
            distance=entry.spaces or 0,
            targets=board.set_of([space.number for space in self.spaces if space.number in to or space.kind in to]),
        )
        return self.vocabulary.effects_in(deck)[entry.do](terms)
