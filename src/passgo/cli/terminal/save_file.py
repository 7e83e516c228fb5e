"""The file that a game is saved in, which another terminal may be playing from too."""

import contextlib
import hashlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from passgo.api.game import Game, load, record_of
from passgo.cli.data_folder import claim_file_beside
from passgo.core.errors import PassgoError
from passgo.inputs.files import shown

# A save takes milliseconds, so a lock that lasts this long was left behind by a crash.
LOCK_SECONDS = 3.0
_RETRY_SECONDS = 0.01


class SaveFile:
    """Saves a game, but never over anything that it has not seen.

    Make it before the file is loaded, or its loss is agreed to: it notes what the file holds at that moment.
    If the file has changed by the time of a save, the game moves to a new file, and `path` with it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen = _fingerprint(path)
        self.existed = self._seen is not None

    def save(self, game: Game) -> None:
        """Raises PassgoError if the game could not be saved anywhere."""
        with _locked(self.path):
            if _fingerprint(self.path) in (self._seen, None):
                game.save(self.path)
            else:
                self.path = save_beside(self.path, game)
            self._seen = _fingerprint(self.path)

    def moves_beyond(self, game: Game) -> int | None:
        """How many actions further the file has taken this game. None if it lacks any of the game's own."""
        try:
            stored = record_of(load(self.path))
        except PassgoError:
            return None
        record = record_of(game)
        stored_actions = [(move.seat, move.action) for move in stored.moves()]
        actions = [(move.seat, move.action) for move in record.moves()]
        if stored.beginning.position != record.beginning.position or stored_actions[: len(actions)] != actions:
            return None
        return len(stored_actions) - len(actions)


def save_beside(path: Path, game: Game, mark: str = "") -> Path:
    """Saves the game in a new file that is named after `path`, and gives that file."""
    fresh = claim_file_beside(path, mark)
    try:
        game.save(fresh)
    except PassgoError:
        fresh.unlink(missing_ok=True)
        raise
    return fresh


def _fingerprint(path: Path) -> bytes | None:
    """A digest of the file's content, or None if there is no file. Times and sizes could miss a change."""
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a long name
        return None
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except OSError as error:
        raise PassgoError(f"{shown(path)} cannot be read: {(error.strerror or 'it is in use').lower()}.") from None


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keeps other terminals from saving between this one's look at the file and its write."""
    lock = lock_of(path)
    give_up = time.monotonic() + LOCK_SECONDS
    try:
        while not _take(lock) and time.monotonic() < give_up:
            time.sleep(_RETRY_SECONDS)
        yield
    finally:
        with contextlib.suppress(OSError, UnicodeError):
            lock.unlink()


def lock_of(path: Path) -> Path:
    """The file that exists while `path` is being saved. It is the same by whichever link the path is reached."""
    target = Path(os.path.realpath(path))
    name = hashlib.sha256(ascii(target.name.casefold()).encode()).hexdigest()[:16]
    return target.parent / f".passgo-{name}.lock"


def _take(lock: Path) -> bool:
    """Whether to go ahead. Where no lock can be made the save will fail too, and say why."""
    try:
        lock.touch(exist_ok=False)
    except (OSError, UnicodeError) as error:
        return not isinstance(error, FileExistsError)
    return True
