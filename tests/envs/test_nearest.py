"""The nearest index, for an action that is not on the menu."""

import pytest

import passgo
from support import EDITIONS, after, millionaire


def env_at(game, **options):
    env = passgo.envs.aec_env("millionaire", players=2, out_of_turn=False, **options)
    env.reset(options={"game": game})
    return env


@pytest.mark.parametrize(
    ("bid", "nearest"), [(1000, 1000), (3000, 1000), (130_000, 127_000), (150_000, 153_000), (372_000, 340_000)]
)
def test_a_bid_gets_the_nearest_that_is_legal(bid, nearest):
    env = env_at(after(millionaire({"at": 27}), "roll", "pass"))
    assert env.action_of(env.index_of(f"bid {bid}", nearest=True)) == f"bid {nearest}"


def test_an_offer_gets_the_same_goods_at_the_nearest_price_in_as_many_steps_as_that_takes():
    env = env_at(millionaire({"owns": [9]}, {"owns": [30]}))
    assert env.action_names[env.index_of("offer 0>1 cash=300000; 1>0 space=30", nearest=True)] == "offer-buy 30 x2"
    for name in ("pick 9", "offer-trade 30 x0"):
        index = env.index_of("offer 0>1 space=9 cash=1000; 1>0 space=30", nearest=True)
        assert env.action_names[index] == name
        env.step(index)


@pytest.mark.parametrize("action", ["bid 5000", "buy", "offer 0>1 cash=1000", "offer 0>1 space=30", "nonsense"])
def test_what_is_illegal_or_like_nothing_is_still_refused(action):
    with pytest.raises(passgo.IllegalAction, match="No index"):
        env_at(millionaire({}, {"owns": [30]})).index_of(action, nearest=True)


@pytest.mark.parametrize("edition", EDITIONS)
def test_steady_can_be_imitated_through_whole_games(edition):
    env, steady = passgo.envs.gym_env(edition, ["easy", "easy"]), passgo.bot("steady")
    for seed in range(2):
        env.reset(seed=seed)
        done = False
        while not done:
            view = env.game.view(env.seat)
            action = steady.choose(view) if view.actor == env.seat else steady.interject(view) or "wait"
            _, _, done, _, _ = env.step(env.index_of(action, nearest=True))
        assert env.game.over or env.game.view(None).players[env.seat].out
