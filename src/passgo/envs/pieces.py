"""What each edition adds to the observation."""

from __future__ import annotations

from array import array
from collections.abc import Hashable

from passgo.core import verbs
from passgo.core.board import spaces_in
from passgo.core.limits import MAX_PLAYERS
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.envs.observer import Observer, bounded, mark
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millionaire.edition import HOTEL, MillionaireEdition
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.rules.millionaire.table import MillionaireTable


class MillionaireObserver(Observer):
    def __init__(self, edition: MillionaireEdition) -> None:
        fields = {
            **dict.fromkeys(("mover", "progress"), MAX_PLAYERS),
            **dict.fromkeys(("houses", "hotels"), 1),
            **dict.fromkeys(("buildings", "rent", "mortgaged", "fortune"), edition.length),
        }
        powers = (verbs.JAIL_FREE, verbs.FREE_HOUSE, verbs.TAKE, verbs.SWAP, verbs.VETO)
        super().__init__(edition, edition.goal, powers, fields)

    def board_pieces(self, table: Table) -> Hashable:
        assert isinstance(table, MillionaireTable)
        return table.ones, table.twos, table.fours, table.mortgaged, table.face_down

    def write_board(self, out: array[float], sight: Sight) -> None:
        assert isinstance(sight, MillionaireSight)
        start, figures = self.start, sight.figures
        out[start["houses"]] = sight.houses() / max(1, int(figures.houses))
        out[start["hotels"]] = sight.hotels() / max(1, int(figures.hotels))
        for space in spaces_in(sight.built()):
            out[start["buildings"] + space] = sight.level(figures.street(space)) / HOTEL
        for space in spaces_in(sight.owned() & ~sight.mortgaged()):
            out[start["rent"] + space] = self.money(sight.rent(figures.street(space)))
        mark(out, start["mortgaged"], sight.mortgaged())
        mark(out, start["fortune"], sight.face_down())

    def write_standing(self, out: array[float], sight: Sight, rows: list[int]) -> None:
        assert isinstance(sight, MillionaireSight)
        mover, progress, top = self.start["mover"], self.start["progress"], int(sight.figures.top_mover)
        for seat, row in enumerate(rows):
            if not sight.is_out(seat):
                out[mover + row] = sight.mover(seat) / top
                out[progress + row] = self.money(sight.within_reach(sight.cash(seat), sight.owns(seat)))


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
