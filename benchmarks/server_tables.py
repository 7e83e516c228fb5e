"""Many four-seat tables in one server, with a socket for each seat and an action every two seconds at each table.

It reports the delay from sending an action to the last seat's update, and fails on any error, on a lost or repeated
update, or if the server passes 500 MB.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import statistics
import sys
import time

from server_rig import Client, Json, Server, conditions, database_or_scratch, next_action
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosedOK

from passgo.server.listening import make_room_for_connections

PERIOD = 2
PATIENCE = 60
MAX_MEGABYTES = 500


class Seat:
    def __init__(self, token: str, socket: ClientConnection) -> None:
        self.token, self.socket = token, socket
        self.state: Json = {"version": -1}
        self.changed = asyncio.Event()
        self.heard_at = 0.0

    async def listen(self) -> None:
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] == "ping":
                with contextlib.suppress(ConnectionClosedOK):  # the run may just have ended
                    await self.socket.send('{"type":"pong"}')
                continue
            due = list(range(self.state["version"] + 1, message["version"] + 1))
            if [move["version"] for move in message["moves"]] != due:
                raise RuntimeError("An update was lost or repeated.")
            self.state, self.heard_at = message, time.perf_counter()
            self.changed.set()

    async def reach(self, version: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while self.state["version"] < version:
                self.changed.clear()
                await self.changed.wait()


class Table:
    def __init__(self, client: Client, path: str, seats: list[Seat]) -> None:
        self.client, self.path, self.seats = client, path, seats

    @property
    def over(self) -> bool:
        return bool(self.seats[0].state["over"])

    async def act(self) -> float:
        """Plays one action, and gives the seconds until the last seat heard of it."""
        actor, sent = self.seats[self.seats[0].state["actor"]], time.perf_counter()
        action = next_action(actor.state)
        await self.client.send(f"{self.path}/actions", action, actor.token)
        for seat in self.seats:
            await seat.reach(action["version"] + 1)
        return max(seat.heard_at for seat in self.seats) - sent

    async def play(self, start: float, actions: int, delays: list[float]) -> None:
        for number in range(actions):
            await asyncio.sleep(start + number * PERIOD - time.perf_counter())
            if self.over:
                return
            delays.append(await self.act())


async def sit_down(port: int, edition: str, stack: contextlib.AsyncExitStack, group: asyncio.TaskGroup) -> Table:
    client = await stack.enter_async_context(Client(port))
    game = await client.ask("/api/games", {"edition": edition, "players": ["Ana", None, None, None]})
    path, seats = f"/api/games/{game['id']}", list[Seat]()
    friends = [await client.ask(f"{path}/join", {"name": name, "entropy": name}) for name in ("Bo", "Cy", "Di")]
    for token in (holder["token"] for holder in (game, *friends)):
        socket = await stack.enter_async_context(
            connect(f"ws://127.0.0.1:{port}{path}/live", proxy=None, ping_interval=None)
        )
        await socket.send(json.dumps({"token": token, "since": -1}))
        seats.append(Seat(token, socket))
        group.create_task(seats[-1].listen())
        await seats[-1].reach(0)
    return Table(client, path, seats)


async def measure(server: Server, count: int, seconds: int) -> float:
    delays = list[float]()
    async with asyncio.TaskGroup() as group, contextlib.AsyncExitStack() as stack:
        editions = ("millionaire", "millennials")
        tables = [await sit_down(server.port, editions[number % 2], stack, group) for number in range(count)]
        start, cpu = time.perf_counter(), server.cpu_seconds()
        await asyncio.gather(
            *(table.play(start + PERIOD * n / count, seconds // PERIOD, delays) for n, table in enumerate(tables))
        )
        took, cpu, megabytes = time.perf_counter() - start, server.cpu_seconds() - cpu, server.megabytes()
    median, worst = 1000 * statistics.median(delays), 1000 * statistics.quantiles(delays, n=100)[98]
    print(
        f"{count} tables: {len(delays):,} actions in {took:.0f} s, none lost or repeated; "
        f"delay median {median:.0f} ms, 99th percentile {worst:.0f} ms; "
        f"server {megabytes:.0f} MB and {cpu / took:.0%} of a core"
    )
    return megabytes


def main() -> None:
    make_room_for_connections()
    gc.disable()  # a pause of the client would count as the server's delay
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="by default, a new SQLite file")
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 800])
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    for count in options.tables:
        with database_or_scratch(options.database) as database, Server(database) as server:
            megabytes = asyncio.run(asyncio.wait_for(measure(server, count, options.seconds), 300 + options.seconds))
        print(conditions(database))
        if megabytes > MAX_MEGABYTES:
            sys.exit(f"The server took more than {MAX_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
