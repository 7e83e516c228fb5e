"""Reading the text of a user's file as the whole edition that it means.

This is the only forgiving reader. It puts keys and values into the one spelling that the schema, and so a saved game,
knows.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.editions import toml_text
from passgo.editions.checks import checked
from passgo.editions.encodings import decoded
from passgo.editions.extending import close_gaps, fields_in, lay_over
from passgo.editions.games import FORMATS
from passgo.editions.ids import as_id, make_id
from passgo.editions.problems import BadEdition, Path, Problem, Table, as_list, refuse_any, table_at, tables_at, unknown
from passgo.editions.provenance import needing_confirmation
from passgo.editions.schema import FORMAT, MAX_CONFIRMED, MAX_NAME, NAMED_TABLES, OPTIONS
from passgo.editions.slips import slips_in
from passgo.editions.spelling import SpaceNames, colour_name, nearest, plain, read_amount

MAX_ENTRIES = 200
_DEEPEST = 30


_ALSO_CALLED = {"color": "colour", "colors": "colours", "rents": "rent", "salaries": "salary", "effect": "effects"}
_WORDS = ("game", "kind", "keep", "do", "status", *OPTIONS)
_NUMBERS = (
    "format", "start", "bail", "goal", "salary", "upgrade", "bid_step", "fare", "houses", "hotels", "price", "rent",
    "house", "mortgage", "redeem", "visit", "experience", "pair", "copies", "amount", "hotel", "spaces",
)  # fmt: skip
# Where a list is allowed, 150,200,250 is more likely three amounts than one.
_SEVERAL = re.compile(r"(?:[^\d\s,;/]?[1-9][\d_]*k?[\s,;/]+){2,}[^\d\s,;/]?[1-9][\d_]*k?", re.IGNORECASE)


class Reading(NamedTuple):
    """The checked content of a file, and its likely slips."""

    box: Table
    warnings: list[Problem]


def read_edition(content: bytes, file_name: str, built_in: Mapping[str, Table]) -> Reading:
    """Reads a file, or raises BadEdition.

    `built_in` is the content of each edition that can be extended. `file_name` names an edition that has no name.
    """
    problems: list[Problem] = []
    text, doubts = decoded(content)
    typed = _tidy_keys(toml_text.parse(text), problems)
    if not typed:
        raise BadEdition([Problem((), 'It is empty. "passgo edition export millionaire" prints a file to start from.')])
    base = _base(typed, built_in)
    title = f"{base['title']} ({file_name})" if base else file_name
    named = {"format": FORMAT, "name": make_id(file_name), "title": title[:MAX_NAME]}
    data = lay_over(base | named, typed, problems) if base else named | typed
    data = _ValueReader(data, problems).tidied(data)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise BadEdition([Problem(("format",), "this file is for a newer passgo. Upgrade passgo to use it.")])
    as_numbered = dict(data)  # so that a warning's line has the numbers that the file uses
    typed_as = close_gaps(data, problems)
    try:
        box = _checked(data, problems, typed_as)
    except BadEdition as error:
        confirmed = [*as_list(data.get("confirmed")), *(_written_fields(typed, typed_as) if base else ())]
        error.draft = data | {"confirmed": confirmed[:MAX_CONFIRMED]}
        raise
    original = built_in[box["game"]]
    if base and (alike := needing_confirmation(box, original, _written_fields(typed, typed_as))):
        box = _checked(box | {"confirmed": [*box.get("confirmed", ()), *alike][:MAX_CONFIRMED]}, [], {})
    return Reading(box, [*doubts, *slips_in(as_numbered, original, typed if base else None)])


def respelt(data: Table, problems: list[Problem]) -> Table:
    """A copy of a whole box, with its keys and values read as those of a file are."""
    tidied = _tidy_keys(data, problems)
    box: Table = _ValueReader(tidied, problems).tidied(tidied)
    return box


def _written_fields(typed: Table, typed_as: Mapping[str, str]) -> Iterator[str]:
    """The fields that a file gives, with the numbers that their spaces have in the end."""
    numbers = {old: new for new, old in typed_as.items()}
    for table, *rest in fields_in(typed):
        if table == "board" and rest:
            rest[0] = numbers.get(rest[0], rest[0])
        yield "/".join([table, *rest])


def _base(typed: Table, built_in: Mapping[str, Table]) -> Table:
    """A copy of the edition that the file extends; empty if there is none."""
    key = nearest("extends", typed)
    if key is None:
        if any(isinstance(table_at(typed, table).get("extends"), str) for table in typed):
            raise BadEdition([Problem(("extends",), "should come first in the file, before any [heading].")])
        return {}
    name = plain(str(typed.pop(key)))
    refuse_any(unknown(("extends",), name, built_in))
    if plain(str(typed.get("game", name))) != name:
        raise BadEdition([Problem(("game",), f"should be left out: the file extends {name}.")])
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
        found = [problem._replace(path=_as_typed(problem.path, typed_as)) for problem in error.problems]
        problems += [problem for problem in found if problem.key not in reported]
    sections = {section: place for place, section in enumerate(data)}
    refuse_any(sorted(problems, key=lambda problem: sections.get(problem.key.partition(".")[0], -1)))
    return content


def _as_typed(path: Path, typed_as: Mapping[str, str]) -> Path:
    """A problem's path, with the number that its space had before others were removed."""
    match path:
        case ("board", str(number), *rest):
            return ("board", typed_as.get(number, number), *rest)
    return path


def _tidy_keys(value: Any, problems: list[Problem], path: Path = (), *, named: bool = False) -> Any:  # noqa: ANN401
    """Respells every key. `named` says that the keys of this table are the file's own names, not the schema's."""
    most = MAX_CONFIRMED if path == ("confirmed",) else MAX_ENTRIES
    if isinstance(value, list | dict) and len(value) > most:
        raise BadEdition(
            [Problem(path or ("the file",), f"has {len(value):,} entries, and may have at most {most:,}.")]
        )
    if len(path) > _DEEPEST:
        raise BadEdition([Problem(path[:1], "is too deeply nested.")])
    if isinstance(value, list):
        return [_tidy_keys(item, problems, (*path, place)) for place, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for typed, item in value.items():
        key = _own_key(str(path[-1]), str(typed)) if named else _schema_key(str(typed))
        item = _tidy_keys(item, problems, (*path, key), named=not named and key in NAMED_TABLES)  # noqa: PLW2901
        _put(table, (*path, key), item, problems)
    return table


def _put(table: Table, path: Path, item: object, problems: list[Problem]) -> None:
    """Adds an entry. [Money] and [money] are one table, but no figure may be given twice."""
    key = str(path[-1])
    if key not in table:
        table[key] = item
    elif isinstance(table[key], dict) and isinstance(item, dict):
        for inner, value in item.items():
            _put(table[key], (*path, inner), value, problems)
    else:
        problems.append(Problem(path, "is given twice, in different spellings."))


def _schema_key(typed: str) -> str:
    key = plain(typed).replace("-", "_")
    return _ALSO_CALLED.get(key, key)


def _own_key(table: str, typed: str) -> str:
    number = re.fullmatch(r"[+-]?[0-9]{1,9}", re.sub("[−–]", "-", typed.replace(" ", "")))
    if table == "chips":
        return f"{int(number[0]):+}" if number else typed
    if table == "board" and number:
        return str(int(number[0]))
    return colour_name(typed) if table == "colours" else as_id(typed)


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
            return [self.tidied(item, (*path, place)) for place, item in enumerate(value)]
        if isinstance(value, dict):
            table = {key: self.tidied(item, (*path, key)) for key, item in value.items()}
            if path[-2:-1] == ("cards",) and isinstance(table.get("effects"), dict):
                table["effects"] = [table["effects"]]
            return table
        try:
            return self._reader(path)(value) if isinstance(value, str) else value
        except PassgoError as error:
            self.problems.append(Problem(path, str(error), "" if value.strip() else "is missing."))
            return value

    def _reader(self, path: Path) -> Callable[[str], object]:
        key = next(part for part in reversed(path) if isinstance(part, str))
        if key in self.lists:
            return self._amount_of_a_list
        if key in _NUMBERS or path[0] == "chips":
            return lambda text: read_amount(text, self.symbol)
        if path == ("name",):
            return make_id
        readers: dict[str, Callable[[str], object]] = {
            "colour": colour_name,
            "needs": _number_or_word,
            "to": self._space,
            "deck": as_id,
            "picture": plain,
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
