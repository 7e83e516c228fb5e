"""Telling players' names apart as a reader would, and numbering those that look alike."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from passgo.core.limits import MAX_NAME

# What draws nothing, though Unicode does not class it as a space or a format character: Hangul's fillers, the
# blanks of Braille and music, silent vowels, variation selectors, and the ranges that are kept for more of these.
_UNDRAWN = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\U0001d159\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f"
    "\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# For each plain character, those that most fonts draw the same way. Most are Cyrillic or Greek.
_TWINS = {
    "A": "\u0410\u0391", "B": "\u0412\u0392", "C": "\u0421", "E": "\u0415\u0395", "H": "\u041d\u0397",
    "I": "\u0406\u0399\u04c0", "J": "\u0408\u037f", "K": "\u041a\u039a", "M": "\u041c\u039c", "N": "\u039d",
    "O": "\u041e\u039f\u0555", "P": "\u0420\u03a1", "Q": "\u051a", "S": "\u0405", "T": "\u0422\u03a4",
    "W": "\u051c", "X": "\u0425\u03a7", "Y": "\u04ae\u03a5", "Z": "\u0396",
    "a": "\u0430\u0251", "c": "\u0441", "d": "\u0501", "e": "\u0435", "g": "\u0261", "h": "\u04bb",
    "i": "\u0456", "j": "\u0458\u03f3", "l": "\u04cf", "o": "\u043e\u03bf\u0585", "p": "\u0440\u03c1",
    "q": "\u051b", "s": "\u0455", "u": "\u057d", "v": "\u03bd", "w": "\u051d", "x": "\u0445", "y": "\u0443",
    "'": "\u2018\u2019\u02bc`", "-": "\u2010\u2012\u2013\u2014\u2212",
}  # fmt: skip
_AS_LATIN = str.maketrans({twin: plain for plain, twins in _TWINS.items() for twin in twins})
# These pass for one another only in the case that they are written in: "Ian" looks like "lan", but not like "Lan".
_AS_STROKES = str.maketrans("I1|0", "lllO")


def look_alike(first: str, second: str) -> bool:
    """Whether two names differ only in case, spacing, encoding, invisible characters or letters of the same shape."""
    return any(mine == theirs for mine, theirs in zip(_looks(first), _looks(second), strict=True))


def is_blank(name: str) -> bool:
    """Whether nothing of the name can be seen, but for accents with no letter to sit on."""
    return all(unicodedata.category(character).startswith("M") for character in _drawn(name))


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or if one like it is taken, the first of "Sam 2", "Sam 3" and so on that is not."""
    others, candidate, numbers = list(taken), name, count(2)
    while any(look_alike(candidate, other) for other in others):
        ending = f" {next(numbers)}"
        candidate = name[: MAX_NAME - len(ending)].rstrip() + ending
    return candidate


def distinct_names(names: Sequence[str]) -> tuple[str, ...]:
    """Numbers each name that looks like an earlier one. The rest stay as they are."""
    settled: list[str] = []
    for seat, name in enumerate(names):
        repeated = any(look_alike(name, earlier) for earlier in settled)
        settled.append(unused_name(name, [*settled, *names[seat + 1 :]]) if repeated else name)
    return tuple(settled)


def _looks(name: str) -> tuple[str, str, str]:
    """Three ways to read a name. Case and shape cannot be set aside in one: a capital's twin is not its letter's."""
    drawn = _drawn(name)
    latin = drawn.translate(_AS_LATIN)
    return latin.translate(_AS_STROKES), latin.casefold(), drawn.casefold().translate(_AS_LATIN)


def without_invisibles(text: str) -> str:
    return "".join(c for c in _UNDRAWN.sub("", text) if unicodedata.category(c) != "Cf")


def _drawn(name: str) -> str:
    return "".join(unicodedata.normalize("NFKD", without_invisibles(name)).split())
