"""The games that an edition can be for."""

from typing import Any

from passgo.editions.millennials import MillennialsFormat
from passgo.editions.millionaire import MillionaireFormat
from passgo.editions.schema import GameFormat

AnyFormat = GameFormat[Any, Any]

# Each has a built-in edition of the same name, in NAME.toml.
FORMATS: dict[str, AnyFormat] = {"millionaire": MillionaireFormat(), "millennials": MillennialsFormat()}


def format_of(game: str) -> AnyFormat:
    return FORMATS[game]
