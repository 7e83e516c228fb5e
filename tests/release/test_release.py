"""A program written against an earlier release keeps working, and what it stored still opens."""

import json
import pickle
import zipfile
from pathlib import Path

import pytest

import passgo
from release import promises
from release.record import SURFACES

pytestmark = pytest.mark.once

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/games.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def broken(release, surface, folder):
    offered = SURFACES[surface](json.loads((release / "games.json").read_text()), folder)
    return promises.broken(promises.read(release / f"{surface}.json"), offered)


@pytest.mark.parametrize("surface", SURFACES)
def test_all_that_it_offered_is_still_offered(release, surface, tmp_path):
    faults = broken(release, surface, tmp_path)
    assert not faults, "\n".join(faults)


def test_a_change_to_the_real_package_is_caught(monkeypatch, tmp_path):
    monkeypatch.delattr(passgo.Game, "scores")
    monkeypatch.setattr(passgo.Game, "events", lambda game, player, events=passgo.Game.events: events(game, player))
    assert {"game.scores is gone", "game.events > seat is gone"} <= set(broken(RELEASES[0], "python", tmp_path))


@pytest.fixture
def unpickled(release):
    with zipfile.ZipFile(release / "pickles.zip") as archive:
        yield lambda name: pickle.loads(archive.read(name))


def test_its_pickled_game_and_bots_play_on(unpickled):
    game, view = unpickled("game"), unpickled("view")
    assert view.to_dict() == game.view(game.actor).to_dict()
    assert (unpickled("player"), unpickled("decision")) == (view.players[0], view.decision)
    assert unpickled("event") == game.events(0)[-1]
    assert unpickled("action") == "offer 0>1 cash=1000; 1>0 space=1"
    assert isinstance(unpickled("error"), passgo.IllegalAction)
    assert unpickled("policy_bot").choose(view) in game.legal_actions()
    assert game.apply(unpickled("bot").choose(view))


def test_its_pickled_environments_step_as_new_ones_do(unpickled):
    old, new = unpickled("gym_env"), passgo.envs.gym_env("millionaire", ["easy"], offers=False)
    new.reset(seed=1)
    for _ in range(5):
        action = new.action_masks().argmax()
        assert old.step(action)[0].tolist() == new.step(action)[0].tolist()

    old, new = unpickled("aec_env"), passgo.envs.aec_env("millennials", 2, offers=False)
    new.reset(seed=1)
    for _ in range(5):
        action = new.last()[0]["action_mask"].argmax()
        old.step(action)
        new.step(action)
        assert old.state().tolist() == new.state().tolist()
