"""Where a run's games start, if not at set-up: a game, a view, a position, or a file of a save or a position."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from passgo.api.game import Game, from_position, record_of
from passgo.api.view import View, sight_of
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.player import HINDSIGHT
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.inputs import files
from passgo.positions.reading import read_position
from passgo.positions.writing import write_position
from passgo.records import saves


@dataclass(frozen=True)
class Start:
    """A position as JSON. What `seen_by` has not seen in it is dealt again for each game."""

    position: str
    seen_by: int

    def table(self, edition: Edition) -> Table:
        """The position itself. It is shared, so it must not be played on."""
        return _table(self.position, edition)

    def sight(self, edition: Edition) -> Sight:
        return edition.rules.sight(self.table(edition), self.seen_by)


@lru_cache(maxsize=8)
def _table(position: str, edition: Edition) -> Table:
    return read_position(json.loads(position), edition)


def is_start(given: object) -> bool:
    """Whether it is a game that has begun, and not an edition."""
    if isinstance(given, str | os.PathLike):
        return str(os.fspath(given)).lower().endswith(".json")
    return isinstance(given, Game | View | Mapping)


def read_start(given: object) -> tuple[Edition, Start]:
    """Reads what `is_start` accepts. A view keeps only what its seat has seen, and the rest what any seat has."""
    if isinstance(given, View):
        table, seen_by = record_of(given.sample(0)).table, sight_of(given).seat
    else:
        table, seen_by = record_of(_game(given)).table, HINDSIGHT
    if table.over:
        raise PassgoError("That game is over, so there is nothing left to play. Start from an earlier moment.")
    return table.edition.unamended(), Start(json.dumps(write_position(table)), seen_by)


def _game(given: object) -> Game:
    if isinstance(given, Game):
        return given
    if isinstance(given, Mapping):
        return from_position(given, seed=0)
    path = files.as_path(given)
    content = files.read_bytes(path, saves.MAX_SAVE)
    try:
        if (position := _position_in(content)) is not None:
            return from_position(position, seed=0)
        return Game(saves.from_document(saves.decode(content)))
    except PassgoError as error:
        raise PassgoError(f"{files.shown(path)}: {error}") from None


def _position_in(content: bytes) -> dict[str, Any] | None:
    """The file's position, if that is what it holds. What is wrong with any other file is for `saves` to say."""
    try:
        document = json.loads(files.decode(content))
    except (ValueError, RecursionError):
        return None
    return document if isinstance(document, dict) and "players" in document else None
