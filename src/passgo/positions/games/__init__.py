"""What each game adds to a position. Shared code asks `format_of`, and never which game it is."""

from typing import Any

from passgo.core.edition import Edition
from passgo.positions.games.base import GameFormat
from passgo.positions.games.millennials import MillennialsFormat
from passgo.positions.games.millionaire import MillionaireFormat

FORMATS: dict[str, GameFormat[Any, Any]] = {"millionaire": MillionaireFormat(), "millennials": MillennialsFormat()}


def format_of(edition: Edition) -> GameFormat[Any, Any]:
    return FORMATS[edition.game]
