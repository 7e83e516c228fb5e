"""`expert` searches, from its view alone."""

import pytest

import passgo
from passgo.api.view import sight_of
from passgo.bots.bargaining import possible_offers
from passgo.bots.expert import Expert
from passgo.bots.roster import planner_for, steady_for
from passgo.core import actions
from passgo.core.chance import seeded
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


def test_expert_builds_out_of_turn_where_the_rent_would_ruin_the_roller():
    game = millionaire({"at": 3, "cash": 45_000}, {"cash": 300_000, "owns": [9, 10, 11]})
    assert passgo.bot("expert", seed=0).interject(game.view(1)).verb == "build"


def test_expert_takes_a_street_in_the_rollers_way_though_it_completes_no_colour():
    game = millionaire({"at": 19, "owns": [31]}, {"cards": ["fortune/take"]}, {}, {})
    assert passgo.bot("expert", seed=0).interject(game.view(1)) == "play take 31"


def test_expert_takes_a_bargain_at_auction_and_leaves_what_is_too_dear():
    def answer(bid):
        game = after(millionaire({"at": 6}, {}, {}, fortune={}, dice=[1, 2]), "roll", "pass", f"bid {bid}")
        return passgo.bot("expert", seed=0).choose(game.view(2)).verb

    assert (answer(1000), answer(200_000)) == ("bid", "pass")


@pytest.mark.parametrize(("make", "space", "step"), [(millionaire, 12, 20_000), (millennials, 13, 8)])
def test_expert_sells_no_cheaper_than_steady_however_often_it_is_asked(make, space, step):
    def accepts(level, price, seed=0):
        game = after(make({}, {"owns": [space]}, {}, {}), f"offer 0>1 cash={price}; 1>0 space={space}")
        return passgo.bot(level, seed=seed).choose(game.view(1)) == "accept"

    for price in range(step, 13 * step, step):
        (answer,) = {accepts("expert", price, seed) for seed in range(3)}
        assert accepts("steady", price) or not answer
    assert answer


def test_expert_still_searches_by_rules_that_it_has_not_learned():
    game = millionaire({"at": 29, "cash": 850_000}, {"at": 28, "cash": 990_000}, rules={"round_limit": 9})
    sight = sight_of(after(game, "roll").view(0))
    planner = planner_for(sight.edition)
    upgrade_first = [actions.UPGRADE, actions.COLLECT]
    assert planner.estimate is None
    assert Expert(planner, seeded(0), 4).best_of(upgrade_first, sight) == "collect"
