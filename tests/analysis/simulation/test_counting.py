"""What is played and counted."""

import json
import pickle
from collections import Counter
from pathlib import Path

import pytest

import passgo
from passgo.analysis.simulation import runners
from passgo.analysis.simulation.estimates import Ratio, percentile, share
from passgo.analysis.simulation.series import seat_orders
from support import EDITIONS


@pytest.mark.parametrize("count", [2, 3, 4])
def test_every_round_seats_every_bot_in_every_seat_and_every_order_comes_up(count):
    orders = seat_orders(count)
    assert len(set(orders)) == len(orders) == [2, 6, 24][count - 2]
    for start in range(0, len(orders), count):
        assert all(sorted(seat) == list(range(count)) for seat in zip(*orders[start : start + count], strict=True))


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_results_are_the_sum_of_the_rows(edition, rows_of):
    results = passgo.simulate(edition, ["steady", "easy", "random"], 60, seed=3, out="rows.csv")
    rows, figures = rows_of("rows.csv"), results.to_dict()
    assert [int(row["game"]) for row in rows] == list(range(60))
    assert (results.games, results.unfinished, sum(results.wins)) == (60, 0, pytest.approx(60))
    for bot, wins in zip(figures["bots"], results.wins, strict=True):
        assert wins == sum(float(row[f"win_{s}"]) for row in rows for s in range(3) if row[f"bot_{s}"] == bot)
        assert [sum(row[f"bot_{seat}"] == bot for row in rows) for seat in range(3)] == [20, 20, 20]
    assert figures["seat_wins"] == [sum(float(row[f"win_{seat}"]) for row in rows) for seat in range(3)]
    turns = sorted(int(row["turns"]) for row in rows)
    assert (results.turns, figures["actions"]) == (sum(turns), sum(int(row["actions"]) for row in rows))
    assert [figures["length"][key] for key in ("shortest", "median", "longest")] == [turns[0], turns[29], turns[-1]]
    assert figures["endings"] == Counter(row["ending"] for row in rows)
    assert results.wins[0] > results.wins[2]


def test_neither_batches_nor_files_change_the_results(monkeypatch):
    def run(**more):
        return passgo.simulate("millionaire", "random,steady,random", 30, seed=5, **more).to_dict()

    whole = run()
    assert run(out="rows.csv", report="report.html") == whole
    monkeypatch.setattr(runners, "MAX_BATCH", 1)
    assert run() == whole


def test_a_seed_gives_the_same_games_on_every_build_and_machine():
    results = passgo.simulate("millennials", "easy,random", 20, seed=1)
    assert (results.turns, results.wins) == (3015, [17, 3])


def test_neighbouring_seeds_share_no_games(rows_of):
    seeds = set()
    for seed in (0, 1, 2, 2**64 - 1):
        passgo.simulate("millionaire", "easy,easy", 50, seed=seed, max_turns=1, out="rows.csv")
        seeds |= {row["seed"] for row in rows_of("rows.csv")}
    assert len(seeds) == 200


def test_a_run_without_a_seed_says_which_it_drew():
    first = passgo.simulate("millennials", "easy,easy", 5).to_dict()
    assert passgo.simulate("millennials", "easy,easy", 5, seed=first["seed"]).to_dict() == first


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("bot", ["random", "easy", "steady"])
@pytest.mark.parametrize("players", [2, 4])
def test_built_in_bots_finish_every_game(edition, bot, players):
    assert passgo.simulate(edition, [bot] * players, 1000 if passgo.COMPILED else 10, seed=1).unfinished == 0


def test_games_cut_off_are_unfinished_and_add_up_with_the_wins():
    results = passgo.simulate("millionaire", "easy,easy", 40, seed=1, max_turns=30)
    figures = results.to_dict()
    assert 0 < results.unfinished == figures["endings"]["turn-limit"] < 40
    assert (sum(results.wins) + results.unfinished, figures["length"]["longest"]) == (40, 30)
    cut = passgo.simulate("millionaire", "easy,easy", 4, seed=1, max_actions=7).to_dict()
    assert (cut["endings"], cut["actions"], cut["wins"]) == ({"action-limit": 4}, 28, [0, 0])


def test_a_shared_win_is_split(rows_of):
    rules = {"round_limit": 1, "starting_cash": 0}
    results = passgo.simulate("millennials", "easy,easy,easy", 60, seed=1, rules=rules, out="rows.csv")
    shared = [row for row in rows_of("rows.csv") if row["winner"].count("&") == 2]
    assert shared
    assert {float(row["win_0"]) for row in shared} == {1 / 3}
    assert sum(results.wins) == pytest.approx(60)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_played_again_is_the_one_that_was_counted_and_verifies(edition, cli, rows_of):
    run = f"simulate {edition} --bots steady,random,mine.py:Dicey,mine.py:Steady --seed 9 --rule double_salary=on"
    assert cli(f"{run} --games 7 --jobs 1 --out rows.csv").status == 0
    for row in rows_of("rows.csv")[4:]:
        facts = json.loads(cli(f"{run} --replay {row['game']} --json").out)
        game, saved = passgo.load(facts["file"]), json.loads(Path(facts["file"]).read_text())
        assert game.scores == [int(row[f"score_{seat}"]) for seat in range(4)]
        assert [player.name for player in game.view(None).players] == [row[f"bot_{seat}"] for seat in range(4)]
        assert (len(saved["actions"]), saved["set_up"]["seed"]) == (int(row["actions"]), row["seed"])
        assert cli(f"verify {facts['file']}").status == 0


def test_python_plays_a_game_of_the_compiled_loop_again(rows_of):
    results = passgo.simulate("millionaire", "steady,random", 6, seed=2, out="rows.csv")
    for number, row in enumerate(rows_of("rows.csv")):
        assert results.game(number).scores == [int(row["score_0"]), int(row["score_1"])]


def test_intervals_of_shares_are_wilsons():
    assert share(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_ratio_over_ones_has_the_interval_of_a_mean():
    ratio = Ratio()
    for value in [1, 3] * 50:
        ratio.observe(value, 1)
        assert ratio.estimate().has_interval == (ratio.games >= 30)
    spread = 1.96 * (100 / 99) ** 0.5 / 10
    assert ratio.estimate() == pytest.approx((2, 2 - spread, 2 + spread), abs=1e-4)


def test_percentiles_are_values_that_occurred():
    assert [percentile(Counter({5: 1, 7: 8, 30: 1}), p) for p in (0, 10, 50, 90, 100)] == [5, 5, 7, 7, 30]


def test_results_that_release_0_1_0_pickled_still_open():
    results = pickle.loads((Path(__file__).parents[2] / "samples" / "results-0.1.0.pickle").read_bytes())
    assert (results.games, results.to_dict()["bots"]) == (3, ["easy #1", "easy #2"])
    assert "easy #2" in str(results)
    assert results.game(2).over
