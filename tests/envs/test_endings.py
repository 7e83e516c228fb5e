"""Rewards, termination and truncation."""

import pytest

import passgo
from passgo.envs import aec_env, gym_env
from support import EDITIONS, millennials, millionaire


def last_words(env):
    """The reward and flags of each agent that leaves now."""
    left = {}
    while env.agents and any((told := env.last()[1:4])[1:]):
        left[env.agent_selection] = told
        env.step(None)
    return left


def against(game, opponents, **options):
    env = gym_env(game.position()["edition"], opponents, rules=game.position().get("rules"), seat=0, **options)
    env.reset(seed=0, options={"game": game})
    return env


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_agent_leaves_once_with_a_flag_and_its_result(edition, wander):
    env = aec_env(edition, 3, offers=False)
    env.reset(seed=6)
    steps = [(env.agent_selection, reward, ended) for _, reward, ended, _ in wander(env, 6, 10_000)]
    (winner,) = env.game.winners
    results = [(f"player_{seat}", 1 if seat == winner else -0.5, True) for seat in range(3)]
    assert sorted(step for step in steps if step[1] or step[2]) == results
    with pytest.raises(passgo.IllegalAction, match="reset"):
        env.step(1)


def test_win_on_anothers_turn_reaches_the_winner(at, take):
    env = at(millionaire({}, {"cash": 999_000, "owns": [3]}), out_of_turn=False)
    take(env, "roll")
    assert last_words(env) == {"player_0": (-1, True, False), "player_1": (1, True, False)}


def test_win_on_a_bots_turn_reaches_the_agent():
    env = against(millionaire({"cash": 999_000, "owns": [3]}, turn=1), ["easy"])
    assert env.step(env.index_of("wait"))[1:4] == (1, True, False)


def test_game_that_ends_before_the_agent_has_a_choice_still_gives_its_result():
    env = against(millionaire({"cash": 999_000, "owns": [3]}, turn=1), ["easy"], out_of_turn=False)
    assert env.action_masks().nonzero()[0].tolist() == [env.index_of("wait")]
    with pytest.raises(passgo.IllegalAction):
        env.step(env.action_names.index("roll"))
    assert env.step(env.action_names.index("wait"))[1:4] == (1, True, False)
    with pytest.raises(passgo.IllegalAction, match="reset"):
        env.step(env.action_names.index("wait"))


def test_bankrupt_agent_terminates_while_the_others_go_on(at, take):
    game = millionaire({"cash": 0}, {"owns": [3]}, {})
    env = at(game, offers=False)
    take(env, "roll", "bankrupt")
    with pytest.raises(passgo.IllegalAction, match="None"):
        take(env, "roll")
    assert last_words(env) == {"player_0": (-0.5, True, False)}
    assert (env.agents, env.last()[1:4]) == (["player_1", "player_2"], (0, False, False))
    take(env, "roll")

    alone = against(game, ["easy", "easy"], skip_forced=True)
    assert alone.step(alone.index_of("wait"))[1:4] == (-0.5, True, False)
    assert not alone.game.over


def test_shared_win_is_split(at, take):
    game = millennials({"at": 5}, {}, {"cash": 1}, rules={"round_limit": 1}, first=1)
    env = at(game, offers=False)
    take(env, "roll")
    assert [reward for reward, *_ in last_words(env).values()] == [0.25, 0.25, -0.5]


def test_limit_on_steps_truncates(at, take):
    env = at(millionaire(), max_steps=2)
    take(env, "roll", "buy")
    assert last_words(env) == dict.fromkeys(["player_0", "player_1"], (0, False, True))
    alone = against(millionaire(), ["easy"], max_steps=2)
    assert [alone.step(alone.index_of(name))[1:4] for name in ("roll", "buy")] == [(0, False, False), (0, False, True)]


def test_end_on_the_last_step_is_no_truncation(at, take):
    env = at(millionaire({}, {"cash": 999_000, "owns": [3]}), out_of_turn=False, max_steps=1)
    take(env, "roll")
    assert last_words(env)["player_1"] == (1, True, False)


@pytest.mark.once
def test_opponent_that_goes_round_in_circles_truncates():
    class Ditherer:
        def choose(self, view):
            return "redeem 9" if "redeem 9" in view.legal_actions() else "mortgage 9"

    game = millionaire({"at": 5}, {"owns": [9]}, rules={"mortgage_any_time": True})
    env = against(game, [Ditherer], offers=False)
    assert env.step(env.index_of("roll"))[1:4] == (0, False, True)


def test_own_reward_adds_up_over_the_steps_of_others(wander):
    def earnings(before, after, seat):
        return after.scores[seat] - before.scores[seat]

    env, totals = aec_env("millionaire", 2, offers=False, reward=earnings), [372_000] * 2
    env.reset(seed=1)
    for _, reward, *_ in wander(env, 1, 10_000):
        totals[int(env.agent_selection[-1])] += reward
    assert totals == env.game.scores
