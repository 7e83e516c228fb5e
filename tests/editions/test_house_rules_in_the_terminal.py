"""Choosing house rules for `passgo play`, and seeing them."""

import io
import sys

import pytest

import passgo
from passgo.cli.main import run


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Gives the exit status, and all that was printed."""
    monkeypatch.chdir(tmp_path)
    for name, value in {"PASSGO_DATA": "data", "COLUMNS": "80", "LINES": "40", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)

    def invoke(options, *lines):
        screen = Terminal()
        monkeypatch.setattr(sys, "stdin", Terminal("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr(sys, "stdout", screen)
        monkeypatch.setattr(sys, "stderr", screen)
        return run(["play", *options.split()]), screen.getvalue()

    return invoke


def test_rules_are_named_at_the_start_explained_on_request_and_kept_on_resuming(play):
    _, shown = play("millionaire --players Ana,Bo --save g --rule round-limit=9 --rule free_parking_pot", "rules")
    assert "Round 1 of 9, pot 0" in shown
    assert "Free Parking pot. Bail, and what cards" in shown
    assert "House rules: Round limit 9; Free Parking pot." in play("--resume g")[1]
    assert play("--resume g --rule net_worth")[0] == 2


def test_set_up_question_turns_rules_on_and_off_and_asks_again_for_a_bad_figure(play):
    answers = ["Ana,Bo", "", "goal", "100k", "2m", "auctions", "net", "auctions", ""]
    _, shown = play("millionaire --save g", *answers)
    assert "must be less than the goal" in shown
    assert passgo.load("g").position()["rules"] == {"goal": 2_000_000, "net_worth": True}


def test_face_up_chips_of_a_bot_can_be_looked_at(play):
    players = [{"name": "Ana"}, {"name": "Bo", "chips": [5, -1]}]
    passgo.from_position({"edition": "millennials", "players": players, "rules": {"chips_face_up": True}}).save("g")
    assert "4 from chips (+5 -1)" in play("--resume g --players Ana,bot:easy", "chips Bo")[1]
