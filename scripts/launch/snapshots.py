"""Copies of the source to run from, so that no edit or build changes the files of a running program.

A snapshot is a folder that is named by its content. It holds the package `plain`, and later `compiled` beside it.
Each appears whole, by a rename, and never changes. A process takes all its modules from the folder where it first
found passgo, so a server that began plain stays plain, while the workers that it starts later are compiled.
"""

import compileall
import contextlib
import hashlib
import os
import tempfile
import time
from pathlib import Path

from scripts.launch.environment import SITE_PACKAGES, VENV
from scripts.launch.locks import alone, hold, is_held

Files = dict[str, bytes]
"""The content of each file, by its path."""

SNAPSHOTS = VENV / "snapshots"
_PATH_FILE = SITE_PACKAGES / "passgo.pth"
_BUILD_FILES = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
# The engine imports none of these, so it need not be compiled again when they change.
_ABOVE_THE_ENGINE = tuple(f"passgo/{part}/" for part in ("cli", "hosting", "server", "site", "web"))
# A program that was started without make holds no lock on its snapshot, so this is all that protects it.
_KEPT_SECONDS = 24 * 60 * 60


class Snapshot:
    def __init__(self, name: str) -> None:
        self.name, self.folder = name, SNAPSHOTS / name
        self.plain, self.compiled = self.folder / "plain", self.folder / "compiled"
        self.build_files = self.folder / "build-files"
        self.in_use = self.folder / "in-use"

    @property
    def is_wanted(self) -> bool:
        """Whether it is the latest, or some program is running from it."""
        return self.name in _PATH_FILE.read_text("ascii") or is_held(self.in_use)

    def make_current(self) -> None:
        """Has .venv's own Python and `passgo` run it. Python passes over a folder that is not there yet."""
        folders = [os.path.relpath(folder, SITE_PACKAGES) for folder in (self.compiled, self.plain)]
        draft = _PATH_FILE.with_suffix(".draft")
        draft.write_text("".join(f"{folder}\n" for folder in folders), "ascii")
        draft.replace(_PATH_FILE)

    def add_engine(self, engine: Files) -> None:
        """Makes `compiled`: the source with the engine's files."""
        _publish(self.compiled, read(self.plain) | engine)

    def borrow_engine(self) -> None:
        """Takes the engine of another snapshot, if one was compiled from the same code."""
        engine_key = self.name.partition("-")[0]
        with alone("snapshots"):
            lender = next(SNAPSHOTS.glob(f"{engine_key}-*/compiled"), None)
            if lender and not self.compiled.exists():
                self.add_engine(beyond(read(lender), lender.with_name("plain")))


def take() -> Snapshot:
    """Gives the snapshot of the source as it is now, which is kept for as long as this process runs."""
    source = {f"passgo/{path}": content for path, content in read(Path("src/passgo")).items()}
    build_files = {name: Path(name).read_bytes() for name in _BUILD_FILES}
    engine = {path: source[path] for path in source if path.endswith(".py") and not path.startswith(_ABOVE_THE_ENGINE)}
    recipe = {name: build_files[name] for name in ("pyproject.toml", "setup.py")}
    snapshot = Snapshot(f"{_digest(engine | recipe)}-{_digest(source)}")
    with alone("snapshots"):
        if not snapshot.plain.exists():
            write(snapshot.build_files, build_files)
            _publish(snapshot.plain, source)
        snapshot.in_use.touch()
        hold(snapshot.in_use)
        snapshot.make_current()
    snapshot.borrow_engine()
    _remove_unused()
    return snapshot


def read(folder: Path) -> Files:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.as_posix(): (folder / path).read_bytes() for path in paths if "__pycache__" not in path.parts}


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def beyond(built: Files, source: Path) -> Files:
    """The files that a build added to the source."""
    return {path: content for path, content in built.items() if not (source / path).exists()}


def _digest(files: Files) -> str:
    digests = [(path, hashlib.sha256(content).digest()) for path, content in files.items()]
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:12]


def _publish(folder: Path, files: Files) -> None:
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    write(draft, files)
    compileall.compile_dir(draft, ddir=folder, quiet=2)
    draft.chmod(folder.parent.stat().st_mode)  # a temporary folder is private
    draft.rename(folder)


def _remove_unused() -> None:
    with alone("snapshots"):
        for mark in list(SNAPSHOTS.glob("*/in-use")):
            if time.time() - mark.stat().st_mtime > _KEPT_SECONDS and not is_held(mark):
                # Moved first, so that half a snapshot is never taken for a whole one.
                with tempfile.TemporaryDirectory(dir=VENV) as scrap, contextlib.suppress(PermissionError):
                    mark.parent.rename(Path(scrap, "snapshot"))
