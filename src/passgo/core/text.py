"""Making other people's text safe to show, and small turns of phrase."""

import unicodedata
from collections.abc import Iterable

_UNPRINTABLE = ("Cc", "Cs")
# These reorder the text around them. The joiners that scripts and emoji need are kept.
_REORDERING = frozenset(map(chr, [0x061C, 0x200E, 0x200F, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def tidy(text: str) -> str:
    """The text on one line, without control characters."""
    kept = (c for c in text if c.isspace() or (unicodedata.category(c) not in _UNPRINTABLE and c not in _REORDERING))
    return " ".join("".join(kept).split())


def quote(value: object) -> str:
    """Bad input, short and harmless enough to repeat in a message."""
    if isinstance(value, str):
        return f'"{tidy(value[:40])}{"..." * (len(value) > 40)}"'
    if isinstance(value, int) and abs(value) >= 10**24:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a value of type {type(value).__name__}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """'a, b and c'."""
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
