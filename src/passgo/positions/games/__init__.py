"""What each game adds to a position. Shared code asks `codec_for`, and never which game it is."""

from typing import Any

from passgo.core.edition import Edition
from passgo.positions.games.base import GameCodec
from passgo.positions.games.millennials import MillennialsCodec
from passgo.positions.games.millionaire import MillionaireCodec

CODECS: dict[str, GameCodec[Any, Any]] = {"millionaire": MillionaireCodec(), "millennials": MillennialsCodec()}


def codec_for(edition: Edition) -> GameCodec[Any, Any]:
    return CODECS[edition.game]
