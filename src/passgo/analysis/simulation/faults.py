"""Telling a user that their bot has failed, and leaving them the game."""

import itertools
import tempfile
from pathlib import Path

from passgo.analysis.simulation.watched import Fault
from passgo.core.errors import PassgoError
from passgo.inputs import files


def refusal_for(fault: Fault) -> PassgoError:
    error = PassgoError(f"{fault.words} {_keep(fault)}")
    if fault.traceback:
        error.add_note(fault.traceback)
    return error


def _keep(fault: Fault) -> str:
    """In the current folder, or failing that the temporary one. No file is overwritten."""
    for folder in (Path(), Path(tempfile.gettempdir())):
        names = (f"failed-game-{fault.number}{f'-{copy}' * (copy > 1)}.json" for copy in itertools.count(1))
        try:
            path = next(folder / name for name in names if not (folder / name).exists())
            files.write_atomically(path, fault.save)
        except (OSError, PassgoError):
            continue
        return f"The game up to that moment is saved in {files.shown(path)}"
    return "The game could not be saved, in this folder or in the temporary one."
