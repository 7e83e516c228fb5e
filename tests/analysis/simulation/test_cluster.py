"""A real Dask cluster on loopback. Its workers have a folder of their own, and so none of the run's files."""

import json
import socket
from importlib import resources
from pathlib import Path

import psutil
import pytest

import passgo
from passgo.analysis.simulation import cluster

pytestmark = pytest.mark.once

SCHEDULER = """
import asyncio, distributed

async def main():
    async with distributed.Scheduler(host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0") as s:
        print(s.address, flush=True)
        await s.finished()

asyncio.run(main())
"""
WORKER = """
import asyncio, distributed, sys

async def main():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "nthreads": 2, "local_directory": "."}
    async with distributed.Worker(sys.argv[1], **options) as worker:
        print("ready", flush=True)
        await worker.finished()

asyncio.run(main())
"""
# The first worker to meet it says so and waits, so that it is killed with a batch in hand. Later it crashes once.
VICTIM = """
import os, random, time

def claim(marker, name):
    try:
        os.rename(marker, name)
    except FileNotFoundError:
        return False
    return True

class Victim:
    def choose(self, view):
        if claim("armed", f"holding-{os.getppid()}"):
            time.sleep(600)
        if claim("fragile", "broken"):
            os._exit(1)
        return random.choice(view.legal_actions())
"""


@pytest.fixture
def dask(spawn):
    """Starts a scheduler and some workers. Gives its address and their processes, the scheduler's first."""
    Path("far").mkdir()
    Path("far/scheduler.py").write_text(SCHEDULER)
    Path("far/worker.py").write_text(WORKER)

    def start(workers):
        with Path("far/log").open("w") as log:
            scheduler = spawn("scheduler.py", cwd="far", stderr=log)
            address = scheduler.stdout.readline().strip()
            started = [spawn(f"worker.py {address}", cwd="far", stderr=log) for _ in range(workers)]
        assert [worker.stdout.readline() for worker in started] == ["ready\n"] * workers
        return address, [scheduler, *started]

    return start


def test_a_cluster_gives_the_same_result_even_if_a_worker_is_killed(dask, spawn, wait_until, cli):
    address, (_, *workers) = dask(2)
    Path("victim.py").write_text(VICTIM)
    Path("ours.toml").write_bytes(resources.files("passgo.editions").joinpath("millennials.toml").read_bytes())
    run = "simulate ours.toml --bots victim.py:Victim,steady --games 200 --seed 1 --rule round_limit=15 --json"
    here = cli(f"{run} --jobs 1 --out here.csv --report here.html")

    Path("far/armed").touch()
    process = spawn(f"-m passgo {run} --scheduler {address} --out there.csv --report there.html")
    (holding,) = wait_until(lambda: list(Path("far").glob("holding-*")))
    Path("victim.py").unlink()
    Path("ours.toml").unlink()
    (victim,) = [worker for worker in workers if holding.name == f"holding-{worker.pid}"]
    Path("far/fragile").touch()
    victim.kill()

    assert (*process.communicate(), process.returncode) == (here.out, "", 0)
    assert json.loads(here.out)["games"] == 200
    assert Path("far/broken").exists()
    for kind in ("csv", "html"):
        assert Path(f"there.{kind}").read_bytes() == Path(f"here.{kind}").read_bytes()

    (survivor,) = set(workers) - {victim}
    wait_until(lambda: not psutil.Process(survivor.pid).children())

    failed = spawn(f"-m passgo simulate millionaire --bots mine.py:Raises,easy --seed 1 --scheduler {address}")
    message = failed.communicate()[1]
    assert "The bot mine.py:Raises failed in game" in message
    assert cli(f"verify {message.split()[-1]}").status == 0


def test_a_cluster_with_no_workers_and_then_no_scheduler_says_so(dask, spawn):
    address, (scheduler,) = dask(0)
    process = spawn(f"-m passgo simulate millionaire --scheduler {address}")
    assert "no workers" in process.stderr.readline()
    scheduler.kill()
    out, err = process.communicate()
    assert (process.returncode, out, err) == (2, "", f'passgo: The Dask scheduler at "{address}" was lost.\n')


def test_a_closed_port_and_a_silent_one_get_a_plain_message_and_no_file_is_touched(spawn):
    with socket.socket() as closed, socket.create_server(("127.0.0.1", 0)) as silent:
        closed.bind(("127.0.0.1", 0))
        addresses = [f"tcp://127.0.0.1:{port.getsockname()[1]}" for port in (closed, silent)]
        processes = [spawn(f"-m passgo simulate millionaire --scheduler {a} --out rows.csv") for a in addresses]
        for address, process in zip(addresses, processes, strict=True):
            message = f'passgo: No Dask scheduler answers at "{address}".\n'
            assert (*process.communicate(timeout=60), process.returncode) == ("", message, 2)
    assert not Path("rows.csv").exists()


def test_a_worker_with_another_release_refuses_to_play():
    with pytest.raises(passgo.PassgoError, match="could differ"):
        cluster.play_there("0.0.1 (rules 0)", None, range(1))
