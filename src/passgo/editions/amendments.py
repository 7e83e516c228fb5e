"""Changing an edition in the middle of a game on a real board: a printed figure that differs, or a card that we lack.

A change is part of a box, such as {"board": {"5": {"price": 20}}}. Spaces and decks stay where they are, and a card
never changes once it is there, so all that has been played still makes sense.
"""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.editions.building import build_amended
from passgo.editions.checks import checked
from passgo.editions.games import format_of
from passgo.editions.library import content_of
from passgo.inputs.files import size_in_words

Json = dict[str, Any]
Path = tuple[str, ...]

MAX_CHANGES = 32 << 10
# How deep a figure or a card lies under each key that may change.
_DEPTHS = {"money": 2, "bank": 2, "chips": 2, "board": 3, "decks": 4}
_FIXED_MONEY = ("symbol", "start")


def amended(original: Edition, changes: Json) -> Edition:
    """The edition with these changes, or a refusal with the cause."""
    text = json.dumps(changes, sort_keys=True, separators=(",", ":"))
    if len(text) > MAX_CHANGES:
        raise PassgoError(f"One game's changes to its box may come to {size_in_words(MAX_CHANGES)}, and no more.")
    return _amended(original, text)


@lru_cache(maxsize=32)
def _amended(original: Edition, text: str) -> Edition:
    content, changes = content_of(original), json.loads(text)
    for path, _ in parts_of(changes):
        if refusal := _why_fixed(content, path):
            raise PassgoError(refusal)
    content = merged(content, changes)
    checked(content)
    edition = build_amended(content, original, text)
    if refusal := format_of(edition.game).why_not_together(edition):
        raise PassgoError(refusal)
    return edition


def _why_fixed(content: Json, path: Path) -> str | None:
    match path:
        case ("board", number, key) if "colour" in content["board"].get(number, {}):
            may_change = key == "name" or key in format_of(content["game"]).figures
        case ("board", number, _):
            return f"There is no property on space {quote(number)}, so it has no figure to change."
        case ("decks", deck, "cards", card) if deck in content.get("decks", {}):
            return already_there(path) if card in content["decks"][deck]["cards"] else None
        case (table, key):
            may_change = table in content and key not in _FIXED_MONEY
        case _:
            may_change = False
    return None if may_change else _fixed(path)


def _fixed(path: Path) -> str:
    return f"{quote('.'.join(path))} cannot change during a game. A figure can, and a card can be added."


def already_there(path: Path) -> str:
    return f"There is a card {quote(f'{path[1]}/{path[3]}')} already. Give the new one another id."


def parts_of(changes: Mapping[str, Any], under: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Gives each figure and each card in the changes, with its path."""
    for key, value in changes.items():
        path = (*under, key)
        if path[0] not in _DEPTHS:
            raise PassgoError(_fixed(path))
        if len(path) == _DEPTHS[path[0]]:
            if value is None:
                raise PassgoError(f"{quote('.'.join(path))} needs a value.")
            yield path, value
        elif isinstance(value, dict):
            yield from parts_of(value, path)
        else:
            raise PassgoError(_fixed(path))


def merged(content: Json, changes: Mapping[str, Any]) -> Json:
    """Lays the changes over a box, or over earlier changes, in place."""
    for path, value in parts_of(changes):
        table = content
        for key in path[:-1]:
            table = table.setdefault(key, {})
        table[path[-1]] = value
    return content


def changes_in(edition: Edition) -> Json:
    changes: Json = json.loads(edition.amendments.changes) if edition.amendments else {}
    return changes


def value_at(edition: Edition, path: Path) -> object:
    """The figure or card that the edition has there, or None. A space's figure may come from its colour."""
    content = content_of(edition)
    found: Any = content
    for key in path:
        found = found.get(key) if isinstance(found, dict) else None
    if found is None and path[0] == "board" and (colour := content["board"].get(path[1], {}).get("colour")):
        return content["colours"][colour].get(path[2])
    return found
