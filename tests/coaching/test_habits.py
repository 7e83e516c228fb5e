"""Habits, and which moves count as choices."""

import pytest

import passgo
from passgo import review
from passgo.analysis.coaching.habits import Habits
from passgo.analysis.coaching.occasions import occasions
from passgo.analysis.coaching.review import steps_of
from passgo.api.game import record_of
from support import EDITIONS, PINK, after, millennials, millionaire


def choices_in(game):
    found = occasions(steps_of(record_of(game))[0])
    return [(each.seat, each.played and str(each.played)) for each in found]


def habits_of(game, seat=0):
    return {habit.about: habit for habit in review(game).habits if habit.seat == seat}


@pytest.mark.parametrize("edition", EDITIONS)
def test_steady_never_departs_from_itself(edition):
    game, bot = passgo.new_game(edition, 3, seed=4), passgo.bot("steady")
    while not game.over:
        asides = [(bot.interject(game.view(seat)), seat) for seat in range(3) if seat != game.actor]
        game.apply(*next((each for each in asides if each[0]), (bot.choose(game.view(game.actor)), game.actor)))
    seats = [Habits(seat) for seat in range(3)]
    for occasion in occasions(steps_of(record_of(game))[0]):
        seats[occasion.seat].see(occasion, None)
    assert [habits.patterns() for habits in seats] == [[], [], []]
    assert all(habits.choices_made for habits in seats)


def test_auction_is_one_choice_for_each_bidder():
    game = after(millionaire({"at": 6}, {}, {}), "roll", "pass")
    after(game, "bid 1000", "pass", "bid 2000", "bid 3000", "pass", "pass")
    assert choices_in(game) == [(0, "pass"), (2, "pass"), (1, "bid 3000"), (0, "pass")]


def test_auction_that_is_still_open_is_not_judged():
    assert choices_in(after(millionaire({"at": 6}, {}, {}), "roll", "pass", "pass")) == [(0, "pass")]


def test_player_who_never_bids_is_told_so():
    """Bo wins three properties for the lowest bid."""
    game = millionaire({}, {"at": 7}, dice=[1, 1, 1, 1, 1, 2], turn=1)
    for _ in range(3):
        after(game, "roll", "pass", "pass", "bid 1000", "pass")
    assert habits_of(game)["auctions"].text.startswith("You passed on all 3 auctions.")


def test_chances_to_build_in_turn_and_out_of_it_are_one_habit():
    """Ana holds pink and a Free House card, and lets Bo roll twice within reach of it."""
    ana = {"at": 13, "owns": PINK, "cards": ["fortune/free-house"]}
    result = review(after(millionaire(ana, {"at": 1, "owns": [3, 6]}, dice=[1, 2, 1, 1, 1, 2]), *["roll"] * 3))
    told = {habit.about: habit.text for habit in result.habits if habit.seat == 0}
    assert told["building"].startswith("You never built on pink, which you held from turn 1.")
    assert told["cards"].startswith("You left 1 Free House card unplayed.")
    assert (len(result.habits), result.mistakes) == (2, [])
    assert sum(habit.cost for habit in result.habits) == pytest.approx(-result.luck[0].own_choices, abs=1e-3)


def test_purchase_that_could_not_be_afforded_is_no_choice():
    game = after(millennials({"at": 28, "cash": 5}, {}), "roll", "pass")
    assert choices_in(game) == []


def test_offer_that_was_withdrawn_is_no_choice():
    assert choices_in(after(millionaire(), (1, "offer 1>0 cash=300000"), (1, "withdraw"))) == []


def test_offer_that_was_declined_is_only_the_choice_of_who_declined():
    assert choices_in(after(millionaire(), "offer 0>1 cash=300000", "decline")) == [(1, "decline")]


def test_real_board_has_no_choice_in_what_it_is_told():
    game = passgo.new_game("millionaire", 2, real_board=True, first=0)
    after(game, "roll 4 5", "draw fortune/free-house", "pass", "pass", "sold 1 20000", "correct cash 0 5000")
    assert choices_in(game) == [(0, "pass")]
