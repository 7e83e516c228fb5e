"""Seeds, copies, saved games and text."""

import copy
import json
import pickle
import random
import shutil

import numpy as np
import pytest

import passgo
from passgo.api.game import record_of
from passgo.cli.main import run
from passgo.envs import aec_env, gym_env
from support import EDITIONS, millennials, millionaire

COPIERS = [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]


def any_legal(observation, mask, rng):
    return rng.choice(np.flatnonzero(mask))


def play(env, steps):
    chance, told = random.Random(0), []
    for _ in range(steps):
        seen, *rest, _ = env.step(chance.choice(np.flatnonzero(env.action_masks())))
        told.append((seen.tobytes(), *rest))
        if any(rest[1:]):
            env.reset()
    return told


@pytest.mark.parametrize("edition", EDITIONS)
def test_seed_repeats_an_episode_and_the_next_with_their_opponents(edition):
    env = gym_env(edition, ["random", passgo.bot("random"), any_legal], offers=False, rules={"round_limit": 2})
    runs = []
    for seed in (8, 8, 9):
        env.reset(seed=seed)
        runs.append(play(env, 40))
    assert runs[0] == runs[1] != runs[2]
    assert any(terminated for _, _, terminated, _ in runs[0])


def test_resets_after_a_seed_deal_new_games_in_a_fixed_order():
    env, games = aec_env("millennials"), []
    for seed in (1, None, None) * 2:
        env.reset(seed=seed)
        games.append(json.dumps(env.game.position()))
    assert games[:3] == games[3:]
    assert len(set(games)) == 3


def test_agent_gets_every_seat_unless_it_is_given_one():
    drawn, given = (gym_env("millennials", ["easy", "easy"], seat=seat) for seat in (None, 2))
    assert {drawn.reset(seed=seed)[1]["seat"] for seed in range(30)} == {0, 1, 2}
    assert {given.reset(seed=seed)[1]["seat"] for seed in range(4)} == {2}


@pytest.mark.parametrize("copier", COPIERS)
def test_copy_in_mid_auction_goes_on_alike_and_apart(copier, at, take, wander):
    env = at(millionaire({}, {}, {}, rules={"round_limit": 30}))
    take(env, "roll", "pass", "bid 50%")
    twin = copier(env)
    assert twin.game.view(None).decision.amount == 2000
    ours, theirs = ([seen["observation"].tobytes() for seen, *_ in wander(one, 3, 60)] for one in (env, twin))
    assert ours == theirs


@pytest.mark.parametrize("copier", COPIERS)
def test_copy_keeps_a_picked_property_and_who_has_waited(copier, at, take, legal):
    env = at(millennials({"owns": [1]}, {}))
    take(env, "wait", "pick 1")
    twin = copier(env)
    assert legal(twin) == legal(env) == ["offer-sell +1 x1", "offer-sell +1 x2", "offer-sell +1 x3"]
    take(twin, "offer-sell +1 x1", "decline")
    assert twin.agent_selection == "player_0"


@pytest.mark.parametrize("copier", COPIERS)
def test_copy_keeps_its_opponents_chance_and_outlives_the_edition_file(copier, classic, tmp_path):
    path = shutil.copy(classic, tmp_path)
    env = gym_env(path, ["random", any_legal], offers=False, max_steps=30)
    (tmp_path / classic.name).unlink()
    env.reset(seed=2)
    play(env, 10)
    twin = copier(env)
    assert play(env, 40) == play(twin, 40)


@pytest.mark.parametrize("edition", EDITIONS)
def test_saved_episode_verifies_and_opens_with_its_bots(edition, tmp_path, capsys):
    env, path = gym_env(edition, ["steady", any_legal], seat=0), tmp_path / "episode.json"
    env.reset(seed=5)
    play(env, 40)
    env.save(path)
    assert passgo.load(path).position() == env.game.position()
    assert run(["verify", str(path)]) == 0
    assert "sound" in capsys.readouterr().out
    assert [bot and bot.level for bot in record_of(passgo.load(path)).bots] == [None, "steady", None]


def test_text_tells_the_last_step_and_no_secret(at, take):
    env = at(millennials({}, {"owns": [3]}, chips=[5, 4, 1]), offers=False, render_mode="ansi")
    take(env, "roll")
    text = env.render()
    assert "pays Bo M5 to visit it" in text
    assert "  Bo: M105, on GO, 1 chip, owns Friend's Couch\n" in text
    assert "worth" not in text
