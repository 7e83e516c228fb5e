"""Telling what kind of file a player has chosen, so that one in the wrong place is pointed to the right one."""

import json
import re
from typing import Literal

from passgo.core.errors import PassgoError
from passgo.records import saves

Kind = Literal["saved game", "backup", "box"]

BACKUP_FORMAT = "passgo backup"

_LOOKED_AT = 4 << 10
_FORMAT = re.compile(r'\s*\{.{0,100}?"format"\s*:\s*"([^"]*)"', re.DOTALL)
_LINE_OF_A_BOX = re.compile(r"^\s*((extends|game)\s*=|\[(money|board|chips|colou?rs|decks)\b)", re.I | re.MULTILINE)
_KINDS: dict[str, Kind] = {saves.FORMAT: "saved game", BACKUP_FORMAT: "backup"}
_POINTERS: dict[Kind, str] = {
    "saved game": 'That is one saved game. Open it with "Open a saved game".',
    "backup": 'That is a backup of many games. Open it with "Restore a backup", on the site that made it.',
    "box": 'That is an edition file. Open it with "Open a box".',
}


def kind_of(content: bytes) -> Kind | None:
    """Judges by how the file begins, so it may yet be damaged."""
    start = content[:_LOOKED_AT].decode(json.detect_encoding(content), errors="ignore")
    if named := _FORMAT.match(start):
        return _KINDS.get(named[1])
    return "box" if _LINE_OF_A_BOX.search(start) else None


def refuse_other_kinds(content: bytes, wanted: Kind) -> None:
    kind = kind_of(content)
    if kind is not None and kind != wanted:
        raise PassgoError(_POINTERS[kind])
