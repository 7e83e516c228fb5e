"""Checking a document's shape with Pydantic, and saying what is wrong in plain words."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from passgo.core.errors import PassgoError
from passgo.core.text import quote, tidy


class Document(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


Shape = TypeVar("Shape", bound=BaseModel)

_SHOULD_BE = {
    "int_type": "a whole number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "a table of keys and values",
    "model_type": "a table of keys and values",
    "literal_error": "{expected}",
    "greater_than_equal": "at least {ge:,}",
    "less_than_equal": "at most {le:,}",
    "string_too_long": "at most {max_length} characters long",
    "string_too_short": "at least {min_length} character long",
    "string_pattern_mismatch": "made of small letters, digits and hyphens",
}


def read_as(shape: type[Shape], data: object) -> Shape:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        raise PassgoError(explain(error.errors(include_url=False)[0])) from None


def explain(problem: ErrorDetails) -> str:
    key = ".".join(tidy(str(part)[:40]) for part in problem["loc"] if part != "[key]") or "it"
    said = complaint(problem)
    return f"{key} {said}" if said.startswith(("is ", "should ")) else f"{key}: {said}"


def _but_has(problem: ErrorDetails) -> str:
    given = problem["input"]
    return f", not {len(given):,}" if isinstance(given, list | dict) else ""


def complaint(problem: ErrorDetails) -> str:
    """What is wrong, without saying where."""
    kind, context = problem["type"], problem.get("ctx", {})
    if kind == "missing":
        return "is missing."
    if kind == "extra_forbidden":
        return "is not a key that belongs there."
    if kind == "too_long":
        return f"should have at most {context['max_length']:,} entries{_but_has(problem)}."
    if kind == "too_short":
        return f"should have at least {context['min_length']:,} entries{_but_has(problem)}."
    if kind in _SHOULD_BE:
        return f"should be {_SHOULD_BE[kind].format(**context)}, not {quote(problem['input'])}."
    return problem["msg"].removeprefix("Value error, ").rstrip(".") + "."
