"""Taking an action back, and going back to an earlier decision."""

from pathlib import Path

import pytest

import passgo
from passgo.api.game import record_of

PINK = [9, 10, 11]
AGAINST_A_BOT = {"seats": "Ana,bot:easy", "terminal": True}
# Ana reaches Gadget Wharf; the bot Just Visiting; Ana too; the bot Free Parking.
QUIET_DICE = [1, 2, 3, 5, 2, 3, 3, 5]


def actions_in(path):
    return [move.action for move in record_of(passgo.load(path)).moves()]


@pytest.mark.parametrize("line", ["take back", "Take-Back", "undo", "3"])
def test_bot_does_not_roll_until_a_purchase_has_been_offered_back(play, line):
    played = play("millionaire", [{}, {}], ["", "buy", line], dice=QUIET_DICE, **AGAINST_A_BOT)
    assert "[3] Take back the purchase of Gadget Wharf" in played.text
    assert played.moves == [(0, "roll"), (0, "buy"), (0, "take-back")]
    assert played.game.view(0).decision.kind == "buy"


@pytest.mark.parametrize("line", ["", "1", "roll"])
def test_offer_of_a_take_back_costs_no_key(play, line):
    def moves(terminal):
        lines = [line, "buy", line]
        return play("millionaire", [{}, {}], lines, dice=QUIET_DICE, seats="Ana,bot:easy", terminal=terminal).moves

    assert moves(True) == moves(False) == [(0, "roll"), (0, "buy"), (1, "roll"), (0, "roll"), (1, "roll")]


def test_roll_that_was_asked_for_ahead_is_not_made_once_the_person_has_been_asked_something(play):
    lines, dice = ["", "buy", "", "pass", ""], [1, 2, 2, 4]  # the bot cannot buy, so Ana is asked for a bid
    played = play("millionaire", [{}, {"cash": 10}], lines, dice=dice, **AGAINST_A_BOT)
    assert played.moves[-2:] == [(0, "pass"), (1, "pass")]
    assert played.moves.count((0, "roll")) == 1
    assert played.game.view(0).decision.kind == "roll"


def test_bots_can_be_let_play_without_the_roll_that_follows(play):
    played = play("millionaire", [{}, {}], ["", "buy", "4"], dice=QUIET_DICE, **AGAINST_A_BOT)
    assert played.moves == [(0, "roll"), (0, "buy"), (1, "roll")]


def test_leaving_an_auction_can_be_called_off_against_a_bot_and_costs_no_key(play):
    def after_leaving(*lines):
        pieces = {"dice": [1, 2, 3, 5, 2, 3], "turn": 1, **AGAINST_A_BOT}
        return [
            action
            for seat, action in play("millionaire", [{}, {"cash": 10}], ["leave", *lines], **pieces).moves
            if seat == 0
        ]

    assert after_leaving("undo", "bid 2k") == ["pass", "take-back", "bid 2000"]
    assert after_leaving("") == ["pass", "roll"]


def test_roll_is_not_made_ahead_for_a_prisoner(play):
    players = [{"owns": PINK, "at": 8, "jail": 0}, {}]
    played = play("millionaire", players, ["build 9", ""], dice=[3, 5], turn=1, **AGAINST_A_BOT)
    assert played.moves == [(0, "build 9"), (1, "roll")]
    players = [{}, {}, {"at": 8, "jail": 0}]
    played = play("millionaire", players, ["", "buy", ""], dice=QUIET_DICE, seats="Ana,bot:easy,Cy", terminal=True)
    assert played.moves == [(0, "roll"), (0, "buy"), (1, "roll")]


def test_sales_that_paid_a_debt_are_taken_back_one_by_one(play):
    lines = ["", "sell 1", "sell 3", "undo", "undo", "undo"]
    pieces = {"dice": [2, 4], "decks": {"chance": ["pay-10"]}}
    played = play("millennials", [{"cash": 0, "owns": [1, 3, 31]}, {}], lines, **pieces, **AGAINST_A_BOT)
    assert [action for _, action in played.moves] == ["roll", "sell 1", "sell 3", "take-back", "take-back"]
    assert played.game.view(0).players[0].owns == (1, 3, 31)
    assert "the dice have been thrown" in played.text


def test_bid_can_be_taken_back_before_the_bot_answers_it(play):
    lines = ["bid 300k", "undo"]
    played = play("millionaire", [{}, {"cash": 10}], lines, dice=[1, 2], turn=1, **AGAINST_A_BOT)
    assert played.moves[-2:] == [(0, "bid 300000"), (0, "take-back")]


def test_forced_answer_goes_back_with_the_choice_that_led_to_it(play):
    lines = ["", "ride 5", "yes", "undo"]
    played = play("millennials", [{"cash": 12}, {}], lines, dice=[1, 3], **AGAINST_A_BOT)
    assert [action for _, action in played.moves] == ["roll", "ride 5", "pass", "take-back", "take-back"]
    assert "Take back the ride to Thrift Store" in played.text


def test_forced_answer_alone_is_not_offered_back(play):
    played = play("millennials", [{"cash": 0}, {}], [""], dice=[1, 3, 3, 5], **AGAINST_A_BOT)
    assert played.moves == [(0, "roll"), (0, "pass"), (1, "roll")]
    assert "Take back" not in played.text


@pytest.mark.parametrize("terminal", [True, False])
def test_take_back_at_the_next_persons_prompt_is_for_whoever_acted(play, terminal):
    played = play("millionaire", [{}, {}], ["", "buy", "Bo: undo", "take-back"], dice=[1, 2], terminal=terminal)
    assert "Ana takes back the purchase of Gadget Wharf" in played.text
    assert "Bo has nothing to take back" in played.text
    assert played.moves == [(0, "roll"), (0, "buy"), (0, "take-back")]


def test_script_takes_back_against_a_bot_after_wait(play):
    played = play("millionaire", [{}, {}], ["wait", "roll", "buy", "take-back"], dice=[1, 2], seats="Ana,bot:easy")
    assert played.moves[-1] == (0, "take-back")


def test_take_back_survives_a_resume_and_verifies(play, cli):
    play("millionaire", [{}, {}], ["", "buy"], dice=QUIET_DICE, **AGAINST_A_BOT)
    cli("play --resume g", ["undo"], terminal=True)
    assert actions_in("g") == ["roll", "buy", "take-back"]
    assert cli("verify g").status == 0


def test_going_back_plays_on_in_a_practice_file_and_keeps_the_original(play, cli):
    played = play("millionaire", [{}, {}], ["", "buy", ""], dice=QUIET_DICE, seats="Ana,bot:easy")
    original = Path("g").read_bytes()
    out = cli("play --resume g", ["undo", "go back", "9", "2", "pass"]).out
    assert 'type "go back"' in out
    assert "1 Turn 1: the roll to Gadget Wharf" in out
    assert "2 Turn 1: the purchase of Gadget Wharf" in out
    assert out.splitlines()[-1].endswith("g-practice.json")
    assert Path("g").read_bytes() == original
    assert actions_in("g-practice.json")[:2] == ["roll", "pass"]
    assert record_of(passgo.load("g-practice.json")).preferences.practice
    assert not record_of(played.game).preferences.practice
    assert cli("verify g-practice.json").status == 0
    assert "This is a practice game." in cli("play --resume g-practice.json", ["go back", "1"]).out
    assert actions_in("g-practice-2.json") == []


def test_going_back_can_be_called_off(play):
    played = play("millionaire", [{}, {}], ["", "go back", "", "buy"], dice=QUIET_DICE, seats="Ana,bot:easy")
    assert played.moves[:2] == [(0, "roll"), (0, "buy")]
    assert [path.name for path in Path().iterdir()] == ["g"]


def test_finished_game_says_how_to_go_back(play, cli):
    players = [{"at": 29, "cash": 990_000}, {}]
    assert "play --go-back --resume" in play("millionaire", players, ["", "1"], dice=[1, 2], seats="Ana,bot").out
    assert cli("play --go-back --resume g", ["2"]).status == 0
    assert passgo.load("g").over
    assert passgo.load("g-practice.json").view(0).decision.kind == "salary"


def test_nobody_goes_back_in_a_game_between_people(play, cli):
    played = play("millionaire", [{}, {}], ["", "buy", "go back"], dice=[1, 2], terminal=True)
    assert "Go back..." not in played.out
    assert cli("play --go-back --resume g").status == 2
    assert [path.name for path in Path().iterdir()] == ["g"]
