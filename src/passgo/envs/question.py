"""One step's choice for one seat: the legal indices, and what each would do."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.notation import parse
from passgo.core.sight import Sight
from passgo.core.text import quote
from passgo.envs.encoding import Encoding
from passgo.envs.menu import WAIT
from passgo.inputs.arguments import whole_number


class Question:
    """The legal indices for a seat.

    `picked` is the property that the seat is about to give in a swap or a deal. It must then go through with one.
    """

    def __init__(self, encoding: Encoding, sight: Sight, offers: bool, picked: int | None = None) -> None:
        self._encoding, self._offers = encoding, offers
        self.seat, self.picked = sight.seat, picked
        self.legal: dict[int, Action | str] = {}
        if picked is not None:
            self.legal.update(encoding.menu.swaps(sight, picked))
            self.legal.update(encoding.offers.giving(sight, picked) if offers else ())
            return
        self.legal.update(encoding.menu.listed(sight))
        self.legal.update(encoding.offers.unpicked(sight) if offers else ())
        if sight.may_interject():
            self.legal[encoding.menu.start[WAIT]] = WAIT

    @property
    def forced(self) -> int | None:
        return next(iter(self.legal)) if len(self.legal) == 1 else None

    def flags(self) -> bytearray:
        """A byte for each index, to be read as a mask of any type."""
        flags = bytearray(self._encoding.menu.size)
        for index in self.legal:
            flags[index] = 1
        return flags

    def checked(self, index: object) -> int:
        if type(index) is int and index in self.legal:
            return index
        names = self._encoding.menu.names
        try:
            number = whole_number(index, "The action", 0, len(names) - 1)
        except PassgoError as error:
            raise IllegalAction(str(error)) from None
        if number not in self.legal:
            raise IllegalAction(f"Action {number} ({names[number]}) is masked: seat {self.seat} cannot take it now.")
        return number

    def after_pick(self, sight: Sight, index: int) -> Question:
        return Question(self._encoding, sight, self._offers, index - self._encoding.menu.start["pick"])

    def actions(self, sight: Sight) -> Iterator[Action]:
        """Every action of the game that an index leads to, in one step or two."""
        for index, entry in self.legal.items():
            if isinstance(entry, Action):
                yield entry
            elif _is_pick(entry):
                yield from self.after_pick(sight, index).actions(sight)

    def index_of(self, sight: Sight, action: Action | str) -> int:
        """The index that stands for an action. For one that takes two steps, it is the next of them."""
        wanted = _meaning(action)
        for index, entry in self.legal.items():
            if _meaning(entry) == wanted:
                return index
            if _is_pick(entry) and wanted in map(_meaning, self.after_pick(sight, index).legal.values()):
                return index
        raise IllegalAction(f"No index stands for {quote(str(action))} now: it is illegal, or not on the menu.")


def _is_pick(entry: Action | str) -> bool:
    return isinstance(entry, str) and entry != WAIT


def _meaning(action: Action | str) -> object:
    """A key for an action that is the same however it is spelt, and whichever side of a deal comes first."""
    if not isinstance(action, Action):
        with suppress(IllegalAction):
            return _meaning(parse(action))
        return " ".join(str(action).lower().split())
    return sorted(map(str, action.transfers)) if action.code == verbs.OFFER else str(action)
