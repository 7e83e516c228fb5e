"""Finding an edition: built in, in a file, or carried by a position or a saved game."""

import json
import os
import tomllib
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import counted, listed, quote, tidy
from passgo.editions.assembly import assemble
from passgo.editions.problems import BadEdition
from passgo.editions.reading import read_edition
from passgo.inputs import files

BUILT_IN = ("millionaire", "millennials")
MAX_FILE = 256 << 10


@cache
def built_in(name: str) -> Edition:
    return assemble(tomllib.loads(resources.files(__package__).joinpath(f"{name}.toml").read_text("utf-8")))


def find_edition(edition: object) -> Edition:
    """By a built-in name or a file's path."""
    if isinstance(edition, Edition):
        return edition
    if isinstance(edition, str) and edition.strip().lower() in BUILT_IN:
        return built_in(edition.strip().lower())
    if isinstance(edition, os.PathLike) or (isinstance(edition, str) and _may_be_path(edition)):
        return _from_file(files.as_path(edition))
    raise PassgoError(f"There is no edition {quote(edition)}. Choose {listed([*BUILT_IN, 'an edition file'], 'or')}.")


def read_file(path: Path) -> Edition:
    """A file that can be read, but not played, raises BadEdition with all its problems."""
    text = files.decode(files.read_bytes(path, MAX_FILE))
    return _assemble(read_edition(text, tidy(path.stem), {name: content_of(built_in(name)) for name in BUILT_IN}))


def carried_edition(data: object) -> Edition:
    """From the content that `content_of` gave. It never reads a path."""
    if not isinstance(data, dict):
        raise PassgoError(f"The edition should be a table of keys and values, not {quote(data)}.")
    if data.get("name") in BUILT_IN and data == content_of(built_in(data["name"])):
        return built_in(data["name"])
    try:
        return _assemble(data)
    except PassgoError as error:
        raise PassgoError(f"In the edition, {error}") from None


def content_of(edition: Edition) -> dict[str, Any]:
    content: dict[str, Any] = json.loads(edition.source)
    return content


def is_built_in(edition: Edition) -> bool:
    """Whatever its house rules."""
    return edition.name in BUILT_IN and edition.source == built_in(edition.name).source


def _assemble(data: dict[str, Any]) -> Edition:
    """A copy of a built-in edition is that edition, as it will be once a saved game has carried it."""
    edition = assemble(data)
    is_copy = edition.name in BUILT_IN and content_of(edition) == content_of(built_in(edition.name))
    return built_in(edition.name) if is_copy else edition


def _may_be_path(text: str) -> bool:
    return text.lower().endswith(".toml") or os.path.exists(text)  # noqa: PTH110 - Path.exists raises on a long name


def _from_file(path: Path) -> Edition:
    try:
        return read_file(path)
    except BadEdition as error:
        more = f' "passgo edition check" lists {counted(len(error.problems) - 1, "other problem")}.'
        raise PassgoError(f"{files.shown(path)}: {error}{more * (len(error.problems) > 1)}") from None
