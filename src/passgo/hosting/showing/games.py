"""The games that can be shown."""

from passgo.core.edition import Edition
from passgo.hosting.showing.game_showing import GameShowing
from passgo.hosting.showing.millennials import MillennialsShowing
from passgo.hosting.showing.millionaire import MillionaireShowing

_GAMES: dict[str, GameShowing] = {"millionaire": MillionaireShowing(), "millennials": MillennialsShowing()}


def showing_for(edition: Edition) -> GameShowing:
    return _GAMES[edition.game]
