"""Building the `Edition` that the engine plays with, from content that is known to be sound."""

from collections.abc import Mapping
from typing import Any

from passgo.core import board
from passgo.core.board import CardSpace, Space
from passgo.core.cards import NOT_KEPT, Card, Pack
from passgo.core.edition import Amendments, Box, Edition
from passgo.core.effects import DOUBLES, Effect, Terms
from passgo.core.house_rules import BY_THE_BOOK, HouseRules
from passgo.editions.games import format_of
from passgo.editions.schema import CardEntry, Deed, EditionFile, EffectEntry, SpaceEntry


def build(content: Mapping[str, Any], house_rules: HouseRules = BY_THE_BOOK) -> Edition:
    """Builds a built-in edition's content, or content that has passed `checks.checked`."""
    file = format_of(content["game"]).file.model_validate(content)
    return _Builder(file).edition(house_rules)


def build_amended(content: Mapping[str, Any], original: Edition, changes: str) -> Edition:
    """Builds sound content that is the `original` edition's with these changes, under the same house rules."""
    builder = _Builder(format_of(content["game"]).file.model_validate(content))
    return builder.edition(original.house_rules, Amendments(original, changes, builder.cards_with_no_copies()))


class _Builder:
    """Lays out the board first, since cards refer to its spaces."""

    def __init__(self, file: EditionFile) -> None:
        self.file, self.format = file, format_of(file.game)
        # Decks and cards are sorted, so that a shuffle does not depend on the order of keys in a file.
        self.drawn_decks = sorted(deck for deck in file.decks if deck not in self.format.dealt_decks)
        self.spaces = tuple(self._space(number, file.board[str(number)]) for number in range(len(file.board)))

    def edition(self, house_rules: HouseRules, amendments: Amendments | None = None) -> Edition:
        file = self.file
        box = Box(
            name=file.name,
            title=file.title,
            currency=file.money.symbol,
            starting_cash=house_rules.to_dict().get("starting_cash", file.money.start),
            bail=file.money.bail,
            spaces=self.spaces,
            decks=tuple(self._pack(deck) for deck in self.drawn_decks),
            source=file.model_dump_json(exclude_defaults=True),
            house_rules=house_rules,
            amendments=amendments,
        )
        dealt = {deck: self._pack(deck) for deck in file.decks if deck in self.format.dealt_decks}
        edition: Edition = self.format.make_edition(file, box, dealt)
        return edition

    def cards_with_no_copies(self) -> tuple[Card, ...]:
        cards = [(deck, id, card) for deck, entry in self.file.decks.items() for id, card in entry.cards.items()]
        return tuple(self._card(deck, id, card) for deck, id, card in cards if not card.copies)

    def _space(self, number: int, entry: SpaceEntry) -> Space:
        if entry.colour is not None:
            return self.format.make_property(self._deed(number, entry, entry.colour))
        if entry.deck is not None:
            name = entry.name or self.file.decks[entry.deck].name
            return CardSpace(number, name, self.drawn_decks.index(entry.deck))
        kind = str(entry.kind)
        return Space(number, entry.name or self.format.kinds[kind], kind)

    def _deed(self, number: int, entry: SpaceEntry, colour: str) -> Deed:
        colour_spaces = board.set_of([int(key) for key, other in self.file.board.items() if other.colour == colour])
        figures = self.file.colours[colour].model_dump(exclude_none=True) | entry.model_dump(exclude_none=True)
        return Deed(number, str(entry.name), colour, colour_spaces, figures)

    def _pack(self, deck: str) -> Pack:
        entry = self.file.decks[deck]
        cards: list[Card] = []
        for id, card in sorted(entry.cards.items()):
            cards += [self._card(deck, id, card)] * card.copies
        return Pack(deck, entry.name, tuple(cards))

    def _card(self, deck: str, id: str, entry: CardEntry) -> Card:
        if entry.keep is not None:
            return Card(deck, id, entry.text, (), self.format.powers[entry.keep])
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
            hotel=tuple(entry.hotel or ()),
            who=entry.option("who"),
            chip=entry.option("chip"),
            deed=entry.option("property"),
            throw=entry.option("throw"),
            party=entry.option("party"),
        )
        return self.format.effects_in(deck)[entry.do](terms)
