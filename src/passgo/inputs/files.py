"""Reading files as people save them, and writing them so that nothing is lost."""

import contextlib
import json
import os
import secrets
import shutil
from pathlib import Path

from passgo.core.errors import PassgoError
from passgo.core.text import quote, tidy

FilePath = str | os.PathLike[str]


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
    """UTF-8, -16 or -32, with or without a byte-order mark, or what Windows calls ANSI."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeError:
        return content.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def write_atomically(path: Path, content: bytes, *, private: bool = True) -> None:
    """Whatever goes wrong, the file is as it was or wholly new. A new `private` one is for its owner alone."""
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
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, UnicodeError) as error:
        raise PassgoError(f"{shown(path)} cannot be written: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or "its name is not valid").lower()
