"""An edition's actions, observation and whole state. All its environments and bots share one."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from passgo.core.edition import Edition
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, content_of
from passgo.envs.menu import Menu
from passgo.envs.observer import Observer
from passgo.envs.offers import Offers
from passgo.envs.pieces import MillennialsObserver, MillionaireObserver
from passgo.envs.whole_state import WholeState
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millionaire.edition import MillionaireEdition


class Encoding:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.menu = Menu(edition)
        self.offers = Offers(edition, self.menu)
        self.observer = _observer_for(edition)
        self.whole_state = WholeState(edition, self.observer)

    def fits(self, edition: Edition) -> bool:
        return _identity(edition) == _identity(self.edition)

    def __deepcopy__(self, memo: dict[int, object]) -> Encoding:
        return self

    def __reduce__(self) -> tuple[Callable[[object, object], Encoding], tuple[object, object]]:
        """By content, so that a pickle outlives an edition's file."""
        return _unpickle, _identity(self.edition)


@lru_cache(maxsize=32)
def encoding_of(edition: Edition) -> Encoding:
    return Encoding(edition)


def _observer_for(edition: Edition) -> Observer:
    if isinstance(edition, MillionaireEdition):
        return MillionaireObserver(edition)
    assert isinstance(edition, MillennialsEdition)
    return MillennialsObserver(edition)


def _identity(edition: Edition) -> tuple[object, object]:
    return content_of(edition), edition.house_rules.to_dict()


def _unpickle(content: object, rules: object) -> Encoding:
    return encoding_of(with_house_rules(carried_edition(content), rules))
