"""Reading the text of a user's file as the whole edition that it means.

This is the only forgiving reader. It puts keys and values into the one spelling that the schema, and so a saved game,
knows.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.editions import toml_text
from passgo.editions.checks import checked
from passgo.editions.extending import close_gaps, lay_over, with_honest_sources
from passgo.editions.games import FORMATS
from passgo.editions.problems import BadEdition, Path, Problem, Table, key_of, refuse_any, table_at, tables_at, unknown
from passgo.editions.schema import FORMAT, MAX_NAME, NAMED_TABLES, OPTIONS
from passgo.editions.spelling import SpaceNames, nearest, plain, read_amount, slug

MAX_ENTRIES = 200


_ALSO_CALLED = {"color": "colour", "colors": "colours", "rents": "rent", "salaries": "salary", "effect": "effects"}
_WORDS = ("game", "kind", "deck", "keep", "do", "status", *OPTIONS)
_NUMBERS = (
    "format", "start", "bail", "goal", "salary", "upgrade", "bid_step", "fare", "houses", "hotels", "price", "rent",
    "house", "mortgage", "redeem", "visit", "experience", "pair", "copies", "amount", "hotel", "spaces",
)  # fmt: skip
# Where a list is allowed, 150,200,250 is more likely three amounts than one.
_SEVERAL = re.compile(r"(?:[^\d\s,;/]?[1-9][\d_]*k?[\s,;/]+){2,}[^\d\s,;/]?[1-9][\d_]*k?", re.IGNORECASE)


def read_edition(text: str, file_name: str, built_in: Mapping[str, Table]) -> Table:
    """Gives the checked content of a file, or raises BadEdition.

    `built_in` is the content of each edition that can be extended. `file_name` names an edition that has no name.
    """
    problems: list[Problem] = []
    typed = _tidy_keys(toml_text.parse(text), problems)
    if not typed:
        raise BadEdition([Problem("", 'It is empty. "passgo edition export millionaire" prints a file to start from.')])
    base = _base(typed, built_in)
    title = f"{base['title']} ({file_name})" if base else file_name
    named = {"format": FORMAT, "name": slug(file_name), "title": title[:MAX_NAME]}
    data = lay_over(base | named, typed, problems) if base else named | typed
    data = _ValueReader(data, problems).tidied(data)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise BadEdition([Problem("format", "this file is for a newer passgo. Upgrade passgo to use it.")])
    typed_as = close_gaps(data, problems)
    content = _checked(data, problems, typed_as)
    return with_honest_sources(content, built_in[content["game"]])


def _base(typed: Table, built_in: Mapping[str, Table]) -> Table:
    """A copy of the edition that the file extends; empty if there is none."""
    key = nearest("extends", typed)
    if key is None:
        if any("extends" in table_at(typed, table) for table in typed):
            raise BadEdition([Problem("extends", "should come first in the file, before any [heading].")])
        return {}
    name = plain(str(typed.pop(key)))
    refuse_any(unknown("extends", name, built_in))
    if plain(str(typed.get("game", name))) != name:
        raise BadEdition([Problem("game", f"should be left out: the file extends {name}.")])
    base: Table = json.loads(json.dumps(built_in[name]))
    return base


def _checked(data: Table, problems: list[Problem], typed_as: Mapping[str, str]) -> Table:
    """Checks the data, and refuses it with these problems and any more, in the order of the file's sections.

    A value that could not be read is not reported again for being of the wrong type.
    """
    try:
        content: Table = checked(data).model_dump(mode="json", exclude_defaults=True)
    except BadEdition as error:
        reported = {problem.key for problem in problems}
        found = [problem._replace(key=_as_typed(problem.key, typed_as)) for problem in error.problems]
        problems += [problem for problem in found if problem.key not in reported]
    sections = {section: place for place, section in enumerate(data)}
    refuse_any(sorted(problems, key=lambda problem: sections.get(problem.key.partition(".")[0], -1)))
    return content


def _as_typed(key: str, typed_as: Mapping[str, str]) -> str:
    """A problem's key, with the number that its space had before others were removed."""
    parts = key.split(".")
    if parts[0] == "board" and len(parts) > 1:
        parts[1] = typed_as.get(parts[1], parts[1])
    return ".".join(parts)


def _colour_name(text: str) -> str:
    return plain(text).replace("-", " ")


def _tidy_keys(value: Any, problems: list[Problem], path: Path = (), *, named: bool = False) -> Any:  # noqa: ANN401
    """Respells every key. `named` says that the keys of this table are the file's own names, not the schema's."""
    if isinstance(value, list | dict) and len(value) > MAX_ENTRIES:
        complaint = f"has {len(value):,} entries, and nothing may have over {MAX_ENTRIES}."
        raise BadEdition([Problem(key_of(*path) or "the file", complaint)])
    if isinstance(value, list):
        return [_tidy_keys(item, problems, path) for item in value]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for typed, item in value.items():
        key = _own_key(path[-1], typed) if named else _schema_key(typed)
        item = _tidy_keys(item, problems, (*path, key), named=not named and key in NAMED_TABLES)  # noqa: PLW2901
        _put(table, (*path, key), item, problems)
    return table


def _put(table: Table, path: Path, item: object, problems: list[Problem]) -> None:
    """Adds an entry. [Money] and [money] are one table, but no figure may be given twice."""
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
    return _colour_name(typed) if table == "colours" else plain(typed)


class _ValueReader:
    """Reads each text as the amount, word or space that its key calls for.

    One that it cannot read it reports, and leaves as it is.
    """

    def __init__(self, data: Table, problems: list[Problem]) -> None:
        self.problems = problems
        self.symbol = str(table_at(data, "money").get("symbol", ""))
        game = FORMATS.get(plain(str(data.get("game"))))
        self.lists = game.list_keys if game else ()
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
            "colour": _colour_name,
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


def _number_or_word(text: str) -> object:
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else plain(text)
