"""The virtual environment: passgo's dependencies, its command and the developers' tools, but not its code."""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from scripts.launch.locks import alone

VENV = Path(".venv").absolute()
_PATHS = sysconfig.get_paths("venv", vars={"base": str(VENV), "platbase": str(VENV)})
BIN, SITE_PACKAGES = Path(_PATHS["scripts"]), Path(_PATHS["purelib"])
PYTHON = str(BIN / "python")
PIP = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
_UNFINISHED = "unfinished"


def say(message: str) -> None:
    """On standard error, which leaves standard output to the command."""
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, **variables: str) -> None:
    """Runs a step of the set-up, which must not see any passgo that PYTHONPATH names."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=inherited | variables, check=True)


def prepare() -> None:
    """Makes .venv, with what playing needs."""
    _step("created", "", _create)
    _remove_ordinary_install()
    project = _pyproject()["project"]
    wanted = json.dumps([project["version"], project["dependencies"], project["scripts"]])
    _step("dependencies", wanted, lambda repair: _install_command(project, repair))


def add_tools(group: str) -> None:
    """Installs one of pyproject.toml's dependency groups."""
    tools = _members(group)
    _step(f"{group}-tools", json.dumps(tools), lambda repair: _install(f"the {group} tools", tools, repair))


def _members(group: str) -> list[str]:
    members: list[str] = []
    for entry in _pyproject()["dependency-groups"][group]:
        members += [entry] if isinstance(entry, str) else _members(entry["include-group"])
    return members


def _remove_ordinary_install() -> None:
    """One that `pip install .` made would hide every later change to the source."""
    package = SITE_PACKAGES / "passgo/__init__.py"
    with alone("uninstalling"):
        if package.exists():
            (VENV / "dependencies").unlink(missing_ok=True)  # the command goes with it
            run(*PIP, "uninstall", "--yes", "passgo")


def _pyproject() -> dict[str, Any]:
    return tomllib.loads(Path("pyproject.toml").read_text("utf-8"))


def _step(name: str, wanted: str, carry_out: Callable[[bool], None]) -> None:
    """Carries out a step unless its stamp says `wanted`. The step is told whether its last attempt was cut short."""
    stamp = VENV / name

    def stamped() -> str | None:
        return stamp.read_text("utf-8") if stamp.exists() else None

    if stamped() == wanted:
        return
    with alone("environment"):
        if (found := stamped()) == wanted:
            return
        VENV.mkdir(exist_ok=True)
        stamp.write_text(_UNFINISHED, "utf-8")
        carry_out(found == _UNFINISHED)
        stamp.write_text(wanted, "utf-8")


def _create(repair: bool) -> None:
    run(sys.executable, "-m", "venv", *(["--clear"] if repair else []), VENV)


def _install(what: str, requirements: list[str], repair: bool) -> None:
    say(f"Installing {what} in .venv.")
    # pip would take a package that it had half written for a whole one.
    run(*PIP, "install", *(["--ignore-installed"] if repair else []), *requirements)


def _install_command(project: dict[str, Any], repair: bool) -> None:
    """Installs a wheel with no code in it. As in an editable install, a .pth file says where the code is."""
    name = f"passgo-{project['version']}"
    about = ["Metadata-Version: 2.1", "Name: passgo", f"Version: {project['version']}"]
    files = {
        "METADATA": about,
        "WHEEL": ["Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "entry_points.txt": ["[console_scripts]", *(f"{key} = {target}" for key, target in project["scripts"].items())],
        "RECORD": [],
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{name}-py3-none-any.whl")
        with zipfile.ZipFile(path, "w") as wheel:
            for file, lines in files.items():
                wheel.writestr(f"{name}.dist-info/{file}", "".join(f"{line}\n" for line in lines))
        _install("what passgo needs", [str(path), *project["dependencies"]], repair)
