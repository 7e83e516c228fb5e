"""The pool, with real processes. Its end with its parent, and Ctrl-C, are tested through `passgo simulate`."""

import importlib
import os
import sys
import threading
import time
from functools import partial
from operator import truediv

import psutil
import pytest

from passgo import PassgoError
from passgo.core.notation import parse
from passgo.workers.pool import JobFailed, Pool, WorkerDied

pytestmark = pytest.mark.once
PATIENCE = 60

JOBS = """
import time

def count_to(last, progress):
    for number in range(1, last + 1):
        progress(number)
    return "counted"

def get_stuck(progress):
    progress(0)
    time.sleep(600)
"""


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    """A module that workers can import, which a test's own module is not."""
    (tmp_path / "pool_jobs.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("pool_jobs")
    del sys.modules["pool_jobs"]


@pytest.fixture
def pool():
    with Pool(2) as pool:
        yield pool


def test_a_worker_starts_when_it_is_needed_and_is_used_again(pool):
    assert pool.pids == []
    first, second = (pool.submit(os.getpid).result(PATIENCE) for _ in range(2))
    assert pool.pids == [first] == [second] != [os.getpid()]


def test_a_worker_is_replaced_once_a_folder_on_the_path_has_appeared(pool, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "compiled")
    first = pool.submit(os.getpid).result(PATIENCE)
    (tmp_path / "compiled").mkdir()
    second = pool.submit(os.getpid).result(PATIENCE)
    assert pool.pids == [second] != [first]


def test_a_job_is_handed_a_function_for_its_progress(jobs, pool):
    reported = []
    assert pool.submit(partial(jobs.count_to, 3), reported.append).result(PATIENCE) == "counted"
    assert reported == [1, 2, 3]


def test_a_job_that_prints_or_reads_stays_out_of_the_pipes(capfd, pool):
    pool.run(partial(print, "thinking", flush=True))
    assert pool.run(partial(os.write, 1, b"aloud")) == 5
    assert pool.run(partial(os.read, 0, 10)) == b""
    assert capfd.readouterr() == ("", "thinking\naloud")


def test_a_job_that_fails_says_why_and_does_not_cost_the_worker(pool):
    worker = pool.run(os.getpid)
    with pytest.raises(PassgoError, match="dance"):
        pool.run(partial(parse, "dance"))
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        pool.run(partial(truediv, 1, 0))
    with pytest.raises(JobFailed, match="cannot pickle"):
        pool.run(threading.Lock)
    assert pool.run(os.getpid) == worker


def test_a_crash_costs_only_the_job_that_was_under_way(pool):
    with pytest.raises(WorkerDied):
        pool.run(partial(os._exit, 1))
    killed = pool.run(os.getpid)
    psutil.Process(killed).kill()
    replacement = pool.run(os.getpid)
    assert pool.pids == [replacement] != [killed]


def test_an_idle_worker_retires():
    with Pool(1, idle_seconds=0) as pool:
        worker, deadline = pool.run(os.getpid), time.monotonic() + PATIENCE
        while pool.pids:
            assert time.monotonic() < deadline
            time.sleep(0.01)
        assert not psutil.pid_exists(worker)


def test_closing_ends_a_stuck_job_and_cancels_the_queue(jobs):
    started = threading.Event()
    with Pool(1) as pool:
        under_way = pool.submit(jobs.get_stuck, lambda _: started.set())
        queued = pool.submit(os.getpid)
        assert started.wait(PATIENCE)
        [worker] = pool.pids
    assert isinstance(under_way.exception(), WorkerDied)
    assert queued.cancelled()
    assert not psutil.pid_exists(worker)
