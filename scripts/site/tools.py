"""Where things are, and how the build runs other programs."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SOURCE = ROOT / "src"
SITE = ROOT / "build/site"

Files = dict[str, bytes]
"""The contents of files, by relative paths with forward slashes."""


class BuildError(Exception):
    """Why the site cannot be built, in words for whoever asked for it."""


def say(message: str) -> None:
    print(message, flush=True)


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> bytes:
    """Runs a program and returns its output. If it fails, the error ends with what it said."""
    program = shutil.which(command[0])
    if not program:
        raise BuildError(f"building the site needs {command[0]}, which was not found.")
    # The caller's own PYTHONPATH must not reach the toolchain's Python.
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run([program, *command[1:]], cwd=cwd, env={**inherited, **(env or {})}, capture_output=True)  # noqa: PLW1510
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip()
        raise BuildError(f"{Path(program).name} failed:\n{said[-3000:]}")
    return done.stdout


def read_folder(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
