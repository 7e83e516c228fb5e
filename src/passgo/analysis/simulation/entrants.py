"""Who plays in a run: built-in bots, and users' own from a module, a file or a class."""

import importlib
import inspect
import itertools
import linecache
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from pathlib import Path
from types import ModuleType
from typing import Any

from passgo.analysis.simulation.series import GUEST
from passgo.api.bots import Bot, BuiltInBot, level_named, maker_of
from passgo.bots.roster import LEVELS
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_NAME, MAX_PLAYERS, MIN_PLAYERS
from passgo.core.text import listed, quote, tidy
from passgo.inputs import files
from passgo.inputs.arguments import split_at_commas

MAX_SOURCE = 4 << 20
_module_numbers = itertools.count()
_OWN_FOLDER = str(Path(__file__).parents[2])


@dataclass(frozen=True)
class Code:
    """Where a user's class is. A file travels as its `source`, so that workers need no shared disk."""

    place: str  # a module's name or a file's path
    attribute: str
    folder: str  # where its imports are also looked for
    source: str | None = None


@dataclass(frozen=True)
class Entrant:
    label: str
    level: str = GUEST
    code: Code | type[Bot] | None = None

    @property
    def player_name(self) -> str:
        return self.label[-MAX_NAME:].strip()

    def maker(self) -> Callable[[int], Bot]:
        """Makes a user's bot for one game, from that game's seed for it."""
        assert self.code is not None
        try:
            made_by: Any = _load(self.code) if isinstance(self.code, Code) else self.code
        except (Exception, SystemExit) as error:
            raise PassgoError(f"The bot {self.label} cannot be loaded: {describe(error)}") from None
        if not callable(made_by) or not callable(getattr(made_by, "choose", None)):
            raise PassgoError(f"{self.label} is not a bot: a bot is a class with a choose(view) method.")
        return maker_of(made_by)


def read_entrants(bots: object) -> tuple[Entrant, ...]:
    """Like names are numbered, so that every label is different."""
    if isinstance(bots, str):
        bots = split_at_commas(bots)
    if not isinstance(bots, Iterable):
        raise PassgoError(f"The bots must be a list, not {quote(bots)}.")
    given = list(itertools.islice(bots, MAX_PLAYERS + 1))
    if not MIN_PLAYERS <= len(given) <= MAX_PLAYERS:
        raise PassgoError(f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} bots, as in steady,easy.")
    entrants = [_entrant(bot) for bot in given]
    labels = [entrant.label for entrant in entrants]
    return tuple(
        replace(entrant, label=f"{label} #{labels[: index + 1].count(label)}") if labels.count(label) > 1 else entrant
        for index, (label, entrant) in enumerate(zip(labels, entrants, strict=True))
    )


def describe(error: BaseException) -> str:
    """What a user's code raised, and where, as one sentence."""
    words = tidy(traceback.format_exception_only(error)[-1])[:300].rstrip(".")
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno))
    theirs = [(name, line) for name, line in frames if _is_users(name)]
    return f"{words} ({tidy(Path(theirs[-1][0]).name)}, line {theirs[-1][1]})." if theirs else f"{words}."


def _is_users(filename: str) -> bool:
    """Compiled frames have a path from the project's root."""
    standard = str(Path(inspect.__file__).parent)
    library = filename.startswith(standard) and "site-packages" not in filename
    return Path(filename).is_absolute() and not library and not filename.startswith(_OWN_FOLDER)


def _entrant(bot: object) -> Entrant:
    if isinstance(bot, type):
        return Entrant(tidy(bot.__name__), code=bot)
    if level := level_named(bot.name if isinstance(bot, BuiltInBot) else bot):
        return Entrant(level, level)
    if not isinstance(bot, str):
        raise PassgoError(f"Each game makes its own bots, so give a name or a class, not {quote(bot)}.")
    place, _, attribute = (part.strip() for part in bot.rpartition(":"))
    if not place or not attribute or (place.lower() == "bot" and attribute.islower()):
        choices = listed([*LEVELS, "your own as file.py:Class or module:Class"], "or")
        raise PassgoError(f"There is no bot {quote(bot)}. Choose {choices}.")
    if not place.lower().endswith(".py"):
        return Entrant(tidy(f"{place}:{attribute}"), code=Code(place, attribute, str(Path.cwd())))
    path = files.as_path(place)
    source, path = files.decode(files.read_bytes(path, MAX_SOURCE)), path.absolute()
    return Entrant(tidy(f"{path.name}:{attribute}"), code=Code(str(path), attribute, str(path.parent), source))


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
    module = ModuleType(f"passgo_bot_{next(_module_numbers)}")
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module
