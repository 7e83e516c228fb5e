import re
from importlib import resources
from itertools import takewhile
from pathlib import Path

import pytest
from rich.cells import cell_len

import passgo
from passgo.api.game import record_of
from passgo.cli.terminal.tokens import Tokens

CLEAR, PRIVATE = "\x1b[2J", re.compile(r"\x1b\[\?1049h.*?\x1b\[\?1049l", re.DOTALL)


def uncoloured(out):
    return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", out)


def screens(out):
    return [uncoloured(screen).splitlines() for screen in out.split(CLEAR)[1:]]


def board_of(length):
    """Millionaire, with another number of spaces."""
    text = resources.files("passgo.editions").joinpath("millionaire.toml").read_text("utf-8")
    rows = ['0 = { kind = "go" }', '1 = { kind = "jail" }', '2 = { deck = "chance" }', '3 = { deck = "lifestyle" }']
    rows += [f'{n} = {{ name = "銀座通り {n}", colour = "red", price = 5000 }}' for n in range(4, 7)]
    rows += [f'{n} = {{ kind = "idle" }}' for n in range(7, length)]
    text = re.sub(r"(?m)^\d+ = \{.*\n", "", text).replace("[board]\n", "[board]\n" + "\n".join(rows) + "\n")
    Path("board.toml").write_text(re.sub(r'(?m)^"(?!red)[a-z ]+" += \{ rent.*\n', "", text), "utf-8")
    return "board.toml"


@pytest.mark.parametrize("edition", ["millionaire", "millennials"])
def test_every_screen_fits_and_every_roll_is_seen(cli, edition):
    out = cli(f"play {edition} --players 李小龍,bot,bot,bot --seed 6 --first 1 --save g", ["1"] * 30, True).out
    *drawn, _with_the_parting = screens(out)
    assert max(cell_len(line) for screen in drawn for line in screen) <= 80
    # Once the person is out, the rest of the game scrolls by.
    asked = [list(takewhile(lambda line: "Go bankrupt?" not in line, screen)) for screen in drawn]
    assert max(len(screen) for screen in asked if screen[0].startswith("0 ")) <= 24
    told, game = " ".join(uncoloured(out).split()), passgo.load("g")
    names = [player.name for player in game.view(None).players]
    rolls = [e for e in record_of(game).events(None) if e["kind"] == "rolled" and e["purpose"] == "move"]
    assert len(rolls) > 10
    for roll in rolls:
        first, second = roll["dice"]
        dice = f"double {first}" if first == second else f"{first} and {second}"
        assert re.search(rf"{names[roll['seat']]} ([^.]|\.\d)*rolls {dice}", told)


@pytest.mark.parametrize("length", [16, 17, 23, 31, 36, 37, 47, 60])
def test_any_board_shows_every_space_and_fits(cli, length):
    status, out, err = cli(f"play {board_of(length)} --players Ana,Bo,Cy,Di --first 0", terminal=True)
    assert (status, err) == (0, "")
    screen = screens(out)[0][:-3]
    assert len(screen) <= 24
    assert max(map(cell_len, screen)) <= 80
    assert {str(number) for number in range(length)} <= set(" ".join(screen).split())


def test_wide_names_keep_the_board_in_line(cli):
    out = cli("play millionaire --players 李小龍李小龍李小龍,Bo --first 0").out
    sides = [re.match(r"\d\d .{21} .*?(?= (9|1[0-5]) )", line) for line in out.splitlines()[4:11]]
    assert {cell_len(side[0]) for side in sides} == {55}


def test_board_reads_without_colour(play):
    players = [{"owns": [9, 10, 11], "at": 8, "jail": 0}, {"owns": [12], "at": 8}]
    pieces = {"buildings": {"9": 4, "10": 4, "11": 5}, "mortgaged": [12], "fortune": {"14": "veto"}}
    out = play("millionaire", players, [], **pieces).out
    assert "\x1b" not in out
    for mark in ("[A]4h Castle", "[A]H Palace", "[B]m Adventure", "55k? Themepark", "60k Movie", "#A@B"):
        assert mark in out


def test_no_color_turns_colour_off(play, monkeypatch):
    colour = re.compile(r"\x1b\[(\d+;)*[349]\d[;m]")
    assert colour.search(play("millionaire", [{}, {}], [], terminal=True).out)
    monkeypatch.setenv("NO_COLOR", "1")
    assert not colour.search(play("millionaire", [{}, {}], [], terminal=True).out)


def test_markup_and_control_characters_in_names_do_nothing(cli):
    out = cli(["play", "millionaire", "--players", "[/red]{0}:smile:,\x1b[2JBo\a", "--seed", "1"], ["1", "log"]).out
    assert "[/red]{0}:smile: throws" in out
    assert not set(out) & {"\x1b", "\a"}


def test_each_token_has_its_own_letter():
    assert Tokens(["李", "Ana", "Al", "Bo"]).letters == ["C", "A", "L", "B"]


@pytest.mark.parametrize("terminal", [True, False])
def test_shared_screen_never_keeps_a_chip(play, terminal):
    lines = ["", "log all", "players", "ana: chips", "", ""] if terminal else ["", "log all", "players", "ana: chips"]
    out = play("millennials", [{}, {"owns": [3]}], lines, dice=[1, 2], chips=[5, -2, 1], terminal=terminal).out
    assert "takes a chip" in out
    assert not re.search(r"\+5|-2", PRIVATE.sub("", out).partition("The game is saved")[0])
    assert ["+5" in private and "-2" not in private for private in PRIVATE.findall(out)] == [True] * terminal


def test_lone_person_sees_their_own_chips_and_not_the_bots(play):
    lines, players = ["wait", "", "chips", "chips bo", "log"], [{}, {"owns": [3]}]
    out = play("millennials", players, lines, dice=[1, 2], chips=[5, -2, 1], seats="Ana,bot:easy").out
    assert "5 from chips (+5)" in out
    assert "-2" not in out.partition("The game is saved")[0]


def test_ending_turns_the_chips_over(play):
    out = play("millennials", [{}, {"owns": [3]}], [""], dice=[1, 2], chips=[5, -2]).out
    assert "Ana (winner): 5 Experience, 0 from Destinations and 5 from chips (+5); M95" in out
    assert "Bo: -1 Experience, 1 from Destinations and -2 from chips (-2); M105" in out


@pytest.mark.parametrize(("columns", "rows"), [(60, 24), (40, 24), (40, 16)])
def test_small_screen_shows_what_lies_ahead_and_the_board_on_request(cli, monkeypatch, columns, rows):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("LINES", str(rows))
    out = cli("play millionaire --players Ana,bot,bot --seed 6 --first 0", ["1"] * 12, terminal=True).out
    *drawn, _with_the_parting = screens(out)
    assert max(cell_len(line) for screen in drawn for line in screen) <= columns
    assert max(len(screen) for screen in drawn if screen[-1] == "Ana> ") <= rows
    assert 'Type "board"' in out
    whole = uncoloured(cli("play millionaire --players Ana,Bo --first 0", ["board", ""], terminal=True).out)
    assert {str(number) for number in range(32)} <= set(whole.split())


def test_long_deal_is_shown_from_its_start_before_it_can_be_accepted(play, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setenv("LINES", "12")
    players = [{"owns": [1, 3, 4, 6, 7, 9, 10, 11]}, {"owns": [30, 31]}]
    offer = "offer 0>1 " + " ".join(f"space={number}" for number in players[0]["owns"]) + "; 1>0 space=30 space=31"
    played = play("millionaire", players, [offer, "yes", "1"], terminal=True)
    assert screens(played.out)[-1][0].startswith("Bo: Ana offers a deal")
    assert played.moves == [(0, offer)]  # the 1 only turned the page
