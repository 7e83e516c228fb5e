"""What makes a test give the same result on every run."""

import random
import signal
import sys

import pytest

from passgo.inputs import arguments


@pytest.fixture(autouse=True)
def _known_dice(request, monkeypatch):
    """A game or bot of this process that is given no seed draws one from the test's name."""
    monkeypatch.setattr(arguments, "randbits", random.Random(request.node.name).getrandbits)


@pytest.fixture(autouse=True)
def _own_import_path(monkeypatch):
    """Loading a user's bot adds its folder, where a later test would find the wrong module of that name."""
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.fixture(autouse=True, scope="session")
def _hearing_ctrl_c():
    """A run that was started in the background would pass on its deafness to the processes that it starts."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, handler)
