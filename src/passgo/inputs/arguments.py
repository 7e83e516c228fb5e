"""Checks on arguments, made before they reach compiled code, which would only raise TypeError."""

import operator
import re
from collections.abc import Hashable, Iterable, Mapping
from itertools import islice
from secrets import randbits

from passgo.core.chance import FACES
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_NAME, MAX_PLAYERS, MAX_SEED, MIN_PLAYERS
from passgo.core.text import quote, tidy
from passgo.inputs.names import distinct_names, is_blank

MAX_SCRIPTED_DICE = 1_000_000


def whole_number(value: object, what: str, lowest: int, highest: int) -> int:
    """Checks a whole number and its range. NumPy's integers count; True and 2.0 do not."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        number = None
    if number is None or not lowest <= number <= highest:
        raise PassgoError(f"{what} must be a whole number from {lowest:,} to {highest:,}, not {quote(value)}.")
    return number


def seed_or_random(seed: object) -> int:
    return randbits(64) if seed is None else whole_number(seed, "The seed", 0, MAX_SEED)


def player_name(value: object) -> str:
    """Checks and tidies the name of someone who is sitting down."""
    name = stored_name(value)
    if is_blank(name):
        raise PassgoError("A player's name needs a letter, a digit or a symbol that can be seen.")
    return name


def stored_name(value: object) -> str:
    """Checks the name of someone in a game that has begun, which earlier releases allowed to be invisible."""
    if not isinstance(value, str):
        raise PassgoError(f"A player's name must be text, not {quote(value)}.")
    name = tidy(value[: 100 * MAX_NAME])
    if not 1 <= len(name) <= MAX_NAME:
        raise PassgoError(f"A player's name must have 1 to {MAX_NAME} characters, unlike {quote(value)}.")
    return name


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def player_count(value: object) -> int:
    return whole_number(value, "The number of players", MIN_PLAYERS, MAX_PLAYERS)


def player_names(players: object) -> tuple[str, ...]:
    """Reads a list of names or a number of players. A name that looks like an earlier one gets a number."""
    if isinstance(players, list | tuple):
        player_count(len(players))
        return distinct_names([player_name(name) for name in players])
    if isinstance(players, Iterable):
        raise PassgoError(f"The players must be a list of names or a number, not {quote(players)}.")
    return tuple(default_name(seat) for seat in range(player_count(players)))


def split_at_commas(text: str) -> list[str]:
    """Players or bots, with the commas of any script."""
    return [entry.strip() for entry in re.split("[,\uff0c\u3001]", text) if entry.strip()]


def switch(value: object, what: str) -> bool:
    if not isinstance(value, Hashable) or value not in (True, False):
        raise PassgoError(f"{what} must be True or False, not {quote(value)}.")
    return bool(value)


def dice_faces(dice: object) -> tuple[int, ...]:
    if not isinstance(dice, Iterable) or isinstance(dice, str | Mapping):
        raise PassgoError(f"The dice must be a list of faces, not {quote(dice)}.")
    faces = tuple(whole_number(face, "A die", 1, FACES) for face in islice(dice, MAX_SCRIPTED_DICE + 1))
    if len(faces) > MAX_SCRIPTED_DICE:
        raise PassgoError(f"At most {MAX_SCRIPTED_DICE:,} dice can be given.")
    return faces
