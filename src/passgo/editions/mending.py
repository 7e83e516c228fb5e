"""Deciding whether a file's problems can be put right in the editor."""

import re

from passgo.editions.boxes import review_box
from passgo.editions.games import format_of
from passgo.editions.library import BUILT_IN, built_in, content_of
from passgo.editions.problems import BadEdition, Path, Table, table_at, tables_at


def mendable_draft(error: BadEdition) -> Table | None:
    """The file's box as a draft, if the editor would show each of its problems beside a field.

    A misspelt key has no field. A misspelt colour or space is not even in the draft, so its figures would be lost.
    """
    draft = error.draft
    if draft is None or draft.get("game") not in BUILT_IN:
        return None
    shown = [problem.path for problem in review_box(draft).problems]
    all_shown = {_unnumbered(problem.path) for problem in error.problems} <= set(map(_unnumbered, shown))
    return draft if all_shown and all(_has_field(draft, path) for path in shown) else None


def _unnumbered(path: Path) -> Path:
    """A file's spaces are numbered from before any is removed, and a draft's from after."""
    return ("board", *path[2:]) if path[:1] == ("board",) else path


def _has_field(draft: Table, path: Path) -> bool:
    game = format_of(draft["game"])
    match path:
        case (("money" | "bank") as table, str(key), *_):
            return key in table_at(content_of(built_in(draft["game"])), table)
        case ("chips", str(value)):
            return re.fullmatch("[+-][0-9]{1,3}", value) is not None
        case ("colours", colour, key, *_) if key in game.colour.model_fields:
            return any(each.get("colour") == colour and key not in each for each in tables_at(draft, "board").values())
        case ("board", str(number), key, *_):
            return key == "name" or (key in game.figures and "colour" in table_at(draft, "board", number))
        case ("decks", _, "cards", _, "copies" | "text") | ("decks", _, "cards", _, "effects", int(), *_):
            return True
    return path in (("title",), ("owner",))
