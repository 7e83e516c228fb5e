"""`make run`, on a toy project whose compiler finishes only when the test lets it."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.once, pytest.mark.skipif(sys.platform == "win32", reason="it uses process groups")]

ROOT = Path(__file__).parents[2]
PATIENCE = 180


class Compilation:
    def __init__(self, listener):
        self.connection, _ = listener.accept()
        with self.connection.makefile() as lines:
            self.group, self.niceness = map(int, lines.readline().split())

    def finish(self, succeed=True):
        with self.connection:
            self.connection.sendall(b"y" if succeed else b"n")

    def kill(self):
        with self.connection:
            os.killpg(self.group, signal.SIGKILL)


class Clone:
    def __init__(self, folder, listener, stack):
        self.folder, self.listener, self.stack = folder, listener, stack
        shutil.copytree(Path(__file__).with_name("toy"), folder)
        shutil.copytree(ROOT / "scripts/launch", folder / "scripts/launch")
        for name in ("Makefile", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, folder)
        theirs = ("PYTHONPATH", "PASSGO_PLAIN", "MAKEFLAGS", "MAKELEVEL")
        self.environment = {name: value for name, value in os.environ.items() if name not in theirs}
        self.environment |= {"TOY_COMPILER_PORT": str(listener.getsockname()[1]), "PIP_NO_INDEX": "1"}

    def start(self, *command):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = self.stack.enter_context(
            subprocess.Popen(command, cwd=self.folder, env=self.environment, text=True, **pipes)
        )
        self.stack.callback(process.kill)
        return process

    def run(self, arguments):
        return self.start("make", "run", f"PYTHON={sys.executable}", f"ARGS={arguments}")

    def serve(self):
        server = self.run("serve")
        assert server.stdout.readline() == "serving\n", server.stderr.read()
        return server

    def compilation(self):
        return Compilation(self.listener)

    def edit(self, file, old, new):
        path = self.folder / "src/passgo" / file
        path.write_text(path.read_text().replace(old, new))

    def snapshots(self):
        return list((self.folder / ".venv/snapshots").iterdir())

    def let_days_pass(self):
        for snapshot in self.snapshots():
            os.utime(snapshot / "in-use", (0, 0))


@pytest.fixture
def clone(tmp_path):
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(PATIENCE)
        yield Clone(tmp_path / "a clone", listener, stack)


def output_of(process):
    out, errors = process.communicate("\n", PATIENCE)
    assert process.returncode == 0, errors
    return out.splitlines()


def test_play_starts_at_once_and_the_compiled_engine_follows(clone):
    one, other = clone.run("serve"), clone.run("serve")
    assert [one.stdout.readline(), other.stdout.readline()] == ["serving\n"] * 2
    compilation = clone.compilation()
    assert compilation.niceness == min(os.nice(0) + 10, 19)
    assert output_of(one) == ["plain 6", "plain 6"]

    # A simulation waits, or its seed would give other figures than tomorrow. All of them share one compilation.
    simulation = clone.run("simulate")
    assert "Waiting" in simulation.stderr.readline()
    compilation.finish()
    assert output_of(simulation) == ["compiled 6"]
    assert output_of(other) == ["plain 6", "compiled 6"]
    assert output_of(clone.start(".venv/bin/passgo")) == ["compiled 6"]

    # A change outside the engine needs no compiler.
    clone.edit("cli/__init__.py", "core.FACES", "core.FACES, 'faces'")
    server = clone.serve()

    # A change to the engine shows at once, but not in the server that is running, however long it has been.
    clone.edit("core.py", "6", "8")
    clone.let_days_pass()
    assert output_of(clone.run("play")) == ["plain 8 faces"]
    clone.compilation().kill()
    assert output_of(server) == ["compiled 6 faces"] * 2
    assert len(clone.snapshots()) == 2


def test_no_set_up_or_build_that_went_wrong_does_harm(clone):
    half_made = clone.folder / ".venv/bin/python"
    half_made.parent.mkdir(parents=True)
    half_made.touch()
    (clone.folder / ".venv/created").write_text("unfinished")
    assert output_of(clone.run("play")) == ["plain 6"]
    clone.compilation().kill()

    failing = clone.run("simulate")
    clone.compilation().finish(succeed=False)
    out, errors = failing.communicate(timeout=PATIENCE)
    assert out == "plain 6\n"
    assert "could not be compiled" in errors
    assert "C compiler" in (clone.folder / "build/compile.log").read_text()

    working = clone.run("simulate")
    clone.compilation().finish()
    assert output_of(working) == ["compiled 6"]
    assert list(clone.folder.glob(".venv/snapshots/*/work-*")) == []

    # An ordinary install, such as an earlier passgo's `make run` left, would hide the next change.
    install = clone.start(".venv/bin/python", "-m", "pip", "install", "--quiet", ".")
    clone.compilation().finish()
    output_of(install)
    clone.edit("cli/__init__.py", "core.FACES", "core.FACES, 'faces'")
    assert output_of(clone.run("play")) == ["compiled 6 faces"]
    assert output_of(clone.start(".venv/bin/passgo")) == ["compiled 6 faces"]
