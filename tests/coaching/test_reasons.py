"""Reasons in positions where a stock sentence for the action would be false."""

import re

import pytest

import passgo
from passgo.analysis.coaching.odds import Gap
from passgo.analysis.coaching.reasons import why_better
from passgo.api.view import sight_of
from support import PINK, after, built, millennials, millionaire

CLEAR, CLOSE, NOISY = Gap(0.05, 0.005), Gap(0.004, 0.005), Gap(0.05, 0.04)
# All but Thrift Store, which a roll of 1 and 2 reaches from space 2.
CHEAP, DEAR = [1, 3, 7, 9, 11, 13, 15, 17, 19], [21, 23, 25, 27, 29, 31]


def why(game, better, worse, gap=CLEAR, seat=None):
    actions = [action and passgo.Action.parse(action) for action in (better, worse)]
    return why_better(sight_of(game.view(game.actor if seat is None else seat)), *actions, gap).text


def at_the_last_destination(ana, bo):
    return after(millennials({"at": 2, **ana}, bo), "roll")


def test_player_who_is_behind_is_not_told_that_they_are_ahead():
    game = at_the_last_destination({"owns": CHEAP[:5]}, {"owns": CHEAP[5:] + DEAR, "chips": [1, 2]})
    hint = passgo.hint(game.view(0))
    assert hint.options[0].chance < 0.2
    assert "ahead" not in hint.reason
    assert re.fullmatch(
        r"Buying would end the game, with you probably about \d+ Experience behind\.", why(game, "pass", "buy")
    )


def test_player_who_is_ahead_is_told_by_how_much():
    game = at_the_last_destination({"owns": CHEAP + DEAR[:2]}, {"owns": DEAR[2:], "chips": [1]})
    # 50 against 30 and one unseen chip.
    assert re.fullmatch(
        r"Buying ends the game, with you probably about (18|19|20) Experience ahead\.", why(game, "buy", "pass")
    )


@pytest.mark.parametrize("face_up", [True, False])
def test_win_is_called_certain_only_if_the_chips_can_be_seen(face_up):
    ana, bo = {"at": 2, "owns": CHEAP + DEAR[:2]}, {"owns": DEAR[2:], "chips": [1]}
    game = after(millennials(ana, bo, rules={"chips_face_up": face_up}), "roll")
    assert (why(game, "buy", "pass") == "Buying wins the game.") == face_up


def test_sale_is_said_to_give_up_less_only_if_it_does():
    game = after(millennials({"at": 3, "cash": 5, "owns": [1, 25, 27]}, decks={"chance": ["pay-10"]}), "roll")
    assert why(game, "sell 1", "sell 25") == (
        "The sale of Parents' Basement costs you 1 Experience, while the sale of Surf Hostel would cost you 10."
    )
    assert "costs you" not in why(game, "sell 25", "sell 1")
    assert "M45" in why(game, "sell 25", "sell 1")


def test_no_visits_are_promised_on_the_last_move():
    game = after(millennials({"owns": [1]}, {"at": 14}, turn=1, rules={"round_limit": 1}, first=0), "roll")
    hint = passgo.hint(game.view(1))
    assert after(game.clone(), "pass").over
    assert (str(hint.best), hint.reason) == ("buy", "Buying wins the game.")


def test_last_move_among_secret_chips_speaks_only_of_what_it_scores():
    ana, bo = {"chips": [1, 2]}, {"at": 14}
    game = after(millennials(ana, bo, turn=1, rules={"round_limit": 1}, first=0), "roll")
    assert passgo.hint(game.view(1)).reason == "Buying gains you 3 Experience."


def test_gift_is_not_set_against_what_the_giver_gains():
    game = after(millennials(), (1, "offer 1>0 cash=35"))
    assert passgo.hint(game.view(0)).reason == "Accepting gains you M35, and you give nothing for it."


def test_no_chip_is_promised_in_a_game_without_them():
    bo = {"owns": [*PINK, 12, 14, 15]}
    game = millionaire({"at": 10, "owns": [1]}, bo, buildings=built(PINK, 5), decks={"lifestyle": ["go-anywhere"]})
    reason = why(after(game, "roll"), "choose 24", "choose 14")
    assert reason == "Moving to Go To Jail saves the 50k that moving to Themepark City would cost you."


@pytest.mark.parametrize("auctions", [True, False])
def test_a_price_at_auction_is_held_out_only_if_there_will_be_one(auctions):
    game = after(millionaire({"at": 6}, {"owns": [10, 11]}, rules={"no_auctions": not auctions}), "roll")
    assert ("would probably get" in why(game, "buy", "pass")) == auctions


def test_mortgaged_property_is_not_said_to_earn_rent_at_once():
    game = millionaire({"cards": ["fortune/take"]}, {"owns": [30]}, mortgaged=[30])
    assert not re.search("charge|raises", why(game, "play take 30", "roll"))


def test_deal_tells_what_each_side_gains():
    game = after(millennials({"owns": [25]}, {"owns": [27]}), (1, "offer 1>0 cash=5; 0>1 space=25"))
    assert why(game, "decline", "accept") == "Accepting would cost you 4 Experience, while Bo would gain 10."


def test_building_out_of_turn_is_set_against_waiting():
    game = millionaire({"at": 3}, {"owns": PINK}, buildings=built(PINK, 2))
    assert re.fullmatch(
        r"Building on Castle View raises the rent there from \d+k to \d+k, and Ana's next throw can reach it\.",
        why(game, "build 9", None, seat=1),
    )


def test_without_a_claim_it_says_only_how_the_chances_compare():
    game = after(millennials({"at": 1}), "roll")
    assert why(game, "ride 6", "ride 8", CLOSE) == "It is close: riding to Jail does about as well."
    assert why(game, "ride 8", "ride 6", CLEAR).endswith("but no one thing explains why.")
    assert why(game, "ride 8", "ride 6", NOISY).startswith("It is hard to tell whether")


def test_gap_is_measured_if_it_is_not_given():
    game = after(millennials({"at": 26, "owns": [31]}), "roll")
    reason = why_better(sight_of(game.view(0)), passgo.Action.parse("buy"), passgo.Action.parse("pass"))
    assert reason.text.startswith("Buying completes dark blue and gains you 12 Experience.")
    assert reason.verdict != "close"


def test_hopeless_debt_is_told_as_such():
    game = after(millionaire({"at": 6, "cash": 0, "owns": [1]}, {"owns": PINK}, buildings=built(PINK, 5)), "roll")
    assert why(game, "bankrupt", "mortgage 1", CLOSE).startswith("You cannot pay: you owe Bo ")
