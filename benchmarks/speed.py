"""The simulator's speed, each figure against a yardstick measured beside it.

    python benchmarks/speed.py [turns] [clone] [jobs] [memory] [start] [--rounds N]

A figure is the median of its rounds, and every round measures both sides, so a busy machine slows them alike.
"""

import argparse
import contextlib
import io
import json
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import psutil

import passgo
from passgo.cli.main import run

EDITIONS = ("millionaire", "millennials")
TURN_TARGETS = {"steady": {"millionaire": 0.7, "millennials": 1.0}, "easy": {"millionaire": 1.0, "millennials": 1.0}}
PASSGO = [sys.executable, "-m", "passgo"]
# Per run of the command, so that each takes a good part of a second.
GAMES = 10_000 if passgo.COMPILED else 300


class Figure(NamedTuple):
    name: str
    rounds: list[float]
    bound: str  # "at least", "at most" or "under"
    target: float
    detail: str

    def line(self) -> str:
        value = statistics.median(self.rounds)
        met = {"at least": value >= self.target, "at most": value <= self.target, "under": value < self.target}
        spread = f"{min(self.rounds):.2f}-{max(self.rounds):.2f}" if len(self.rounds) > 1 else ""
        target = f"{self.bound} {self.target:g}"
        verdict = "met" if met[self.bound] else "MISSED"
        return f"{self.name:<54}{value:>6.2f} {spread:>11}  {target:<13}{verdict:<7}{self.detail}"


class Cost(NamedTuple):
    clock: float
    cpu: float


def command(edition: str, bot: str, games: int, jobs: int, seed: int = 1) -> list[str]:
    return f"simulate {edition} --bots {','.join([bot] * 4)} --games {games} --jobs {jobs} --seed {seed} --json".split()


def yardstick(turns: int = 300_000) -> float:
    """Turns per CPU second."""
    began, at = time.process_time(), 0
    for _ in range(turns):
        at = (at + random.randint(1, 6) + random.randint(1, 6)) % 32
    return turns / (time.process_time() - began)


def simulated(edition: str, bot: str, seed: int, games: int = GAMES) -> float:
    """Player turns per CPU second of the whole command, run in this process so that start-up is left out."""
    printed, began = io.StringIO(), time.process_time()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
        run(command(edition, bot, games, 1, seed))
    return json.loads(printed.getvalue())["turns"] / (time.process_time() - began)


def turns(rounds: int) -> Iterator[Figure]:
    for bot, targets in TURN_TARGETS.items():
        for edition in EDITIONS:
            simulated(edition, bot, 0, games=10)
            runs = [(yardstick(), simulated(edition, bot, seed), yardstick()) for seed in range(rounds)]
            ratios = [2 * ours / (before + after) for before, ours, after in runs]
            bare, ours, _ = (statistics.median(column) for column in zip(*runs, strict=True))
            name = f"Four {bot}, {edition}: share of the yardstick"
            yield Figure(name, ratios, "at least", targets[edition], f"{ours:,.0f} turns a second against {bare:,.0f}")


def clone(rounds: int) -> Iterator[Figure]:
    for edition in EDITIONS:
        games = [under_way(edition, seed) for seed in range(20)]
        for bot in TURN_TARGETS:
            simulated(edition, bot, 0, games=10)
            runs = [(clone_seconds(games), simulated(edition, bot, seed, GAMES // 3)) for seed in range(rounds)]
            detail = f"{statistics.median(seconds for seconds, _ in runs) * 1e6:.2f} microseconds"
            ratios = [seconds * rate for seconds, rate in runs]
            yield Figure(f"clone(), {edition}: in turns of four {bot}", ratios, "at most", 10, detail)


def under_way(edition: str, seed: int) -> passgo.Game:
    game, bot = passgo.new_game(edition, 4, seed=seed), passgo.bot("steady")
    for _ in range(80):
        if game.actor is not None:
            game.apply(bot.choose(game.view(game.actor)))
    return game


def clone_seconds(games: list[passgo.Game]) -> float:
    many, began = games * (GAMES // 4), time.process_time()
    for game in many:
        game.clone()
    return (time.process_time() - began) / len(many)


def cost_of(arguments: list[str], times: int = 1) -> Cost:
    """Of a process and its workers."""

    def so_far() -> tuple[float, float]:
        return time.perf_counter(), os.times().children_user + os.times().children_system

    before = so_far()
    for _ in range(times):
        subprocess.run(arguments, capture_output=True, check=True)
    return Cost(*((now - then) / times for now, then in zip(so_far(), before, strict=True)))


def jobs(rounds: int) -> Iterator[Figure]:
    def playing(count: int) -> Cost:
        whole, start = (cost_of(PASSGO + command("millionaire", "steady", n, count)) for n in (10 * GAMES, 2))
        return Cost(whole.clock - start.clock, whole.cpu - start.cpu)

    runs = [(playing(1), playing(2)) for _ in range(max(1, rounds // 2))]
    by_clock, by_cpu = [one.clock / two.clock for one, two in runs], [2 * one.cpu / two.cpu for one, two in runs]
    busy = statistics.median(two.cpu / two.clock for _, two in runs)
    yield Figure("Two jobs over one, by the clock", by_clock, "at least", 1.8, f"the two jobs got {busy:.2f} cores")
    yield Figure("Two jobs over one, by CPU time", by_cpu, "at least", 1.8, "as if each had a core to itself")


def memory(_: int) -> Iterator[Figure]:
    small, large = (peak_memory(games) for games in (100_000, 1_000_000))
    detail = f"{large / 1e6:.0f} MB against {small / 1e6:.0f} MB, with two jobs and --out"
    yield Figure("Peak memory: 1,000,000 games over 100,000", [large / small], "at most", 1.1, detail)


def peak_memory(games: int) -> int:
    """Resident, in all the processes together."""
    with tempfile.TemporaryDirectory() as folder:
        arguments = [*PASSGO, *command("millionaire", "easy", games, 2), "--out", str(Path(folder, "rows.csv"))]
        process, peak = psutil.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE), 0
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, sum(member.memory_info().rss for member in [process, *process.children()]))
            time.sleep(0.1)
        if process.returncode:
            sys.exit(process.communicate()[1].decode())
    return peak


def start(rounds: int) -> Iterator[Figure]:
    runs = [(cost_of([*PASSGO, "--help"], 10), cost_of([sys.executable, "-c", "pass"], 40)) for _ in range(rounds)]
    ours, bare = (statistics.median(cost.cpu for cost in column) * 1000 for column in zip(*runs, strict=True))
    ratios = [helping.cpu / python.cpu for helping, python in runs]
    yield Figure("passgo --help over a bare Python start", ratios, "under", 10, f"{ours:.0f} ms against {bare:.0f} ms")


def main() -> None:
    parts: dict[str, Callable[[int], Iterator[Figure]]] = {
        part.__name__: part for part in (turns, clone, jobs, memory, start)
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="by default, all of them")
    parser.add_argument("--rounds", type=int, default=7)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    build = "compiled" if passgo.COMPILED else "NOT COMPILED"
    print(f"passgo, {build}, on Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"{'':<54}{'Median':>6} {'Range':>11}  Target")
    for name in asked.parts or parts:
        for figure in parts[name](asked.rounds):
            print(figure.line(), flush=True)


if __name__ == "__main__":
    main()
