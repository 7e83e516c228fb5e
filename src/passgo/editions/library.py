"""Finding an edition: built in, in a file, or carried by a position or a saved game.

The code that reads and checks users' editions is imported only when one is met, so that a built-in one opens quickly.
"""

import json
import os
import tomllib
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import counted, listed, quote
from passgo.editions.building import build
from passgo.editions.games import FORMATS
from passgo.editions.problems import BadEdition
from passgo.inputs import files

BUILT_IN = tuple(FORMATS)
MAX_FILE = 256 << 10


@cache
def built_in(name: str) -> Edition:
    """The built-in edition of a game. The tests check its file, so that need not be done at each start."""
    return build(tomllib.loads(resources.files(__package__).joinpath(f"{name}.toml").read_text("utf-8")))


def find_edition(edition: object) -> Edition:
    """Finds an edition by a built-in name or a file's path."""
    if isinstance(edition, Edition):
        return edition
    if isinstance(edition, str) and edition.strip().lower() in BUILT_IN:
        return built_in(edition.strip().lower())
    if isinstance(edition, os.PathLike) or (isinstance(edition, str) and _may_be_path(edition)):
        return _from_file(files.as_path(edition))
    raise PassgoError(f"There is no edition {quote(edition)}. Choose {listed([*BUILT_IN, 'an edition file'], 'or')}.")


def read_file(path: Path) -> Edition:
    """Reads a user's file. One that cannot be played raises BadEdition with all its problems."""
    from passgo.editions.boxes import read_box  # noqa: PLC0415 - see the module's docstring

    return _build(read_box(files.read_bytes(path, MAX_FILE), path.name).box)


def carried_edition(data: object) -> Edition:
    """Opens an edition from the content that `content_of` gave. It never reads a path."""
    if not isinstance(data, dict):
        raise PassgoError(f"The edition should be a table of keys and values, not {quote(data)}.")
    if data.get("name") in BUILT_IN and data == content_of(built_in(data["name"])):
        return built_in(data["name"])
    from passgo.editions.checks import checked  # noqa: PLC0415 - see the module's docstring

    try:
        checked(data)
        return _build(data)
    except PassgoError as error:
        raise PassgoError(f"In the edition, {error}") from None


def content_of(edition: Edition) -> dict[str, Any]:
    """The edition's file as plain data, without house rules."""
    content: dict[str, Any] = json.loads(edition.source)
    return content


def sources(edition: Edition) -> list[dict[str, Any]]:
    """Where the edition's figures come from: notes, each with a `status` and what it is `about`."""
    if is_built_in(edition):
        return list(content_of(edition)["sources"].values())
    from passgo.editions.provenance import sources_of  # noqa: PLC0415 - see the module's docstring

    return sources_of(content_of(edition), content_of(built_in(edition.game)))


def is_same_box(one: Edition, other: Edition) -> bool:
    """Whether two editions differ at most in house rules and in what they say of where their figures come from."""
    unsaid = {"sources": None, "confirmed": None}
    return content_of(one) | unsaid == content_of(other) | unsaid


def is_built_in(edition: Edition) -> bool:
    """Whether it is a built-in edition, whatever its house rules."""
    return edition.name in BUILT_IN and edition.source == built_in(edition.name).source


def _build(data: dict[str, Any]) -> Edition:
    """Builds a user's edition. A copy of a built-in one is that edition, as it will be once a save has carried it."""
    edition = build(data)
    is_copy = edition.name in BUILT_IN and content_of(edition) == content_of(built_in(edition.name))
    return built_in(edition.name) if is_copy else edition


def _may_be_path(text: str) -> bool:
    return text.lower().endswith(".toml") or os.path.exists(text)  # noqa: PTH110 - Path.exists raises on a long name


def _from_file(path: Path) -> Edition:
    try:
        return read_file(path)
    except BadEdition as error:
        others = len(error.problems) - 1
        more = f' "passgo edition check" lists {counted(others, "other problem")}.' if others else ""
        raise PassgoError(f"{files.shown(path)}: {error}{more}") from None
