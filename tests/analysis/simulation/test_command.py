"""The summary, the files of rows, and bad input."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from pyarrow import parquet

import passgo
from passgo.analysis.simulation import rows

pytestmark = pytest.mark.once


def test_the_summary_and_the_json_are_what_python_gives(cli):
    command = "simulate millionaire --bots steady,easy, --games 40 --seed 1 --jobs 1 --rule goal=800k"
    results = passgo.simulate("millionaire", ["steady", "easy"], 40, seed=1, rules={"goal": 800_000})
    assert json.loads(cli(f"{command} --json").out) == results.to_dict()
    assert cli(command) == (0, f"{results}\n", "")
    (low, high), wins = results.to_dict()["win_intervals"][0], results.wins[0]
    words = " ".join(str(results).split())
    assert f"steady {wins} {wins / 40:.1%} {low:.1%} to {high:.1%}" in words
    for part in ("Goal 800,000", "Seat 1, second to play", "reached the goal", "median", "5,000 turns"):
        assert part in words
    assert results.turns < passgo.simulate("millionaire", ["steady", "easy"], 40, seed=1).turns


def test_a_game_played_again_overwrites_no_other_game(cli):
    again = "simulate millennials --bots easy,easy --seed 1 --save ours.json --replay"
    assert [cli(f"{again} 0").status for _ in range(2)] == [0, 0]
    saved, outcome = Path("ours.json").read_bytes(), cli(f"{again} 1")
    assert (outcome.status, Path("ours.json").read_bytes()) == (2, saved)
    assert "already exists" in outcome.err


def test_the_report_is_as_readable_as_any_new_file():
    passgo.simulate("millennials", "easy,easy", 1, seed=1, report="report.html")
    assert Path("report.html").stat().st_mode == Path("mine.py").stat().st_mode


def test_parquet_has_the_rows_that_csv_has_and_is_written_in_groups(monkeypatch, rows_of):
    monkeypatch.setattr(rows, "_ROW_GROUP", 8)
    for name in ("rows.csv", "ROWS.PARQUET"):
        passgo.simulate("millionaire", "easy,random", 20, seed=1, max_turns=35, out=name)
    with parquet.ParquetFile("ROWS.PARQUET") as file:
        groups, table = file.num_row_groups, file.read().to_pylist()
    assert [{key: "" if cell is None else str(cell) for key, cell in row.items()} for row in table] == rows_of(
        "rows.csv"
    )
    assert groups == 3


def test_rows_are_on_disk_as_the_run_goes(rows_of):
    seen = []
    passgo.simulate("millennials", "easy,easy", 30, out="r.csv", progress=lambda n: seen.append((n, rows_of("r.csv"))))
    assert len(seen) > 1
    assert all(games == len(written) for games, written in seen)


def test_a_name_is_no_formula_in_a_spreadsheet(rows_of):
    shutil.copy("mine.py", "=1+1.py")
    passgo.simulate("millennials", ["=1+1.py:Plain", "random"], 4, seed=1, out="rows.csv")
    cells = {cell for row in rows_of("rows.csv") for cell in row.values() if "1+1" in cell}
    assert cells == {"'=1+1.py:Plain"}


@pytest.mark.parametrize(
    ("options", "saying"),
    [
        ("--bots easy", "2 to 4 bots"),
        ("--bots easy,easy,easy,easy,easy", "2 to 4 bots"),
        ("--bots easy,clever", 'no bot "clever"'),
        ("--bots easy,bot:clever", 'no bot "bot:clever"'),
        ("--games 0", "number of games"),
        ("--jobs 0", "number of jobs"),
        ("--seed -1", "The seed"),
        ("--max-turns 0", "limit on turns"),
        ("--rule nonsense=1", "no house rule"),
        ("--out rows.xlsx", ".csv or .parquet"),
        ("--out nowhere/rows.csv", "no folder"),
        ("--report .", "it is a folder"),
        ("--out a.csv --report ./a.csv", "cannot both"),
        ("--scheduler foo://127.0.0.1:99999", "such as tcp://"),
        ("--scheduler 127.0.0.1:99999", "such as tcp://"),
        ("--replay 3", "needs the --seed"),
        ("--replay -1 --seed 1", "A game's number"),
        ("--replay 1 --seed 1 --out a.csv", "one game"),
        ("--save a.json", "--replay"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(options, saying, cli):
    outcome = cli(f"simulate millionaire {options}")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert saying in outcome.err
    assert [path.name for path in Path().iterdir()] == ["mine.py"]


@pytest.mark.parametrize("wrong", [{"bots": 4}, {"bots": [None, "easy"]}, {"games": 2.5}, {"out": 1}, {"progress": 1}])
def test_bad_arguments_raise_passgo_errors(wrong):
    with pytest.raises(passgo.PassgoError):
        passgo.simulate(**{"edition": "millionaire", "bots": "easy,easy", "games": 1} | wrong)


@pytest.mark.parametrize(
    ("module", "options", "extra"),
    [("pyarrow", "--out a.parquet", "parquet"), ("distributed", "--scheduler tcp://127.0.0.1:1", "dask")],
)
def test_a_missing_extra_is_named(module, options, extra, cli, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    outcome = cli(f"simulate millionaire {options}")
    assert outcome.status == 2
    assert f'pip install ".[{extra}]"' in outcome.err
