"""Each game's way of finding reasons."""

from passgo.analysis.coaching.reasons.base import GameReasons
from passgo.analysis.coaching.reasons.millennials import MillennialsReasons
from passgo.analysis.coaching.reasons.millionaire import MillionaireReasons
from passgo.core.edition import Edition

_GAMES: dict[str, GameReasons] = {"millionaire": MillionaireReasons(), "millennials": MillennialsReasons()}


def reasons_for(edition: Edition) -> GameReasons:
    return _GAMES[edition.game]
