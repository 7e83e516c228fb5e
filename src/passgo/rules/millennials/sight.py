"""What a seat can see of Millennials' own pieces: its own chips, and how many the others have."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.sight import Sight
from passgo.rules.millennials.chips import sees_chips
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millennials.scoring import experience
from passgo.rules.millennials.table import MillennialsTable


@final
class MillennialsSight(Sight):
    def __init__(self, table: MillennialsTable, seat: i64) -> None:
        super().__init__(table, seat)
        self._pieces: Final = table
        self.figures: Final[MillennialsEdition] = table.figures

    def chips_left(self) -> i64:
        return self._pieces.chips_left

    def chip_count(self, holder: i64) -> i64:
        return len(self._pieces.hands[holder])

    def chips(self, holder: i64) -> list[int] | None:
        """None where they are face down to this seat."""
        return self._pieces.hands[holder].copy() if sees_chips(self._pieces, self.seat, holder) else None

    def experience(self, holder: i64) -> int | None:
        """The holder's score, or None where their chips are face down to this seat."""
        if not sees_chips(self._pieces, self.seat, holder):
            return None
        return experience(self._pieces, self._pieces.players[holder])
