"""Writing a file that another program holds, as a virus scanner does on Windows."""

import errno
import time
from pathlib import Path

import pytest

import passgo
from passgo.inputs.files import write_atomically


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(time, "sleep", waited.append)
    return waited


@pytest.fixture
def held(tmp_path, monkeypatch):
    """Gives a file whose replacement fails so many times."""

    def hold(times, winerror):
        failures, replace = iter(range(times)), Path.replace

        def stubborn(draft, target):
            if next(failures, None) is None:
                return replace(draft, target)
            error = PermissionError(errno.EACCES, "Permission denied")
            error.winerror = winerror
            raise error

        monkeypatch.setattr(Path, "replace", stubborn)
        (tmp_path / "game.json").write_bytes(b"old")
        return tmp_path / "game.json"

    return hold


@pytest.mark.parametrize("winerror", [5, 32])
def test_it_waits_until_the_file_is_let_go(held, waits, winerror):
    path = held(3, winerror)
    write_atomically(path, b"new")
    assert (path.read_bytes(), len(waits)) == (b"new", 3)


@pytest.mark.parametrize(("winerror", "cause", "seconds"), [(32, "another program", 2), (None, "permission denied", 0)])
def test_it_gives_up_with_the_cause_and_loses_nothing(held, waits, winerror, cause, seconds):
    path = held(100, winerror)
    with pytest.raises(passgo.PassgoError, match=cause):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir()), round(sum(waits))) == (b"old", [path], seconds)
