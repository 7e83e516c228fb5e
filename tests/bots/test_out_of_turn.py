"""Every way to play asks bots in the same order before a roll."""

import pytest

import passgo
from passgo.api.bot_turns import next_bot_move
from passgo.api.game import record_of
from passgo.envs import gym_env
from passgo.records.record import BotSeat
from support import millionaire


@pytest.fixture
def asked():
    return []


@pytest.fixture
def listener(asked):
    class Listener:
        choose = passgo.bot("easy").choose

        def interject(self, view):
            asked.append((view.actor, view.seat))

    return Listener


def test_a_simulation_asks_round_the_table_from_the_roller(asked, listener):
    passgo.simulate("millionaire", [listener] * 4, 1, seed=1, max_turns=4)
    assert [seat for roller, seat in asked if roller == 2][:3] == [3, 0, 1]


def test_an_environment_asks_round_the_table_from_the_roller(asked, listener):
    env = gym_env("millionaire", [listener] * 3, seat=2)
    env.reset(seed=1, options={"game": millionaire({}, {}, {}, {}, turn=2)})
    assert asked == [(2, 3), (2, 0), (2, 1)]


def test_at_a_table_the_bot_after_the_roller_acts_first():
    game = millionaire({"owns": [9, 10, 11]}, {"at": 5}, {"owns": [12, 14, 15]}, turn=1)
    record_of(game).bots = (BotSeat("steady", 0), None, BotSeat("steady", 0))
    assert all(passgo.bot("steady").interject(game.view(seat)) for seat in (0, 2))
    assert next_bot_move(game).seat == 2
