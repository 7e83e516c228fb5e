"""The action space and its mask."""

import hashlib

import numpy as np
import pytest

import passgo
from passgo.envs import aec_env, gym_env
from support import EDITIONS, PINK, millennials, millionaire, snapshot


def allows(game, seat, text):
    try:
        game.clone().apply(text, seat)
    except passgo.IllegalAction:
        return False
    return True


def deal(seat, other, given, taken):
    sides = [(f"{seat}>{other}", given), (f"{other}>{seat}", taken)]
    return "offer " + "; ".join(f"{side} {items}" for side, items in sides if items)


def documented(game, seat, picked):
    """The text of every action that the manual puts on the menu, by name, without asking the environment."""
    view = game.view(seat)
    players, edition, kind = view.players, view.edition, view.decision.kind
    others = {f"+{step}": (seat + step) % len(players) for step in range(1, len(players))}
    theirs = {space: other for other in others.values() for space in players[other].owns}
    price = {space.number: space.price for space in edition.spaces if space.kind == "property"}
    texts, offers = {}, {}
    if picked is None:
        texts |= {
            str(action): str(action) for action in view.legal_actions() if action.verb not in ("bid", "play swap")
        }
        if kind in ("choose-payee", "choose-payer"):
            texts = {name: text for name, text in texts.items() if not name.startswith("choose")}
            texts |= {f"choose-player {step}": f"choose {other}" for step, other in others.items()}
        for space, other in theirs.items():
            for n in (1, 2, 3):
                offers[f"offer-buy {space} x{n}"] = deal(seat, other, f"cash={n * price[space]}", f"space={space}")
        for step, other in others.items():
            offers[f"offer-buy-card {step}"] = deal(seat, other, f"cash={edition.bail // 2}", "card=jail-free")
            offers[f"offer-sell-card {step}"] = deal(seat, other, "card=jail-free", f"cash={edition.bail // 2}")
    else:
        for space, other in theirs.items():
            texts[f"play swap {space}"] = f"play swap {picked} {space}"
            for n, cash in enumerate(["", f" cash={price[space]}"]):
                offers[f"offer-trade {space} x{n}"] = deal(seat, other, f"space={picked}{cash}", f"space={space}")
        for step, other in others.items():
            for n in (1, 2, 3):
                offers[f"offer-sell {step} x{n}"] = deal(seat, other, f"space={picked}", f"cash={n * price[picked]}")
    texts |= offers if kind in ("roll", "debt") else {}
    return {name: text for name, text in texts.items() if allows(game, seat, text)}


def assert_exact(env, names):
    game, seat = env.game, int(env.agent_selection[-1])
    picks = np.flatnonzero(env.last()[0]["observation"][env.observation_fields["picked"]])
    expected = documented(game, seat, int(picks[0]) if len(picks) else None)
    if not len(picks):
        expected |= {f"pick {s}": f"pick {s}" for s in game.view(seat).players[seat].owns if documented(game, seat, s)}
        expected |= {"wait": "wait"} if seat != game.actor else {}
    assert {name for name in names if not name.startswith("bid")} == set(expected)
    for name, text in expected.items():
        index = env.action_names.index(name)
        assert env.index_of(text) == env.index_of(env.action_of(index)) == index


@pytest.mark.once
@pytest.mark.parametrize(
    ("edition", "players", "rules"),
    [("millionaire", 2, {}), ("millionaire", 4, {"mortgage_any_time": True}), ("millennials", 3, {"sell_to_visit": 1})],
)
def test_mask_is_all_that_the_menu_has_and_the_engine_allows(edition, players, rules, at, legal, wander):
    """From the positions of a game between bots, since random agents seldom build or fall into debt."""
    game, bot, moves = passgo.new_game(edition, players, seed=11, rules=rules), passgo.bot("easy"), 0
    while not game.over:
        if moves % 12 == 0 or game.view(None).decision.kind not in ("roll", "auction", "buy"):
            env = at(game)
            for _, _, terminated, _ in wander(env, moves, 3):
                if not terminated:
                    assert_exact(env, legal(env))
        game.apply(bot.choose(game.view(game.actor)))
        moves += 1


def test_mask_is_exact_for_a_debtor_with_buildings_and_cards(at, legal, take):
    debtor = {"cash": 0, "owns": [*PINK, 1], "cards": ["lifestyle/jail-free"]}
    game = millionaire(debtor, {"cash": 40_000, "owns": [3, 30, 31]}, buildings={"9": 1, "30": 1})
    env = at(game, out_of_turn=False)
    assert_exact(env, legal(env))
    take(env, "roll")
    assert {"sell 9", "mortgage 1", "pick 1", "offer-sell-card +1"} <= set(legal(env))
    assert_exact(env, legal(env))


@pytest.mark.parametrize(
    ("edition", "size", "digest"), [("millionaire", 490, "86d9580dd164"), ("millennials", 346, "fc21c7b46fce")]
)
def test_version_0_of_the_actions_never_changes(edition, size, digest):
    names = aec_env(edition).action_names
    assert (len(names), hashlib.sha256(repr(names).encode()).hexdigest()[:12]) == (size, digest)
    assert aec_env(edition, 2, offers=False, rules={"round_limit": 3}).action_names == names


@pytest.mark.parametrize("edition", EDITIONS)
def test_masked_action_raises_and_changes_nothing(edition):
    aec, gym = aec_env(edition, 2), gym_env(edition)
    for env, mask in (aec, lambda: aec.last()[0]["action_mask"]), (gym, gym.action_masks):
        env.reset(seed=3)
        before = snapshot(env.game), mask().tolist()
        for action in [*np.flatnonzero(mask() == 0), -1, len(mask()), None, 1.0, True, "roll", np.array([1, 2])]:
            with pytest.raises(passgo.IllegalAction):
                env.step(action)
        assert (snapshot(env.game), mask().tolist()) == before


def test_bids_climb_a_ladder_from_the_lowest_to_the_bidders_cash(at, legal, take):
    env = at(millionaire({"at": 6}, {"cash": 40_000}), offers=False)
    take(env, "roll", "pass")
    bids = [env.action_of(env.action_names.index(name)).number for name in legal(env)[1:]]
    assert bids == [1000, 8000, 17_000, 26_000, 31_000, 35_000, 38_000]
    take(env, "bid 90%")
    assert legal(env)[:3] == ["pass", "bid lowest", "bid 100%"]
    with pytest.raises(passgo.IllegalAction, match="not on the menu"):
        env.index_of("bid 33000")


def test_rungs_that_come_to_the_same_bid_are_offered_once(at, legal, take):
    env = at(millionaire(), offers=False)
    take(env, "roll", "pass")
    bids = [env.action_of(env.action_names.index(name)).number for name in legal(env)[1:]]
    assert bids == [1000, 2000, 3000, 4000, 5000, 6000, 7000, 10_000, 15_000, 25_000]


def test_swap_takes_two_steps_and_its_victim_may_veto(at, legal, take):
    raider, victim = {"owns": [1, 9], "cards": ["fortune/swap"]}, {"owns": [12, 30], "cards": ["fortune/veto"]}
    env = at(millionaire(raider, victim), offers=False)
    assert legal(env) == ["roll", "pick 1", "pick 9"]
    env.step(env.index_of("play swap 9 30"))
    assert legal(env) == ["play swap 12", "play swap 30"]
    env.step(env.index_of("play swap 9 30"))
    assert (env.agent_selection, legal(env)) == ("player_1", ["pass", "play veto"])
    take(env, "pass")
    assert env.game.view(0).players[0].owns == (1, 30)


def test_only_a_seat_that_can_do_something_is_asked_before_anothers_roll(at, legal, take):
    game = millionaire({}, {}, {"owns": PINK})
    env = at(game, offers=False)
    assert (env.agent_selection, legal(env)) == ("player_2", ["wait", "build 9", "build 10", "build 11"])
    take(env, "build 9", "wait")
    assert (env.agent_selection, legal(env)) == ("player_0", ["roll"])
    take(env, "roll", "buy")
    assert env.agent_selection == "player_2"
    assert at(game, out_of_turn=False).agent_selection == "player_0"


def test_mortgaging_and_redeeming_cannot_hold_up_anothers_roll(at, take):
    env = at(millionaire({}, {"owns": [9]}, rules={"mortgage_any_time": True}), offers=False)
    take(env, *["mortgage 9", "redeem 9"] * 50)
    assert env.agent_selection == "player_0"


def test_offers_between_agents_end_at_the_rules_limit(at, legal, take):
    env = at(millennials({"owns": [1]}, {}))
    take(env, *["offer-buy 1 x2", "decline"] * 10)
    assert env.agent_selection == "player_0"
    take(env, "pick 1", "offer-sell +1 x3", "accept")
    assert [(player.cash, player.owns) for player in env.game.view(0).players] == [(115, ()), (85, (1,))]
    assert "offer-buy 1 x1" in legal(env)


def test_plain_sample_is_a_legal_move():
    env = gym_env("millionaire")
    env.reset(seed=2)
    env.action_space.seed(2)
    for _ in range(50):
        action = env.action_space.sample()
        assert env.action_masks()[action]
        if any(env.step(action)[2:4]):
            env.reset()
