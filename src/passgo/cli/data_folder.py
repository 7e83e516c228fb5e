"""Where passgo keeps a user's games."""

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
    """Makes the file, so that two games begun in the same second cannot share it."""
    folder, name = data_folder(), f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{name}{f'-{copy}' * (copy > 1)}.json" for copy in itertools.count(1))
        return next(path for path in paths if _claim(path))
    except OSError as error:
        cause = (error.strerror or "it cannot be written").lower()
        raise PassgoError(f"Games cannot be saved in {shown(folder)}: {cause}. Use --save FILE.") from None


def unfinished_games() -> Iterator[tuple[Path, Game]]:
    """The latest first. Files that do not open are passed over."""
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


def _claim(path: Path) -> bool:
    try:
        path.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        return False
    return True
