"""A review's accounts add up, exactly and as they are shown."""

import random

import pytest

import passgo
from passgo import review
from passgo.analysis.coaching.luck import Accounts, ledger
from passgo.analysis.coaching.summary import summary
from passgo.api.game import record_of
from passgo.words.review import on_chart
from support import EDITIONS, after, millionaire

PARTS = ("dice", "own_choices", "others_choices", "off_record")


def assert_adds_up(luck, row, first, last):
    assert sum(getattr(luck, part) for part in PARTS) == pytest.approx(last - first, abs=1e-3)
    assert row.start + sum(getattr(row, part) for part in PARTS) == row.end
    assert all(abs(getattr(row, part)) <= 100 for part in PARTS)
    assert luck.own_choices <= 0 <= luck.others_choices
    assert row.own_choices <= 0 <= row.others_choices


def reviewed(game):
    result = review(game)
    for row in zip(result.luck, result.ledger, result.start, result.chances[-1], strict=True):
        assert_adds_up(*row)
    assert "Luck or skill?" in summary(result, record_of(game))
    return result


def test_rows_add_up_and_stay_within_a_whole_win_however_much_was_thrown_away():
    dice = random.Random(1)
    for _ in range(2000):
        accounts, first, last = Accounts(2), dice.random(), dice.choice([0, 1, dice.random()])
        accounts.costs = [dice.choice([0, dice.random(), 3 * dice.random()]) for _ in range(2)]
        accounts.handed = accounts.costs[::-1]
        accounts.off_record = [shift := dice.choice([0, 0, dice.uniform(-1, 1)]), -shift]
        start, end = [first, 1 - first], [last, 1 - last]
        for seat, luck in enumerate(accounts.luck(start, end)):
            assert_adds_up(luck, ledger(luck, start[seat], end[seat]), start[seat], end[seat])


@pytest.mark.parametrize("edition", EDITIONS)
def test_game_that_has_just_begun_has_chances_and_an_even_start(edition):
    result = reviewed(passgo.new_game(edition, 4, seed=1))
    assert result.start == [0.25] * 4
    assert [sum(chances) for chances in result.chances] == [pytest.approx(1)]
    assert (result.moments, result.mistakes, result.habits) == ([], [], [])


def test_start_is_even_whoever_plays_and_under_house_rules():
    game = passgo.new_game("millionaire", 2, seed=2, rules={"round_limit": 3})
    bots = [passgo.bot("random", seed=1), passgo.bot("steady")]
    while not game.over:
        game.apply(bots[game.actor].choose(game.view(game.actor)))
    result = reviewed(game)
    assert result.start == [0.5, 0.5]
    assert result.luck[0].own_choices == -result.luck[1].others_choices


def test_bankrupt_seat_ends_at_nothing_and_is_handed_nothing():
    start = millionaire({"cash": 900_000, "owns": [9]}, {"at": 6, "cash": 0}, {}, turn=1)
    result = reviewed(after(start, "roll", "bankrupt", (0, "offer 0>2 cash=500000"), "accept"))
    assert (result.ledger[1].end, result.ledger[1].others_choices) == (0, 0)
    assert result.ledger[2].others_choices > 20


def test_correction_is_neither_luck_nor_skill():
    game = passgo.new_game("millionaire", 2, real_board=True, first=0)
    result = reviewed(after(game, "correct cash 0 900000", 'amend {"board":{"9":{"price":60000}}}'))
    assert result.ledger[0].off_record > 30
    assert (result.ledger[0].own_choices, abs(result.ledger[0].dice) < 20) == (0, True)
    assert "neither luck nor skill" in result.luck_note


def test_real_board_is_reviewed_during_the_count_and_after_it():
    game = passgo.new_game("millennials", 2, real_board=True, first=0)
    after(game, "correct chips 0 2; chips 1 1", "correct pile 0", "count 3 1")
    assert reviewed(game).winners == []
    assert reviewed(after(game, "count 1")).chances[-1] == [1, 0]


def test_swing_does_not_tell_what_could_not_be_afforded_as_a_choice():
    game = after(millionaire({"at": 6, "cash": 20_000}, {"cash": 900_000}), "roll", "pass", "bid 850000", "pass")
    (moment,) = reviewed(game).moments
    assert "cannot afford" in moment.story
    assert "does not buy" not in moment.story


@pytest.mark.parametrize(
    ("after_turn", "foreseen", "saying"),
    [(0.41, False, "The chart shows it"), (0.6, False, "that turn's luck"), (0.5, True, "would make too")],
)
def test_cost_agrees_with_the_chart_or_says_why_not(after_turn, foreseen, saying):
    assert saying in on_chart(0.1, 0.5, after_turn, foreseen=foreseen, secrets=False)


def test_only_a_game_can_be_reviewed():
    with pytest.raises(passgo.PassgoError, match="A review is of a game"):
        review("game.json")
