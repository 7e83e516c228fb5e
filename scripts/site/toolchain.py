"""The compiler for WebAssembly, with the Python that mypyc must run on, installed from conda-forge."""

import os
import shutil
import tomllib
from pathlib import Path

from scripts.site.cache import cached, fingerprint, finished
from scripts.site.packages import PYTHON
from scripts.site.tools import ROOT, BuildError, run, say

EMSCRIPTEN = "4.0.9"


class NoToolchain(BuildError):
    """There is no way to compile the engine on this machine."""


def toolchain_key() -> str:
    return fingerprint(EMSCRIPTEN, PYTHON, *_build_requirements())


def toolchain() -> Path:
    """The prefix of a conda environment with clang, wasm-ld, Emscripten's headers, Python and mypyc."""
    if not finished("toolchain", toolchain_key()) and not _micromamba():
        raise NoToolchain("micromamba, which installs the compiler for WebAssembly, was not found.")
    return cached("toolchain", toolchain_key(), _install) / "env"


def sysroot(prefix: Path) -> Path:
    return prefix / f"lib/emscripten-{EMSCRIPTEN}/cache/sysroot"


def _build_requirements() -> list[str]:
    """The same mypyc as the native build's."""
    requirements: list[str] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    return requirements


def _micromamba() -> str | None:
    # Its installer defines a shell function, and names the program itself in MAMBA_EXE.
    return shutil.which("micromamba") or shutil.which(os.environ.get("MAMBA_EXE", "micromamba"))


def _install(folder: Path) -> None:
    say(f"Installing the compiler for WebAssembly (2 GB) in {folder}.")
    prefix = folder / "env"
    wanted = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}", "pip"]
    channel = ["--override-channels", "--channel", "conda-forge"]
    try:
        run(_micromamba() or "micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, *wanted)
        run(prefix / "bin/python", "-m", "pip", "install", "--quiet", *_build_requirements())
    except BuildError as error:
        raise NoToolchain(f"the compiler for WebAssembly could not be installed. {error}") from error
