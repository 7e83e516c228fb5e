"""Workers, Ctrl-C and the progress bar, in real processes."""

import contextlib
import json
import os
import signal
import sys
from importlib import resources
from pathlib import Path

import psutil
import pytest
from pyarrow import parquet

import passgo

pytestmark = pytest.mark.once
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups and pseudo-terminals")
ENDLESS = "-m passgo simulate millionaire --games 1000000000 --seed 1 --json"


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_jobs_change_no_byte_of_the_json_the_rows_or_the_report(cli):
    printed = resources.files("passgo.editions").joinpath("millennials.toml").read_text("utf-8")
    Path("ours.toml").write_text(printed.replace("Thrift Store", "Our Shop"), "utf-8")
    run = "simulate ours.toml --bots mine.py:Dicey,random,steady --games 50 --seed 1 --rule sell_to_visit --json"
    outcomes = [cli(f"{run} --jobs {jobs} --out {jobs}.csv --report {jobs}.html") for jobs in (1, 3)]
    assert outcomes[0] == outcomes[1] == (0, outcomes[0].out, "")
    assert Path("1.csv").read_bytes() == Path("3.csv").read_bytes()
    assert Path("1.html").read_bytes() == Path("3.html").read_bytes()
    assert "Our Shop" in Path("3.html").read_text("utf-8")


def test_workers_name_the_same_first_failure_as_one_job(cli):
    messages = []
    for jobs in (1, 2):
        messages.append(cli(f"simulate millionaire --bots mine.py:Raises,easy --seed 1 --jobs {jobs}").err)
        Path(messages[-1].split()[-1]).unlink()
    assert messages[0] == messages[1]


def test_a_worker_that_dies_is_reported_and_the_rest_are_ended(cli):
    before = psutil.Process().children()
    outcome = cli("simulate millionaire --bots mine.py:Crashes,easy --seed 1 --jobs 2")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert "A worker process died" in outcome.err
    assert [child for child in psutil.Process().children() if child not in before] == []


def test_a_script_needs_no_main_guard_but_its_own_classes_need_one_job(spawn):
    Path("script.py").write_text(
        "import passgo, mine\n"
        "print(passgo.simulate('millennials', [mine.Plain, 'easy'], 4, seed=1, jobs=2).games)\n"
        "class Here(mine.Plain): pass\n"
        "passgo.simulate('millennials', [Here, 'easy'], 4, jobs=2)\n"
    )
    out, err = spawn("script.py").communicate()
    assert out == "4\n"
    assert "cannot import Here. Give it as file.py:Class" in err


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_results_so_far_and_leaves_no_process(jobs, spawn, wait_until, rows_of):
    process = spawn(f"{ENDLESS} --bots easy,easy --jobs {jobs} --out rows.csv --report report.html")
    wait_until(lambda: Path("rows.csv").exists() and len(rows_of("rows.csv")) > 3)
    workers = psutil.Process(process.pid).children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate()
    figures = json.loads(out)
    assert (process.returncode, err.strip(), figures["interrupted"]) == (130, "", True)
    assert len(workers) == 2 * (jobs > 1)
    assert all(map(gone, workers))
    assert len(rows_of("rows.csv")) == figures["games"]
    assert figures["wins"] == passgo.simulate("millionaire", "easy,easy", figures["games"], seed=1).wins
    assert "interrupted" in Path("report.html").read_text("utf-8")


@posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_workers_with_a_stuck_bot_end_with_the_command(ending, spawn, wait_until):
    process = spawn(f"{ENDLESS} --bots mine.py:Stuck,easy --jobs 2")
    wait_until(lambda: len(list(Path().glob("stuck-*"))) == 2)
    workers = psutil.Process(process.pid).children()
    process.send_signal(getattr(signal, ending))
    wait_until(lambda: all(map(gone, workers)))
    if ending == "SIGINT":
        assert json.loads(process.communicate()[0])["games"] == 0


def test_in_python_ctrl_c_carries_the_results_and_leaves_a_whole_parquet_file():
    def press(games):
        if games > 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        passgo.simulate("millennials", "easy,easy", 10**6, out="rows.parquet", progress=press)
    assert parquet.read_metadata("rows.parquet").num_rows == stopped.value.results.games == 3
    assert "Interrupted" in str(stopped.value.results)


@posix
def test_a_terminal_gets_a_progress_bar_beside_clean_json(spawn):
    screen, terminal = os.openpty()
    process = spawn("-m passgo simulate millennials --bots easy,easy --games 50 --jobs 1 --json", stderr=terminal)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert json.loads(process.communicate()[0])["games"] == 50
    assert b"50 of 50 games" in shown
