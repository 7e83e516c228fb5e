"""The pinned packages that the site is made of, fetched by npm and pip and checked against their hashes."""

import base64
import hashlib
import sys
import tarfile
import zipfile
from pathlib import Path

from scripts.site.cache import cached, fingerprint
from scripts.site.tools import HERE, BuildError, Files, run, say, write_folder

# These four change together, with the pydantic-core in requirements.txt.
PYODIDE = "314.0.8"
# As `npm view pyodide@VERSION dist.integrity` gives it.
PYODIDE_INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
PYTHON = "3.14.2"
PLATFORM = "pyemscripten_2026_0_wasm32"

_REQUIREMENTS = HERE / "requirements.txt"


def pyodide() -> Path:
    """A folder with npm's pyodide, unchanged."""
    return cached("pyodide", fingerprint(PYODIDE_INTEGRITY), _fetch_pyodide)


def libraries() -> Files:
    """The contents of the wheels in requirements.txt."""
    folder = cached("wheels", fingerprint(_REQUIREMENTS.read_bytes(), PLATFORM), _fetch_wheels)
    return {name: content for wheel in sorted(folder.glob("*.whl")) for name, content in unzip(wheel).items()}


def unzip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def _fetch_pyodide(folder: Path) -> None:
    say(f"Fetching Pyodide {PYODIDE}.")
    run("npm", "pack", f"pyodide@{PYODIDE}", "--loglevel=error", cwd=folder)
    (packed,) = folder.glob("*.tgz")
    if "sha512-" + base64.b64encode(hashlib.sha512(packed.read_bytes()).digest()).decode() != PYODIDE_INTEGRITY:
        raise BuildError(f"npm's pyodide {PYODIDE} does not match the hash in scripts/site/packages.py.")
    with tarfile.open(packed) as archive:
        files = {Path(entry.name).name: file.read() for entry in archive if (file := archive.extractfile(entry))}
    write_folder(folder, files)
    packed.unlink()


def _fetch_wheels(folder: Path) -> None:
    say("Fetching Pydantic for WebAssembly.")
    target = ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
    pinned = ["--require-hashes", f"--requirement={_REQUIREMENTS}"]
    run(sys.executable, "-m", "pip", "download", "--quiet", *target, *pinned, "--dest", folder)
