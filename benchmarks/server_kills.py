"""Kills the server at random moments while scripts play flat out. It fails if an acknowledged action is lost."""

import argparse
import asyncio
import contextlib
import random
import sys
from dataclasses import dataclass, field

from server_rig import Client, Server, conditions, database_or_scratch, next_action

PLAYERS = 8


@dataclass
class Game:
    path: str
    token: str
    acknowledged: dict[int, str] = field(default_factory=dict)  # by the version that each action made


async def play(port: int, games: list[Game], playing: asyncio.Event) -> None:
    """Goes on with the last of its games, until the server is killed."""
    with contextlib.suppress(ConnectionError, asyncio.IncompleteReadError):
        async with Client(port) as client:
            state = await client.ask(games[-1].path, token=games[-1].token) if games else {"over": True}
            while True:
                if state["over"]:
                    new = await client.ask("/api/games", {"edition": "millionaire", "players": ["Ana", "Bo", "Cy"]})
                    games.append(Game(f"/api/games/{new['id']}", new["token"]))
                    state = await client.ask(games[-1].path, token=games[-1].token)
                action = next_action(state)
                state = await client.ask(f"{games[-1].path}/actions", action, games[-1].token)
                games[-1].acknowledged[state["version"]] = action["action"]
                playing.set()


async def play_and_kill(server: Server, scripts: list[list[Game]], after: float) -> None:
    playing = asyncio.Event()
    async with asyncio.timeout(60), asyncio.TaskGroup() as group:
        for games in scripts:
            group.create_task(play(server.port, games, playing))
        await playing.wait()
        await asyncio.sleep(after)
        server.process.kill()


async def count_lost(port: int, games: list[Game]) -> int:
    lost = 0
    async with asyncio.timeout(120), Client(port) as client:
        for game in games:
            moves = (await client.ask(f"{game.path}?since=0", token=game.token))["moves"]
            lost += len(game.acknowledged.items() - {(move["version"], move["action"]) for move in moves})
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="by default, a new SQLite file")
    parser.add_argument("--kills", type=int, default=50)
    options, chance = parser.parse_args(), random.Random(1)
    scripts, lost = [list[Game]() for _ in range(PLAYERS)], 0
    with database_or_scratch(options.database) as database:
        for kill in range(options.kills + 1):
            with Server(database) as server:
                # Before play goes on, since a script would only make a lost action again.
                lost += asyncio.run(count_lost(server.port, [game for games in scripts for game in games[-2:]]))
                if kill < options.kills:
                    asyncio.run(play_and_kill(server, scripts, chance.uniform(0, 0.4)))
        actions = sum(len(game.acknowledged) for games in scripts for game in games)
        print(f"{options.kills} kills, {actions:,} acknowledged actions, {lost} lost\n{conditions(database)}")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
