"""The ids of editions, decks, cards and notes, in any script.

An id is small letters, their marks, digits and hyphens, in one normal form. It has no gap, quote, slash or dot, so it
can stand in an action, a file's name or a quoted CSS selector as it is, and in a URL once it is percent-encoded.
"""

import re
import unicodedata
from collections.abc import Collection, Container
from itertools import count

from passgo.editions.spelling import plain
from passgo.inputs.names import without_invisibles

MAX_ID = 40
UNNAMED = "my-box"


def is_id(text: str) -> bool:
    starts_well = text[:1].isalnum()
    return starts_well and all(map(_belongs, text)) and all(part == as_id(part) for part in text.split("-"))


def as_id(typed: str) -> str:
    """An id as it is stored, from any case, spacing or normal form. It may still hold what no id can."""
    return plain(without_invisibles(typed))


def make_id(title: str, taken: Container[str] = (), fallback: str = UNNAMED) -> str:
    """Makes an id from any title, with a number at its end if it would be one of `taken`.

    Latin letters lose their accents. In other scripts a mark may be a vowel, so it stays.
    """
    letters = unicodedata.normalize("NFD", re.sub("['’]", "", as_id(title[: 10 * MAX_ID])))
    letters = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", letters)
    words = "".join(character if _belongs(character) else "-" for character in letters).split("-")
    stem = as_id("-".join(word for word in words if word[:1].isalnum())) or fallback
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    ids = (stem[: MAX_ID - len(ending)].rstrip("-") + ending for ending in endings)
    return next(id for id in ids if id not in taken)


def name_among(typed: str, names: Collection[str]) -> str | None:
    """The edition's name that was meant. Programs may still use the one in ASCII that earlier releases gave it."""
    if as_id(typed) in names:
        return as_id(typed)
    found = [name for name in names if typed.strip().lower() in (name, _in_ascii(name))]
    return found[0] if len(found) == 1 else None


def _in_ascii(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters)) or UNNAMED


def _belongs(character: str) -> bool:
    return character == "-" or unicodedata.category(character)[0] in "LMN"
