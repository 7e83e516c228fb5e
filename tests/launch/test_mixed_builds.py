"""A plain server whose workers are compiled, as under `make run` once the engine has been built."""

import os
from pathlib import Path

import pytest

import passgo
from passgo.analysis.coaching.hints import hint
from server.visitors import InProcess, eventually, ok, play_on

pytestmark = pytest.mark.once
SOURCE = Path(__file__).parents[2] / "src"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """It has started from the source. Then the build under test appears ahead of that on its path."""
    built = tmp_path / "built"
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(built), str(SOURCE)]))
    site = InProcess(f"sqlite:///{tmp_path / 'games.db'}", tmp_path / "log")
    built.symlink_to(Path(passgo.__file__).parents[1])
    yield site
    site.stop()
    assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize(
    ("board", "dice"), [({"edition": "millionaire", "fortune": {}}, [2, 3]), ({"edition": "millennials"}, [1, 3])]
)
def test_hints_expert_and_reviews_come_from_the_new_build(site, board, dice):
    players = [{"name": "Ana", "at": 9}, {"name": "Bo"}]
    position = board | {"players": players, "rules": {"round_limit": 2}}
    game = passgo.from_position(position, seed=1, dice=dice)
    game.apply("roll")
    ana = site.upload(game, bots=[1], level="expert")

    # The plain engine plays fewer games out, so its chances would differ.
    assert ok(ana.post("/hint", seat=0, version=1)) == hint(game.view(0)).to_dict()
    play_on([ana])
    assert eventually(lambda: ok(ana.post("/review"))["review"])["boards"]
