"""Keeps what is slow to fetch or make in the user's cache folder, where every clone finds it."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout
from scripts.site.tools import Files, say

_FINISHED = ".finished"
_UNUSED_SECONDS = 30 * 24 * 3600


def cache_folder() -> Path:
    return Path(os.environ.get("PASSGO_SITE_CACHE") or platformdirs.user_cache_path("passgo") / "site").resolve()


def fingerprint(*inputs: str | bytes | Files) -> str:
    """A short hash that changes when any of the inputs does."""
    digest = hashlib.sha256()
    for each in inputs:
        parts = [part for pair in sorted(each.items()) for part in pair] if isinstance(each, dict) else [each]
        for part in parts:
            digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:12]


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for this key. Only one build fills it, and a half-filled one is begun again.

    It is filled in place and then marked, because a conda environment cannot be moved.
    """
    folder = cache_folder() / kind / key
    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder.with_suffix(".lock"))
    try:
        lock.acquire(timeout=5)
    except Timeout:
        say(f"Waiting for another build to finish the {kind}.")
        lock.acquire()
    try:
        if not (folder / _FINISHED).exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
        (folder / _FINISHED).touch()
    finally:
        lock.release()
    _forget_unused(kind)
    return folder


def finished(kind: str, key: str) -> Path | None:
    """The folder for this key, if some build has filled it."""
    folder = cache_folder() / kind / key
    return folder if (folder / _FINISHED).exists() else None


def last_used(kind: str) -> Path | None:
    marks = (cache_folder() / kind).glob(f"*/{_FINISHED}")
    newest = max(marks, key=lambda mark: mark.stat().st_mtime, default=None)
    return newest.parent if newest else None


def _forget_unused(kind: str) -> None:
    for mark in list((cache_folder() / kind).glob(f"*/{_FINISHED}")):
        try:
            if mark.stat().st_mtime > time.time() - _UNUSED_SECONDS:
                continue
            mark.unlink()
        except FileNotFoundError:  # another build is forgetting it
            continue
        shutil.rmtree(mark.parent, ignore_errors=True)
