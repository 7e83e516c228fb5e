"""What is wrong with an edition, each thing with its key."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError

from passgo.core.errors import PassgoError
from passgo.core.text import quote, tidy
from passgo.editions.schema import NAMED_TABLES
from passgo.editions.spelling import did_you_mean, nearest
from passgo.inputs.documents import complaint

MAX_PROBLEMS = 100

Table = dict[str, Any]


class Problem(NamedTuple):
    """`key` is empty where the whole file is at fault."""

    key: str
    complaint: str

    def __str__(self) -> str:
        return tidy(f"{self.key}: {self.complaint}" if self.key else self.complaint)


class BadEdition(PassgoError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return str(self.problems[0])


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := list(dict.fromkeys(islice(problems, MAX_PROBLEMS))):
        raise BadEdition(found)


def key_of(*parts: object) -> str:
    return ".".join(tidy(str(part)[:40]) for part in parts)


def table_at(data: object, *path: str) -> Table:
    """Empty where there is no table, which is a problem that the schema finds."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def tables_at(data: object, *path: str) -> dict[str, Table]:
    return {key: entry for key, entry in table_at(data, *path).items() if isinstance(entry, dict)}


def as_list(value: object) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def unknown(key: str, value: object, known: Iterable[str]) -> Iterator[Problem]:
    choices = list(known)
    if isinstance(value, str) and value not in choices:
        yield Problem(key, f"there is no {quote(value)}: {did_you_mean(value, choices)}")


def is_given(key: str, table: Mapping[str, object], known: Iterable[str]) -> bool:
    """A key that is there but misspelt has been reported once already."""
    keys = list(known)
    strays = islice((other for other in table if isinstance(other, str) and other not in keys), MAX_PROBLEMS)
    return table.get(key) is not None or any(nearest(stray, keys) == key for stray in strays)


def shape_problems(shape: type[BaseModel], data: Mapping[str, object], error: ValidationError) -> Iterator[Problem]:
    for detail in error.errors(include_url=False):
        *parents, last = path = _path_in(data, detail["loc"]) or [""]
        if detail["type"] == "extra_forbidden":
            yield Problem(key_of(*path), _about_stray_key(shape, parents, last))
        elif detail["type"] == "model_type" and parents == ["board"]:
            yield Problem(key_of(*path), 'should be in braces, as in { name = "Our Street" }.')
        elif detail["type"] != "missing" or not is_given(last, table_at(data, *parents), _keys_at(shape, parents)):
            yield Problem(key_of(*path), complaint(detail))


def _about_stray_key(shape: type[BaseModel], parents: Sequence[str], key: str) -> str:
    for heading in ("money", "bank"):
        if heading in shape.model_fields and len(parents) < 2 and key in _keys_at(shape, [heading]):
            return f"belongs under the heading [{heading}]."
    if not parents and key in ("rules", "house_rules"):
        return "are no part of an edition: choose house rules as a game starts, or with --rule."
    keys = [*_keys_at(shape, parents), *["extends", "replace"] * (not parents)]
    return ("" if nearest(key, keys) else "does not belong here: ") + did_you_mean(key, keys)


def _path_in(data: object, location: Sequence[int | str]) -> list[str]:
    """Without places in lists, or the names that Pydantic gives to the branches of a union."""
    path = []
    for part in location:
        if isinstance(data, dict) and part != "[key]":
            path.append(str(part))
            data = data.get(part)
        elif isinstance(data, list) and isinstance(part, int):
            data = data[part]
    return path


def _keys_at(shape: type[BaseModel], path: Sequence[str]) -> list[str]:
    parts = iter(path)
    for part in parts:
        field = shape.model_fields.get(part)
        shape = (field and _model_in(field.annotation)) or shape
        if part in NAMED_TABLES:
            next(parts, None)
    return list(shape.model_fields)


def _model_in(annotation: object) -> type[BaseModel] | None:
    if not get_args(annotation):
        return annotation if isinstance(annotation, type) and issubclass(annotation, BaseModel) else None
    return next(filter(None, map(_model_in, get_args(annotation))), None)
