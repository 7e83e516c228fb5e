"""Starting from a position or a save, and playing a sampled game out."""

import json
from pathlib import Path

import pytest

import passgo
from support import EDITIONS, after, millennials, millionaire, position, snapshot

pytestmark = pytest.mark.once

NEARLY_WON = position("millionaire", {}, {"cash": 990_000, "at": 30}, turn=1)


def under_way(edition, actions=60):
    game, easy = passgo.new_game(edition, ["Ana", "Bo"], seed=4), passgo.bot("easy")
    for _ in range(actions):
        game.apply(easy.choose(game.view(game.actor)))
    return game


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_its_save_and_its_position_give_one_run(edition, cli):
    game = under_way(edition, 30)
    game.save("game.json")
    Path("position.json").write_text(json.dumps(game.position()), "utf-8-sig")
    before, figures = snapshot(game), passgo.simulate(game, "easy,random", 6, seed=1).to_dict()
    assert snapshot(game) == before
    assert passgo.simulate(game.position(), "easy,random", 6, seed=1).to_dict() == figures
    for name in ("game", "position"):
        assert (
            json.loads(cli(f"simulate {name}.json --bots easy,random --games 6 --seed 1 --jobs 1 --json").out)
            == figures
        )


def test_the_bots_keep_their_seats_and_turns_count_from_there(cli):
    results = passgo.simulate(NEARLY_WON, None, 10, seed=1)
    assert (results.wins, results.turns) == ([0, 10], 10)
    assert "Seat 1, Bo (steady #2)" in str(results)
    Path("position.json").write_text(json.dumps(NEARLY_WON))
    assert cli("simulate position.json --games 10 --seed 1 --jobs 1").out == f"{results}\n"
    cut_off = passgo.simulate(under_way("millennials"), "easy,easy", 3, seed=1, max_turns=2)
    assert (cut_off.unfinished, cut_off.turns) == (3, 6)


def test_each_game_has_new_dice_and_shuffles_but_keeps_the_chips_that_are_held():
    game = millennials({"chips": [1, 1]}, {"chips": [5]})
    starts = [passgo.simulate(game, "easy,easy", 1, seed=1).game(number).at(0).position() for number in range(4)]
    assert {str([player["chips"] for player in start["players"]]) for start in starts} == {"[[1, 1], [5]]"}
    for part in (lambda start: start["chips"], lambda start: start["decks"], lambda start: start["resume"]["chance"]):
        assert len({str(part(start)) for start in [*starts, game.position()]}) == 5


def test_from_a_view_nothing_depends_on_what_its_seat_has_not_seen():
    views = [millennials({"chips": [1]}, {"chips": chips}).view(0) for chips in ([5, 5], [1, 1])]
    one, other = (passgo.simulate(view, "easy,easy", 4, seed=1).game(3).position() for view in views)
    assert one == other
    one, other = (passgo.play_out(view, 8, bots="easy", seed=1) for view in views)
    assert one == other


def test_a_game_from_a_position_is_the_one_that_was_counted_and_can_be_verified(cli, rows_of):
    under_way("millionaire", 30).save("game.json")
    run = "simulate game.json --bots mine.py:Dicey,easy --seed 1"
    assert cli(f"{run} --games 3 --jobs 2 --out rows.csv --report report.html").status == 0
    assert cli(f"{run} --replay 2").status == cli("verify game-2.json").status == 0
    assert passgo.load("game-2.json").scores == [int(rows_of("rows.csv")[2][f"score_{seat}"]) for seat in (0, 1)]
    report = Path("report.html").read_text("utf-8")
    assert ("Who wins from here?" in report, "Return by colour" in report) == (True, False)


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        ("simulate game.json --bots easy,easy,easy", "needs 2 bots"),
        ("simulate game.json --rule net_worth", "keeps the house rules"),
        ("simulate game.json --report ./game.json", "cannot go there"),
        ("simulate over.json", "is over"),
        ("simulate missing.json", "missing.json"),
        ("simulate list.json", "not a passgo saved game"),
        ("simulate alone.json", "alone.json"),
        ("compare game.json easy", "whole games"),
    ],
)
def test_a_bad_start_gets_one_message(command, saying, cli):
    millionaire().save("game.json")
    passgo.simulate(NEARLY_WON, None, 1, seed=1).game(0).save("over.json")
    Path("list.json").write_text("[]")
    Path("alone.json").write_text('{"edition": "millionaire", "players": [{}]}')
    outcome = cli(command)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert saying in outcome.err


@pytest.mark.parametrize("seed", range(4))
def test_a_sampled_game_plays_out_as_it_would_move_by_move(seed):
    sample = under_way("millennials").view(0).sample(seed)
    before, shares, easy = snapshot(sample), passgo.play_out(sample, bots="easy"), passgo.bot("easy")
    assert snapshot(sample) == before
    while not sample.over:
        sample.apply(easy.choose(sample.view(sample.actor)))
    assert shares == [(seat in sample.winners) / len(sample.winners) for seat in (0, 1)]
    assert passgo.play_out(sample) == shares


def test_playouts_tell_a_winning_action_from_a_worse_one():
    view = after(millionaire({"cash": 860_000, "at": 30}, {"cash": 990_000, "at": 30}), "roll").view(0)
    collect, upgrade = (passgo.play_out(view, 10, action=action, seed=1) for action in ("collect", "upgrade"))
    assert collect == [1, 0]
    assert upgrade[0] < 0.5


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ({"start": "millionaire"}, "a view or a game"),
        ({"games": 0}, "number of games"),
        ({"action": "buy"}, "Not now"),
        ({"bots": "clever"}, "no bot"),
        ({"bots": ["easy"] * 3}, "each of the 2 seats"),
        ({"bots": [object]}, "built-in"),
        ({"start": millionaire().view(None), "action": "roll"}, "spectator"),
    ],
)
def test_a_bad_playout_is_refused(arguments, saying):
    with pytest.raises(passgo.PassgoError, match=saying):
        passgo.play_out(**{"start": millionaire().view(0)} | arguments)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_on_a_real_board_is_played_on_with_the_programs_dice(edition):
    game = passgo.new_game(edition, 2, real_board=True, first=0)
    game.apply('amend {"board": {"3": {"price": 7}}}')
    game.apply("roll 1 2")
    results = passgo.simulate(game, None, 2, seed=1)
    assert (sum(results.wins), results.game(1).view(None).edition.spaces[3].price) == (2, 7)
    assert sum(passgo.play_out(game, seed=1)) == 1
