"""A file's keys and values in the one spelling that the schema, and so a saved game, knows."""

import re
from collections.abc import Callable
from typing import Any

from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.editions.problems import BadEdition, Problem, Table, key_of, table_at, tables_at
from passgo.editions.schema import NAMED_TABLES
from passgo.editions.spelling import plain, read_amount, slug

MAX_ENTRIES = 200

Path = tuple[str, ...]

_ALSO_CALLED = {"color": "colour", "colors": "colours", "rents": "rent", "salaries": "salary", "effect": "effects"}
_WORDS = ("game", "kind", "deck", "keep", "do", "level", "status")
_NUMBERS = (
    "format", "start", "bail", "goal", "salary", "upgrade", "bid_step", "fare", "houses", "hotels", "price", "rent",
    "house", "mortgage", "redeem", "visit", "experience", "pair", "copies", "amount", "spaces",
)  # fmt: skip
# In Millionaire these may be lists, so 150,200,250 is more likely three amounts than one.
_LISTS = ("salary", "rent", "amount")
_SEVERAL = re.compile(r"(?:[^\d\s,;/]?[1-9][\d_]*k?[\s,;/]+){2,}[^\d\s,;/]?[1-9][\d_]*k?", re.IGNORECASE)


def colour_name(text: str) -> str:
    return plain(text).replace("-", " ")


def tidy_keys(value: Any, problems: list[Problem], path: Path = (), *, named: bool = False) -> Any:  # noqa: ANN401
    """`named` says that the keys of this table are the file's own names, not the schema's."""
    if isinstance(value, list | dict) and len(value) > MAX_ENTRIES:
        raise BadEdition(
            [
                Problem(
                    key_of(*path) or "the file", f"has {len(value):,} entries, and nothing may have over {MAX_ENTRIES}."
                )
            ]
        )
    if isinstance(value, list):
        return [tidy_keys(item, problems, path) for item in value]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for typed, item in value.items():
        key = _own_key(path[-1], typed) if named else _schema_key(typed)
        item = tidy_keys(item, problems, (*path, key), named=not named and key in NAMED_TABLES)  # noqa: PLW2901
        _put(table, (*path, key), item, problems)
    return table


def _put(table: Table, path: Path, item: object, problems: list[Problem]) -> None:
    """[Money] and [money] are one table, but no figure may be given twice."""
    key = path[-1]
    if key not in table:
        table[key] = item
    elif isinstance(table[key], dict) and isinstance(item, dict):
        for inner, value in item.items():
            _put(table[key], (*path, inner), value, problems)
    else:
        problems.append(Problem(key_of(*path), "is given twice, in different spellings."))


def _schema_key(typed: str) -> str:
    key = plain(typed).replace("-", "_")
    return _ALSO_CALLED.get(key, key)


def _own_key(table: str, typed: str) -> str:
    number = re.fullmatch(r"[+-]?[0-9]{1,9}", re.sub("[−–]", "-", typed.replace(" ", "")))
    if table == "chips":
        return f"{int(number[0]):+}" if number else typed
    if table == "board" and number:
        return str(int(number[0]))
    return colour_name(typed) if table == "colours" else plain(typed)


class ValueReader:
    """It knows a value by its key. One that it cannot read it reports, and leaves as it is."""

    def __init__(self, data: Table, problems: list[Problem]) -> None:
        self.problems = problems
        self.symbol = str(table_at(data, "money").get("symbol", ""))
        self.lists = _LISTS if plain(str(data.get("game"))) == "millionaire" else ()
        spaces = tables_at(data, "board")
        self.names = SpaceNames(spaces)
        self.kinds = {plain(str(space.get("kind"))) for space in spaces.values()}

    def tidied(self, value: Any, path: Path = ()) -> Any:  # noqa: ANN401
        if isinstance(value, list):
            return [self.tidied(item, path) for item in value]
        if isinstance(value, dict):
            table = {key: self.tidied(item, (*path, key)) for key, item in value.items()}
            if path[-2:-1] == ("cards",) and isinstance(table.get("effects"), dict):
                table["effects"] = [table["effects"]]
            return table
        try:
            return self._reader(path)(value) if isinstance(value, str) else value
        except PassgoError as error:
            self.problems.append(Problem(key_of(*path), str(error)))
            return value

    def _reader(self, path: Path) -> Callable[[str], object]:
        key = path[-1]
        if key in self.lists:
            return self._amount_of_a_list
        if key in _NUMBERS or path[0] == "chips":
            return lambda text: read_amount(text, self.symbol)
        if path == ("name",):
            return slug
        readers: dict[str, Callable[[str], object]] = {
            "colour": colour_name,
            "needs": _number_or_word,
            "to": self._space,
        }
        return readers.get(key, plain if key in _WORDS else str)

    def _amount_of_a_list(self, text: str) -> int:
        if _SEVERAL.fullmatch(text[:200]):
            raise PassgoError(
                f"{quote(text)} looks like several amounts: write a list as [150k, 200k, 250k], "
                "or one amount with no gaps."
            )
        return read_amount(text, self.symbol)

    def _space(self, text: str) -> object:
        """A space's name gives its number, and anything else is taken for a kind."""
        found = [] if plain(text) in self.kinds else self.names.numbers_of(text)
        if len(found) > 1:
            raise PassgoError("several spaces have that name: give the number of one, or a list of numbers.")
        return _number_or_word(found[0] if found else text)


class SpaceNames:
    def __init__(self, spaces: dict[str, Table]) -> None:
        self._numbers: dict[str, list[str]] = {}
        for number, space in spaces.items():
            if "name" in space:
                self._numbers.setdefault(_without_apostrophes(str(space["name"])), []).append(number)

    def numbers_of(self, name: str) -> list[str]:
        return self._numbers.get(_without_apostrophes(name), [])


def _without_apostrophes(name: str) -> str:
    return re.sub("['’]", "", plain(name))


def _number_or_word(text: str) -> object:
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else plain(text)
