"""What an action at a table with four sockets costs the server in CPU time, against another build of passgo.

Both servers run at once and take turns at a few tables each, so that a change in the machine's load falls on both.
Actions are sent one at a time. The first round warms them up, and is not counted.
"""

import argparse
import asyncio
import contextlib
import sys

from server_rig import Server, conditions, database_or_scratch
from server_tables import sit_down

TABLES = 6
ACTIONS_AT_A_TABLE = 50


async def play_round(server: Server) -> tuple[float, int]:
    """The server's CPU seconds, and the actions that it spent them on."""
    async with asyncio.TaskGroup() as group, contextlib.AsyncExitStack() as stack:
        editions = ("millionaire", "millennials")
        tables = [await sit_down(server.port, editions[number % 2], stack, group) for number in range(TABLES)]
        before, actions = server.cpu_seconds(), 0
        for _ in range(ACTIONS_AT_A_TABLE):
            for table in tables:
                if not table.over:
                    await table.act()
                    actions += 1
        return server.cpu_seconds() - before, actions


async def measure(servers: dict[str, Server], rounds: int) -> dict[str, float]:
    """The CPU seconds that an action costs each server."""
    cpu, actions = dict.fromkeys(servers, 0.0), dict.fromkeys(servers, 0)
    for number in range(1 + rounds):
        for name, server in servers.items():
            seconds, count = await play_round(server)
            if number:
                cpu[name] += seconds
                actions[name] += count
    return {name: cpu[name] / actions[name] for name in servers}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has the other build installed")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--at-most", type=float, help="fail if the ratio is above this")
    options = parser.parse_args()
    with (
        database_or_scratch(None) as ours,
        database_or_scratch(None) as theirs,
        Server(ours) as this,
        Server(theirs, options.python) as other,
    ):
        cost = asyncio.run(measure({"this": this, "other": other}, options.rounds))
    ratio = cost["this"] / cost["other"]
    print(f"An action: {1000 * cost['this']:.2f} ms here, {1000 * cost['other']:.2f} ms there; ratio {ratio:.2f}")
    print(conditions(ours))
    sys.exit(options.at_most is not None and ratio > options.at_most)


if __name__ == "__main__":
    main()
