"""How players and colours look."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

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


class Tokens:
    """Each player has a letter of their own, so the board reads without colour."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.letters: list[str] = []
        initials = [name.upper()[0] for name in names]
        for seat, name in enumerate(names):
            taken = self.letters + initials[seat + 1 :]
            others = [letter for letter in name.upper() + ascii_uppercase if letter not in taken]
            wanted = others if initials[seat] in self.letters else [initials[seat], *others]
            self.letters.append(next(letter for letter in wanted if letter in ascii_uppercase))

    def style(self, seat: int) -> str:
        return f"bold {_PLAYER_COLOURS[seat]}"

    def badge(self, seat: int) -> Text:
        return Text.assemble((self.letters[seat], f"{self.style(seat)} reverse"))

    def name(self, seat: int) -> Text:
        return Text.assemble((self.names[seat], self.style(seat)))

    def highlighted(self, words: str) -> Text:
        text = Text(words)
        for seat, name in enumerate(self.names):
            for match in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", words):
                text.stylize(self.style(seat), *match.span())
        return text


def band_style(edition: Edition, space: Space) -> Style:
    """Reversed, so that with NO_COLOR a band is still a band."""
    colour = _band_colour(edition, space) if isinstance(space, Property) else Color.parse(_NO_BAND)
    red, green, blue = colour.get_truecolor()
    ink = "#000000" if 3 * red + 6 * green + blue > 1300 else "#ffffff"
    return Style(color=colour, bgcolor=ink, reverse=True)


def _band_colour(edition: Edition, space: Property) -> Color:
    name = space.colour.lower()
    try:
        return Color.parse(_BANDS.get(name) or name.replace(" ", "_"))
    except (ColorParseError, ValueError):
        spare = list(_BANDS.values())
        return Color.parse(spare[[first.colour for first in edition.colours].index(space.colour) % len(spare)])
