"""`expert` searches, from its view alone."""

import pytest

import passgo
from passgo.api.view import sight_of
from passgo.bots.bargaining import possible_offers
from passgo.bots.roster import steady_for
from random_play import moves, start
from support import EDITIONS, after, millennials, millionaire

in_both = pytest.mark.parametrize("edition", EDITIONS)


def decisions(edition, count):
    """Games that wait for a real choice."""
    for seed in range(count):
        game = start(edition, seed)
        for number, _ in enumerate(moves(game, seed, 60)):
            if number > seed and not game.over and len(game.legal_actions()) > 1:
                yield game
                break


@in_both
def test_expert_chooses_legally_repeatably_and_alike_whatever_the_secrets(edition):
    games = list(decisions(edition, 6))
    assert len(games) > 3
    for game in games:
        before, view = game.position(), game.view(game.actor)
        action = passgo.bot("expert", seed=1).choose(view)
        assert game.position() == before
        assert passgo.bot("expert", seed=1).choose(view.sample(9).view(game.actor)) == action
        game.apply(action)


def test_expert_rides_to_the_last_destination_and_ends_a_game_that_it_leads():
    game = millennials({"at": 1, "owns": [*range(17, 31, 2)]}, {"owns": [*range(1, 17, 2)], "chips": [1] * 9})
    after(game, "roll")
    while not game.over and game.actor == 0:
        game.apply(passgo.bot("expert", seed=0).choose(game.view(0)))
    assert game.winners == [0]


def test_expert_takes_the_salary_that_wins():
    game = after(millionaire({"at": 29, "cash": 850_000}, {"at": 28, "cash": 990_000}), "roll")
    assert passgo.bot("expert", seed=0).choose(game.view(0)) == "collect"


def offers_weighed(game):
    sight = sight_of(game.view(0))
    return possible_offers(steady_for(sight.edition), sight)


def test_expert_weighs_deals_that_complete_no_colour_until_two_offers_have_been_declined():
    game = millionaire({"owns": [9, 12]}, {"cash": 700_000, "owns": [10, 14]}, dice=[3, 5] * 4)
    for _ in range(2):
        offer = offers_weighed(game)[0]
        assert passgo.bot("steady").choose(after(game.clone(), offer).view(1)) == "accept"
        after(game, offer, "decline", "roll", "roll")
    assert offers_weighed(game) == []
