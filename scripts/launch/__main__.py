"""python -m scripts.launch passgo ARGUMENT...    runs passgo now, and compiles its engine meanwhile
python -m scripts.launch compiled ARGUMENT...  runs Python with the tools, once the engine is compiled
python -m scripts.launch prepare [GROUP...]    only sets .venv up, with these groups of tools
python -m scripts.launch start-compiling       begins to compile the engine, and does not wait for it
"""

import os
import subprocess
import sys
from typing import NoReturn

from scripts.launch import compiling, environment, snapshots
from scripts.launch.environment import BIN, PYTHON, say
from scripts.launch.snapshots import Snapshot

# `expert` thinks less on the plain engine, so these would give other figures for the same seed or file.
_COMMANDS_THAT_WAIT = ("simulate", "review")
_PLAIN_ONLY = bool(os.environ.get("PASSGO_PLAIN"))


def passgo(snapshot: Snapshot, arguments: list[str]) -> NoReturn:
    compiler = _start_compiler(snapshot)
    if arguments and arguments[0] in _COMMANDS_THAT_WAIT and {"-h", "--help"}.isdisjoint(arguments):
        _wait_for(compiler, snapshot)
    elif compiler and compiling.has_failed(snapshot):
        _say_not_compiled()
    elif compiler:
        say("The engine is compiling in the background. Until it is done, hints and the expert bot think less deeply.")
    _become(snapshot, [str(BIN / "passgo"), *arguments], may_change=arguments[:1] in ([], ["serve"]))


def compiled(snapshot: Snapshot, arguments: list[str]) -> NoReturn:
    compiler = _start_compiler(snapshot)
    environment.add_tools("dev")
    _wait_for(compiler, snapshot)
    _become(snapshot, [PYTHON, *arguments], may_change=False)


def prepare(_snapshot: Snapshot, groups: list[str]) -> None:
    for group in groups:
        environment.add_tools(group)


def start_compiling(snapshot: Snapshot, _arguments: list[str]) -> None:
    _start_compiler(snapshot)


def _start_compiler(snapshot: Snapshot) -> subprocess.Popen[bytes] | None:
    return None if _PLAIN_ONLY or snapshot.compiled.exists() else compiling.start(snapshot)


def _wait_for(compiler: subprocess.Popen[bytes] | None, snapshot: Snapshot) -> None:
    if compiler:
        say("Waiting for the engine to compile, which takes a minute or two.")
        compiler.wait()
        if not snapshot.compiled.exists():
            _say_not_compiled()


def _say_not_compiled() -> None:
    say(f"The engine could not be compiled, so passgo is slower and expert is weaker. {compiling.LOG} says why.")


def _become(snapshot: Snapshot, command: list[str], *, may_change: bool) -> NoReturn:
    """Runs the command in place of this process. With `may_change`, its workers use the engine once it is compiled."""
    with_engine = not _PLAIN_ONLY and (may_change or snapshot.compiled.exists())
    folders = [os.environ.get("PYTHONPATH"), with_engine and snapshot.compiled, snapshot.plain]
    os.environ["PYTHONPATH"] = os.pathsep.join(str(folder) for folder in folders if folder)
    if sys.platform == "win32":  # there `exec` returns to the shell at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main() -> None:
    commands = {"passgo": passgo, "compiled": compiled, "prepare": prepare, "start-compiling": start_compiling}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    try:
        environment.prepare()
        commands[sys.argv[1]](snapshots.take(), sys.argv[2:])
    except subprocess.CalledProcessError:
        sys.exit("passgo could not be set up: the lines above say why. It is safe to try again.")
    except OSError as error:
        sys.exit(f"passgo could not be set up: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


main()
