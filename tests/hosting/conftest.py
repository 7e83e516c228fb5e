import asyncio
import contextlib
import random
import secrets

import pytest

from hosting.rig import Rig


@pytest.fixture(autouse=True)
def _known_dice_keys(request, monkeypatch):
    """Games with friends take their dice from a key, which here comes from the test's name."""
    chance = random.Random(request.node.name)
    monkeypatch.setattr(secrets, "token_hex", lambda size: chance.randbytes(size).hex())


@pytest.fixture(autouse=True)
def _no_errors_in_the_background(caplog):
    yield
    assert "could not go on" not in "".join(record.message for record in caplog.get_records("call"))


@pytest.fixture
def rig_with():
    """Starts a host with other limits than the usual."""
    with asyncio.Runner() as runner, contextlib.ExitStack() as stack:
        yield lambda **limits: stack.enter_context(contextlib.closing(Rig(runner, **limits)))


@pytest.fixture
def rig(rig_with):
    return rig_with()
