import pytest

import passgo

PINK = [9, 10, 11]


@pytest.mark.parametrize(
    "stray", ["", "b", "p", "y", "0", "99", "\x1b[A", "²", "x" * 5000], ids=lambda key: ascii(key[:5])
)
def test_stray_key_neither_buys_nor_passes(play, stray):
    assert play("millionaire", [{}, {}], ["", stray], dice=[1, 2]).moves == [(0, "roll")]


@pytest.mark.parametrize("line", ["build 9", "BUILD  Castle View", "build cas", "build on castle"])
def test_space_goes_by_number_or_name(play, line):
    assert play("millionaire", [{"owns": PINK}, {}], [line]).moves == [(0, "build 9")]


def test_name_that_fits_several_spaces_lists_them(play):
    played = play("millionaire", [{}, {}], ["build pa"])
    assert "Palace Gardens (11), Party Plaza (19) or Paradise Island (31)" in played.out
    assert played.moves == []


def test_several_houses_can_be_picked_at_once(play):
    played = play("millionaire", [{"owns": PINK}, {}], ["2", "9 10 10"])
    assert played.moves == [(0, "build 9"), (0, "build 10")]
    assert "needs a house before" in played.out


@pytest.mark.parametrize("amount", ["12k", "12,000", "12000", "12.0 K", "12 000", "€12k", "0.012m"])
def test_amounts_are_read_as_people_write_them(play, amount):
    assert play("millionaire", [{}, {}], ["", "pass", f"bid {amount}"], dice=[1, 2]).moves[-1] == (1, "bid 12000")


@pytest.mark.parametrize("cash", ["20 000", "cash 20'000", "20,000"])
def test_cash_in_a_deal_is_read_like_any_amount_and_never_misread(play, cash):
    played = play("millionaire", [{}, {}], ["deal", "20.000", cash, "", "yes"])
    assert "could mark thousands or a fraction" in played.out
    assert played.moves == [(0, "offer 0>1 cash=20000")]


def test_name_with_a_digit_is_not_taken_for_cash(play):
    played = play("millennials", [{"owns": [29]}, {}], ["deal", "3-day", "", "yes"])
    assert played.moves == [(0, "offer 0>1 space=29")]


def test_bids_are_made_up_to_a_limit_and_one_who_left_is_not_asked_again(play):
    played = play("millionaire", [{}, {}, {}], ["", "pass", "bid up to 9k", "leave", "bid 5k", "bid 9k"], dice=[1, 2])
    assert [action for seat, action in played.moves if seat == 1] == ["bid 1000", "bid 6000", "pass"]
    assert played.game.position()["players"][0]["owns"] == [3]


def test_rides_are_picked_from_a_list_with_fares(play):
    played = play("millennials", [{}, {}], ["", "2", "", "ride", "tarot"], dice=[1, 3])
    assert played.moves == [(0, "roll"), (0, "ride 21")]
    assert "Tarot Shop buy M40" in played.text.partition("Fare M30, leaves M70:")[2].partition("Fare M40")[0]


def test_swap_is_picked_in_two_steps_or_typed(play):
    players = [{"owns": [1, 9], "cards": ["fortune/swap"]}, {"owns": [12, 26]}]
    for lines in (["2", "9", "ski"], ["swap castle for ski"], ["play swap 9 26"]):
        assert play("millionaire", players, lines).moves == [(0, "play swap 9 26")]


def test_player_is_chosen_by_name(play):
    played = play("millionaire", [{}, {}, {}], ["", "cy"], dice=[2, 3], decks={"chance": ["pay-one-40"]})
    assert played.moves[-1] == (0, "choose 2")


@pytest.mark.parametrize(
    ("lines", "terminal", "over"),
    [
        (["1", ""], True, False),
        (["bankrupt", "x"], True, False),
        (["1", "yes"], True, True),
        (["1"], False, False),
        (["bankrupt"], False, True),
    ],
)
def test_bankruptcy_is_confirmed_unless_a_script_spells_it_out(play, lines, terminal, over):
    assert (
        play("millionaire", [{"cash": 1}, {"owns": [3]}], ["", *lines], dice=[1, 2], terminal=terminal).game.over
        is over
    )


def test_forced_answer_is_given_and_shown_only_at_a_terminal(play):
    players = [{"cash": 0}, {}]
    played = play("millennials", players, [""], dice=[1, 3], terminal=True)
    assert played.moves == [(0, "roll"), (0, "pass")]
    assert "does not ride" in played.out
    assert play("millennials", players, [""], dice=[1, 3]).moves == [(0, "roll")]


def test_guided_deal_warns_and_is_sent_only_when_confirmed(play):
    players = [{"owns": [9, 10], "cards": ["lifestyle/jail-free"]}, {"owns": [11]}]
    terms = ["deal", "12", "20,000, card", "palace"]
    dropped = play("millionaire", players, [*terms, ""])
    assert dropped.moves == []
    assert "Ana does not own Adventure Park" in dropped.out
    assert "completes pink for Ana" in dropped.out
    assert play("millionaire", players, [*terms, "yes", "", "accept"]).moves == [
        (0, "offer 0>1 cash=20000 card=jail-free; 1>0 space=11"),
        (1, "accept"),
    ]


@pytest.mark.parametrize("terminal", [True, False])
def test_offer_is_shown_once_to_the_person_who_answers_and_is_news_when_a_bot_does(play, terminal):
    lines = ["offer 0>1 cash=1000", "yes"] if terminal else ["offer 0>1 cash=1000"]

    def times_told(seats):
        out = play("millionaire", [{}, {}], lines, seats=seats, terminal=terminal).out
        return out.count("offers a deal")

    assert times_told("Ana,Bo") == times_told("Ana,bot:easy") == 1


@pytest.mark.parametrize("withdrawal", ["3", "withdraw"])
def test_three_way_deal_can_be_withdrawn(play, withdrawal):
    lines = ["deal", "Bo, Cy", "M20", "bo", "5", "cy", "", "1", "accept", withdrawal]
    assert play("millennials", [{}, {"owns": [5]}, {}], lines).moves == [
        (0, "offer 0>1 cash=20; 1>2 space=5"),
        (1, "accept"),
        (0, "withdraw"),
    ]


@pytest.mark.parametrize("lines", [["bo: build 9"], ["3", "2", "9", "1"]])
def test_another_person_builds_before_a_roll(play, lines):
    assert play("millionaire", [{}, {"owns": PINK}], [*lines, ""]).moves[:2] == [(1, "build 9"), (0, "roll")]


def test_nobody_acts_for_a_bot(play):
    assert play("millionaire", [{}, {}], ["Bo: offer 1>0 cash=5000"], seats="Ana,bot:easy").moves == []


def test_bots_wait_before_their_rolls_when_asked_to(play):
    lines = ["wait", "", "build 9", ""]
    played = play("millionaire", [{"owns": PINK}, {}], lines, dice=[3, 5, 3, 5], seats="Ana,bot:easy")
    assert played.moves == [(0, "roll"), (0, "build 9"), (1, "roll")]


def test_roll_that_is_waiting_still_takes_its_line_when_waiting_is_switched_off(play):
    played = play("millionaire", [{}, {}], ["wait", "", "3", "1"], dice=[3, 5, 3, 5], seats="Ana,bot:easy")
    assert "The bots will just roll." in played.out
    assert played.moves == [(0, "roll"), (1, "roll")]


def test_bot_waits_once_by_itself_when_a_person_can_newly_build(play):
    players, dice = [{"owns": [9, 10], "at": 8}, {}], [1, 2, 3, 5, 2, 3, 3, 5]
    played = play(
        "millionaire", players, ["", "buy", "build 9", "", ""], dice=dice, seats="Ana,bot:easy", terminal=True
    )
    assert played.moves == [(0, "roll"), (0, "buy"), (0, "build 9"), (1, "roll"), (0, "roll"), (1, "roll")]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("help", "bid up to"),
        ("rules", "50k bail"),
        ("card 9", "50k / 90k / 140k / 165k"),
        ("castle", "Ana owns it"),
        ("players", "Owns Castle View (9)"),
        ("chips", "no chips"),
    ],
)
def test_looking_something_up_changes_nothing(play, line, shown):
    played = play("millionaire", [{"owns": [9]}, {}], [line])
    assert shown in played.out
    assert played.moves == []


def test_property_that_cannot_be_traded_is_refused_at_once(play):
    played = play("millionaire", [{"owns": [1, *PINK]}, {}], ["deal", "10", "1", "", "yes"], buildings={"9": 1})
    assert "cannot change hands" in played.out
    assert played.moves == [(0, "offer 0>1 space=1")]


def test_verb_alone_says_why_it_is_not_open(play):
    assert "only when short of cash" in play("millionaire", [{"owns": [9]}, {}], ["mortgage"]).out


def test_q_leaves_a_long_log_but_not_the_game(cli):
    cli("play millennials --players Ana,Bo --seed 1 --save g", ["1"] * 80)
    before = len(passgo.load("g").events(None))
    assert "q to skip" in cli("play --resume g", ["log all", "q", "1"], terminal=True).out
    assert len(passgo.load("g").events(None)) > before


def test_drawn_card_gives_only_the_drawers_figure_in_the_news_and_the_log(play):
    out = play("millionaire", [{"mover": 2}, {}], ["roll", "log"], dice=[2, 3], decks={"chance": ["treat"]}).out
    assert out.count("Pay each opponent 15k.") == 2


def test_list_of_rides_keeps_each_owners_name_whole(play):
    players = [{}, {"name": "Robin", "owns": [15]}]
    assert "visit M15 Robin" in play("millennials", players, ["roll", "ride"], dice=[1, 3]).out


def test_space_that_is_not_listed_is_refused_with_the_reason(play):
    played = play("millionaire", [{"owns": [9, 10, 11]}, {}], ["build", "9"], buildings={"9": 1})
    assert "Dream Avenue needs a house" in played.out
    assert played.moves == []
