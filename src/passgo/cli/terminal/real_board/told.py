"""Reading dice and chips as people type them."""

import re

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError

_TWO_DICE = re.compile(r"(\d)(?: ?[,+&./-] ?| and | )?(\d)")
_DOUBLE = re.compile(r"doubles? (\d)s?")
_SIGNED = re.compile(r"(?<=\d)(?=[+-])")


def looks_like_dice(line: str) -> bool:
    return _faces(line) is not None


def read_dice(code: int, line: str) -> Action:
    """Reads "3 4", "34", "3+4" or "double 5" as a roll or a throw."""
    faces = _faces(line)
    if faces is None:
        raise PassgoError('Type each die, as in "3 4" or "34". Their total is not enough, since doubles count.')
    return Action.parse(f"{verbs.FORMS[code][0]} {faces[0]} {faces[1]}")


def _faces(line: str) -> tuple[int, int] | None:
    if found := _TWO_DICE.fullmatch(line.lower()):
        return int(found[1]), int(found[2])
    found = _DOUBLE.fullmatch(line.lower())
    return (int(found[1]), int(found[1])) if found else None


def read_chips(line: str) -> list[int]:
    """Reads the values of a hand of chips: "3 1 1 -2", "3, 1, 1, -2", "3+1+1-2" or "none"."""
    if line.lower() == "none":
        return []
    try:
        return [int(value) for value in Action.parse(f"count {_SIGNED.sub(' ', line)}").told.split()]
    except PassgoError:
        raise PassgoError('Type the value of each chip, as in "3 1 1 -2".') from None
