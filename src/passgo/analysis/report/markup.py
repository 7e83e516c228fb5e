"""HTML in which all text is escaped unless it was made here."""

import html
import re
from collections.abc import Iterable

from passgo.core.edition import Edition

_BANDS = {
    "brown": "#8a5a3b",
    "light blue": "#8ccbee",
    "pink": "#e06aae",
    "orange": "#f0932b",
    "red": "#d63c3c",
    "yellow": "#edc92e",
    "green": "#2f9e5b",
    "dark blue": "#2b56b8",
}


class Html(str):
    __slots__ = ()


Content = str | Iterable["Content"]


def tag(name: str, *content: Content, **attributes: str) -> Html:
    """Makes an element. `name` may carry classes, as in "div.tile.dark"."""
    element, *classes = name.split(".")
    named = ({"class": " ".join(classes)} if classes else {}) | attributes
    written = "".join(f' {key.replace("_", "-")}="{html.escape(value)}"' for key, value in named.items())
    return Html(f"<{element}{written}>{joined(content)}</{element}>")


def joined(content: Content) -> Html:
    if isinstance(content, str):
        return content if isinstance(content, Html) else Html(html.escape(content))
    return Html("".join(map(joined, content)))


def paint(edition: Edition, colour: str) -> str:
    """A colour's CSS. A browser drops a name that it does not know, which leaves the spare hue before it."""
    name = colour.lower()
    if name in _BANDS:
        return f"background:{_BANDS[name]}"
    index = [first.colour for first in edition.colours].index(colour)
    spare, name = f"background:hsl({(270 + 137 * index) % 360} 55% 55%)", re.sub(r"[ _-]", "", name)
    return f"{spare};background:{name}" if re.fullmatch(r"[a-z]+|#[0-9a-f]{6}", name) else spare


def section(question: str, finding: str, figures: Iterable[Html], *below: Content) -> Html:
    """Makes a section of the report, whose figures stand side by side where there is room."""
    return tag("section", tag("h2", question), tag("p.finding", finding), tag("div.figures", figures), below)
