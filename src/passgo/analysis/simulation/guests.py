"""A user's bot at the table. It gets a public view, and whatever goes wrong is put down to it."""

import contextlib
import random
import threading
from collections.abc import Callable, Iterator

from passgo.analysis.simulation.entrants import describe
from passgo.analysis.simulation.series import Proxy
from passgo.api.bots import Bot
from passgo.api.view import View
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction
from passgo.core.notation import parse
from passgo.core.table import Table
from passgo.core.text import quote

_one_at_a_time = threading.RLock()


class Misplay(Exception):
    """Its cause is what the bot raised, if it did."""

    def __init__(self, seat: int, words: str) -> None:
        super().__init__(words)
        self.seat = seat


class Guest:
    def __init__(self, make: Callable[[int], Bot], seed: int, table: Table, seat: int) -> None:
        self._table, self._seat, self._view = table, seat, View(table, seat)
        try:
            self._bot = make(seed)
        except (Exception, SystemExit) as error:
            raise Misplay(seat, f"it could not be made: {describe(error)}") from error

    def policy(self) -> Proxy:
        return Proxy(self._choose, self._interject, callable(getattr(self._bot, "interject", None)))

    def _choose(self) -> Action:
        return self._checked("choose", self._ask("choose"))

    def _interject(self) -> Action | None:
        answer = self._ask("interject")
        return None if answer is None else self._checked("interject", answer)

    def _ask(self, method: str) -> object:
        try:
            return getattr(self._bot, method)(self._view)
        except (Exception, SystemExit) as error:
            raise Misplay(self._seat, f"{method}() raised {describe(error)}") from error

    def _checked(self, method: str, answer: object) -> Action:
        try:
            action = answer if isinstance(answer, Action) else parse(answer)
        except IllegalAction as unreadable:
            raise Misplay(self._seat, f"{method}() gave an illegal action. {unreadable}") from None
        if (refusal := play.why_not(self._table, self._seat, action)) is not None:
            raise Misplay(self._seat, f"{method}() gave the illegal action {quote(str(action))}. {refusal}")
        return action


@contextlib.contextmanager
def borrowing_random() -> Iterator[None]:
    """Each game seeds Python's `random` for users' bots. Threads share it, so they take turns."""
    with _one_at_a_time:
        state = random.getstate()
        try:
            yield
        finally:
            random.setstate(state)
