"""Naming what a game on a real board has changed in its box, for a list of what is to be kept."""

from collections.abc import Sequence
from typing import Any

from passgo.core.edition import Edition
from passgo.core.text import listed
from passgo.words.cards import card_rule, deck_name
from passgo.words.labels import LABELS
from passgo.words.phrases import short_figure


def change_in_words(edition: Edition, path: Sequence[str], value: Any) -> str:  # noqa: ANN401 - it goes by `path`
    """`edition` is the amended one, and `path` leads to a figure, a card or the whole mix of chips."""
    if path[0] == "chips":
        return "How many chips there are of each value"
    if card := path[0] == "decks" and edition.card(f"{path[1]}/{path[3]}"):
        return f"A {deck_name(edition, card)} card: {card_rule(edition, card)}"
    if path[-1] == "name":
        return f"{value}, in place of {edition.unamended().spaces[int(path[1])].name}"
    figure = listed(map(short_figure, value)) if isinstance(value, list) else short_figure(value)
    if path[0] == "board":
        return f"{edition.spaces[int(path[1])].name}: {LABELS[path[-1]]} {figure}"
    return f"{LABELS[path[-1]]}: {figure}"


def title_for_own(edition: Edition) -> str:
    """A title for the owner's own copy of a built-in edition."""
    return f"My {edition.game.capitalize()}"
