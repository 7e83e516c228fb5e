"""What Millionaire adds to the actions, the observation and the whole state."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterator

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.limits import MAX_PLAYERS
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.envs.menu import ONE_INDEX, Blocks, Entry, Menu
from passgo.envs.observer import Observer, mark
from passgo.envs.whole_state import WholeState, numbered
from passgo.rules.millionaire.edition import HOTEL, MillionaireEdition
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.rules.millionaire.table import MillionaireTable

# The bids on the menu, in hundredths of the list price.
LADDER = (25, 50, 75, 90, 100, 110, 125, 150, 200, 300, 500)


class MillionaireMenu(Menu):
    def own_blocks(self, spaces: list[str]) -> Blocks:
        return {
            **dict.fromkeys(("collect", "upgrade", "bankrupt", "play veto"), ONE_INDEX),
            "bid": ["lowest", *(f"{rung}%" for rung in LADDER)],
            **dict.fromkeys(("build", "mortgage", "redeem", "play free-house", "play take", "play swap"), spaces),
        }

    def bids(self, sight: Sight, lowest: Action) -> Iterator[Entry]:
        """The lowest bid and the ladder. A rung that is no higher than the last is left out, so a bid has one index."""
        assert isinstance(sight, MillionaireSight)
        price, step, below = sight.on_sale().price, sight.figures.bid_step, lowest.number
        yield self.start["bid"], lowest
        for index, rung in enumerate(LADDER, self.start["bid"] + 1):
            amount = price * rung // 100 // step * step
            if amount > below and sight.allows(bid := Action(verbs.BID, amount)):
                below = amount
                yield index, bid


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


class MillionaireState(WholeState):
    def __init__(self, edition: MillionaireEdition, observer: Observer) -> None:
        super().__init__(edition, observer, {"fortune_cards": edition.length})

    def face_down(self, table: Table) -> dict[str, list[float]]:
        assert isinstance(table, MillionaireTable)
        left = spaces_in(table.face_down)
        cards = [card if space in left else None for space, card in enumerate(table.fortune)]
        return {"fortune_cards": numbered(table.figures.fortune, cards)}
