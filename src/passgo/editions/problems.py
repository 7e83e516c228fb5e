"""Reporting what is wrong with an edition, and looking into one that may be malformed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from passgo.core.errors import PassgoError
from passgo.core.text import quote, tidy
from passgo.editions.spelling import did_you_mean, nearest

MAX_PROBLEMS = 100
_PREDICATES = ("is ", "should ", "has ", "needs ", "does ", "belongs ")

Table = dict[str, Any]
Path = tuple[str | int, ...]  # of keys and places in lists, from the top of a file


class Problem(NamedTuple):
    """One thing that is wrong, or likely a slip, and where. `path` is empty where the whole file is at fault.

    `complaint` follows the `key` in a list of a file's problems. `message` stands beside the `field` in a form.
    """

    path: Path
    complaint: str
    in_a_form: str = ""  # for where the complaint speaks of a file's keys
    line: str = ""  # that would put a file right, after its [heading] if it has one

    @property
    def key(self) -> str:
        """The path as a file spells it, such as `board.7.price`."""
        return ".".join(tidy(part[:40]) for part in self.path if isinstance(part, str))

    @property
    def field(self) -> str:
        """The whole path, such as `decks/chance/cards/brunch/effects/0/amount`."""
        return "/".join(map(str, self.path))

    @property
    def message(self) -> str:
        said = tidy(self.in_a_form or self.complaint)
        if said == "is missing.":
            return "Fill this in."
        return f"This {said}" if said.startswith(_PREDICATES) else said[:1].upper() + said[1:]

    def __str__(self) -> str:
        return tidy(f"{self.key}: {self.complaint}" if self.key else self.complaint)


class BadEdition(PassgoError):
    """An edition that cannot be played, with all its problems. Its message is the first."""

    draft: Table | None = None  # the whole edition as far as it could be read, if it came from a file

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return str(self.problems[0])


def refuse_any(problems: Iterable[Problem], most: int = MAX_PROBLEMS) -> None:
    """Raises BadEdition if there are any problems."""
    if found := list(dict.fromkeys(islice(problems, most))):
        raise BadEdition(found)


def table_at(data: object, *path: str) -> Table:
    """The table at a path of keys. It is empty if there is none, which is a problem that the schema finds."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def tables_at(data: object, *path: str) -> dict[str, Table]:
    """Those entries of the table at a path that are tables themselves."""
    return {key: entry for key, entry in table_at(data, *path).items() if isinstance(entry, dict)}


def as_list(value: object) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def unknown(path: Path, value: object, known: Iterable[str]) -> Iterator[Problem]:
    """A problem if the value is a word that is not known, with the nearest one that is."""
    choices = list(known)
    if isinstance(value, str) and value not in choices:
        yield Problem(path, f"there is no {quote(value)}: {did_you_mean(value, choices)}")


def is_given(key: str, table: Mapping[str, object], known: Iterable[str]) -> bool:
    """Whether the table has this key. A misspelt one counts, since it has been reported once already."""
    keys = list(known)
    strays = islice((other for other in table if isinstance(other, str) and other not in keys), MAX_PROBLEMS)
    return table.get(key) is not None or any(nearest(stray, keys) == key for stray in strays)
