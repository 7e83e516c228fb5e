"""What an agent sees, and the whole state."""

import hashlib

import numpy as np
import pytest

import passgo
from passgo.envs import aec_env
from support import EDITIONS, PINK, after, built, millennials, millionaire


def seen_by(env, seat):
    values = env.observe(f"player_{seat}")["observation"]
    return {name: values[field] for name, field in env.observation_fields.items()}


def marked(values):
    return np.flatnonzero(values).tolist()


def test_each_seat_sees_the_table_from_its_own_side(at):
    ana, bo = {"cash": 500_000, "owns": PINK, "mover": 3}, {"at": 8, "jail": 1, "owns": [12]}
    env = at(millionaire(ana, bo, {"cash": 0}, buildings=built(PINK, 1), mortgaged=[12]), out_of_turn=False)
    seen = seen_by(env, 1)
    assert seen["cash"] == pytest.approx([0.372, 0, 0.5, 0])
    assert seen["playing"].tolist() == [1, 1, 1, 0]
    assert seen["jail"] == pytest.approx([2 / 3, 0, 0, 0])
    assert [marked(row) for row in seen["owns"].reshape(4, -1)] == [[12], [], PINK, []]
    assert (marked(seen["turn"]), marked(seen["mortgaged"]), marked(seen["rent"])) == ([2], [12], PINK)
    assert (seen["buildings"][9], seen["rent"][9]) == pytest.approx((0.2, 0.05))
    assert seen_by(env, 0)["cash"] == pytest.approx([0.5, 0.372, 0, 0])


def test_observation_follows_each_house_that_is_built(at, take):
    env = at(millionaire({"owns": PINK}), offers=False)
    for space in PINK:
        assert seen_by(env, 0)["buildings"][space] == 0
        take(env, f"build {space}")
        assert seen_by(env, 0)["buildings"][space] == pytest.approx(0.2)


def test_any_offer_is_shown_in_full_to_the_one_who_answers(at):
    game = millennials({"owns": [1, 5]}, {"owns": [9], "cards": ["chance/jail-free"]})
    seen = seen_by(at(after(game, "offer 0>1 cash=7 space=1 space=5; 1>0 space=9 card=jail-free")), 1)
    assert [marked(row) for row in seen["would_get"].reshape(4, -1)] == [[1, 5], [9], [], []]
    assert seen["deal_cash"] == pytest.approx([0.07, -0.07, 0, 0])
    assert (seen["deal_cards"].tolist(), marked(seen["other"])) == ([-1, 1, 0, 0], [1])


def test_house_rules_show_in_the_observation(at):
    rules = {"free_parking_pot": True, "round_limit": 10, "chips_face_up": True}
    seen = seen_by(at(millennials({}, {"chips": [3, 5]}, rules=rules, pot=30, round=4)), 0)
    assert marked(seen["rules"]) == [0, 2, 7]
    assert (seen["pot"][0], seen["round"][0], seen["chip_total"][1]) == pytest.approx((0.3, 0.4, 8 / 80))


@pytest.mark.parametrize("edition", EDITIONS)
def test_secrets_change_the_whole_state_and_never_an_observation_or_a_mask(edition, at):
    game, bot = passgo.new_game(edition, 3, seed=4), passgo.bot("easy")
    for moves in range(60):
        game.apply(bot.choose(game.view(game.actor)))
        if moves % 6 == 0:
            agent = f"player_{game.actor}"
            real, other = (at(one, out_of_turn=False) for one in (game, game.view(game.actor).sample(moves)))
            assert all(np.array_equal(real.observe(agent)[key], other.observe(agent)[key]) for key in real.last()[0])
            assert not np.array_equal(real.state(), other.state())


def test_whole_state_holds_every_hand_and_the_order_of_the_pile(at):
    env = at(millennials({"chips": [1]}, {"chips": [5, 3]}, chips=[-2, 5, 1]))
    state = {name: env.state()[field] for name, field in env.state_fields.items()}
    assert state["chip_total"] == pytest.approx([1 / 80, 8 / 80, 0, 0])
    assert state["pile"][:4] == pytest.approx([-0.4, 1, 0.2, 0])
    assert seen_by(env, 0)["chip_total"] == pytest.approx([1 / 80, 0, 0, 0])


def test_vast_sums_stay_within_the_space(at):
    env = at(after(millennials({"cash": 10**12}), "offer 0>1 cash=999999999"))
    assert env.observation_space("player_1").contains(env.observe("player_1"))
    assert env.state_space.contains(env.state())


@pytest.mark.parametrize("length", [16, 60])
@pytest.mark.parametrize("edition", EDITIONS)
def test_smallest_and_largest_boards_play_within_their_spaces(edition, length, tmp_path, wander):
    places = [f'{n} = {{ name = "Place {n}", colour = "brown", price = {n}000 }}' for n in range(2, length)]
    decks = "[decks.fortune]\nname = 'Fortune'\ncards.swap = { copies = 9, keep = 'swap' }" * (edition == "millionaire")
    lines = [f'extends = "{edition}"', 'replace = ["board", "decks"]', "[board]", '0 = { kind = "go" }']
    path = tmp_path / "box.toml"
    path.write_text("\n".join([*lines, '1 = { kind = "jail" }', *places, decks]))
    env = aec_env(path, 3, rules={"starting_cash": 500_000})
    env.reset(seed=1)
    assert all(env.observation_space("player_0").contains(seen) for seen, *_ in wander(env, 1, 200))
    assert env.state_space.contains(env.state())
    assert f"choose {length - 1}" in env.action_names


@pytest.mark.parametrize(("edition", "digest"), [("millionaire", "3f9e0a0fdd32"), ("millennials", "d7729090c68c")])
def test_version_0_of_a_seeded_episode_never_changes(edition, digest, wander):
    env, episode = aec_env(edition, 3), hashlib.sha256()
    env.reset(seed=1)
    for seen, *_ in wander(env, 1, 600):
        episode.update(seen["observation"].astype("<f4").tobytes() + seen["action_mask"].tobytes())
    episode.update(repr(env.state_fields).encode() + env.state().astype("<f4").tobytes())
    assert episode.hexdigest()[:12] == digest
