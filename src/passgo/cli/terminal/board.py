"""The board: a ring with the players in its middle, or columns where a ring would not fit."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from passgo.api.view import View
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.panel import house_rule_lines, key, player_line, race
from passgo.cli.terminal.screen import fit, fitted, in_columns, packed
from passgo.cli.terminal.tokens import Tokens, band_style
from passgo.core.board import Property
from passgo.words.phrases import money, short_figure

_BAND_WIDTH = 8
_PANEL_WIDTH = 30
_PANEL_ROWS = 7

NARROWEST_RING = 80
_WIDEST_RING = 116
_FEWEST_ACROSS = 4
_MOST_ACROSS = 9
_MOST_DOWN = 9

_NARROWEST_COLUMN = 19
_ROOMY_COLUMN = 26
_MOST_ROWS = 15
_IN_RANGE = 13  # a token's own space, and the twelve that a throw can reach


class Board:
    """Draws one view of the board as lines of text."""

    def __init__(self, view: View, tokens: Tokens) -> None:
        self.view, self.tokens, self.edition = view, tokens, view.edition
        self.players = view.players
        self.owners = {number: player.seat for player in self.players for number in player.owns}

    def draw(self, width: int) -> list[Text]:
        if width >= NARROWEST_RING and self.edition.length <= 2 * (_MOST_ACROSS + _MOST_DOWN):
            return self._ring(min(width, _WIDEST_RING))
        return self._columns(width)

    def draw_ahead(self, width: int, height: int, seat: int) -> list[Text]:
        """For a small screen: the players, under the spaces that lie ahead of one of them if `height` has room."""
        start, length = self.players[seat].at, self.edition.length
        ahead = [(start + step) % length for step in range(min(_IN_RANGE, length))]
        spaces = self._in_columns(ahead, max(1, width // _NARROWEST_COLUMN), width)
        panel = self._under_the_spaces(width, [Text.assemble((' Type "board" for all of it.', "dim"))])
        return spaces + panel if len(spaces) + len(panel) <= height else panel

    def _ring(self, width: int) -> list[Text]:
        """GO is at the top left, and play goes clockwise."""
        top, right, bottom, left = _sides(self.edition.length)
        cell_width = (width + 1) // len(top) - 1
        width = len(top) * (cell_width + 1) - 1
        side_width = (width - _PANEL_WIDTH - 2) // 2
        middle_width = width - 2 * side_width - 2

        middle = [race(self.view), *self._player_lines(), *house_rule_lines(self.view, self.tokens)]
        if len(right) > len(middle) + 2:
            middle.append(Text())
        middle += key(self.view)

        rows = []
        for row in range(max(len(right), len(middle))):
            start = self._line(left[row], side_width) if row < len(left) else Text(" " * side_width)
            centre = fitted(middle[row] if row < len(middle) else Text(), middle_width)
            end = self._line(right[row], side_width) if row < len(right) else Text(" " * side_width)
            rows.append(Text(" ").join([start, centre, end]))
        return [*self._edge(top, cell_width), *rows, *self._edge(bottom, cell_width)]

    def _columns(self, width: int) -> list[Text]:
        """Roomy columns if the board is then short enough, and otherwise more and narrower ones."""
        length = self.edition.length
        wanted = max(width // _ROOMY_COLUMN, ceil(length / _MOST_ROWS))
        columns = max(1, min(wanted, width // _NARROWEST_COLUMN))
        return self._in_columns(range(length), columns, width) + self._under_the_spaces(width, key(self.view))

    def _in_columns(self, numbers: Sequence[int], columns: int, width: int) -> list[Text]:
        return in_columns([self._line(number, (width + 1) // columns - 1) for number in numbers], columns, width)

    def _under_the_spaces(self, width: int, notes: Sequence[Text]) -> list[Text]:
        """What a ring has in its middle."""
        players = in_columns(self._player_lines(), max(1, width // (_PANEL_WIDTH + 1)), width)
        house_rules = packed(house_rule_lines(self.view, self.tokens), width, gap=" ")
        last = packed([race(self.view), *notes], width, gap=" ")
        return [*players, *(fitted(line, width) for line in house_rules + last)]

    def _player_lines(self) -> list[Text]:
        return [player_line(self.view, self.tokens, player, _PANEL_WIDTH) for player in self.players]

    def _edge(self, numbers: Sequence[int], cell_width: int) -> list[Text]:
        """The top or the bottom of the ring."""
        cells = [self._cell(number, cell_width) for number in numbers]
        return [Text(" ").join(row) for row in zip(*cells, strict=True)]

    def _cell(self, number: int, width: int) -> list[Text]:
        """A space on three lines: its band, then its name. Tokens stand on the last."""
        first, second = _on_two_lines(self.edition.spaces[number].name, width)
        return [self._band(number, width), Text(_shortened(first, width)), self._with_tokens(number, second, width)]

    def _line(self, number: int, width: int) -> Text:
        """A space on one line."""
        name = self._with_tokens(number, self.edition.spaces[number].name, width - _BAND_WIDTH - 1)
        return Text(" ").join([self._band(number, _BAND_WIDTH), name])

    def _band(self, number: int, width: int) -> Text:
        """A space's number and marks, in its colour."""
        label = str(number)
        marks = self._marks(number, width - len(label) - 1)
        band = Text(fit(label, width - len(marks)) + marks)
        band.stylize(band_style(self.edition, self.edition.spaces[number]))
        return band

    def _marks(self, number: int, room: int) -> str:
        """A property's owner, or else its price, followed by the game's own marks."""
        space = self.edition.spaces[number]
        if not isinstance(space, Property):
            return ""
        marks = terminal_game(self.edition).marks(self.view, space)
        if number in self.owners:
            return f"[{self.tokens.letters[self.owners[number]]}]{marks}"
        # The price matters most: the sign goes first, then the marks, then exactness.
        signed, bare, rough = money(self.edition, space.price), short_figure(space.price), _roughly(space.price)
        if cell_len(signed) == len(signed) <= room - len(marks):
            return signed + marks
        gapped = [form for form in (bare + marks, bare, rough + marks, rough) if len(form) <= room]
        return gapped[0] if gapped else rough

    def _with_tokens(self, number: int, name: str, width: int) -> Text:
        """A name, shortened to leave room for who stands there: those in Jail after #, and all others after @."""
        here = [player for player in self.players if player.at == number and not player.out]
        jailed = [player.seat for player in here if player.jail is not None]
        free = [player.seat for player in here if player.jail is None]
        tokens = Text()
        for sign, seats in (("#", jailed), ("@", free)):
            if seats:
                tokens.append(sign, f"{self.tokens.style(seats[0])} reverse")
                tokens += Text().join(self.tokens.badge(seat) for seat in seats)
        if not tokens:
            return Text(_shortened(name, width))
        kept = _shortened(name, width - tokens.cell_len - 1).rstrip()
        return fitted(Text(f"{kept} " if kept else "") + tokens, width)


def _roughly(amount: int) -> str:
    """An amount in at most four characters, such as 12k or 1.5m."""
    size, letter = next(
        unit for unit in ((10**9, "b"), (10**6, "m"), (1000, "k"), (1, "")) if amount >= 0.9995 * unit[0]
    )
    return f"{amount / size:.2g}{letter}" if amount < 9.95 * size else f"{amount / size:.0f}{letter}"


def _sides(length: int) -> tuple[list[int], list[int], list[int], list[int]]:
    """The spaces along the top, right, bottom and left of a ring, each in reading order."""
    across = ceil(length / 2) - _PANEL_ROWS
    across = max(_FEWEST_ACROSS, min(_MOST_ACROSS, across))
    down = ceil(length / 2) - across
    numbers = list(range(length))
    there, back = numbers[: across + down], numbers[across + down :]
    return there[:across], there[across:], back[:across][::-1], back[across:][::-1]


def _on_two_lines(name: str, width: int) -> tuple[str, str]:
    """Breaks a name between words, or inside it if it is one word."""
    first, *rest = name.split()
    if not rest:
        start = fit(first, width)
        return start, first.removeprefix(start.rstrip())
    while len(rest) > 1 and cell_len(f"{first} {rest[0]}") <= width:
        first += f" {rest.pop(0)}"
    return first, " ".join(rest)


def _shortened(name: str, width: int) -> str:
    """Fits a name to the width. A word that is cut ends in a full stop."""
    start = fit(name, width).rstrip()
    cut_between_words = name[len(start) :].startswith(" ")
    if cell_len(name) <= width or cut_between_words:
        return fit(start, width)
    start = fit(name, width - 1)
    return fit(f"{start}." if start[-1:].strip() else start, width)
