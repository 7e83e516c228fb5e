"""The style sheets, for a page of their own or for a part of someone else's."""

import re
from functools import cache
from importlib import resources

from passgo.analysis.report.markup import Content, Html, tag

# Repeated, so that it outweighs a notebook's own rules for tables and headings.
_SCOPE = ".passgo.passgo.passgo"
_SELECTORS = re.compile(r"(?m)^ *([^@\s{}][^{};]*?) \{$")


def sheets(*names: str) -> Html:
    folder = resources.files(__package__)
    return Html("".join(folder.joinpath(f"{name}.css").read_text("utf-8") for name in names))


def embedded(game: str, names: tuple[str, ...], *content: Content) -> str:
    """A fragment for a notebook. It brings these style sheets, which reach nothing outside it."""
    return str(tag(f"div.passgo.{game}", tag("style", _scoped(*names, "notebook")), content))


@cache
def _scoped(*names: str) -> Html:
    def within(selector: str) -> str:
        inside, is_root = re.subn("^(:root|body)", _SCOPE, selector.strip())
        return inside if is_root else f"{_SCOPE} {inside}"

    css = re.sub(r"/\*.*?\*/", "", sheets(*names), flags=re.DOTALL)
    css = _SELECTORS.sub(lambda rule: ",".join(map(within, rule[1].split(","))) + "{", css)
    return Html(f"{_SCOPE} *{{all:revert}}" + " ".join(css.split()))
