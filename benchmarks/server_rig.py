"""A server on loopback, and a client light enough not to be what is measured."""

import asyncio
import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psutil

import passgo

Json = dict[str, Any]


class Server:
    """`passgo serve`, on a free port. Leaving the block kills it."""

    def __init__(self, database: str, other_python: str | None = None) -> None:
        python = [other_python, "-I"] if other_python else [sys.executable]  # -I keeps this build off its path
        command = [*python, "-m", "passgo", "serve", "--port=0", "--no-browser", "--database", database]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout is not None
        self.port = int(self.process.stdout.readline().rpartition(":")[2])
        self._watched = psutil.Process(self.process.pid)

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def cpu_seconds(self) -> float:
        return sum(self._watched.cpu_times()[:2])

    def megabytes(self) -> float:
        return self._watched.memory_info().rss / 1e6


class Client:
    """One connection that is kept open."""

    def __init__(self, port: int) -> None:
        self._port = port

    async def __aenter__(self) -> "Client":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def send(self, path: str, body: Json | None = None, token: str = "") -> bytes:
        """A POST if there is a body. Anything but success is an error."""
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
        self._writer.write(
            f"{head}Authorization: Bearer {token}\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content
        )
        headers = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        answer = await self._reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        if not headers.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{path}: {headers[9:12].decode()} {answer.decode()}")
        return answer

    async def ask(self, path: str, body: Json | None = None, token: str = "") -> Json:
        answer: Json = json.loads(await self.send(path, body, token))
        return answer


def next_action(state: Json) -> Json:
    """For the actor, whose seat the state's token must hold."""
    legal = [choice["action"] for choice in state["mine"][str(state["actor"])]["choices"]]
    action = next((action for action in ("buy", "roll", "pass") if action in legal), legal[0])
    return {"seat": state["actor"], "action": action, "version": state["version"]}


@contextlib.contextmanager
def database_or_scratch(url: str | None) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield url or f"sqlite:///{Path(folder, 'games.db')}"


def conditions(database: str) -> str:
    build, kind = "Compiled" if passgo.COMPILED else "Plain", database.partition(":")[0]
    return f"{build} build, {kind}, {os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f}"
