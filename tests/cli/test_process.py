"""The real process, with real streams."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import passgo

pytestmark = pytest.mark.once
PASSGO = [sys.executable, "-m", "passgo"]


@pytest.fixture(autouse=True)
def this_passgo(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(passgo.__file__).parent.parent))


def test_help_loads_neither_the_engine_nor_rich():
    done = subprocess.run([sys.executable, "-X", "importtime", *PASSGO[1:], "--help"], capture_output=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert b"verify" in done.stdout
    assert "typer" in loaded
    assert not loaded & {"rich", "pydantic", "passgo.core.table"}


def test_version_is_shown(cli):
    status, out, _ = cli("--version")
    assert (status, out.split()[0]) == (0, "passgo")


def test_any_bytes_go_through_ascii_streams(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [*PASSGO, "play", "millionaire", "--players", "李,Bo", "--first", "0", "--seed", "1"]
    done = subprocess.run(command, input=b"\xef\xbb\xbfroll\r\n\xff\xfe\x00x\n", capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?? rolls" in done.stdout


def test_closed_pipe_is_quiet():
    command = [*PASSGO, "play", "millionaire", "--players", "bot,bot", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_terminal_plays_and_ctrl_c_says_how_to_resume():
    ours, theirs = os.openpty()

    def read_until(wanted):
        seen = b""
        while not re.search(wanted, seen):
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 4096)
        return seen

    command = [*PASSGO, "play", "millennials", "--players", "Ana,Bo", "--seed", "1", "--save", "g"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    try:
        read_until(b"student debt")
        os.write(ours, b"bo\n\n")
        read_until(rb"(?s) rolls .*> $")
        # Python would not notice a signal in the instant before it begins to read.
        while psutil.Process(process.pid).status() == psutil.STATUS_RUNNING:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in read_until(b"--resume")
        assert process.wait(60) == 130
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
    assert "rolled" in [event.kind for event in passgo.load("g").events(None)]
