"""How players and colours look."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from rich.cells import cell_len, set_cell_size
from rich.color import Color, ColorParseError
from rich.style import Style
from rich.text import Text

from passgo.core.board import Property, Space
from passgo.core.edition import Edition

_PLAYER_COLOURS = ("cyan", "magenta", "green", "yellow")
_BANDS = {
    "brown": "#875f00",
    "light blue": "#87d7ff",
    "pink": "#ff87d7",
    "orange": "#ff8700",
    "red": "#d70000",
    "yellow": "#ffd700",
    "green": "#008700",
    "dark blue": "#005fd7",
}
_NO_BAND = "#444444"
_SHORT_NAME = 16


class Tokens:
    """The players' colours and letters. Each has a letter of their own, so the board reads without colour."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.letters = _letters(names)

    def style(self, seat: int) -> str:
        return f"bold {_PLAYER_COLOURS[seat]}"

    def badge(self, seat: int) -> Text:
        return Text.assemble((self.letters[seat], f"{self.style(seat)} reverse"))

    def name(self, seat: int) -> Text:
        return Text.assemble((self.names[seat], self.style(seat)))

    def short_name(self, seat: int) -> str:
        """The name for a prompt or a menu. A long one is cut, and gains its letter so that no two look the same."""
        name = self.names[seat]
        if cell_len(name) <= _SHORT_NAME:
            return name
        letter = f" [{self.letters[seat]}]"
        return set_cell_size(name, _SHORT_NAME - len(letter)).rstrip() + letter

    def highlighted(self, words: str) -> Text:
        """The words, with each player's name in that player's colour."""
        text = Text(words)
        # The longest last, so that "Ana 2" does not start in Ana's colour.
        for seat, name in sorted(enumerate(self.names), key=lambda named: len(named[1])):
            for match in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", words):
                text.stylize(self.style(seat), *match.span())
        return text


def _letters(names: Sequence[str]) -> list[str]:
    """Each player's initial, or if that is taken or not from A to Z, the first letter that nobody else wants."""
    initials = [name.upper()[0] for name in names]
    letters: list[str] = []
    for seat, name in enumerate(names):
        letter = initials[seat]
        if letter in letters or letter not in ascii_uppercase:
            free = set(ascii_uppercase) - {*letters, *initials[seat + 1 :]}
            letter = next(other for other in name.upper() + ascii_uppercase if other in free)
        letters.append(letter)
    return letters


def band_style(edition: Edition, space: Space) -> Style:
    """The style of a space's colour band. It is reversed, so that with NO_COLOR a band is still a band."""
    colour = _band_colour(edition, space) if isinstance(space, Property) else Color.parse(_NO_BAND)
    red, green, blue = colour.get_truecolor()
    brightness = (3 * red + 6 * green + blue) / 10
    ink = "#000000" if brightness > 130 else "#ffffff"
    return Style(color=colour, bgcolor=ink, reverse=True)


def _band_colour(edition: Edition, space: Property) -> Color:
    """The colour of that name, or for a name that is no colour, one of the usual bands."""
    name = space.colour.lower()
    try:
        return Color.parse(_BANDS.get(name) or name.replace(" ", "_"))
    except (ColorParseError, ValueError):
        spare = list(_BANDS.values())
        place = [first.colour for first in edition.colours].index(space.colour)
        return Color.parse(spare[place % len(spare)])
