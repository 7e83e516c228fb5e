"""Prompts that say what an answer will do, and lines that do only what they seem to."""

from pathlib import Path

import pytest

import passgo
from passgo.cli.terminal.tokens import Tokens

PINK = [9, 10, 11]
TO_AUCTION = ["", "pass"]


@pytest.mark.parametrize(("line", "action"), [("yes", "buy"), ("Yes!", "buy"), ("NO", "pass")])
def test_yes_and_no_answer_a_purchase(play, line, action):
    assert play("millionaire", [{}, {}], ["", line], dice=[1, 2]).moves == [(0, "roll"), (0, action)]


@pytest.mark.parametrize(("line", "answers"), [("yes", ["accept", "play veto"]), ("no", ["decline", "pass"])])
def test_yes_and_no_answer_an_offer_and_a_veto(play, line, answers):
    players = [{"cards": ["fortune/take"]}, {"owns": [9], "cards": ["fortune/veto"]}]
    played = play("millionaire", players, ["offer 0>1 cash=5", line, "take 9", line])
    assert [action for seat, action in played.moves if seat == 1] == answers


def test_yes_at_a_bike_share_asks_where_to(play):
    assert play("millennials", [{}, {}], ["", "yes", "9"], dice=[1, 3]).moves[-1] == (0, "ride 9")


@pytest.mark.parametrize("line", ["yes", "no"])
def test_yes_and_no_do_not_choose_between_two_things(play, line):
    played = play("millionaire", [{"at": 29}, {}], ["", line], dice=[1, 2])
    assert played.moves == [(0, "roll")]
    assert "more than a yes or a no" in played.out


def test_yes_and_no_answer_the_questions_before_a_game(cli):
    assert cli("play millionaire --save g", ["Ana,Bo", "no", "no"], terminal=True).status == 0
    assert "rules" not in passgo.load("g").position()


@pytest.mark.parametrize("line", ["no idea", "yes or no?", "leave game", "buy?", "help buy", "card gadget", "gadget"])
def test_line_that_asks_or_reads_plays_nothing(play, line):
    assert play("millionaire", [{}, {}], ["", line], dice=[1, 2]).moves == [(0, "roll")]
    assert len(play("millionaire", [{}, {}], [*TO_AUCTION, line], dice=[1, 2]).moves) == 2


def test_yes_to_more_of_the_log_buys_nothing(cli):
    cli("play millennials --players Ana,Bo --seed 1 --save g", ["1"] * 60)
    game, bot = passgo.load("g"), passgo.bot("easy", seed=1)
    while "buy" not in map(str, game.legal_actions()):
        game.apply(bot.choose(game.view(game.actor)))
    game.save("g")
    out = cli("play --resume g", ["log all", "yes"], terminal=True).out
    assert "q to skip" in out
    assert passgo.load("g").version == game.version


@pytest.mark.parametrize(("line", "shown"), [("card 15", "Ana owns it"), ("space", "Chance"), ("players", "Owns")])
def test_things_can_be_looked_up_in_the_middle_of_a_sale(play, line, shown):
    pieces = {"dice": [2, 4], "decks": {"chance": ["pay-10"]}}
    played = play("millennials", [{"cash": 0, "owns": [1, 15]}, {}], ["", "sell", line, "1"], **pieces)
    assert shown in played.out.partition("Sell which?")[2]
    assert played.moves == [(0, "roll"), (0, "sell 1")]


def test_space_that_is_named_like_an_action_is_read_and_not_played(cli):
    Path("box.toml").write_text(cli("edition export millennials").out.replace("Yoga Studio", "Ride Tarot"), "utf-8")
    passgo.from_position({"edition": "box.toml", "players": [{}, {}]}, seed=1, dice=[1, 3]).save("g")
    assert "Ride Tarot: red" in cli("play --resume g", ["", "ride tarot"]).out
    assert passgo.load("g").version == 1


def test_slip_at_the_last_question_does_not_lose_a_deal(play):
    played = play("millionaire", [{}, {"owns": [9]}], ["deal", "40k", "9", "", "yse", "card 9", "yes"], terminal=True)
    assert played.moves == [(0, "offer 0>1 cash=40000; 1>0 space=9")]


@pytest.mark.parametrize("lines", [["deal", "50", ""], ["offer 0>1 cash=50"]])
def test_small_change_is_pointed_out_before_it_is_sent(play, lines):
    played = play("millionaire", [{}, {}], [*lines, "no"], terminal=True)
    assert "Ana gives Bo 50. That is 50, not 50k. Send this offer?" in played.text
    assert played.moves == []


def test_cash_in_a_typed_offer_is_read_like_any_amount(play):
    assert play("millionaire", [{}, {}], ["offer 0>1 cash=1.5k"]).moves == [(0, "offer 0>1 cash=1500")]


@pytest.mark.parametrize(("line", "asked"), [("bid 120000", "Bid 120k?"), ("bid up to 120000", "Bid up to 120k?")])
def test_typed_bid_is_shown_as_it_was_read_before_it_is_sent(play, line, asked):
    played = play("millionaire", [{}, {}], [*TO_AUCTION, line, "no", "bid 12k"], dice=[1, 2], terminal=True)
    assert asked in played.text
    assert played.moves[2:] == [(1, "bid 12000")]


def test_pass_and_leave_are_told_apart(play):
    played = play("millionaire", [{}, {}], [*TO_AUCTION, "help"], dice=[1, 2])
    assert "[1] Pass (on this bid only)" in played.text
    assert "[6] Leave (passes on every bid)" in played.text
    assert "After Pass you are asked again" in played.text


@pytest.mark.parametrize("calling_off", ["rejoin", "Bo: rejoin", "7", "undo"])
def test_leave_can_be_called_off(play, calling_off):
    later = ["pass"] if calling_off == "undo" else []
    lines = [*TO_AUCTION, "leave", calling_off, *later, "bid 2k", "pass", "bid 3k"]
    assert play("millionaire", [{}, {}, {}], lines, dice=[1, 2]).moves[-1] == (1, "bid 3000")


def test_bidder_who_is_short_of_cash_can_leave(play):
    played = play("millionaire", [{}, {"cash": 0, "owns": [9]}, {}], [*TO_AUCTION, "3", "bid 2k", "pass"], dice=[1, 2])
    assert played.game.view(0).players[2].owns == (3,)


@pytest.mark.parametrize("asking", ["counter", "4"])
def test_counter_declines_only_once_it_is_sent(play, asking):
    players, offer = [{"owns": [9]}, {}], "offer 0>1 space=9; 1>0 cash=90000"
    assert play("millionaire", players, [offer, asking, "50k", "9", "no"]).moves == [(0, offer)]
    assert play("millionaire", players, [offer, asking, "50k", "9", "yes"]).moves[1:] == [
        (1, "decline"),
        (1, "offer 1>0 cash=50000; 0>1 space=9"),
    ]


def test_no_counter_is_offered_to_a_debtors_deal_in_millionaire(play):
    lines = ["", "offer 0>1 space=9; 1>0 cash=90000", "counter"]
    played = play("millionaire", [{"cash": 0, "owns": [9]}, {"owns": [3]}], lines, dice=[1, 2])
    assert "Counter..." not in played.out
    assert "can only be accepted or declined" in played.out
    assert played.game.view(1).decision.kind == "deal"


def test_bot_waits_when_a_deal_on_its_turn_completes_a_persons_colour(play):
    players = [{"owns": [9, 10]}, {}, {"owns": [11]}]
    lines = ["", "buy", "offer 0>2 cash=5000; 2>0 space=11", "yes", "accept", "build 9"]
    played = play("millionaire", players, lines, dice=[1, 2], seats="Ana,bot:easy,Cy", terminal=True)
    assert "Anything before Bo rolls? Ana can now build on pink." in played.text
    assert played.moves[-2:] == [(2, "accept"), (0, "build 9")]


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        (["deal", "1k"], "Bo has"),
        (["deal", "1k", "31"], "Bo gives Ana"),
        (["offer 0>1 cash=1000; 1>0 space=31"], "offers a deal"),
        (["take"], "Ana> take"),
        (["swap", "1"], "Give which"),
        (["players"], "Bo is on"),
    ],
)
def test_mortgage_is_shown_wherever_a_property_may_change_hands(play, lines, after):
    players = [{"owns": [1], "cards": ["fortune/take", "fortune/swap"]}, {"owns": [9, 31]}]
    text = play("millionaire", players, lines, mortgaged=[31]).text
    assert "mortgaged, 65k to pay off" in text.rpartition(after)[2].lower()


def test_list_of_sales_says_what_each_raises_and_costs(play):
    pieces = {"dice": [2, 4], "decks": {"chance": ["pay-10"]}}
    text = play("millennials", [{"cash": 0, "owns": [1, 17]}, {}], ["", "sell"], **pieces).text
    assert "Yoga Studio raises M35; makes M35; costs you 3 Experience" in text


@pytest.mark.parametrize(
    ("answers", "played"), [(["yes"], ["play free-ride 17"]), (["no", "yes"], ["ride 17", "pass"]), (["no", "no"], [])]
)
def test_ride_that_leaves_too_little_is_not_paid_for_unasked(play, answers, played):
    players = [{"cash": 40, "cards": ["chance/free-ride"]}, {}]
    outcome = play("millennials", players, ["", "ride yoga", *answers], dice=[1, 3], terminal=True)
    assert "leaves too little to buy Yoga Studio" in outcome.text
    assert [action for _, action in outcome.moves[1:]] == played


def test_forced_answer_says_why_and_to_whom(play):
    text = play("millennials", [{"cash": 4}, {}], [""], dice=[1, 3], terminal=True).text
    assert "Ana: The lowest fare at a Bike Share is M10 and you have M4" in text


def test_tie_is_listed_winner_first_with_the_cash_that_broke_it(play):
    text = play("millennials", [{"chips": [1]}, {"owns": [3]}], [""], dice=[1, 2], chips=[2, 2]).text
    scores = text.partition("Final scores")[2]
    assert scores.startswith(" Bo (winner): 3 Experience")
    assert "Wins the tie on cash, M105 to M95." in scores


def test_help_follows_the_table_and_its_rules(play):
    plain = play("millionaire", [{}, {}], ["help"], seats="Ana,bot:easy").out
    changed = play("millionaire", [{}, {}], ["help"], rules={"no_auctions": True}).out
    for topic in ("bid up to", "each bot's roll", "go back"):
        assert (topic in plain, topic in changed) == (True, False)


@pytest.mark.parametrize("names", ["Sam,S\u0430m", "Sam,Sam\u200b", "Sam,\u3164"], ids=ascii)
def test_names_that_look_the_same_or_blank_are_refused(cli, names):
    assert cli(f"play millionaire --players {names}").status == 2


def test_long_names_that_start_alike_are_told_apart_at_the_prompt():
    tokens = Tokens(["Alexandra Featherstone", "Alexandra Featherston"])
    assert [tokens.short_name(seat) for seat in (0, 1)] == ["Alexandra Fe [A]", "Alexandra Fe [L]"]
