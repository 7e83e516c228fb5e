"""Compiling a snapshot's engine, with the wheel that `pip install .` would build."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from scripts.launch.environment import PIP, PYTHON, run, say
from scripts.launch.locks import alone, hold
from scripts.launch.snapshots import Files, Snapshot, beyond, read, write

LOG = Path("build/compile.log")
_IT_LOADS = "import passgo, sys; sys.exit(not passgo.COMPILED)"


def start(snapshot: Snapshot) -> subprocess.Popen[bytes]:
    """Compiles in a process that runs at low priority, and goes on if the player quits."""
    LOG.parent.mkdir(exist_ok=True)
    with LOG.open("a") as log:
        return subprocess.Popen(
            [sys.executable, "-m", __name__, snapshot.name],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            # Out of reach of Ctrl+C. In a session of its own, Linux would give it an equal share however nice it was.
            process_group=None if sys.platform == "win32" else 0,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def has_failed(snapshot: Snapshot) -> bool:
    """Whether an attempt ran to its end and gave no engine. It is still tried again, as a compiler may have come."""
    return (snapshot.folder / "failed").exists()


def _compile(snapshot: Snapshot) -> None:
    with alone("compiler"):
        if not snapshot.is_wanted:  # the source was changed again while this waited
            return
        hold(snapshot.in_use)
        snapshot.borrow_engine()
        if snapshot.compiled.exists():
            return
        LOG.write_text("")
        for left_over in snapshot.folder.glob("work-*"):
            shutil.rmtree(left_over, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix="work-", dir=snapshot.folder) as folder:
            try:
                engine = _build(snapshot, Path(folder))
            except subprocess.CalledProcessError:
                say("No compiled engine came of it. Is there a C compiler, and are Python's headers installed?")
                (snapshot.folder / "failed").touch()
                return
        with alone("snapshots"):
            if not snapshot.compiled.exists():
                snapshot.add_engine(engine)


def _build(snapshot: Snapshot, folder: Path) -> Files:
    """Gives the files of an engine that has been seen to load."""
    project, unpacked = folder / "project", folder / "unpacked"
    write(project, read(snapshot.build_files))
    write(project / "src", read(snapshot.plain))
    # Only when it is verbose does pip pass on what the build says.
    run(*PIP, "wheel", "-vv", "--no-deps", "--wheel-dir", folder, project, TMPDIR=str(folder))
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(unpacked, [name for name in wheel.namelist() if name.startswith("passgo/")])
    run(PYTHON, "-c", _IT_LOADS, PYTHONPATH=str(unpacked))
    return beyond(read(unpacked), snapshot.plain)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    _compile(Snapshot(sys.argv[1]))
