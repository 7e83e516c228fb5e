"""Playing the same games in two ways."""

import json
import math
import random
from collections import Counter
from pathlib import Path

import pytest

import passgo
from passgo.analysis.simulation import runners
from passgo.analysis.simulation.estimates import paired_difference
from support import EDITIONS

pytestmark = pytest.mark.once


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_side_plays_the_games_of_a_simulation_with_that_seed(edition, rows_of):
    options = {"seed": 3, "rules": {"round_limit": 4}}  # short games, some of them shared
    found, shares = passgo.compare(edition, "steady", "random", 30, against="easy,random", **options), []
    for bot, label in (("steady", "steady"), ("random", "random #1")):
        passgo.simulate(edition, [bot, "easy", "random"], 30, out="rows.csv", **options)
        rows = rows_of("rows.csv")
        shares.append([float(row[f"win_{seat}"]) for row in rows for seat in range(3) if row[f"bot_{seat}"] == label])
    steps = Counter(round(12 * (a - b)) for a, b in zip(*shares, strict=True))
    assert found.wins == pytest.approx([sum(side) for side in shares])
    assert [found.difference, *found.interval] == pytest.approx(
        [n / 12 for n in paired_difference(steps, 12)], abs=1e-6
    )


def test_the_command_gives_what_python_does_whatever_the_jobs_and_batches(cli, monkeypatch):
    command = "compare millennials steady random --against easy --games 24 --seed 1"
    figures = json.loads(cli(f"{command} --jobs 2 --json").out)
    monkeypatch.setattr(runners, "MAX_BATCH", 1)
    found = passgo.compare("millennials", "steady", "random", 24, against=["easy"], seed=1)
    assert figures == found.to_dict()
    assert (figures["games"], figures["better"]) == (24, "a")
    assert figures["difference"] == pytest.approx((found.wins[0] - found.wins[1]) / 24)
    assert cli(f"{command} --jobs 1") == (0, f"{found}\n", "")
    assert str(found).splitlines()[-1].startswith("steady is better than random: it wins")
    swapped = passgo.compare("millennials", "random", "steady", 24, against=["easy"], seed=1).to_dict()
    assert (swapped["better"], swapped["verdict"]) == ("b", figures["verdict"])


@pytest.mark.parametrize("bot", ["easy", "random", "mine.py:Dicey", "mine.py:Seeded"])
def test_a_bot_against_itself_differs_by_nothing(bot):
    found = passgo.compare("millennials", bot, bot, 6, against="random", seed=1)
    assert (found.difference, found.interval, found.better) == (0, [0, 0], None)
    assert str(found).endswith("the two sides are the same.")


def test_two_bots_that_only_happened_to_play_alike_may_still_differ():
    found = passgo.compare("millennials", "easy", "mine.py:Plain", 10, against="easy", seed=1)
    assert found.difference == 0
    assert found.interval[0] < -0.2 < 0.2 < found.interval[1]
    assert "cannot tell" in str(found).splitlines()[-1]


def test_an_unfinished_game_is_a_win_for_nobody():
    figures = passgo.compare("millionaire", "steady", "easy", 5, seed=1, max_turns=3).to_dict()
    assert (figures["wins"], figures["unfinished"], figures["better"]) == ([0, 0], [5, 5], None)


@pytest.mark.parametrize("games", [1, 3, 10, 40, 200])
@pytest.mark.parametrize(
    "chances",
    [
        {0: 1},
        {12: 1},
        {12: 0.01, 0: 0.99},
        {12: 0.1, -12: 0.1, 0: 0.8},
        {12: 0.3, -12: 0.1, 0: 0.6},
        {12: 0.1, 6: 0.1, -4: 0.2, 0: 0.6},
    ],
)
def test_the_interval_holds_the_truth_about_as_often_as_it_says(games, chances):
    truth, draw = sum(step * chance for step, chance in chances.items()), random.Random(1)
    samples = (Counter(draw.choices(list(chances), list(chances.values()), k=games)) for _ in range(400))
    estimates = [paired_difference(sample, 12) for sample in samples]
    assert all(-12 <= low <= value <= high <= 12 for value, low, high in estimates)
    assert sum(low <= truth <= high for _, low, high in estimates) >= 0.92 * 400


def test_for_many_games_the_interval_is_the_usual_one():
    _, low, high = paired_difference(Counter({1: 3000, -1: 2000, 0: 5000}), 1)
    spread = 1.96 * math.sqrt((0.5 - 0.1**2) / 10_000)
    assert (low, high) == pytest.approx((0.1 - spread, 0.1 + spread), abs=1e-4)


@pytest.mark.parametrize("sides", ["round_limit=3", "round_limit=3 plain", "--rule round_limit=3"])
def test_a_house_rule_is_compared_with_the_plain_game(sides, cli):
    figures = json.loads(
        cli(f"compare millennials {sides} --against easy,random --games 12 --seed 1 --jobs 1 --json").out
    )
    runs = [passgo.simulate("millennials", "easy,random", 12, seed=1, rules=rules) for rules in figures["rules"]]
    assert (figures["names"], figures["rules"]) == (["Round limit 3", "plain"], [{"round_limit": 3}, {}])
    assert figures["wins"] == [run.wins[0] for run in runs]
    changes = figures["changes"]
    assert changes["turns"]["means"] == pytest.approx([run.turns / 12 for run in runs])
    assert changes["last_seat"]["means"] == pytest.approx(
        [run.to_dict()["seat_wins"][1] / 12 for run in runs], abs=1e-6
    )
    assert "turns shorter with Round limit 3" in figures["verdict"]


@pytest.mark.parametrize("sides", ["millionaire ours.toml", "ours.toml"])
def test_an_edition_file_is_compared_with_the_plain_game(sides, cli):
    Path("ours.toml").write_text('extends = "millionaire"\ntitle = "Ours"\n[money]\ngoal = 500000\n')
    lines = cli(f"compare {sides} --against easy,easy --games 20 --seed 1 --jobs 1").out.splitlines()
    assert lines[0].startswith("Monopoly Millionaire: Ours versus plain, 20 games each")
    assert "turns shorter with Ours" in lines[-1]


def test_of_two_ways_to_play_the_fairer_is_the_better():
    # With the goal so near, whoever first gains anything wins.
    rules = {"starting_cash": 999_000}
    found = passgo.compare("millionaire", rules, "plain", 300, against="easy,easy,easy,easy", seed=1, max_turns=12)
    assert found.better == "b"
    assert "In the sense of fairer, plain is better" in str(found)


def test_ctrl_c_gives_the_games_that_both_sides_have_played():
    def stop(games):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        passgo.compare("millennials", "easy", "random", 50, against="easy", seed=1, progress=stop)
    figures = stopped.value.results.to_dict()
    assert (figures["games"], figures["interrupted"]) == (1, True)


@pytest.mark.parametrize("sides", ["mine.py:Raises easy", "easy mine.py:Raises"])
def test_a_bot_that_fails_is_named_and_its_game_is_saved(sides, cli):
    outcome = cli(f"compare millionaire {sides} --against easy --games 50 --seed 1 --jobs 1")
    assert (outcome.status, outcome.out) == (2, "")
    assert "mine.py:Raises failed in game" in outcome.err
    assert len(list(Path().glob("failed-game-*.json"))) == 1


@pytest.mark.parametrize(
    ("options", "saying"),
    [
        ("", "Say what to compare"),
        ("clever", 'no bot "clever"'),
        ("easy plain", "not one of each"),
        ("free_parking", "did you mean free_parking_pot"),
        ("round_limit", "needs a number"),
        ("chips_face_up=on", "is for Millennials"),
        ("missing.toml", "missing.toml"),
        ("never-ride", "has no rides"),
        ("easy steady --against easy,easy,easy,easy", "1 to 3 opponents"),
        ("no_auctions --against easy", "2 to 4 bots"),
        ("easy --games 0", "number of games"),
    ],
)
def test_bad_input_gets_one_message(options, saying, cli):
    outcome = cli(f"compare millionaire {options}")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert saying in outcome.err
