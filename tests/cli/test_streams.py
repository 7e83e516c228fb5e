"""A closed pipe as Windows reports it."""

import errno
import io
import sys
from types import SimpleNamespace

import pytest

from passgo.cli import main, streams
from passgo.cli.statuses import READER_GONE

pytestmark = pytest.mark.once


class Failing(io.TextIOWrapper):
    error = None

    def write(self, text):
        raise self.error


@pytest.fixture
def print_version(monkeypatch, tmp_path):
    """Runs `passgo --version` on a system whose standard output fails with an error."""

    def run(platform, error):
        with Failing((tmp_path / "output").open("wb")) as output, monkeypatch.context() as patch:
            output.error = error
            patch.setattr(sys, "stdout", output)
            patch.setattr(streams, "sys", SimpleNamespace(platform=platform, stdout=output))
            return main.run(["--version"])

    return run


def test_a_closed_pipe_is_quiet_on_windows(print_version):
    assert print_version("win32", OSError(errno.EINVAL, "Invalid argument")) == READER_GONE


@pytest.mark.parametrize(("platform", "file"), [("win32", "a?b"), ("linux", None)])
def test_no_other_invalid_argument_is_hidden(print_version, platform, file):
    with pytest.raises(OSError, match="Invalid argument"):
        print_version(platform, OSError(errno.EINVAL, "Invalid argument", file))
