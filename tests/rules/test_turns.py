"""Setting up, rolling, moving and salary."""

import pytest

import passgo
from support import EDITIONS, START, after, asked, each, legal, millennials, millionaire, payments, play, refuse

in_both = pytest.mark.parametrize("start", [millionaire, millennials])


@pytest.mark.parametrize("edition", EDITIONS)
def test_c1_two_to_four_play(edition):
    assert [len(passgo.new_game(edition, count).scores) for count in (2, 3, 4)] == [2, 3, 4]
    for count in (1, 5):
        with pytest.raises(passgo.PassgoError, match="2 to 4"):
            passgo.new_game(edition, count)


def test_m1_everyone_starts_on_go_with_372_000_and_the_first_mover():
    game = passgo.new_game("millionaire", 3)
    assert (each(game, "cash"), each(game, "mover"), each(game, "at")) == ([372_000] * 3, [1] * 3, [0] * 3)


def test_m1_highest_throw_starts_and_those_tied_throw_again():
    ties = 0
    for seed in range(40):
        game = passgo.new_game("millionaire", 4, seed=seed)
        throws = [event.to_dict() for event in game.events(None) if event.kind == "rolled"]
        ties += len(throws) > 4
        contenders = [0, 1, 2, 3]
        while len(contenders) > 1:
            totals = {throw["seat"]: sum(throw["dice"]) for throw in throws[: len(contenders)]}
            assert list(totals) == contenders
            throws = throws[len(contenders) :]
            contenders = [seat for seat in totals if totals[seat] == max(totals.values())]
        assert (throws, contenders) == ([], [game.actor])
    assert ties


def test_l1_players_have_100_and_say_who_starts_or_draw_lots():
    game = passgo.new_game("millennials", 3, first=2)
    assert (game.actor, each(game, "cash"), each(game, "chips")) == (2, [100] * 3, [[]] * 3)
    assert {passgo.new_game("millennials", 4, seed=seed).actor for seed in range(40)} == {0, 1, 2, 3}


@in_both
def test_c2_roll_moves_by_the_sum_and_the_turn_passes_in_seat_order(start):
    game = start({}, {}, {}, turn=2, dice=[3, 5])
    refuse(game, "roll", 0, "Cy")
    play(game, "roll")
    assert (each(game, "at"), asked(game)) == ([0, 0, 8], (0, "roll"))


@in_both
def test_c3_doubles_roll_again_and_the_third_goes_to_jail_without_moving(start):
    game = after(start(dice=[4, 4, 4, 4, 1, 1]), "roll", "roll")
    assert (each(game, "at")[0], asked(game)) == (16, (0, "roll"))
    assert "moved" not in [event["kind"] for event in play(game, "roll")]
    assert (each(game, "at")[0], each(game, "jail")[0], game.actor) == (8, 0, 1)


@in_both
@pytest.mark.parametrize("space", [8, 16, 9])
def test_c6_just_visiting_free_parking_and_own_property_do_nothing(start, space):
    game = start({"at": space - 3, "owns": [9]})
    assert [event["kind"] for event in play(game, "roll")] == ["rolled", "moved", "turn"]


@pytest.mark.parametrize("origin", [29, 30])
def test_c7_salary_is_paid_for_landing_on_go_or_passing_it(origin):
    game = after(millennials({"at": origin, "owns": [1]}), "roll")
    assert each(game, "cash") == [120, 100]


def test_c7_token_moves_then_salary_comes_then_the_space_is_resolved():
    game = after(millionaire({"at": 30, "cash": 0}, {"owns": [1]}), "roll")
    assert (each(game, "at")[0], asked(game)) == (1, (0, "salary"))
    assert payments(play(game, "collect")) == [(None, 0, 150_000), (0, 1, 7_000)]


@pytest.mark.parametrize(
    ("mover", "answer", "salary", "level"),
    [(1, "collect", 150_000, 1), (1, "upgrade", 100_000, 2), (2, "collect", 200_000, 2), (2, "upgrade", 150_000, 3)],
)
def test_m2_salary_is_collected_whole_or_less_an_upgrade(mover, answer, salary, level):
    game = after(millionaire({"at": 29, "mover": mover}), "roll")
    assert legal(game) == {"collect", "upgrade"}
    play(game, answer)
    assert (each(game, "cash")[0], each(game, "mover")[0], game.actor) == (START + salary, level, 1)


def test_m2_top_mover_is_paid_without_a_decision():
    game = after(millionaire({"at": 29, "mover": 3}), "roll")
    assert (each(game, "cash")[0], game.actor) == (START + 250_000, 1)


@in_both
def test_c13_decision_with_one_answer_is_still_asked(start):
    game = after(start({"cash": 0}), "roll")
    assert (asked(game), legal(game)) == ((0, "buy"), {"pass"})
