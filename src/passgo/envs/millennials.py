"""What Millennials adds to the actions, the observation and the whole state."""

from __future__ import annotations

from array import array

from passgo.core import verbs
from passgo.core.limits import MAX_PLAYERS
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.envs.menu import Blocks, Menu
from passgo.envs.observer import Observer, bounded
from passgo.envs.whole_state import WholeState
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millennials.table import MillennialsTable


class MillennialsMenu(Menu):
    def own_blocks(self, spaces: list[str]) -> Blocks:
        return dict.fromkeys(("ride", "play free-ride"), spaces)


class MillennialsObserver(Observer):
    def __init__(self, edition: MillennialsEdition) -> None:
        self._columns = {value: column for column, value in enumerate(sorted(set(edition.chips)))}
        self._chips = max(1, len(edition.chips))
        self._experience: int = max(1, edition.experience_of(edition.all_properties))
        fields = {
            **dict.fromkeys(("experience", "chip_count", "chip_total"), MAX_PLAYERS),
            "chips": MAX_PLAYERS * len(self._columns),
            "chips_left": 1,
        }
        dearest = max(space.price for space in edition.properties)
        super().__init__(edition, max(1, edition.starting_cash, dearest), (verbs.JAIL_FREE, verbs.FREE_RIDE), fields)

    def write_standing(self, out: array[float], sight: Sight, rows: list[int]) -> None:
        assert isinstance(sight, MillennialsSight)
        start, columns = self.start, self._columns
        for seat, row in enumerate(rows):
            if owns := sight.owns(seat):
                out[start["experience"] + row] = bounded(sight.figures.experience_of(owns) / self._experience)
            out[start["chip_count"] + row] = sight.chip_count(seat) / self._chips
            if chips := sight.chips(seat):
                out[start["chip_total"] + row] = bounded(sum(chips) / self._experience)
                for value in set(chips):
                    out[start["chips"] + row * len(columns) + columns[value]] = chips.count(value) / self._chips
        out[start["chips_left"]] = sight.chips_left() / self._chips


class MillennialsState(WholeState):
    def __init__(self, edition: MillennialsEdition, observer: Observer) -> None:
        super().__init__(edition, observer, {"pile": len(edition.chips)})

    def face_down(self, table: Table) -> dict[str, list[float]]:
        assert isinstance(table, MillennialsTable)
        largest = max([1, *(abs(value) for value in table.figures.chips)])
        return {"pile": [value / largest for value in table.pile()]}
