import io
import re
import sys
from typing import NamedTuple

import pytest

import passgo
from passgo.api.game import record_of
from passgo.cli.main import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.StringIO):
    """At a terminal, Enter is echoed. A function among the lines is called while the prompt waits."""

    def __init__(self, lines, terminal, output):
        super().__init__("".join("^call\n" if callable(line) else f"{line}\n" for line in lines))
        self.calls = [line for line in lines if callable(line)]
        self.terminal, self.output = terminal, output

    def isatty(self):
        return self.terminal

    def readline(self, size=-1):
        line = super().readline(size)
        while line == "^call\n":
            self.calls.pop(0)()
            line = super().readline(size)
        if line == "^C\n":
            raise KeyboardInterrupt
        self.output.write("\n" * self.terminal)
        return line


class Monitor(io.StringIO):
    def __init__(self, terminal):
        super().__init__()
        self.terminal = terminal

    def isatty(self):
        return self.terminal


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, value in {"PASSGO_DATA": tmp_path / "data", "COLUMNS": 80, "LINES": 24, "TERM": "xterm"}.items():
        monkeypatch.setenv(name, str(value))
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(monkeypatch):
    """Runs a command in this process, with `lines` as its input. "^C" among them is Ctrl-C."""

    def invoke(command, lines=(), terminal=False):
        out, err = Monitor(terminal), io.StringIO()
        with monkeypatch.context() as patch:
            for name, stream in (("stdin", Keyboard(lines, terminal, out)), ("stdout", out), ("stderr", err)):
                patch.setattr(sys, name, stream)
            status = run(command.split() if isinstance(command, str) else command)
        return Outcome(status, out.getvalue(), err.getvalue())

    return invoke


class Played(NamedTuple):
    out: str
    moves: list
    game: passgo.Game

    @property
    def text(self):
        """The output without colours or line breaks."""
        return " ".join(re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", self.out).split())


@pytest.fixture
def play(cli):
    """Plays on from a position. The players are Ana, Bo and so on."""

    def invoke(edition, players, lines, *, dice=(), seats=None, terminal=False, **position):
        named = [{"name": name, **player} for name, player in zip(("Ana", "Bo", "Cy", "Di"), players, strict=False)]
        quiet = {"fortune": {}} if edition == "millionaire" else {}
        passgo.from_position({"edition": edition, "players": named, **quiet, **position}, seed=1, dice=dice).save("g")
        outcome = cli("play --resume g" + (f" --players {seats} --seed 1" if seats else ""), lines, terminal)
        assert (outcome.status, outcome.err) == (0, "")
        game = passgo.load("g")
        return Played(outcome.out, [(move.seat, move.action) for move in record_of(game).moves()], game)

    return invoke
