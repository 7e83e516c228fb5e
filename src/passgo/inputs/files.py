"""Reading files as people save them, and writing them so that nothing is lost."""

import contextlib
import json
import os
import secrets
import shutil
import time
from pathlib import Path

from passgo.core.errors import PassgoError
from passgo.core.text import quote, tidy

FilePath = str | os.PathLike[str]

# Windows' codes for a file that another program has open: access denied, and sharing and lock violations.
_HELD = (5, 32, 33)
# The seconds to wait between tries. A virus scanner or an indexer lets go well within their sum.
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)


def as_path(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name:
        raise PassgoError(f"A file's path is needed, not {quote(path)}.")
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises on an unknown user


def shown(path: Path) -> str:
    return tidy(str(path))


def size_in_words(size: int) -> str:
    return f"{size >> 20} MB" if size >> 20 else f"{size >> 10} KB"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, UnicodeError) as error:
        raise PassgoError(f"{shown(path)} cannot be read: {_cause(error)}.") from None
    if len(content) > limit:
        raise PassgoError(f"{shown(path)} is too large: the limit is {size_in_words(limit)}.")
    return content


def decode(content: bytes) -> str:
    """Reads UTF-8, -16 or -32, with or without a byte-order mark, or what Windows calls ANSI."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeError:
        return content.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def write_atomically(path: Path, content: bytes, *, private: bool = True) -> None:
    """Writes a file so that, whatever goes wrong, it is as it was or wholly new.

    A new `private` one is for its owner alone.
    """
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise PassgoError(f"{shown(path)} cannot be written: it is not an ordinary file.")
        draft = target.with_name(f".passgo-{secrets.token_hex(8)}.tmp")
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
            _replace(draft, target)
        finally:
            with contextlib.suppress(OSError):  # it must not hide why the writing failed
                draft.unlink(missing_ok=True)
    except (OSError, UnicodeError) as error:
        raise PassgoError(f"{shown(path)} cannot be written: {_cause(error)}.") from None


def _replace(draft: Path, target: Path) -> None:
    """Puts the draft in the target's place, and waits a little if another program holds either."""
    for wait in _WAITS:
        try:
            draft.replace(target)
        except OSError as error:
            if not _is_held(error):
                raise
            time.sleep(wait)
        else:
            return
    draft.replace(target)


def _is_held(error: Exception) -> bool:
    return getattr(error, "winerror", None) in _HELD


def _cause(error: Exception) -> str:
    if _is_held(error):
        return "another program is using it, or you may not use it"
    return (getattr(error, "strerror", None) or "its name is not valid").lower()
