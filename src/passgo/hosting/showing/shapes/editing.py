"""What the editor of boxes asks for: the form for a game, and the check of a draft."""

from typing import Any

from typing_extensions import TypedDict

from passgo.hosting.showing.shapes.edition import Edition
from passgo.words.catalogue import Entry


class FigureField(TypedDict):
    """A figure that is a list has a label for each of its `parts`, of which the first `least_parts` must be given.

    `table` is the file's table that holds it. A deed's figure is `shared` if its colour may give it.
    """

    table: str
    key: str
    label: str
    parts: list[str]
    least_parts: int
    shared: bool


class EffectGroup(TypedDict):
    title: str
    kinds: list[Entry]


class BoxForm(TypedDict):
    """All that a box of one game may hold. `edition` is the built-in one, and `kinds` name the spaces with no figures.

    `effects` are for any deck that is drawn from. `dealt_decks` lie on the properties, and have effects of their own.
    """

    edition: Edition
    property_word: str
    deed: list[FigureField]
    money: list[FigureField]
    kinds: dict[str, str]
    colours: list[str]
    pictures: list[str]
    effects: list[EffectGroup]
    dealt_decks: dict[str, list[EffectGroup]]


class Finding(TypedDict):
    """A problem, or with `warning` a likely slip that can still be played. `path` leads to its field."""

    path: list[str | int]
    message: str
    warning: bool


class CheckedBox(TypedDict):
    """While there is a problem, `box` and `edition` are null. Then `box` is the content to keep and to play."""

    findings: list[Finding]
    box: dict[str, Any] | None
    edition: Edition | None
