"""The whole table as numbers, secrets included, for centralised training. No agent's observation uses it."""

from collections.abc import Sequence

import numpy as np

from passgo.core.cards import Card, Pack
from passgo.core.edition import Edition
from passgo.core.player import HINDSIGHT
from passgo.core.table import Table
from passgo.envs.layout import Layout, Values
from passgo.envs.observer import Observer


class WholeState(Layout):
    """The observation's fields in seat order, with every hand face up, and then all that lies face down."""

    def __init__(self, edition: Edition, observer: Observer, own_fields: dict[str, int]) -> None:
        sizes = {name: field.stop - field.start for name, field in observer.fields.items()}
        sizes |= {f"deck/{pack.id}": len(pack.cards) for pack in edition.decks}
        super().__init__(sizes | own_fields)
        self._observer = observer

    def of(self, table: Table, picked: int | None) -> Values:
        out = np.zeros(self.size, np.float32)
        out[: self._observer.size] = self._observer.observe(table.rules.sight(table, HINDSIGHT), picked)
        decks = {f"deck/{deck.pack.id}": numbered(deck.pack, deck.cards) for deck in table.decks}
        for name, values in (decks | self.face_down(table)).items():
            out[self.fields[name]][: len(values)] = values
        return out

    def face_down(self, table: Table) -> dict[str, list[float]]:
        """The values of the game's own fields."""
        raise NotImplementedError


def numbered(pack: Pack, cards: Sequence[Card | None]) -> list[float]:
    """Cards as numbers: the kth of a pack's n kinds is k / n, and no card is 0."""
    kinds = list(dict.fromkeys(pack.cards))
    return [0 if card is None else (kinds.index(card) + 1) / len(kinds) for card in cards]
