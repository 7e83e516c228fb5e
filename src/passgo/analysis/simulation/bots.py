"""The bots in a run: reading which they are, loading users' own, and seating those at a table."""

import contextlib
import importlib
import inspect
import itertools
import linecache
import random
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce
from pathlib import Path
from types import ModuleType
from typing import Any

from passgo.analysis.simulation.series import USERS_OWN, Proxy
from passgo.api.bots import Bot, BuiltInBot, built_in_named, maker_of
from passgo.api.view import View
from passgo.bots.roster import LEVELS
from passgo.bots.variations import VARIATIONS
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.limits import MAX_NAME, MAX_PLAYERS, MIN_PLAYERS
from passgo.core.notation import parse
from passgo.core.table import Table
from passgo.core.text import listed, quote, tidy
from passgo.inputs import files
from passgo.inputs.arguments import split_at_commas

USUAL_BOT = "steady"
MAX_SOURCE = 4 << 20
_module_numbers = itertools.count()
_one_at_a_time = threading.RLock()
_OWN_FOLDER = str(Path(__file__).parents[2])


@dataclass(frozen=True)
class Code:
    """Where a user's class is. A file travels as its `source`, so that workers need no shared disk."""

    place: str  # a module's name or a file's path
    attribute: str
    folder: str  # where its imports are also looked for
    source: str | None = None


@dataclass(frozen=True)
class BotSpec:
    """One bot of a run, as data that a worker can be sent: a built-in `level` or variation, or a user's `code`."""

    label: str
    level: str = USERS_OWN
    code: Code | type[Bot] | None = None

    @property
    def name(self) -> str:
        """Its label, without the number that tells it from a like bot."""
        return re.sub(r" #\d$", "", self.label)

    @property
    def player_name(self) -> str:
        return self.label[-MAX_NAME:].strip()

    def maker(self) -> Callable[[int], Bot]:
        """Loads a user's bot, and gives a function that makes it for one game from a seed."""
        assert self.code is not None
        try:
            made_by: Any = _load(self.code) if isinstance(self.code, Code) else self.code
        except (Exception, SystemExit) as error:
            raise PassgoError(f"The bot {self.label} cannot be loaded: {_describe(error)}") from None
        if not callable(made_by) or not callable(getattr(made_by, "choose", None)):
            raise PassgoError(f"{self.label} is not a bot: a bot is a class with a choose(view) method.")
        return maker_of(made_by)


def read_bots(bots: object, seats_taken: int = 0) -> list[BotSpec]:
    """Reads the bots that a run was given, for the seats that are not taken already."""
    if isinstance(bots, str):
        bots = split_at_commas(bots)
    if not isinstance(bots, Iterable):
        raise PassgoError(f"The bots must be a list, not {quote(bots)}.")
    given = list(itertools.islice(bots, MAX_PLAYERS + 1))
    least, most = MIN_PLAYERS - seats_taken, MAX_PLAYERS - seats_taken
    if not least <= len(given) <= most:
        raise PassgoError(
            f"A game takes {least} to {most} {'opponents' if seats_taken else 'bots'}, as in steady,easy."
        )
    return [read_bot(bot) for bot in given]


def table_of(bots: object, seats: int = MAX_PLAYERS) -> tuple[BotSpec, ...]:
    """Reads the bots of a whole table. None is `steady` in each of the seats."""
    return numbered(read_bots([USUAL_BOT] * seats if bots is None else bots))


def numbered(bots: Sequence[BotSpec]) -> tuple[BotSpec, ...]:
    """Numbers like names, so that every label is different."""
    labels = [spec.label for spec in bots]
    return tuple(
        replace(spec, label=f"{spec.label} #{labels[: index + 1].count(spec.label)}")
        if labels.count(spec.label) > 1
        else spec
        for index, spec in enumerate(bots)
    )


def _describe(error: BaseException) -> str:
    """Says what a user's code raised, and where, in one sentence."""
    words = tidy(traceback.format_exception_only(error)[-1])[:300].rstrip(".")
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno))
    theirs = [(name, line) for name, line in frames if _is_users(name)]
    return f"{words} ({tidy(Path(theirs[-1][0]).name)}, line {theirs[-1][1]})." if theirs else f"{words}."


def _is_users(filename: str) -> bool:
    """Whether a traceback's file is neither Python's nor ours. Compiled frames have a relative path."""
    standard = str(Path(inspect.__file__).parent)
    library = filename.startswith(standard) and "site-packages" not in filename
    return Path(filename).is_absolute() and not library and not filename.startswith(_OWN_FOLDER)


def read_bot(bot: object) -> BotSpec:
    if isinstance(bot, type):
        return BotSpec(tidy(bot.__name__), code=bot)
    if level := built_in_named(bot.name if isinstance(bot, BuiltInBot) else bot):
        return BotSpec(level, level)
    if not isinstance(bot, str):
        raise PassgoError(f"Each game makes its own bots, so give a name or a class, not {quote(bot)}.")
    place, _, attribute = (part.strip() for part in bot.rpartition(":"))
    if not place or not attribute or (place.lower() == "bot" and attribute.islower()):
        choices = listed([*LEVELS, *VARIATIONS, "your own as file.py:Class or module:Class"], "or")
        raise PassgoError(f"There is no bot {quote(bot)}. Choose {choices}.")
    if not place.lower().endswith(".py"):
        return BotSpec(tidy(f"{place}:{attribute}"), code=Code(place, attribute, str(Path.cwd())))
    path = files.as_path(place)
    source, path = files.decode(files.read_bytes(path, MAX_SOURCE)), path.absolute()
    return BotSpec(tidy(f"{path.name}:{attribute}"), code=Code(str(path), attribute, str(path.parent), source))


def _load(code: Code) -> object:
    if code.folder not in sys.path:
        sys.path.append(code.folder)
    module = importlib.import_module(code.place) if code.source is None else _run_file(code.place, code.source)
    try:
        return reduce(getattr, code.attribute.split("."), module)
    except AttributeError:
        raise LookupError(f"there is no {code.attribute} in it") from None


@lru_cache(maxsize=16)
def _run_file(path: str, source: str) -> ModuleType:
    """Runs a file's source as a module of its own, once in each process."""
    module = ModuleType(f"passgo_bot_{next(_module_numbers)}")
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module


class BotFailed(Exception):
    """A user's bot raised, which is then the cause of this, or gave an illegal action."""

    def __init__(self, seat: int, words: str) -> None:
        super().__init__(words)
        self.seat = seat


class UsersBot:
    """A user's bot in one game. It gets a public view, and whatever goes wrong is put down to it."""

    def __init__(self, make: Callable[[int], Bot], seed: int, seat: int) -> None:
        self._seat = seat
        try:
            self._bot = make(seed)
        except (Exception, SystemExit) as error:
            raise BotFailed(seat, f"it could not be made: {_describe(error)}") from error
        self.interjects = callable(getattr(self._bot, "interject", None))

    def policy(self, table: Table) -> Proxy:
        return Proxy(partial(self._choose, table), partial(self._interject, table), self.interjects)

    def act(self, table: Table) -> Action | None:
        """Its decision if it is the actor, and if not, what it does out of turn."""
        if table.actor == self._seat:
            return self._choose(table)
        return self._interject(table) if self.interjects else None

    def _choose(self, table: Table) -> Action:
        return self._checked(table, "choose", self._ask(table, "choose"))

    def _interject(self, table: Table) -> Action | None:
        answer = self._ask(table, "interject")
        return None if answer is None else self._checked(table, "interject", answer)

    def _ask(self, table: Table, method: str) -> object:
        try:
            return getattr(self._bot, method)(View(table, self._seat))
        except (Exception, SystemExit) as error:
            raise BotFailed(self._seat, f"{method}() raised {_describe(error)}") from error

    def _checked(self, table: Table, method: str, answer: object) -> Action:
        try:
            action = answer if isinstance(answer, Action) else parse(answer)
        except IllegalAction as unreadable:
            raise BotFailed(self._seat, f"{method}() gave an illegal action. {unreadable}") from None
        if (refusal := play.why_not(table, self._seat, action)) is not None:
            raise BotFailed(self._seat, f"{method}() gave the illegal action {quote(str(action))}. {refusal}")
        return action


@contextlib.contextmanager
def borrowing_random() -> Iterator[None]:
    """Lets games seed Python's `random` for users' bots, and then restores it. Threads take turns at it."""
    with _one_at_a_time:
        state = random.getstate()
        try:
            yield
        finally:
            random.setstate(state)
