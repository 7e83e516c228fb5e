"""Checking stored steps and events against the table that they claim to belong to."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_MONEY
from passgo.core.notation import parse
from passgo.core.table import Table
from passgo.core.text import quote

Check = Callable[[Any, Table], bool]
# A check for each key.
Shape = Mapping[str, Check]


def between(lowest: int, highest: int) -> Check:
    return lambda value, _: type(value) is int and lowest <= value <= highest


def one_of(literal: object) -> Check:
    choices = get_args(literal)
    return lambda value, _: value in choices


def optional(check: Check) -> Check:
    return lambda value, table: value is None or check(value, table)


def list_of(check: Check, length: int | None = None) -> Check:
    def is_list(value: object, table: Table) -> bool:
        return isinstance(value, list) and length in (None, len(value)) and all(check(item, table) for item in value)

    return is_list


def shaped(shape: Shape) -> Check:
    def has_shape(value: object, table: Table) -> bool:
        return isinstance(value, dict) and value.keys() == shape.keys() and not _misfits(value, shape, table)

    return has_shape


def seat(value: object, table: Table) -> bool:
    return type(value) is int and 0 <= value < table.count


def space(value: object, table: Table) -> bool:
    return type(value) is int and 0 <= value < table.edition.length


def card(value: object, table: Table) -> bool:
    return isinstance(value, str) and table.edition.card(value) is not None


def text(value: object, _: Table) -> bool:
    return isinstance(value, str)


def action(value: object, _: Table) -> bool:
    """An action's text, just as `str` writes it."""
    try:
        return str(parse(value)) == value
    except PassgoError:
        return False


def flag(value: object, _: Table) -> bool:
    return isinstance(value, bool)


def mark(value: object, _: Table) -> bool:
    """A fact that is either true or left out."""
    return value is True


seat_or_bank = optional(seat)
amount = between(0, 10 * MAX_MONEY)
points = between(-MAX_MONEY, 10 * MAX_MONEY)


def check_facts(facts: Mapping[str, object], shapes: Mapping[str, Shape], table: Table, what: str) -> None:
    """Refuses facts that do not have the shape of their kind. `what` begins the message, as in "An event"."""
    kind = facts.get("kind")
    if not isinstance(kind, str) or kind not in shapes:
        raise PassgoError(f"{what} is of an unknown kind, {quote(kind)}.")
    differing = (facts.keys() - {"kind"}) ^ shapes[kind].keys()
    if odd := sorted(key for key in differing if shapes[kind].get(key) is not mark):
        raise PassgoError(f"{what} ({kind}) should {'not ' * (odd[0] in facts)}have the key {quote(odd[0])}.")
    if misfits := _misfits(facts, shapes[kind], table):
        raise PassgoError(f"{what} ({kind}) has an impossible {misfits[0]}.")


def _misfits(facts: Mapping[str, object], shape: Shape, table: Table) -> list[str]:
    return [key for key, check in shape.items() if key in facts and not check(facts[key], table)]
