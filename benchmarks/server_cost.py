"""What an action costs, against `GET /healthz`, and late in a game against early.

Seeded four-player games are uploaded at their start and shortly before their end, and played on from there by one
client. The three kinds of request take turns, so that a change in the machine's load falls on them all.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from server_rig import Client, Json, Server, conditions, database_or_scratch

import passgo

STRETCH = 40
LONG_GAME = 200

Stretch = tuple[Json, list[Json]]
Request = tuple[str, Json | None, str]


def long_games(edition: str) -> Iterator[dict[str, Stretch]]:
    for seed in range(100_000):
        game, bot, actions = passgo.new_game(edition, 4, seed=seed), passgo.bot("easy"), list[Json]()
        while game.actor is not None:
            action = bot.choose(game.view(game.actor))
            actions.append({"seat": game.actor, "action": str(action), "version": len(actions)})
            game.apply(action)
        if len(actions) >= LONG_GAME:
            late = len(actions) - STRETCH
            yield {"early": stretch(edition, seed, actions, 0), "late": stretch(edition, seed, actions, late)}


def stretch(edition: str, seed: int, actions: list[Json], start: int) -> Stretch:
    game = passgo.new_game(edition, 4, seed=seed)
    for action in actions[:start]:
        game.apply(action["action"])
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        return json.loads(Path(folder, "game.json").read_bytes()), actions[start : start + STRETCH]


async def measure(server: Server, edition: str, rounds: int) -> None:
    cpu, waits = dict.fromkeys(("healthz", "early", "late"), 0.0), dict[str, list[float]]()
    games = long_games(edition)
    async with Client(server.port) as client:
        for _ in range(rounds):
            batches: dict[str, list[Request]] = {"healthz": [("/healthz", None, "")] * 10 * STRETCH}
            for _ in range(3):
                for name, (saved, actions) in next(games).items():
                    game = await client.ask("/api/games/import", saved)
                    path = f"/api/games/{game['id']}/actions"
                    batches.setdefault(name, []).extend((path, action, game["token"]) for action in actions)
            for name, requests in batches.items():
                cpu[name] -= server.cpu_seconds()
                for request in requests:
                    began = time.perf_counter()
                    await client.send(*request)
                    waits.setdefault(name, []).append(time.perf_counter() - began)
                cpu[name] += server.cpu_seconds()
    report(f"{edition}, server CPU", {name: cpu[name] / len(waits[name]) for name in cpu})
    report(f"{edition}, median wait", {name: statistics.median(waits[name]) for name in cpu})


def report(title: str, cost: dict[str, float]) -> None:
    figures = ", ".join(f"{name} {1000 * seconds:.2f} ms" for name, seconds in cost.items())
    to_healthz, to_early = (cost["early"] + cost["late"]) / 2 / cost["healthz"], cost["late"] / cost["early"]
    print(f"{title}: {figures}; action/healthz {to_healthz:.1f}, late/early {to_early:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="by default, a new SQLite file")
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()
    with database_or_scratch(options.database) as database, Server(database) as server:
        for edition in ("millionaire", "millennials"):
            asyncio.run(asyncio.wait_for(measure(server, edition, options.rounds), 300))
        print(conditions(database))


if __name__ == "__main__":
    main()
