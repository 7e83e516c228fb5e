"""A bot of one's own in a seat of the terminal game."""

import shlex
from pathlib import Path

import pytest

import passgo
from passgo.api.game import record_of

BOTS = """
import passgo

open("loaded", "w").close()

class Copycat:
    choose, interject = passgo.bot("steady").choose, passgo.bot("steady").interject

class Miser:
    def choose(self, view):
        print("thinking")
        return "pass" if view.decision.kind == "buy" else passgo.bot("easy").choose(view)

class Raises:
    def choose(self, view):
        return 1 / 0

class Cheats:
    def choose(self, view):
        return "build 1"

class Stopped:
    def choose(self, view):
        raise KeyboardInterrupt
"""
START = "play millennials --seed 1 --first 0 --save g.json --rule round_limit=4 --players"


@pytest.fixture(autouse=True)
def bots(own_folders):
    Path("mine.py").write_text(BOTS)


def moves(path="g.json"):
    return [(move.seat, move.action) for move in record_of(passgo.load(path)).moves()]


@pytest.mark.parametrize("entry", ["bot:mine.py:Miser", "mine.py:Miser", "Bot: mine.py:Miser"])
def test_it_plays_its_seat_and_what_it_prints_stays_off_the_board(entry, cli):
    outcome = cli([*START.split(), f"{entry},bot:easy"])
    assert (outcome.status, "thinking" in outcome.out, "thinking" in outcome.err) == (0, False, True)
    assert {(0, "pass"), (1, "buy")} <= set(moves())
    assert (0, "buy") not in moves()


def test_it_acts_out_of_turn(play):
    played = play("millionaire", [{"at": 3}, {"owns": [9, 10, 11]}], [], seats="Ana,bot:mine.py:Copycat")
    assert played.moves[0][0] == 1
    assert played.moves[0][1].startswith("build")


@pytest.mark.parametrize(("bot", "gives_a_reason"), [("steady", True), ("mine.py:Copycat", False)])
def test_no_reason_for_declining_is_put_in_its_mouth(bot, gives_a_reason, play):
    played = play("millionaire", [{}, {}], ["offer 1>0 cash=1000"], seats=f"Ana,bot:{bot}")
    assert (1, "decline") in played.moves
    assert ('declines. "' in played.text) == gives_a_reason


def test_a_save_loads_no_code_and_the_printed_command_goes_on(cli):
    command = cli(f"{START} Ana,bot:mine.py:Miser").out.splitlines()[-1]
    saved = Path("g.json").read_text()
    assert "mine.py" not in saved
    Path("loaded").unlink()
    outcome = cli("play --resume g.json")
    assert (outcome.status, Path("g.json").read_text(), Path("loaded").exists()) == (2, saved, False)
    assert "--players Ana,bot:FILE.py:Miser" in outcome.err
    words = shlex.split(command)
    assert cli(words[words.index("play") :], ["1"] * 99).status == 0
    assert passgo.load("g.json").over
    assert cli("play --resume g.json").status == 0


@pytest.mark.parametrize(
    ("bot", "status", "saying"),
    [
        ("Raises", 2, "ZeroDivisionError: division by zero (mine.py, line 16)"),
        ("Cheats", 2, 'illegal action "build 1"'),
        ("Stopped", 130, ""),
    ],
)
def test_when_it_fails_the_game_is_kept_and_another_can_take_the_seat(bot, status, saying, cli):
    outcome = cli(f"{START} bot:easy,bot:mine.py:{bot}")
    assert (outcome.status, "The game is saved" in outcome.out) == (status, True)
    assert saying in outcome.err
    assert passgo.load("g.json").actor == 1
    assert cli("play --resume g.json --players bot:easy,bot:easy").status == 0
    assert passgo.load("g.json").over


@pytest.mark.parametrize(
    ("players", "saying"),
    [
        ("Ana,bot:missing.py:Miser", "missing.py"),
        ("Ana,bot:mine.py:Nobody", "there is no Nobody in it"),
        ("bot:mine.py:Miser,bot:other.py:Miser", "have one name"),
    ],
)
def test_one_that_cannot_be_loaded_starts_no_game(players, saying, cli):
    Path("other.py").write_text(BOTS)
    outcome = cli(f"{START} {players}")
    assert (outcome.status, Path("g.json").exists()) == (2, False)
    assert saying in outcome.err
