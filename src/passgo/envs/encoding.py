"""An edition's actions, observation and whole state. All its environments and bots share one."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from passgo.core.edition import Edition
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, content_of
from passgo.envs.menu import Menu
from passgo.envs.millennials import MillennialsMenu, MillennialsObserver, MillennialsState
from passgo.envs.millionaire import MillionaireMenu, MillionaireObserver, MillionaireState
from passgo.envs.observer import Observer
from passgo.envs.offers import Offers
from passgo.envs.whole_state import WholeState


class GameParts(NamedTuple):
    """The classes that encode one game. Each is made from that game's own kind of edition."""

    menu: type[Menu]
    observer: Callable[[Any], Observer]
    whole_state: Callable[[Any, Observer], WholeState]


_GAMES = {
    "millionaire": GameParts(MillionaireMenu, MillionaireObserver, MillionaireState),
    "millennials": GameParts(MillennialsMenu, MillennialsObserver, MillennialsState),
}


class Encoding:
    def __init__(self, edition: Edition) -> None:
        parts = _GAMES[edition.game]
        self.edition = edition
        self.menu = parts.menu(edition)
        self.offers = Offers(edition, self.menu)
        self.observer = parts.observer(edition)
        self.whole_state = parts.whole_state(edition, self.observer)

    def fits(self, edition: Edition) -> bool:
        """Whether an edition has the same content and house rules as this one."""
        return _identity(edition) == _identity(self.edition)

    def __deepcopy__(self, memo: dict[int, object]) -> Encoding:
        return self

    def __reduce__(self) -> tuple[Callable[[object, object], Encoding], tuple[object, object]]:
        """Pickles it by content, so that a pickle outlives an edition's file."""
        return _unpickle, _identity(self.edition)


@lru_cache(maxsize=32)
def encoding_of(edition: Edition) -> Encoding:
    return Encoding(edition)


def _identity(edition: Edition) -> tuple[object, object]:
    return content_of(edition), edition.house_rules.to_dict()


def _unpickle(content: object, rules: object) -> Encoding:
    return encoding_of(with_house_rules(carried_edition(content), rules))
