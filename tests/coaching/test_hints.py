"""Hints know only what their seat knows."""

import pytest

import passgo
from passgo import hint
from passgo.words.advice import worded
from passgo.words.reasons import doing
from random_play import moves, start
from support import EDITIONS, after, legal, millennials, millionaire


def test_hint_gives_the_best_action_a_reason_and_a_chance_for_each_choice():
    game = after(millionaire({"at": 29, "cash": 850_000}, {"at": 28, "cash": 990_000}), "roll")
    advice = hint(game.view(0)).to_dict()
    assert advice["best"] == "collect"
    assert "wins the game" in advice["reason"]
    collect, upgrade = advice["options"]
    assert (collect["chance"], upgrade["action"]) == (1, "upgrade")
    assert upgrade["chance"] < 0.5


def test_every_ride_gets_a_chance_and_the_best_comes_first():
    game = after(millennials({"at": 1}, chips=[1] * 6), "roll")
    options = hint(game.view(0)).options
    assert {str(option.action) for option in options} == legal(game)
    assert [option.chance for option in options] == sorted((option.chance for option in options), reverse=True)


def test_games_that_differ_only_in_secrets_get_the_same_hint():
    game = after(millennials({"at": 2, "chips": [2]}, {"chips": [5, 5, 4]}), "roll")
    twin = game.view(0).sample(3)
    assert twin.position()["players"] != game.position()["players"]
    before = game.position()
    assert hint(twin.view(0)) == hint(game.view(0))
    assert game.position() == before


@pytest.mark.parametrize("seat", [1, None])
def test_hint_is_only_for_the_player_who_has_to_decide(seat):
    with pytest.raises(passgo.PassgoError, match="has to decide"):
        hint(millionaire().view(seat))


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_action_can_be_named_in_a_label_and_in_a_sentence(edition):
    verbs = set()
    for seed in range(40):
        game = start(edition, seed)
        for _ in moves(game, seed, 50):
            view = game.view(game.actor)
            for action in view.legal_actions():
                verbs.add(action.verb)
                assert worded(view, action)
                assert doing(view, action)[0].islower()
    assert len(verbs) > 9


def test_hint_is_public_and_guesses_nothing_in_an_ordinary_game():
    advice = passgo.hint(millionaire().view(0))
    assert (advice.best, advice.guessed) == (passgo.Action.parse("roll"), None)
    assert advice.reason == "Rolling is your only move, unless you offer a deal."
    assert advice.to_dict().keys() == {"best", "reason", "guessed", "options"}


def test_hint_refuses_a_game_in_place_of_a_view():
    with pytest.raises(passgo.PassgoError, match="needs a view"):
        passgo.hint(millionaire())


def test_on_a_real_board_a_hint_says_what_it_guessed():
    game = after(passgo.new_game("millennials", ["Ana", "Bo"], real_board=True, first=0), "roll 1 2")
    assert hint(game.view(0)).guessed.endswith("It guesses what every chip is worth and the order of the cards.")
    advice = hint(after(game, "buy", "roll 1 2").view(0))
    assert str(advice.best) == "roll"
    assert "(yours too)" in advice.guessed
    millionaires = passgo.new_game("millionaire", 2, real_board=True, first=0)
    assert "the 22 Fortune cards still face down" in hint(millionaires.view(0)).guessed


def test_decision_that_is_only_told_has_no_hint():
    game = after(passgo.new_game("millionaire", 2, real_board=True, first=0), "roll 1 2")
    with pytest.raises(passgo.PassgoError, match="nothing to choose now: just say which card was drawn"):
        hint(game.view(0))
