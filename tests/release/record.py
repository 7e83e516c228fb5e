"""Keeps what the installed passgo offers, for the tests to hold every later one to.

    PYTHONPATH=tests .venv/bin/python -m release.record NAME

Run it once for each release, on the compiled build. Add that release's `browser.json` by hand.
"""

import json
import sys
import tempfile
import zipfile
from pathlib import Path

from release import command_surface, games, promises, python_surface, server_surface

SURFACES = {
    "python": lambda scripts, _: python_surface.surface(scripts),
    "commands": lambda _, folder: command_surface.surface(folder),
    "server": server_surface.surface,
}


def record(folder):
    scripts = games.play_scripts()
    with tempfile.TemporaryDirectory() as scratch:
        offered = {name: surface(scripts, Path(scratch)) for name, surface in SURFACES.items()}
    folder.mkdir()  # what a release has promised is never rewritten
    (folder / "games.json").write_text(json.dumps(scripts) + "\n")
    for name, found in offered.items():
        promises.write(folder / f"{name}.json", found)
    with zipfile.ZipFile(folder / "pickles.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in python_surface.pickles(scripts).items():
            archive.writestr(name, content)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    record(Path(__file__).parent / sys.argv[1])
