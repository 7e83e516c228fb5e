"""The board: a ring with the players in its middle, or columns where a ring would not fit."""

from rich.cells import cell_len
from rich.text import Text

from passgo.api.view import View, sight_of
from passgo.cli.terminal.panel import house_rule_lines, key, player_line, race
from passgo.cli.terminal.screen import fit, fitted, in_columns
from passgo.cli.terminal.tokens import Tokens, band_style
from passgo.core.board import Property
from passgo.rules.millionaire.edition import HOTEL, Street
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words.phrases import money

BAND = 8
_ACROSS = 9  # the most spaces along the top
_DOWN = 9  # the most spaces down a side
_RING_WIDTH = 80
_MIDDLE = 30
_MIDDLE_ROWS = 7
_MOST_ROWS = 15


class Board:
    def __init__(self, view: View, tokens: Tokens) -> None:
        self.view, self.tokens, self.edition = view, tokens, view.edition
        self.players = view.players
        self.owners = {number: player.seat for player in self.players for number in player.owns}

    def draw(self, width: int) -> list[Text]:
        if width >= _RING_WIDTH and self.edition.length <= 2 * (_ACROSS + _DOWN):
            return self._ring(min(width, 116))
        return self._columns(width)

    def _ring(self, width: int) -> list[Text]:
        """GO is at the top left, and play goes clockwise."""
        length = self.edition.length
        across = max(4, min(_ACROSS, (length - 2 * _MIDDLE_ROWS + 1) // 2))
        down = (length - 2 * across + 1) // 2
        cell = (width + 1) // across - 1
        width = across * (cell + 1) - 1
        right, bottom = range(across, across + down), range(2 * across + down - 1, across + down - 1, -1)
        left = range(length - 1, 2 * across + down - 1, -1)
        side = (width - _MIDDLE - 2) // 2
        middle = [race(self.view), *self._player_lines(), *house_rule_lines(self.view, self.tokens)]
        middle += [*[Text()] * (down > len(middle) + 2), *key(self.view)]
        rows = []
        for row in range(max(down, len(middle))):
            ends = [
                self._line(numbers[row], side) if row < len(numbers) else Text(" " * side) for numbers in (left, right)
            ]
            centre = fitted(middle[row] if row < len(middle) else Text(), width - 2 * side - 2)
            rows.append(Text(" ").join([ends[0], centre, ends[1]]))
        return [*self._edge(range(across), cell), *rows, *self._edge(bottom, cell)]

    def _columns(self, width: int) -> list[Text]:
        length = self.edition.length
        columns = max(1, min(width // 19, max(width // 26, -(-length // _MOST_ROWS))))
        spaces = [self._line(number, (width + 1) // columns - 1) for number in range(length)]
        notes = fitted(Text("  ").join([race(self.view), *key(self.view)]), width)
        players = in_columns(self._player_lines(), max(1, width // (_MIDDLE + 1)), width)
        watched = house_rule_lines(self.view, self.tokens)
        players += [fitted(Text(" ").join(watched), width)] * bool(watched)
        return [*in_columns(spaces, columns, width), *players, notes]

    def _player_lines(self) -> list[Text]:
        return [player_line(self.view, self.tokens, player, _MIDDLE) for player in self.players]

    def _edge(self, numbers: range, width: int) -> list[Text]:
        cells = [self._cell(number, width) for number in numbers]
        return [Text(" ").join(row) for row in zip(*cells, strict=True)]

    def _cell(self, number: int, width: int) -> list[Text]:
        """Its band, and its name on two lines. Tokens stand on the second."""
        first, *rest = self.edition.spaces[number].name.split()
        while len(rest) > 1 and cell_len(f"{first} {rest[0]}") <= width:
            first += f" {rest.pop(0)}"
        if not rest:
            first, rest = fit(first, width), [first.removeprefix(fit(first, width).rstrip())]
        second = self._with_tokens(number, " ".join(rest), width)
        return [self._band(number, width), Text(_shortened(first, width)), second]

    def _line(self, number: int, width: int) -> Text:
        name = self._with_tokens(number, self.edition.spaces[number].name, width - BAND - 1)
        return Text(" ").join([self._band(number, BAND), name])

    def _band(self, number: int, width: int) -> Text:
        label = str(number)
        marks = self._marks(number, width - len(label) - 1)
        band = Text(fit(label, width - len(marks)) + marks)
        band.stylize(band_style(self.edition, self.edition.spaces[number]))
        return band

    def _marks(self, number: int, room: int) -> str:
        """The owner and what stands there, or else the price and any Fortune card."""
        space, sight = self.edition.spaces[number], sight_of(self.view)
        if not isinstance(space, Property):
            return ""
        state = ""
        if isinstance(sight, MillionaireSight) and isinstance(space, Street):
            level = sight.level(space)
            state = "H" if level == HOTEL else f"{level}h" * bool(level) + "m" * bool(sight.mortgaged() & space.bit)
            state += "?" * bool(sight.face_down() & space.bit)
        if number in self.owners:
            return f"[{self.tokens.letters[self.owners[number]]}]{state}"
        priced = money(self.edition, space.price) + state
        return priced if cell_len(priced) == len(priced) <= room else state

    def _with_tokens(self, number: int, name: str, width: int) -> Text:
        """Those in Jail come after #, and all others after @."""
        here = [player for player in self.players if player.at == number and not player.out]
        tokens = Text()
        for sign, jailed in (("#", True), ("@", False)):
            if seats := [player.seat for player in here if (player.jail is not None) == jailed]:
                tokens.append(sign, f"{self.tokens.style(seats[0])} reverse")
                tokens += Text().join(self.tokens.badge(seat) for seat in seats)
        if not tokens:
            return Text(_shortened(name, width))
        kept = _shortened(name, width - tokens.cell_len - 1).rstrip()
        return fitted(Text(f"{kept} " if kept else "") + tokens, width)


def _shortened(name: str, width: int) -> str:
    """A word that is cut ends in a full stop."""
    if cell_len(name) <= width:
        return fit(name, width)
    start = fit(name, width).rstrip()
    if not name[len(start) :].startswith(" "):
        start = fit(name, width - 1)
        start = start.rstrip() + "." * bool(start[-1:].strip())
    return fit(start, width)
