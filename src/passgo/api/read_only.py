"""Makes the objects that all games share read-only in the plain build, as they are in the compiled one."""

from passgo.core.actions import Action, Transfer
from passgo.core.board import Space
from passgo.core.cards import Card, Pack
from passgo.core.edition import Edition
from passgo.core.house_rules import HouseRules


def _set_once(self: object, name: str, value: object) -> None:
    if name in vars(self):
        raise AttributeError(f"{type(self).__name__}.{name} is read-only")
    vars(self)[name] = value


def protect_shared_objects() -> None:
    for shared in (Action, Transfer, Space, Card, Pack, Edition, HouseRules):
        shared.__setattr__ = _set_once  # type: ignore[method-assign]
