"""Destinations, chips, Bike Share, debts and the end."""

import pytest

from box import DESTINATIONS
from support import after, asked, each, legal, millennials, play, refuse

PILE = [5, -2, 1]
ALL_BUT_3 = sorted(set(DESTINATIONS) - {3})


@pytest.mark.parametrize(("answer", "owns"), [("buy", [3]), ("pass", [])])
def test_l2_discovering_earns_no_chip_and_passing_starts_no_auction(answer, owns):
    game = after(millennials(), "roll", answer)
    assert (each(game, "owns"), each(game, "chips"), asked(game)) == ([owns, []], [[], []], (1, "roll"))


def test_l3_visitor_pays_and_takes_a_chip_before_the_owner():
    game = after(millennials({"cash": 5}, {"owns": [3]}, chips=PILE), "roll")
    assert (each(game, "cash"), each(game, "chips")) == ([0, 105], [[5], [-2]])


def test_l3_owner_in_jail_is_paid_but_takes_no_chip():
    game = after(millennials({}, {"owns": [3], "jail": 0}, chips=PILE), "roll")
    assert (each(game, "cash"), each(game, "chips")) == ([95, 105], [[5], []])


def test_l3_visitor_short_of_the_cost_pays_and_sells_nothing():
    game = after(millennials({"cash": 4, "owns": [31]}, {"owns": [3]}), "roll")
    assert (each(game, "cash"), each(game, "chips"), asked(game)) == ([4, 100], [[], []], (1, "roll"))


@pytest.mark.parametrize(
    ("seat", "hands", "values"), [(0, [[5], 1], [5, None]), (1, [1, [-2]], [None, -2]), (None, [1, 1], [None, None])]
)
def test_l4_only_the_holder_sees_a_chips_value(seat, hands, values):
    game = after(millennials({}, {"owns": [3]}, chips=PILE), "roll")
    seen = game.view(seat).to_dict()
    assert ([player["chips"] for player in seen["players"]], seen["chips"], seen["scores"]) == (hands, 1, None)
    assert [event.to_dict()["value"] for event in game.events(seat) if event.kind == "chip"] == values


@pytest.mark.parametrize("origin", [4, 12, 20, 28])
def test_l5_fare_counts_the_bike_shares_in_between_and_no_ride_pays_salary(origin):
    waiting = after(millennials({"at": origin - 3}), "roll")
    for distance, fare in {1: 10, 8: 10, 9: 20, 16: 20, 17: 30, 24: 30, 25: 40, 31: 40}.items():
        target = (origin + distance) % 32
        game = after(waiting.clone(), f"ride {target}")
        assert (each(game, "at")[0], each(game, "cash")[0]) == (target, 100 - fare)
        assert asked(game) == ((0, "buy") if target in DESTINATIONS else (1, "roll"))


def test_l5_ride_needs_the_fare_and_another_space_and_go_pays_nothing():
    game = after(millennials({"at": 25, "cash": 19}), "roll")
    refuse(game, "ride 5", saying="Thrift Store costs M20")
    refuse(game, "ride 28", saying="already")
    assert each(after(game, "ride 0"), "cash")[0] == 9


def test_l7_only_a_debtor_sells_and_does_so_at_the_list_price():
    game = millennials({"at": 7, "cash": 0, "owns": [5, 31]}, decks={"chest": ["pay-25"]})
    refuse(game, "sell 31", saying="only to pay a debt")
    assert legal(after(game, "roll")) == {"sell 5", "sell 31"}
    play(game, "sell 31")
    assert (each(game, "cash")[0], each(game, "owns")[0], game.actor) == (35, [5], 1)


def test_l7_debtor_with_nothing_to_sell_pays_what_they_have_and_plays_on():
    game = after(millennials({"at": 7, "cash": 7}, {}, {}, decks={"chest": ["pay-each-5"]}), "roll")
    assert (each(game, "cash"), asked(game)) == ([0, 105, 102], (1, "roll"))


def test_l9_last_destination_ends_the_game_and_prisoners_take_what_chips_remain():
    game = millennials({"jail": 0}, {"owns": ALL_BUT_3}, {"jail": 1}, {"jail": 2}, turn=1, chips=[5, -2])
    play(game, "roll", "buy")
    assert (game.over, each(game, "chips")) == (True, [[], [], [5], [-2]])


def test_l9_last_chip_ends_the_game():
    game = after(millennials({}, {"owns": [3]}, chips=[2]), "roll")
    assert (game.winners, game.scores) == ([0], [2, 1])


@pytest.mark.parametrize(("chip", "cash", "winners"), [(1, 900, [0]), (2, 84, [0]), (2, 86, [1]), (2, 85, [0, 1])])
def test_l10_most_experience_wins_then_most_cash_then_the_win_is_shared(chip, cash, winners):
    assert after(millennials({"jail": 0}, {"chips": [chip], "cash": cash}, chips=[2]), "bail").winners == winners


def test_l10_rulebooks_hand_scores_24():
    assert millennials({"owns": [1, 5, 9, 17, 21, 25, 27]}, {"chips": [3, -1]}).scores == [24, 2]
