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
from passgo.core.text import listed, quote, tidy
from passgo.editions.assembly import assemble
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
        return _read_file(files.as_path(edition))
    raise PassgoError(f"There is no edition {quote(edition)}. Choose {listed([*BUILT_IN, 'an edition file'], 'or')}.")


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


def _read_file(path: Path) -> Edition:
    text = files.decode(files.read_bytes(path, MAX_FILE))
    try:
        return _assemble(tomllib.loads(text))
    except RecursionError:
        raise PassgoError(f"{files.shown(path)} is too deeply nested to be an edition file.") from None
    except ValueError as error:
        raise PassgoError(f"{files.shown(path)} is not valid TOML: {tidy(str(error))}.") from None
    except PassgoError as error:
        raise PassgoError(f"{files.shown(path)}: {error}") from None
