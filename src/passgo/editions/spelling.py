"""Reading keys, names, switches and amounts as people type them. What could be read in two ways is refused."""

import difflib
import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import islice

from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.inputs.names import without_invisibles

_SWITCH = {
    **dict.fromkeys(["yes", "y", "on", "true", "1"], True),
    **dict.fromkeys(["no", "n", "off", "false", "0"], False),
}
_AMOUNT = re.compile(r"(?P<sign>[+-]?) ?(?P<digits>[0-9][0-9.,_' ]*?) ?(?P<scale>k|m|thousand|million)?")
_SCALES = {None: 1, "k": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
_GROUPED = re.compile(r"[0-9]+|[1-9][0-9]{0,2}(?P<mark>[.,_' ])[0-9]{3}(?:(?P=mark)[0-9]{3})*")
# Accents, the vowel points of Hebrew and Arabic, and apostrophes. The marks of Indic scripts and kana spell the word.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u0640'’\u2018\u02bb\u02bc`]")
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ŧ": "t", "\u0131": "i", "ə": "e", "ŋ": "n", "ґ": "\u0433"}
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)
_LONGEST = 40
_LONGEST_NAME = 200
_MOST_CHOICES = 100


def plain(word: str) -> str:
    """What is left of a key or a name without its case, and with one kind of gap."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold().lower())
    return "-".join(re.split(r"[\s_-]+", folded.strip()))


def loose(name: str) -> str:
    """A name without all that is a nuisance to type: case, accents, apostrophes and hyphens."""
    letters = unicodedata.normalize("NFKD", plain(without_invisibles(name)).replace("-", " "))
    bare = _OPTIONAL_MARKS.sub("", letters).translate(_PLAIN_LETTERS)
    return " ".join(unicodedata.normalize("NFC", bare).split())


def colour_name(text: str) -> str:
    return plain(text).replace("-", " ")


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is most likely a misspelling of, if any is close."""
    spellings = {plain(each): each for each in islice(known, _MOST_CHOICES)}
    near = difflib.get_close_matches(plain(word[:_LONGEST]), spellings, 1, 0.7)
    return spellings[near[0]] if near else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Suggests the nearest known word, or else lists them all."""
    choices = list(islice(known, _MOST_CHOICES))
    if near := nearest(word, choices):
        return f"did you mean {near}?"
    return f"choose {listed((each[:60] for each in choices), 'or')}." if choices else "there is none to choose."


def read_switch(value: object) -> bool:
    spelt = plain(str(value)) if isinstance(value, str) or (isinstance(value, Hashable) and value in (0, 1)) else ""
    if spelt not in _SWITCH:
        raise PassgoError(f"should be yes or no, not {quote(value)}.")
    return _SWITCH[spelt]


def read_amount(text: str, symbol: str = "") -> int:
    """Reads 150k, 1.5 million, 150,000 or M20, where `symbol` is the edition's own sign for money."""
    found = _AMOUNT.fullmatch(_without_currency(text, symbol)) if len(text) <= _LONGEST else None
    if found is None:
        raise PassgoError(f"should be a whole number such as 20, 150k or 150,000, not {quote(text)}.")
    digits, scale = found["digits"], found["scale"]
    if scale == "m" and plain(symbol) == "m":
        raise PassgoError(f"{quote(text)} could be M{digits} or {digits} million: write it without the M.")
    amount = _number(text, digits, scaled=scale is not None) * _SCALES[scale]
    if amount.denominator != 1:
        raise PassgoError(f"should be a whole number, not {quote(text)}.")
    return -int(amount) if found["sign"] == "-" else int(amount)


def _without_currency(text: str, symbol: str) -> str:
    text, sign = _folded(text), _folded(symbol).rstrip(".")
    own = re.escape(sign) if re.search(r"[^\d\s.,_'+-]", sign) else "m"
    text = re.sub(rf"^([+-]?)(?:{own}(?:\.(?!\d{{1,2}}[km]))?|m)", r"\1", text)
    # After the digits, k and m are a scale whatever the symbol is.
    return (text if own in ("k", "m") else re.sub(rf"{own}\.?$", "", text)).strip()


def _folded(text: str) -> str:
    """The text without case, accents or currency signs, and with the digits of any script as ours."""
    text = unicodedata.normalize("NFKD", without_invisibles(text).casefold().replace("’", "'"))
    text = re.sub("[\u0300-\u036f]", "", re.sub("[−–]", "-", text)).translate(_PLAIN_LETTERS).casefold()
    return " ".join("".join(str(unicodedata.decimal(c, c)) for c in text if unicodedata.category(c) != "Sc").split())


def _number(text: str, digits: str, *, scaled: bool) -> Fraction:
    """Reads digits with marks for thousands or a fraction. `scaled` says that a k or an m follows."""
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", digits) and (scaled or "." in digits):
        mark = digits[-4]
        raise PassgoError(
            f'in {quote(text)} the "{mark}" could mark thousands or a fraction: write the whole number, with no mark.'
        )
    if _GROUPED.fullmatch(digits):
        return Fraction(re.sub(r"\D", "", digits))
    parts = re.fullmatch(r"(?P<whole>.+)(?P<mark>[.,])(?P<part>[0-9]+)", digits)
    # Three digits after the mark are more likely a misplaced thousands mark than a fraction.
    if parts and parts["mark"] not in parts["whole"] and _GROUPED.fullmatch(parts["whole"]):
        whole = re.sub(r"\D", "", parts["whole"])
        if len(parts["part"]) < 3 or (scaled and whole == "0"):
            return Fraction(f"{whole}.{parts['part']}")
    raise PassgoError(f"the digits of {quote(text)} are grouped oddly: write the whole number, with no mark.")


class SpaceNames:
    """Finds spaces by name, whatever its case and gaps. Accents matter only between names that are otherwise alike."""

    def __init__(self, spaces: Mapping[str, Mapping[str, object]]) -> None:
        names = {number: str(space["name"])[:_LONGEST_NAME] for number, space in spaces.items() if "name" in space}
        self._spellings = {number: (_without_apostrophes(name), loose(name)) for number, name in names.items()}

    def numbers_of(self, name: str) -> list[str]:
        exact, bare = _without_apostrophes(name[:_LONGEST_NAME]), loose(name[:_LONGEST_NAME])
        found = [number for number, (spelt, _) in self._spellings.items() if spelt == exact]
        return found or [number for number, (_, spelt) in self._spellings.items() if spelt == bare]


def _without_apostrophes(name: str) -> str:
    return re.sub("['’]", "", plain(name))
