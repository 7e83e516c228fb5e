"""What every bot must do, and what `steady` must keep doing however it is tuned."""

import copy
import pickle
from collections import Counter

import pytest

import passgo
from random_play import moves, start
from support import EDITIONS, after, legal, millennials, millionaire

every_bot = pytest.mark.parametrize("name", ["random", "easy", "steady"])
in_both = pytest.mark.parametrize("edition", EDITIONS)


def finish(game, bots):
    """Returns the actions."""
    actions = []
    while not game.over:
        actions.append(bots[game.actor].choose(game.view(game.actor)))
        game.apply(actions[-1])
        assert len(actions) < 20_000
    return actions


@every_bot
@in_both
@pytest.mark.parametrize("players", [2, 3, 4])
def test_seeded_bots_finish_a_game_and_repeat_it(name, edition, players):
    def run():
        game = passgo.new_game(edition, players, seed=players)
        return finish(game, [passgo.bot(name, seed=seat) for seat in range(players)]), game.winners

    actions, winners = run()
    assert winners
    assert run() == (actions, winners)
    assert name == "steady" or "offer" not in {action.verb for action in actions}


@in_both
def test_bots_act_legally_in_any_position_and_change_nothing_by_thinking(edition):
    bots = [passgo.bot(name, seed=0) for name in ("random", "easy", "steady")]
    for seed in range(30):
        game = start(edition, seed)
        for _ in moves(game, seed, 80):
            before = game.position()
            for seat in () if game.over else range(len(game.scores)):
                for bot in bots:
                    action = (bot.choose if seat == game.actor else bot.interject)(game.view(seat))
                    assert action or seat != game.actor
                    assert action is None or game.clone().apply(action, seat)
            assert game.position() == before


def test_random_picks_any_listed_action_about_as_often():
    game, bot = after(millennials({"at": 1}), "roll"), passgo.bot("random", seed=0)
    picks = Counter(str(bot.choose(game.view(0))) for _ in range(3200))
    assert set(picks) == legal(game)
    assert all(60 < count < 140 for count in picks.values())


def test_copy_of_a_bot_goes_on_choosing_alike():
    view, bot = after(millennials({"at": 1}), "roll").view(0), passgo.bot("random", seed=0)
    bot.choose(view)
    bots = [bot, copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]
    assert len({tuple(bot.choose(view) for _ in range(10)) for bot in bots}) == 1


@in_both
def test_steady_beats_easy(edition):
    games, wins = 300, 0
    for seed in range(games):
        game = passgo.new_game(edition, 2, seed=seed // 2, first=seed % 2)
        finish(game, [passgo.bot("steady", seed=seed), passgo.bot("easy", seed=seed)])
        wins += game.winners == [0]
    assert wins > games / 2 + games**0.5  # two standard errors above an even match


def steadys_answer(game, offer):
    return str(passgo.bot("steady", seed=0).choose(after(game, offer).view(1)))


def test_steady_declines_a_deal_that_hands_over_the_game():
    game = millionaire({"cash": 999_000, "owns": [30, 31]})
    assert steadys_answer(game, "offer 0>1 space=30 space=31; 1>0 cash=1000") == "decline"


def test_steady_accepts_a_deal_that_wins_the_game():
    game = millionaire({}, {"cash": 999_000, "owns": [30, 31]})
    assert steadys_answer(game, "offer 1>0 space=30 space=31; 0>1 cash=1000") == "accept"


@pytest.mark.parametrize("start", [millionaire, millennials])
def test_steady_takes_a_gift_and_gives_none(start):
    assert steadys_answer(start({"owns": [31]}), "offer 0>1 space=31") == "accept"
    assert steadys_answer(start({}, {"owns": [31]}), "offer 1>0 space=31; 0>1 cash=1") == "decline"


def test_steady_collects_a_salary_that_wins():
    game = after(millionaire({"at": 29, "cash": 850_000}), "roll")
    assert str(passgo.bot("steady", seed=0).choose(game.view(0))) == "collect"


def test_steady_ends_an_auction_against_itself_in_a_few_bids():
    game, bot, bids = after(millionaire({"at": 28}), "roll", "pass"), passgo.bot("steady", seed=0), 0
    while game.view(None).decision.kind == "auction":
        bids += sum(event.kind == "bid" for event in game.apply(bot.choose(game.view(game.actor))))
    assert 1 <= bids <= 20
