"""Users' bots."""

import json
import random
import re
import sys
from pathlib import Path

import pytest

import passgo
from support import EDITIONS


def played(edition, bots, **more):
    figures = passgo.simulate(edition, bots, 12, seed=4, **more).to_dict()
    return {key: value for key, value in figures.items() if key != "bots"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_users_bot_is_asked_exactly_as_a_built_in_one_is(edition):
    assert played(edition, "mine.py:Steady,steady,mine.py:Plain") == played(edition, "steady,steady,easy")


def test_a_bot_comes_from_a_module_a_class_or_a_file_in_any_encoding(monkeypatch):
    class Local:
        def choose(self, view):
            assert isinstance(view, passgo.View)
            return passgo.bot("easy").choose(view)

    Path("a folder").mkdir()
    Path("a folder/Wide.PY").write_text(Path("mine.py").read_text(), encoding="utf-16", newline="\r\n")
    monkeypatch.setitem(sys.modules, "mine", None)
    del sys.modules["mine"]
    for bot in ("mine:Plain", Local, " a folder/Wide.PY : Plain ", "Bot: Easy", passgo.bot("easy")):
        assert played("millennials", [bot, "easy"]) == played("millennials", "easy,easy")


@pytest.mark.parametrize("bot", ["Dicey", "Seeded"])
def test_a_bot_that_uses_chance_repeats_and_leaves_the_callers_chance_alone(bot):
    first = played("millennials", f"mine.py:{bot},easy")
    random.random()
    before = random.getstate()
    assert played("millennials", f"mine.py:{bot},easy") == first
    assert random.getstate() == before


def test_a_bot_that_interjects_for_ever_hits_the_limit_on_actions():
    figures = played("millionaire", "mine.py:Pest,easy", rules={"mortgage_any_time": True}, max_actions=300)
    assert figures["endings"] == {"action-limit": 12}


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", r"choose\(\) raised ZeroDivisionError: division by zero \(mine.py, line \d+\)"),
        ("Exits", r"choose\(\) raised SystemExit: 3"),
        ("Cheats", r'choose\(\) gave the illegal action "build 1"\. \w'),
        ("Regrets", r'choose\(\) gave the illegal action "take-back"\. \w'),
        ("Mumbles", r"choose\(\) gave an illegal action\. .* not None"),
        ("Butts", r'interject\(\) gave the illegal action "roll"'),
        ("Needy", r"it could not be made: TypeError.*weights"),
    ],
)
def test_a_failing_bot_is_named_with_its_game_and_leaves_a_save(bot, cause, cli, rows_of):
    outcome = cli(f"simulate millionaire --bots mine.py:{bot},easy --seed 1 --jobs 1 --out rows.csv")
    pattern = rf"passgo: The bot mine.py:{bot} failed in game (\d+) of seed 1, in seat \d: {cause}.* saved in (\S+)\n"
    found = re.fullmatch(pattern, outcome.err)
    assert (outcome.status, outcome.out, bool(found)) == (2, "", True), outcome.err
    assert len(rows_of("rows.csv")) == int(found[1])
    assert cli(f"verify {found[2]}").status == 0


def test_the_save_reproduces_the_failure_and_overwrites_nothing():
    for _ in range(2):
        with pytest.raises(passgo.PassgoError) as failure:
            passgo.simulate("millionaire", "mine.py:Raises,easy", 100, seed=1)
    assert "return 1 / 0" in failure.value.__notes__[0]
    assert len(list(Path().glob("failed-game-*.json"))) == 2
    game, mine = passgo.load(str(failure.value).split()[-1]), {}
    exec(Path("mine.py").read_text(), mine)
    with pytest.raises(ZeroDivisionError):
        mine["Raises"]().choose(game.view(game.actor))


@pytest.mark.parametrize(
    ("bot", "saying"),
    [
        ("missing.py:Bot", "missing.py cannot be read"),
        ("mine.py:Nobody", "there is no Nobody in it"),
        ("mine.py:Path", "mine.py:Path is not a bot"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("broken.py:Bot", "(broken.py, line 2)"),
        ("mine.py", "file.py:Class"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_and_no_file_is_touched(bot, saying, cli):
    Path("broken.py").write_text("x = 1\nclass Bot(:\n")
    Path("rows.csv").write_text("precious")
    outcome = cli(f"simulate millionaire --bots {bot},easy --out rows.csv")
    assert (outcome.status, outcome.err.count("\n"), Path("rows.csv").read_text()) == (2, 1, "precious")
    assert saying in outcome.err


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.once)])
def test_what_a_bot_prints_stays_out_of_the_json(jobs, cli):
    outcome = cli(f"simulate millennials --bots mine.py:Chatty,easy --games 2 --jobs {jobs} --json")
    assert json.loads(outcome.out)["games"] == 2
    assert "thinking" in outcome.err
