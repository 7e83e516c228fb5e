"""Turning an edition file's bytes into text.

Bytes that are not Unicode are read as Windows-1252, unless that gives what no Western language writes and another
encoding gives sense. Then the file is refused by that encoding's name: a few names are too little to be sure of one.
"""
# ruff: noqa: RUF001 - the letters of other scripts are the point

import json
import re
import unicodedata

from passgo.core.text import listed, quote
from passgo.editions.problems import BadEdition, Problem
from passgo.inputs import files

_WESTERN = (
    "àâæçéèêëîïôœûüÿù",
    "äöüßé",
    "áéíñóúüç",
    "àáâãçéêíóôõú",
    "àèéìíòóùúïüç",
    "åäöæøéèóòôêü",
    "áðéíóúýþæöø",
    "äöõüšž",
)
_LATIN = {
    "cp1250": ("Windows-1250 (Central European)", ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäľĺôŕ", "áéíóöőúüű", "ăâîşţ", "čćđšž")),
    "cp1254": ("Windows-1254 (Turkish)", ("çğ\u0131öşüâî",)),
    "cp1257": ("Windows-1257 (Baltic)", ("āčēģīķļņšūž", "ąčęėįšųūž")),
}
_RUSSIAN = "оеаинтсрвлкмпуяі"
# Each with its commonest letters.
_ALPHABETS = {
    "cp1251": ("Windows-1251 (Cyrillic)", _RUSSIAN),
    "koi8_u": ("KOI8 (Cyrillic)", _RUSSIAN),
    "cp866": ("DOS 866 (Cyrillic)", _RUSSIAN),
    "cp1253": ("Windows-1253 (Greek)", "αοιετσνηρπκμλςάόίέ"),
    "cp1255": ("Windows-1255 (Hebrew)", "יוהלארתבמשנ"),
    "cp1256": ("Windows-1256 (Arabic)", "اليمونربتعة"),
    "cp874": ("Windows-874 (Thai)", "านรอกเงมยลวดทสตะถุ"),
}
# Each with the range of first bytes that its common characters have, and how much that tells.
_WIDE = {
    "cp949": ("EUC-KR (Korean)", range(0xB0, 0xC9), 1.0),
    "cp932": ("Shift-JIS (Japanese)", range(0x81, 0x99), 1.0),
    "gbk": ("GBK (Chinese)", range(0xB0, 0xD8), 0.95),
    "euc_jp": ("EUC-JP (Japanese)", range(0xA4, 0xD0), 0.9),
    "cp950": ("Big5 (Chinese)", range(0xA4, 0xC7), 0.9),
}
_COMMENT = re.compile(rb'("[^"\r\n]*")|#[^\r\n]*')
# Signs that stand for letters in other encodings, and letters where their languages never have them.
_MISPLACED = re.compile(r"[\ufffd¤¦¨¬¯¶¸ˆ˜†‡‰÷]|[^\W\dm][³¹¿£¥±]|£[^\W\dkm]|ù\w|\bð|þ\b|[à-þ]{4}")
_ENOUGH = 4000  # bytes to judge by


def decoded(content: bytes) -> tuple[str, list[Problem]]:
    """The text, with a warning if its encoding is a guess. Raises BadEdition if it is in one that is not read."""
    text = files.decode(content)
    if json.detect_encoding(content) != "utf-8" or _read(content, "utf-8") is not None:
        return text, []
    lines = [line for line in _COMMENT.sub(rb"\1", content).splitlines() if not line.isascii()]
    if not lines:
        return text, []
    sample = b"\n".join(line[:_ENOUGH] for line in lines[:60])
    western = sample.decode("cp1252", "replace")
    if _MISPLACED.search(western.lower()) or not _fits(western, _WESTERN):
        _refuse_if_foreign(sample, western)
    word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", western)
    doubt = f"It is not in UTF-8, so it was read as Windows-1252 (Western), which gives {quote(word and word[0])}."
    return text, [Problem((), f"{doubt} If any name looks wrong, save it as UTF-8.")]


def _refuse_if_foreign(sample: bytes, western: str) -> None:
    scores = _scores(sample)
    best = max(scores.values(), default=0.0)
    likely = [name for name in sorted(scores, key=lambda name: -scores[name]) if scores[name] >= max(0.6, best - 0.12)]
    if likely or re.search(r"[^\x00-\x7f]{4}", western):
        name = listed(likely[:3], "or") or "an old encoding that is not Western, such as Shift-JIS, GBK or EUC-KR"
        raise BadEdition(
            [Problem((), f"It seems to be saved in {name}. Save it as UTF-8, and its names will be right.")]
        )


def _scores(sample: bytes) -> dict[str, float]:
    """How well each encoding explains the bytes, from 0 to 1."""
    scores = {}
    for codec, (name, alphabets) in _LATIN.items():
        text = _read(sample, codec)
        if text and any(map(str.isalpha, _foreign(text))) and any(_fits(text, (each,)) for each in alphabets):
            scores[name] = 1.0 if not re.search(r"[^\x00-\x7f]{4}", text) else 0.6
    for codec, (name, common) in _ALPHABETS.items():
        text = _read(sample, codec)
        # Such a script is not mixed with Latin letters inside a word.
        if text and not re.search(r"[a-z][^\W\x00-\x7f]|[^\W\x00-\x7f][a-z]", text):
            foreign = _foreign(text)
            points = sum(0.5 * (unicodedata.category(c)[0] in "LM") + 0.5 * (c.lower() in common) for c in foreign)
            scores[name] = (points - 0.1 * sum(map(str.isupper, foreign))) / len(foreign)
    for codec, (name, firsts, weight) in _WIDE.items():
        if (text := _read(sample, codec)) and not re.search(r"[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][a-z]", text):
            pairs = [character.encode(codec, "replace") for character in _foreign(text)]
            scores[name] = weight * sum(len(pair) == 2 and pair[0] in firsts for pair in pairs) / max(1, len(pairs))
    return scores


def _fits(text: str, alphabets: tuple[str, ...]) -> bool:
    """Whether each word's letters are those of one of these languages."""
    words = re.findall(r"[^\W\d_ºª²³¼½¾ƒµ]+", text.replace("İ", "i").lower())
    return all(any(set(_foreign(word)) <= set(alphabet) for alphabet in alphabets) for word in words)


def _foreign(text: str) -> list[str]:
    return [character for character in text if not character.isascii()]


def _read(content: bytes, codec: str) -> str | None:
    try:
        return content.decode(codec)
    except (UnicodeError, LookupError):  # the site ships no codec for Chinese, Japanese or Korean
        return None
