"""Buying, auctions, rent, buildings and mortgages."""

import pytest

from support import PINK, START, after, asked, built, each, legal, levels, millionaire, payments, play, refuse

# Eight spaces with four houses each take all 32.
EIGHT = [1, 3, 4, 6, 7, 12, 14, 15]


def auction(*players):
    """For Castle View, which Ana has passed on."""
    return after(millionaire({"at": 6, **players[0]}, *players[1:]), "roll", "pass")


def test_m4_buying_needs_the_list_price():
    refuse(after(millionaire({"at": 6, "cash": 34_999}), "roll"), "buy", saying="Castle View costs 35,000")
    game = after(millionaire({"at": 6, "cash": 35_000}), "roll", "buy")
    assert (each(game, "cash")[0], each(game, "owns")[0]) == (0, [9])


def test_m5_bidding_goes_round_until_all_others_have_passed_since_the_bid():
    game = auction({}, {"jail": 0}, {})
    for seat, action in [(1, "pass"), (2, "bid 1000"), (0, "pass"), (1, "bid 50000"), (2, "pass"), (0, "pass")]:
        assert asked(game) == (seat, "auction")
        play(game, action)
    assert (each(game, "owns"), each(game, "cash")) == ([[], [9], []], [START, START - 50_000, START])


@pytest.mark.parametrize(("bid", "cause"), [(0, "lowest"), (5000, "6,000"), (6500, "1,000"), (21_000, "20,000")])
def test_m5_bid_is_in_thousands_above_the_last_and_within_cash(bid, cause):
    game = after(auction({"cash": 20_000}), "bid 5000")
    refuse(game, f"bid {bid}", saying=cause)
    assert "bid 6000" in legal(game)


def test_m5_property_that_nobody_bids_for_stays_unowned():
    game = after(auction({}), "pass", "pass")
    assert (each(game, "owns"), asked(game)) == ([[], []], (1, "roll"))


@pytest.mark.parametrize(("mortgaged", "paid"), [([10], [(0, 1, 40_000)]), ([9], [])])
def test_m6_owner_in_jail_earns_double_rent_beside_a_mortgage_but_none_on_it(mortgaged, paid):
    game = millionaire({"at": 6}, {"jail": 0, "owns": PINK}, mortgaged=mortgaged)
    assert payments(play(game, "roll")) == paid


def test_m7_anyone_builds_and_redeems_before_a_roll_but_not_during_a_decision():
    game = millionaire({}, {"jail": 0, "owns": [*PINK, 30, 31]}, mortgaged=[30, 31])
    play(game, (1, "build 9"), (1, "redeem 30"))
    assert (levels(game, 9), game.position()["mortgaged"], asked(game)) == ([1], [31], (0, "roll"))
    play(game, "roll")
    refuse(game, "build 10", 1, "before a roll")
    refuse(game, "redeem 31", 1, "before a roll")


@pytest.mark.parametrize(
    ("ana", "board", "cause"),
    [
        ({"owns": [9, 10]}, {}, "needs every pink"),
        ({"owns": []}, {}, "Ana does not own Castle View"),
        ({"cash": 24_999}, {}, "costs 25,000"),
        ({}, {"mortgaged": [11]}, "Palace Gardens is mortgaged"),
        ({}, {"buildings": {"9": 1}}, "Dream Avenue needs a house before Castle View gets a second"),
        ({}, {"buildings": built(PINK, 5)}, "has a hotel"),
        ({}, {"buildings": built(EIGHT, 4)}, "no houses"),
        ({}, {"buildings": built(PINK, 4) | built([*EIGHT[2:], 17, 19, 20, 21, 22, 23], 5)}, "no hotels"),
    ],
)
def test_m8_building_is_refused_with_the_cause(ana, board, cause):
    game = millionaire({"owns": PINK, **ana}, {"owns": [*EIGHT, 17, 19, 20, 21, 22, 23]}, **board)
    refuse(game, "build 9", saying=cause)


def test_m8_hotel_returns_four_houses_to_the_bank():
    game = millionaire({"owns": PINK}, {"owns": EIGHT}, buildings=built(EIGHT, 4))
    play(game, (1, "build 1"), "build 9", "build 10", "build 11", "build 9")
    refuse(game, "build 10", saying="no houses")


def test_m9_money_is_raised_only_while_short_of_what_is_in_front_of_the_player():
    game = millionaire({"at": 6, "cash": 15_000, "owns": [12, 17]}, {"cash": 0, "owns": [31]})
    refuse(game, "mortgage 12", saying="only when short")
    play(game, "roll")
    refuse(game, "mortgage 31", 1)
    play(game, "mortgage 12")
    assert legal(game) == {"buy", "pass"}


@pytest.mark.parametrize(("standing", "allowed"), [(34_000, True), (35_000, False)])
def test_m9_bidder_raises_money_only_up_to_the_list_price(standing, allowed):
    game = after(auction({"cash": 0, "owns": [31]}), f"bid {standing}")
    assert ("mortgage 31" in legal(game)) is allowed


def in_debt(pink, others=None):
    """Ana, with these buildings on pink, owes 130,000."""
    buildings = built(PINK, *pink) | (others or {})
    game = millionaire({"at": 28, "cash": 0, "owns": PINK}, {"owns": [*EIGHT, 30, 31]}, buildings=buildings)
    return after(game, "roll")


def test_m10_selling_is_even_and_a_hotel_steps_down_to_four_houses():
    game = in_debt([5, 4, 4])
    refuse(game, "sell 10", saying="Castle View has more")
    play(game, "sell 9")
    assert (levels(game, *PINK), each(game, "cash")[0]) == ([4, 4, 4], 12_500)


@pytest.mark.parametrize(
    ("pink", "others", "left"),
    [
        ([5, 5, 5], built(EIGHT, 4), [0, 0, 0]),
        ([5, 5, 5], built(EIGHT, 4) | built([1, 3], 3), [0, 1, 1]),
        ([5, 4, 4], built(EIGHT[2:], 4), [2, 3, 3]),
        ([5, 5, 4], built(EIGHT[2:], 4) | {"1": 1}, [2, 2, 3]),
    ],
)
def test_m10_in_a_shortage_the_colour_shares_the_houses_and_every_step_is_paid(pink, others, left):
    game = in_debt(pink, others)
    raised = sum(amount for _, payee, amount in payments(play(game, "sell 9")) if payee == 0)
    assert (levels(game, *PINK), raised) == (left, (sum(pink) - sum(left)) * 12_500)


def test_m11_only_the_mortgaged_space_itself_must_be_unbuilt():
    game = in_debt([1, 0, 0])
    refuse(game, "mortgage 9", saying="buildings on Castle View")
    refuse(after(game, "mortgage 10"), "mortgage 10", saying="already")


def test_m11_redeeming_needs_a_mortgage_and_the_cash():
    game = millionaire({"cash": 19_999, "owns": [1, 9]}, mortgaged=[9])
    refuse(game, "redeem 9", saying="20,000")
    refuse(game, "redeem 1", saying="not mortgaged")
