"""The whole table as numbers, secrets included, for centralised training. No agent's observation uses it."""

from collections.abc import Sequence

import numpy as np

from passgo.core.board import spaces_in
from passgo.core.cards import Card, Pack
from passgo.core.edition import Edition
from passgo.core.player import HINDSIGHT
from passgo.core.table import Table
from passgo.envs.layout import Layout, Values
from passgo.envs.observer import Observer
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millennials.table import MillennialsTable
from passgo.rules.millionaire.table import millionaire


class WholeState(Layout):
    """The observation's fields in seat order, with every hand face up, and then all that lies face down."""

    def __init__(self, edition: Edition, observer: Observer) -> None:
        sizes = {name: field.stop - field.start for name, field in observer.fields.items()}
        sizes |= {f"deck/{pack.id}": len(pack.cards) for pack in edition.decks}
        if isinstance(edition, MillennialsEdition):
            sizes["pile"] = len(edition.chips)
        else:
            sizes["fortune_cards"] = edition.length
        super().__init__(sizes)
        self._observer = observer

    def of(self, table: Table, picked: int | None) -> Values:
        out = np.zeros(self.size, np.float32)
        out[: self._observer.size] = self._observer.observe(table.rules.sight(table, HINDSIGHT), picked)
        for name, values in _face_down(table).items():
            out[self.fields[name]][: len(values)] = values
        return out


def _face_down(table: Table) -> dict[str, list[float]]:
    decks = {f"deck/{deck.pack.id}": _numbered(deck.pack, deck.cards) for deck in table.decks}
    if isinstance(table, MillennialsTable):
        largest = max([1, *(abs(value) for value in table.figures.chips)])
        return decks | {"pile": [value / largest for value in table.pile()]}
    pieces = millionaire(table)
    left = spaces_in(pieces.face_down)
    cards = [card if space in left else None for space, card in enumerate(pieces.fortune)]
    return decks | {"fortune_cards": _numbered(pieces.figures.fortune, cards)}


def _numbered(pack: Pack, cards: Sequence[Card | None]) -> list[float]:
    """The kth of a pack's n kinds is k / n, and no card is 0."""
    kinds = list(dict.fromkeys(pack.cards))
    return [0 if card is None else (kinds.index(card) + 1) / len(kinds) for card in cards]
