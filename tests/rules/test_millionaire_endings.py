"""Debts, bankruptcy and winning."""

import pytest

from support import PINK, START, after, asked, built, each, legal, millionaire, payments, play, refuse

TRIBUTE = {"chance": ["tribute"]}


def test_c10_debtor_decides_on_another_players_turn_and_the_debt_pays_itself():
    game = after(millionaire({"at": 15}, {}, {"cash": 0, "owns": [9]}, decks=TRIBUTE), "roll")
    assert asked(game) == (2, "debt")
    assert payments(play(game, "mortgage 9")) == [(None, 2, 20_000), (2, 0, 10_000)]
    assert asked(game) == (1, "roll")


def test_c9_payments_go_in_seat_order_after_the_drawer_and_skip_who_is_out():
    game = millionaire({}, {}, {"at": 15}, {"out": True}, turn=2, decks=TRIBUTE)
    assert payments(play(game, "roll")) == [(0, 2, 10_000), (1, 2, 10_000)]


@pytest.mark.parametrize(("cash", "allowed"), [(44_999, True), (45_000, False)])
def test_m13_bankruptcy_is_only_for_a_debt_that_cannot_be_raised(cash, allowed):
    game = millionaire({"at": 28, "cash": cash, "owns": [9]}, {"owns": [31]})
    refuse(game, "bankrupt", saying="no debt")
    assert ("bankrupt" in legal(after(game, "roll"))) is allowed


def test_m13_creditor_takes_cash_house_money_deeds_and_cards():
    ana = {"at": 27, "cash": 1000, "owns": [1, *PINK], "cards": ["fortune/veto"]}
    game = millionaire(ana, {"owns": [30, 31]}, {}, buildings=built(PINK, 1), mortgaged=[1], dice=[2, 2])
    play(game, "roll", "bankrupt")
    assert each(game, "cash") == [0, START + 1000 + 37_500, START]
    assert (each(game, "owns")[1], each(game, "cards")[1]) == ([1, *PINK, 30, 31], ["fortune/veto"])
    assert (game.position()["buildings"], game.position()["mortgaged"], asked(game)) == ({}, [1], (1, "roll"))
    refuse(game, "offer 0>1 cash=1", 0, "Ana is out")


def test_m13_bank_takes_deeds_back_clean_and_kept_cards_count_as_played():
    ana = {"jail": 2, "cash": 0, "owns": [1], "cards": ["lifestyle/jail-free", "fortune/veto"]}
    game = after(millionaire(ana, {}, {}, mortgaged=[1]), "roll", "bankrupt")
    assert (each(game, "owns"), each(game, "cards"), game.position()["mortgaged"]) == ([[]] * 3, [[]] * 3, [])
    assert (game.position()["decks"]["lifestyle"][-1], asked(game)) == ("jail-free", (1, "roll"))


def test_m14_last_player_left_wins():
    game = after(millionaire({"at": 28, "cash": 0}, {"owns": [31]}), "roll", "bankrupt")
    assert (game.over, game.winners, game.actor) == (True, [1], None)


@pytest.mark.parametrize(("cash", "winners"), [(934_999, []), (935_000, [1])])
def test_m14_million_in_cash_wins_on_anyones_turn(cash, winners):
    assert after(millionaire({"at": 28}, {"cash": cash, "owns": [31]}), "roll").winners == winners


def test_m14_deal_can_win():
    assert after(millionaire({}, {"cash": 999_999}), "offer 0>1 cash=1", "accept").winners == [1]


def test_c12_end_drops_whatever_was_still_to_be_resolved():
    game = after(millionaire({"at": 15, "cash": 990_000}, {}, {}, decks=TRIBUTE), "roll")
    assert (game.winners, game.scores) == ([0], [1_000_000, START - 10_000, START])
    assert (legal(game), legal(game, 1)) == (set(), set())
    refuse(game, "roll", saying="over")
