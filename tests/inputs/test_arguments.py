"""A wrong type or a number out of range raises PassgoError, on either build, and changes nothing."""

import itertools
import subprocess
import sys

import pytest

import passgo
from support import after, each, millennials, position, snapshot

NEVER_RIGHT = [True, 2.0, float("nan"), -1, 2**64, 10**5000, b"2", "\0", "\ud800", object(), [None], {1: 2}, 1j]
START = position("millennials")
ARGUMENTS = {
    "edition": (lambda _, bad: passgo.new_game(bad, 2), [None, "", "classic", "missing.toml", ".", "x" * 5000]),
    "players": (lambda _, bad: passgo.new_game("millionaire", bad), [None, 0, "Ana", "2", [], ["Ana"], ["A"] * 5]),
    "name": (lambda _, bad: passgo.new_game("millionaire", ["Ana", bad]), [None, "", " \n", "x" * 41]),
    "seed": (lambda _, bad: passgo.new_game("millionaire", 2, seed=bad), ["7"]),
    "first": (lambda _, bad: passgo.new_game("millionaire", 2, first=bad), [2, "Ana"]),
    "rules": (lambda _, bad: passgo.new_game("millionaire", 2, rules=bad), [{"no-such-rule": True}, []]),
    "position": (lambda _, bad: passgo.from_position(bad), [None, {}, "millionaire", {"edition": "millionaire"}]),
    "position's seed": (lambda _, bad: passgo.from_position(START, seed=bad), ["7"]),
    "dice": (lambda _, bad: passgo.from_position(START, dice=bad), [None, 3, "12", [0], [7], [(1, 2)], [True]]),
    "load": (lambda _, bad: passgo.load(bad), [None, "", ".", "missing.json", "x" * 5000]),
    "save": (lambda game, bad: game.save(bad), [None, "", ".", "missing/game.json", "x" * 5000]),
    "action": (lambda game, bad: game.apply(bad), [None, "", ["roll"], b"roll"]),
    "acting seat": (lambda game, bad: game.apply("roll", bad), [2, "0"]),
    "legal_actions": (lambda game, bad: game.legal_actions(bad), [2, "0"]),
    "events": (lambda game, bad: game.events(bad), [2, "0"]),
    "view": (lambda game, bad: game.view(bad), [2, "0"]),
    "sample": (lambda game, bad: game.view(0).sample(bad), ["7"]),
    "parse": (lambda _, bad: passgo.Action.parse(bad), [None]),
    "bot": (lambda _, bad: passgo.bot(bad), [None, "", "clever"]),
    "bot's seed": (lambda _, bad: passgo.bot("easy", seed=bad), ["7"]),
    "choose": (lambda _, bad: passgo.bot("easy").choose(bad), [None]),
    "interject": (lambda _, bad: passgo.bot("steady").interject(bad), [None]),
}


@pytest.mark.parametrize("argument", ARGUMENTS)
def test_bad_argument_gets_one_printable_line(argument, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call, wrong_here = ARGUMENTS[argument]
    game = millennials()
    before = snapshot(game)
    # Windows allows half a surrogate pair in a file's name.
    for bad in [bad for bad in NEVER_RIGHT if (argument, bad) != ("save", "\ud800")] + wrong_here:
        with pytest.raises(passgo.PassgoError) as caught:
            call(game, bad)
        assert str(caught.value).isprintable()
    assert snapshot(game) == before
    assert list(tmp_path.iterdir()) == []


def test_names_in_no_order_are_told_to_be_a_list():
    with pytest.raises(passgo.PassgoError, match="list of names"):
        passgo.new_game("millionaire", {"Ana", "Bo"})


def test_endless_dice_are_refused():
    with pytest.raises(passgo.PassgoError, match="At most"):
        passgo.from_position(START, dice=itertools.repeat(1))


def test_bot_chooses_only_from_the_actors_view():
    game = millennials({"jail": 0}, chips=[1])
    for view in (game.view(1), game.view(None), game, after(game.clone(), "bail").view(0)):
        with pytest.raises(passgo.PassgoError):
            passgo.bot("easy").choose(view)


def test_names_of_editions_and_bots_work_in_any_case():
    game = passgo.new_game(" Millionaire ", 2)
    assert passgo.bot(" EASY").choose(game.view(game.actor)) == passgo.Action.parse("roll")


@pytest.mark.parametrize("name", ["Zoë", "Бо", "千代", "ليلى", "क्\u200dष", "👩\u200d🚀", "[red]<b>{0}%s", "O'Neil \\"])
def test_name_in_any_script_is_kept_through_a_save(name, tmp_path):
    passgo.new_game("millennials", [name, "Bo"]).save(tmp_path / "千代.json")
    assert each(passgo.load(tmp_path / "千代.json"), "name") == [name, "Bo"]


@pytest.mark.parametrize("name", ["A\x1b[2Jna", "A\0\a\bna", "A\r\nna", "A\x9bna", "A\u202ena", "A\u2028na", "A\ud800"])
def test_control_characters_in_a_name_do_nothing(name):
    for game in (passgo.new_game("millennials", [name, "Bo"]), millennials({"name": "Ana" + name})):
        assert game.view(1).players[0].name.isprintable()


@pytest.mark.once
def test_playing_loads_no_web_terminal_or_plotting_library():
    code = "import sys; from passgo import *; new_game('millionaire', 2); bot('steady'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "passgo" in loaded
    assert loaded.isdisjoint({"fastapi", "starlette", "uvicorn", "sqlalchemy", "matplotlib", "numpy", "typer", "rich"})
