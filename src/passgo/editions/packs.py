"""From an edition file's decks to its cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from passgo.core import board
from passgo.core.board import CardSpace, Space
from passgo.core.cards import NOT_KEPT, Card, Pack, power_of
from passgo.core.edition import Edition
from passgo.core.effects import DOUBLES, AdvanceTo, Back, Effect, Forward, Movement, Terms
from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.editions.schema import CardEntry, DeckEntry, EffectEntry

MAX_DECK = 200

# The keys that each effect needs. One that is not here has none.
_NEEDS = {
    **dict.fromkeys(["collect", "pay", "collect-each", "pay-each", "collect-one", "pay-one", "upgrade"], ("amount",)),
    "gamble": ("amount", "needs"),
    "forward": ("spaces",),
    "back": ("spaces",),
    "advance-to": ("to",),
}
_MAY_HAVE = {"collect-each": ("level",), "pay-each": ("level",)}


@dataclass(frozen=True)
class Vocabulary:
    """What the cards of one deck may do on one board. `powers` are the verbs that play kept cards."""

    spaces: tuple[Space, ...]
    effects: Mapping[str, type[Effect]]
    powers: tuple[int, ...]

    def pack(self, deck: str, entry: DeckEntry) -> Pack:
        # Sorted, so that a shuffle does not depend on the order of keys in a file.
        cards = [
            copy for id, card in sorted(entry.cards.items()) for copy in [self._card(deck, id, card)] * card.copies
        ]
        if len(cards) > MAX_DECK:
            raise PassgoError(f"decks.{deck} has {len(cards):,} cards, and the limit is {MAX_DECK}.")
        return Pack(deck, entry.name, tuple(cards))

    def _card(self, deck: str, id: str, entry: CardEntry) -> Card:
        key = f"decks.{deck}.cards.{id}"
        if entry.keep is not None:
            powers = {power_of(verb): verb for verb in self.powers}
            if entry.keep not in powers:
                raise PassgoError(f"{key}.keep should be {listed(powers, 'or')}, not {quote(entry.keep)}.")
            if entry.effects:
                raise PassgoError(f"{key} is a card to keep, so it cannot have effects.")
            return Card(deck, id, entry.text, (), powers[entry.keep])
        effects = tuple(
            self._effect(f"{key}.effects.{index}", f"{deck}/{id}", index, effect)
            for index, effect in enumerate(entry.effects)
        )
        if any(isinstance(effect, Movement) for effect in effects[:-1]):
            raise PassgoError(f"{key} may move the player only in its last effect.")
        return Card(deck, id, entry.text, effects, NOT_KEPT)

    def _effect(self, key: str, card: str, index: int, entry: EffectEntry) -> Effect:
        if entry.do not in self.effects:
            raise PassgoError(f"{key}.do should be {listed(sorted(self.effects), 'or')}, not {quote(entry.do)}.")
        given, needed = set(entry.model_dump(exclude_none=True)), {"do", *_NEEDS.get(entry.do, ())}
        if missing := sorted(needed - given):
            raise PassgoError(f"{key}.{missing[0]} is missing.")
        if extra := sorted(given - needed - set(_MAY_HAVE.get(entry.do, ()))):
            raise PassgoError(f"{key}.{extra[0]} does not go with {entry.do}.")
        if entry.spaces is not None and entry.spaces >= len(self.spaces):
            raise PassgoError(f"{key}.spaces should be less than the board's {len(self.spaces)}.")
        terms = Terms(
            card=card,
            index=index,
            do=entry.do,
            amounts=tuple(entry.amount or ()),
            by_their_level=entry.level == "theirs",
            needs=tuple(DOUBLES if least == "doubles" else least for least in entry.needs or ()),
            distance=entry.spaces or 0,
            targets=board.set_of([number for target in entry.to or () for number in self._targets(key, target)]),
        )
        return self.effects[entry.do](terms)

    def _targets(self, key: str, target: int | str) -> list[int]:
        found = [space.number for space in self.spaces if target in (space.number, space.kind)]
        if not found:
            raise PassgoError(f"{key}.to should be the number or kind of a space on the board, not {quote(target)}.")
        return found


def refuse_endless_cards(edition: Edition) -> None:
    """A deck cycles, so drawing can only go on for ever if every card in it can lead to another draw."""
    suspects = {space.number: space.deck for space in edition.spaces if isinstance(space, CardSpace)}
    while suspects:
        cleared = {deck for deck in suspects.values() if not _always_leads_on(edition, deck, suspects)}
        if not cleared:
            decks = listed(sorted({f"decks.{edition.decks[deck].id}" for deck in suspects.values()}))
            raise PassgoError(f"The cards of {decks} could lead to each other for ever.")
        suspects = {number: deck for number, deck in suspects.items() if deck not in cleared}


def _always_leads_on(edition: Edition, deck: int, suspects: Mapping[int, int]) -> bool:
    origins = [number for number in suspects if suspects[number] == deck]
    drawn = [card for card in edition.decks[deck].cards if card.played_by == NOT_KEPT]
    return bool(drawn) and all(any(_reached(edition, card, at) in suspects for at in origins) for card in drawn)


def _reached(edition: Edition, card: Card, origin: int) -> int | None:
    """Where the card takes a player without a decision, if that can be a card space."""
    last = card.effects[-1] if card.effects else None
    if isinstance(last, Forward | Back):
        return (origin + last.terms.distance * (1 if isinstance(last, Forward) else -1)) % edition.length
    if isinstance(last, AdvanceTo):
        return min(board.spaces_in(last.terms.targets), key=lambda target: edition.distance(origin, target))
    return None
