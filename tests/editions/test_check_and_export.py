"""`passgo edition`."""

import io
import json
import re
import sys
import tomllib
from pathlib import Path

import pytest

from passgo.cli.main import run
from passgo.editions.export import export
from passgo.editions.house_rules import catalogue
from passgo.editions.library import built_in, content_of, read_file
from support import EDITIONS

CLASSIC = Path(__file__).with_name("classic.toml")
MANUAL = (Path(__file__).parents[2] / "docs" / "editions.md").read_text("utf-8")
ONLY = "replace = ['decks.chance', 'decks.chest']\n"


@pytest.mark.parametrize("name", EDITIONS)
def test_export_is_plain_toml_and_reads_back_as_that_edition(name, read, capsys):
    assert run(["edition", "export", name]) == 0
    text = capsys.readouterr().out
    assert tomllib.loads(text)["name"] == name
    assert read(text) is built_in(name)


def test_export_of_a_file_reads_back_the_same_from_an_output_that_is_not_unicode(box, read, monkeypatch):
    own = box("[board]\n5.name = 'Café \"東京\" \\ 🚲'\n[colours]\nred.visit = 1", "millennials")
    for path in (own, CLASSIC):
        content, output = content_of(read_file(path)), io.BytesIO()
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output, "cp1252"))
        assert run(["edition", "export", str(path)]) == 0
        assert content_of(read(output.getvalue().decode("ascii"))) == content


def test_check_lists_every_problem_at_once(box, capsys):
    text = export(built_in("millennials")).replace("salary =", "salery =").replace('"jail" }', '"jale" }')
    path = box(text.replace("visit = 30", "visit = -1").replace("spaces = 3 }]", "amount = 3 }]"))
    assert run(["edition", "check", str(path), "--json"]) == 2
    out, err = capsys.readouterr()
    assert err.splitlines()[1:] == [
        "  money.salery: did you mean salary?",
        "  colours.dark blue.visit: should be at least 0, not -1.",
        '  board.8.kind: there is no "jale": did you mean jail?',
        "  decks.chance.cards.back-3.effects.amount: does not go with back.",
        "  decks.chance.cards.back-3.effects.spaces: is missing, and back needs it.",
    ]
    assert json.loads(out)["problems"][0] == {"key": "money.salery", "message": "did you mean salary?"}


def test_check_gives_warnings_to_programs_with_the_line_to_write(box, capsys):
    assert run(["edition", "check", str(box("[chips]\n1 = 30", "millennials")), "--games", "2", "--json"]) == 0
    [warning] = json.loads(capsys.readouterr().out)["warnings"]
    assert (warning["key"], warning["line"]) == ("chips", 'replace = ["chips"]')


def test_check_compares_a_sound_file_with_the_built_in_edition(box, capsys):
    command = ["edition", "check", str(box("[money]\ngoal = 400k", "millionaire")), "--games", "20", "--players", "2"]
    assert run([*command, "--json"]) == 0
    trial = json.loads(capsys.readouterr().out)
    assert (trial["problems"], trial["changes"], sum(trial["edition"]["seat_wins"])) == ([], ["goal"], 20)
    assert trial["edition"]["length"]["median"] < trial["built_in"]["length"]["median"]
    assert run(command) == 0
    (low, high), wins = trial["edition"]["seat_intervals"][1], trial["edition"]["seat_wins"][1]
    row = f"Seat 1, second to play {5 * wins}% ({100 * low:.0f} to {100 * high:.0f})"
    assert row in " ".join(capsys.readouterr().out.split())


def test_check_says_when_games_do_not_end(box, capsys):
    path = box("[money]\ngoal = 1000 million\nstart = 500 million", "millionaire")
    assert run(["edition", "check", str(path), "--games", "2"]) == 0
    assert "2 of the games were stopped" in capsys.readouterr().out


@pytest.mark.parametrize(("salary", "warned"), [("200k", True), ("[200k, 300k]", False)])
def test_check_says_when_one_salary_leaves_no_upgrades(salary, warned, box, capsys):
    assert run(["edition", "check", str(box(f"[money]\nsalary = {salary}", "millionaire")), "--games", "0"]) == 0
    assert ("nobody can upgrade" in capsys.readouterr().out) is warned


def one_card(deck, effect):
    return f"[decks.{deck}.cards]\nonly.effects = [{effect}]\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ONLY + one_card("chance", "{ do = 'forward', spaces = 8 }"), "decks.chance: its cards could lead to each"),
        (
            ONLY
            + one_card("chance", "{ do = 'back', spaces = 4 }")
            + one_card("chest", "{ do = 'advance-to', to = 6 }"),
            "its cards and those of decks.chest could lead to each other for ever",
        ),
        (one_card("chest", "{ do = 'go-to-jail' }, { do = 'take-chip' }"), "should be the card's last effect"),
        (one_card("chest", "{ do = 'pay', amount = [1, 2] }"), "should be one figure"),
        (one_card("chest", "{ do = 'upgrade', amount = 1 }"), 'there is no "upgrade"'),
        (one_card("chest", "{ do = 'advance-to', to = 40 }"), "should be a space on the board"),
        (one_card("chest", "{ do = 'forward', spaces = 32 }"), "less than the board's 32"),
        ("[board]\n8.kind = 'idle'", 'one space with kind = "jail", not 0'),
        ("[board]\n16.kind = 'go'", "space 0, and no other"),
        ("[decks.chest]\nname = ' '", "should not be blank"),
        ("replace = 'chips'\n[chips]\n1 = 0", "at least one chip"),
        ("[colours]\nred.visit = 1000001", "at most 1,000,000"),
        ("[board]\n" + "".join(f"{n}.kind = 'idle'\n" for n in range(32, 61)), "at most 60 entries, not 61"),
        ("[decks.chest.cards]\n" + "".join(f"pay-{n}.copies = 60\n" for n in (5, 10, 15, 25)), "at most 200 cards"),
        ("[money]\nsalary = [" + "1, " * 50_000 + "]", "has 50,000 entries"),
        ('title = "' + '\\"' * 100_000, "never closed"),
        ("a" + ".a" * 100_000 + " = 1", "too deeply nested"),
    ],
    ids=lambda value: value[:30],
)
def test_what_could_not_be_played_is_refused(text, cause, problems):
    (problem,) = problems(text, "millennials")
    assert cause in problem


def test_cards_that_lead_on_only_for_a_while_are_allowed(read):
    text = ONLY + "[board]\n9.deck = 'chance'\n" + one_card("chance", "{ do = 'back', spaces = 3 }")
    assert len(read(text, "millennials").decks[0].cards) == 1


def test_only_so_many_problems_are_listed(problems):
    assert len(problems("".join(f"key{number} = 1\n" for number in range(150)), "millennials")) == 100


def test_command_lists_every_house_rule(capsys):
    assert run(["edition", "rules"]) == 0
    keys = re.findall(r"^[a-z_]+", capsys.readouterr().out, re.MULTILINE)
    assert sorted(keys) == sorted({rule.key for name in EDITIONS for rule in catalogue(built_in(name))})


def test_examples_in_the_manual_are_sound(read):
    examples = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert [read(example).name for example in examples] == ["box"] * 3
