import csv
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import psutil
import pytest

import passgo
from passgo.cli.main import run
from passgo.editions.library import built_in, carried_edition, content_of

BOTS = """
import os, random, sys, time
from dataclasses import dataclass
from pathlib import Path

import passgo

@dataclass
class Plain:
    easy: object = passgo.bot("easy")

    def choose(self, view):
        return self.easy.choose(view)

class Steady:
    choose, interject = passgo.bot("steady").choose, passgo.bot("steady").interject

class Dicey:
    def choose(self, view):
        return str(random.choice(view.legal_actions()))

class Seeded:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, view):
        return self.chance.choice(view.legal_actions())

class Chatty(Plain):
    def choose(self, view):
        print("thinking")
        return super().choose(view)

class Pest(Plain):
    def interject(self, view):
        for action in view.legal_actions():
            if action.verb in ("mortgage", "redeem"):
                return action

class Late(Plain):
    def choose(self, view):
        return self.fail() if view.players[view.seat].at == 8 and view.seat == 1 else super().choose(view)

class Raises(Late):
    def fail(self):
        return 1 / 0

class Exits(Late):
    def fail(self):
        sys.exit(3)

class Cheats(Late):
    def fail(self):
        return "build 1"

class Regrets(Late):
    def fail(self):
        return "take-back"

class Mumbles(Late):
    def fail(self):
        return None

class Butts(Plain):
    def interject(self, view):
        return "roll"

class Needy(Plain):
    def __init__(self, weights):
        pass

class Crashes(Late):
    def fail(self):
        os._exit(1)

class Stuck:
    def choose(self, view):
        Path(f"stuck-{os.getpid()}").touch()
        time.sleep(600)
"""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(BOTS)


@pytest.fixture
def cli(capfd):
    """Runs a command in this process, and catches what its workers print too."""

    def invoke(command):
        return Outcome(run(command.split() if isinstance(command, str) else command), *capfd.readouterr())

    return invoke


@pytest.fixture
def spawn():
    """Starts Python in a group of its own, as a shell does, and ends whatever is left of it."""
    started = []

    def start(command, **options):
        home = str(Path(passgo.__file__).parent.parent)
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        arguments = [sys.executable, *command.split()]
        env = os.environ | {"PYTHONPATH": home, "TERM": "xterm", "COLUMNS": "80"}
        started.append(subprocess.Popen(arguments, env=env, text=True, start_new_session=True, **streams))
        return started[-1]

    yield start
    for process in started:
        if process.poll() is None:
            for child in psutil.Process(process.pid).children(recursive=True):
                child.kill()
            process.kill()
        with process:
            pass


@pytest.fixture
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + 60
        while not (found := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return found

    return wait


@pytest.fixture
def rows_of():
    def read(path):
        with Path(path).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture
def board_of():
    """A built-in edition, with its board cut or stretched to this many spaces."""

    def make(name, length, rename=str):
        content = content_of(built_in(name)) | {"name": "ours", "title": rename("Ours")}
        spaces = list(content["board"].values())
        spaces += [space for space in spaces if "colour" in space] * 2
        content["board"] = {
            str(number): space | ({"name": rename(space["name"])} if "name" in space else {})
            for number, space in enumerate(spaces[:length])
        }
        return carried_edition(content)

    return make
