"""Offers and their answers."""

import pytest

from support import PINK, START, after, asked, built, each, legal, millennials, millionaire, play, refuse

in_both = pytest.mark.parametrize("start", [millionaire, millennials])


def test_c11_accepted_deal_moves_cash_deeds_and_cards_at_once():
    game = millionaire({"owns": [9, 10]}, {"owns": [12], "cards": ["lifestyle/jail-free"]})
    play(game, "offer 0>1 cash=20001 space=9 space=10; 1>0 space=12 card=jail-free")
    assert (each(game, "cash"), asked(game)) == ([START, START], (1, "deal"))
    play(game, "accept")
    assert each(game, "cash") == [START - 20_001, START + 20_001]
    assert (each(game, "owns"), each(game, "cards")) == ([[12], [9, 10]], [["lifestyle/jail-free"], []])
    assert asked(game) == (0, "roll")


@in_both
@pytest.mark.parametrize("answer", [(1, "decline"), (0, "withdraw")])
def test_c11_open_offer_stops_play_and_a_refused_one_moves_nothing(start, answer):
    game = after(start({"owns": [9]}, {}, {}), "offer 0>1 space=9")
    assert [legal(game, seat) for seat in range(3)] == [{"withdraw"}, {"accept", "decline"}, set()]
    refuse(game, "offer 2>1 cash=1", 2)
    play(game, answer)
    assert (each(game, "owns"), asked(game)) == ([[9], [], []], (0, "roll"))


@in_both
@pytest.mark.parametrize(
    ("offer", "cause"),
    [
        ("offer", "empty"),
        ("offer 1>2 cash=1", "Ana must be a party"),
        ("offer 0>1 cash=51", "Ana has M?50"),
        ("offer 0>1 cash=0", "above zero"),
        ("offer 0>1 space=11", "Ana does not own"),
        ("offer 0>1 space=9 space=9", "twice"),
        ("offer 0>1 space=8", "Nobody can own"),
        ("offer 0>1 card=jail-free", "no jail-free"),
        ("offer 0>1 card=veto", "cannot be traded"),
        ("offer 0>1 chip=1", "cannot be traded"),
        ("offer 0>0 cash=1", "both giver and taker"),
        ("offer 0>3 cash=1", "no seat 3"),
    ],
)
def test_c11_l4_impossible_offer_is_refused_with_the_cause(start, offer, cause):
    refuse(start({"cash": 50, "owns": [9]}, {}, {}), offer, saying=cause)


@in_both
def test_c11_each_player_has_ten_offers_in_a_turn(start):
    game = after(start(dice=[3, 5]), *[(1, "offer 1>0 cash=1"), "decline"] * 10)
    refuse(game, "offer 1>0 cash=1", 1, "10 offers")
    play(game, "offer 0>1 cash=1", "decline", "roll", "offer 1>0 cash=1")
    assert asked(game) == (0, "deal")


def test_m12_deal_has_two_parties_no_built_colour_and_comes_before_a_roll():
    game = millionaire({"owns": PINK}, {}, {}, buildings=built(PINK, 1, 0, 0))
    refuse(game, "offer 0>1 cash=1; 0>2 cash=1", saying="two parties")
    refuse(game, "offer 0>1 space=10", saying="Dream Avenue.*buildings")
    refuse(after(game, "roll"), "offer 0>1 cash=1", saying="before a roll")


def test_m12_debtor_may_offer_only_a_deal_that_leaves_the_debt_payable():
    game = after(millionaire({"at": 28, "cash": 0, "owns": [9]}, {"owns": [31]}, {}), "roll")
    refuse(game, "offer 0>2 space=9; 2>0 cash=64999", saying="could not pay the 65,000")
    refuse(game, "offer 2>0 cash=65000", 2)
    play(game, "offer 0>2 space=9; 2>0 cash=65000", "accept")
    assert each(game, "cash") == [0, START + 65_000, START - 65_000]


def test_m11_mortgaged_property_changes_hands_mortgaged_and_with_no_fee():
    game = after(millionaire({"owns": [9]}, mortgaged=[9]), "offer 0>1 space=9", "accept")
    assert (each(game, "owns"), game.position()["mortgaged"], each(game, "cash")) == ([[], [9]], [9], [START] * 2)


def test_l8_four_parties_answer_in_seat_order_in_the_middle_of_a_decision():
    game = after(millennials({}, {}, {}, {}), "roll", (2, "offer 2>1 cash=1; 1>0 cash=2; 0>3 cash=4"))
    for seat in (3, 0, 1):
        assert (asked(game), each(game, "cash")) == ((seat, "deal"), [100] * 4)
        play(game, "accept")
    assert (each(game, "cash"), asked(game)) == ([98, 99, 99, 104], (0, "buy"))


def test_l8_debtor_gives_no_cash_and_may_not_become_unable_to_pay():
    game = after(millennials({"at": 7, "cash": 5, "owns": [31]}, decks={"chest": ["pay-25"]}), "roll")
    refuse(game, "offer 0>1 cash=1", saying="no cash")
    refuse(game, "offer 0>1 space=31; 1>0 cash=19", saying="M25")
    play(game, "offer 0>1 space=31; 1>0 cash=20", "accept")
    assert (each(game, "cash"), asked(game)) == ([0, 80], (1, "roll"))
