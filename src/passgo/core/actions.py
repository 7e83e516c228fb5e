"""What a player can do. `notation` reads the text that `str` writes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core import verbs
from passgo.core.chance import FACES
from passgo.core.errors import IllegalAction
from passgo.core.limits import MAX_SPACES


@final
@mypyc_attr(acyclic=True)
class Transfer:
    """What one party to a deal gives another."""

    def __init__(self, giver: i64, taker: i64, cash: i64, spaces: tuple[int, ...], jail_cards: i64) -> None:
        self.giver: Final = giver
        self.taker: Final = taker
        self.cash: Final = cash
        self.spaces: Final = spaces
        self.jail_cards: Final = jail_cards

    def involves(self, seat: i64) -> bool:
        return seat in (self.giver, self.taker)

    def __str__(self) -> str:
        items = [f"cash={self.cash}"] if self.cash else []
        items += [f"space={space}" for space in self.spaces]
        items += ["card=jail-free"] * self.jail_cards
        return f"{self.giver}>{self.taker} {' '.join(items)}"

    def to_dict(self) -> dict[str, object]:
        return {
            "giver": self.giver,
            "taker": self.taker,
            "cash": self.cash,
            "spaces": list(self.spaces),
            "jail_cards": self.jail_cards,
        }


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Action:
    """One move. `number` is its space, seat, amount or first die, and `other` its second number, if it has one.

    `told` is the rest of what a real board tells: a card's name, the chips' values, a correction or an amendment.
    """

    def __init__(
        self, code: object, number: i64 = 0, other: i64 = 0, transfers: tuple[Transfer, ...] = (), told: str = ""
    ) -> None:
        if not isinstance(code, int) or not 0 <= code <= verbs.AMEND:
            raise IllegalAction('An action is made from its text, as in Action.parse("roll").')
        self.code: Final[i64] = code
        self.number: Final = number
        self.other: Final = other
        self.transfers: Final = transfers
        self.told: Final = told

    @staticmethod
    def parse(text: object) -> Action:
        from passgo.core.notation import parse  # noqa: PLC0415 - it imports this module

        return parse(text)

    @property
    def verb(self) -> str:
        return verbs.FORMS[self.code][0]

    def __str__(self) -> str:
        words, blanks = verbs.FORMS[self.code]
        if self.code in (verbs.OFFER, verbs.AGREE):
            return f"{words} " + "; ".join([str(transfer) for transfer in self.transfers])
        if self.told:
            return f"{words} {self.told}"
        if self.code == verbs.ROLL and self.number:
            return f"{words} {self.number} {self.other}"
        return " ".join([words, str(self.number), str(self.other)][: 1 + len(blanks)])

    def __repr__(self) -> str:
        return f"Action.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Action, str)) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Callable[[object], Action], tuple[str]]:
        from passgo.core.notation import parse  # noqa: PLC0415 - it imports this module

        return parse, (str(self),)


def offer(transfers: list[Transfer]) -> Action:
    return Action(verbs.OFFER, 0, 0, tuple(transfers))


def every_throw(code: i64) -> list[Action]:
    """All that two real dice can show, as a `roll` or a `throw`."""
    return [Action(code, first, second) for first in range(1, FACES + 1) for second in range(1, FACES + 1)]


def _for_each_space(code: i64) -> tuple[Action, ...]:
    return tuple([Action(code, space) for space in range(MAX_SPACES)])


# The common actions are made once, so that playing allocates none.
ROLL: Final = Action(verbs.ROLL)
BAIL: Final = Action(verbs.BAIL)
BUY: Final = Action(verbs.BUY)
PASS: Final = Action(verbs.PASS)
COLLECT: Final = Action(verbs.COLLECT)
UPGRADE: Final = Action(verbs.UPGRADE)
ACCEPT: Final = Action(verbs.ACCEPT)
DECLINE: Final = Action(verbs.DECLINE)
WITHDRAW: Final = Action(verbs.WITHDRAW)
BANKRUPT: Final = Action(verbs.BANKRUPT)
JAIL_FREE: Final = Action(verbs.JAIL_FREE)
VETO: Final = Action(verbs.VETO)
TAKE_BACK: Final = Action(verbs.TAKE_BACK)
RIDE: Final = _for_each_space(verbs.RIDE)
CHOOSE: Final = _for_each_space(verbs.CHOOSE)
FREE_RIDE: Final = _for_each_space(verbs.FREE_RIDE)
BUILD: Final = _for_each_space(verbs.BUILD)
SELL: Final = _for_each_space(verbs.SELL)
MORTGAGE: Final = _for_each_space(verbs.MORTGAGE)
REDEEM: Final = _for_each_space(verbs.REDEEM)
FREE_HOUSE: Final = _for_each_space(verbs.FREE_HOUSE)
TAKE: Final = _for_each_space(verbs.TAKE)
