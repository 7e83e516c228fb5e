"""Where passgo keeps a user's games, and how it names new files."""

import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from passgo.api.game import Game, load
from passgo.core.errors import PassgoError
from passgo.inputs.files import as_path, shown

_RECENT = 20


def data_folder() -> Path:
    """PASSGO_DATA, or the system's place for a user's data. It may not exist yet."""
    chosen = os.environ.get("PASSGO_DATA")
    return as_path(chosen) if chosen else platformdirs.user_data_path("passgo", appauthor=False)


def claim_fresh_file(stem: str) -> Path:
    """Makes an empty file in the data folder, named after `stem` and the time."""
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return _claim(folder, f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}")
    except OSError as error:
        cause = (error.strerror or "it cannot be written").lower()
        raise PassgoError(f"Games cannot be saved in {shown(folder)}: {cause}. Use --save FILE.") from None


def claim_file_beside(path: Path, mark: str = "") -> Path:
    """Makes an empty file that is named like `path` and ends in `mark`: beside it, or else in the data folder."""
    try:
        return _claim(path.parent, path.stem.removesuffix(mark) + mark)
    except OSError:
        return claim_fresh_file(f"game{mark}")


def unfinished_games() -> Iterator[tuple[Path, Game]]:
    """The unfinished games in the data folder, the latest first. Files that do not open are passed over."""
    try:
        paths = sorted(data_folder().glob("*.json"), key=lambda path: path.lstat().st_mtime_ns, reverse=True)
    except OSError:
        return
    for path in paths[:_RECENT]:
        try:
            game = load(path)
        except PassgoError:
            continue
        if not game.over:
            yield path, game


def _claim(folder: Path, stem: str) -> Path:
    """Makes the first of stem.json, stem-2.json... that is free, so that no two games can be given the same."""
    path, copies = folder / f"{stem}.json", itertools.count(2)
    while True:
        try:
            path.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            path = folder / f"{stem}-{next(copies)}.json"
        else:
            return path
