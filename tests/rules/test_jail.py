"""Going to Jail and leaving it."""

import pytest

from support import after, asked, each, legal, millennials, millionaire, payments, play, refuse

in_both = pytest.mark.parametrize("start", [millionaire, millennials])
with_bail = pytest.mark.parametrize(("start", "bail"), [(millionaire, 50_000), (millennials, 15)])


@in_both
def test_c4_go_to_jail_pays_no_salary_and_ends_a_doubles_turn(start):
    game = start({"at": 20}, dice=[2, 2])
    assert payments(play(game, "roll")) == []
    assert (each(game, "at")[0], each(game, "jail")[0], game.actor) == (8, 0, 1)


@with_bail
def test_c5_m15_l1_bail_is_followed_by_an_ordinary_turn_with_doubles(start, bail):
    game = start({"jail": 0}, dice=[4, 4])
    assert payments(play(game, "bail", "roll")) == [(0, None, bail)]
    assert (each(game, "at")[0], asked(game)) == (16, (0, "roll"))


@in_both
def test_c5_doubles_free_a_prisoner_who_gets_no_further_roll(start):
    game = start({"jail": 2}, dice=[4, 4])
    assert payments(play(game, "roll")) == []
    assert (each(game, "at")[0], each(game, "jail")[0], game.actor) == (16, None, 1)


@in_both
@pytest.mark.parametrize("failed", [0, 1])
def test_c5_failed_roll_keeps_a_prisoner_in(start, failed):
    game = after(start({"jail": failed}), "roll")
    assert (each(game, "at")[0], each(game, "jail")[0], game.actor) == (8, failed + 1, 1)


@with_bail
def test_c5_third_failed_roll_costs_the_bail_and_moves(start, bail):
    game = start({"jail": 2}, dice=[3, 5])
    assert payments(play(game, "roll")) == [(0, None, bail)]
    assert (each(game, "at")[0], each(game, "jail")[0], game.actor) == (16, None, 1)


def test_c5_no_card_pays_a_forced_bail():
    prisoner = {"jail": 2, "cash": 0, "owns": [31], "cards": ["lifestyle/jail-free"]}
    game = after(millionaire(prisoner, dice=[3, 5]), "roll")
    refuse(game, "play jail-free")
    assert each(game, "at")[0] == 8
    play(game, "mortgage 31")
    assert (each(game, "at")[0], each(game, "cash")[0]) == (16, 15_000)


@pytest.mark.parametrize(("held", "other"), [("chance", "chest"), ("chest", "chance")])
def test_c8_card_held_longest_is_played_first_and_goes_under_its_own_deck(held, other):
    game = after(millennials({"jail": 0, "cards": [f"{held}/jail-free", f"{other}/jail-free"]}), "play jail-free")
    assert (each(game, "cards")[0], game.position()["decks"][held][-1]) == ([f"{other}/jail-free"], "jail-free")
    assert (each(game, "jail")[0], asked(game)) == (None, (0, "roll"))


def test_m15_bail_may_be_chosen_only_if_it_can_be_raised():
    refuse(millionaire({"jail": 0, "cash": 29_000, "owns": [9]}), "bail", saying="50,000")
    game = after(millionaire({"jail": 0, "cash": 30_000, "owns": [9]}), "bail")
    assert (asked(game), legal(game)) == ((0, "debt"), {"mortgage 9"})
    play(game, "mortgage 9")
    assert (each(game, "cash")[0], each(game, "jail")[0], asked(game)) == (0, None, (0, "roll"))


def test_c5_bail_in_millennials_needs_the_cash():
    refuse(millennials({"jail": 0, "cash": 14, "owns": [31]}), "bail", saying="M15.*M14")


@pytest.mark.parametrize(("action", "dice"), [("bail", []), ("play jail-free", []), ("roll", [4, 4]), ("roll", [3, 5])])
def test_l6_every_way_out_of_jail_earns_a_chip(action, dice):
    game = millennials({"jail": 2, "cards": ["chest/jail-free"]}, chips=[5, 1], dice=dice)
    assert each(after(game, action), "chips") == [[5], []]
