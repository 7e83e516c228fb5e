"""Features written down for training."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.learned.features import Reader
from passgo.bots.learned.network import MOST_INPUT, Inputs
from passgo.core.sight import Sight

# Making a Python object of each feature would cost more than playing the game, so a word holds several.
IN_A_WORD: Final = 4
BITS: Final = 14


@final
class Column(Inputs):
    """Keeps the features that it is given, each plus MOST_INPUT, from a word's lowest bits up."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self._full: Final[list[int]] = []
        self._word: i64 = 0

    def put(self, value: i64) -> None:
        self._word |= (max(-MOST_INPUT, min(MOST_INPUT, value)) + MOST_INPUT) << BITS * (self.count % IN_A_WORD)
        self.count += 1
        if self.count % IN_A_WORD == 0:
            self._full.append(self._word)
            self._word = 0

    def words(self) -> list[int]:
        return [*self._full, self._word]


@final
class Notebook:
    """The features of many positions, for training. `present` has each position's seats, a bit for each."""

    def __init__(self) -> None:
        self.tables: Final = Column()
        self.seats: Final = Column()
        self.present: Final[list[int]] = []

    def note(self, reader: Reader, sight: Sight) -> None:
        reader.read_table(sight, self.tables)
        present: i64 = 0
        for seat in range(sight.count):
            if not sight.is_out(seat):
                reader.read_seat(sight, seat, self.seats)
                present |= 1 << seat
        self.present.append(present)
