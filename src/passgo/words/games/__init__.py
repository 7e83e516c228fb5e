"""What each game says in its own way. Shared code asks `words_for`, and never which game it is."""

from collections.abc import Callable
from typing import Any

from passgo.core.edition import Edition
from passgo.words.games.base import GameWords
from passgo.words.games.millennials import MillennialsWords
from passgo.words.games.millionaire import MillionaireWords

_GAMES: dict[str, Callable[[Any], GameWords]] = {"millionaire": MillionaireWords, "millennials": MillennialsWords}


def words_for(edition: Edition) -> GameWords:
    return _GAMES[edition.game](edition)
