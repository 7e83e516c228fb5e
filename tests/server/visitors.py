"""Servers to test against, and the devices that visit them."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
import time

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from passgo.api.game import record_of
from passgo.hosting.limits import Limits
from passgo.records import saves
from passgo.records.record import BotSeat
from passgo.server.app import create_app
from passgo.server.listening import Server

PATIENCE = 60
PONG = '{"type": "pong"}'


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


def refused(response, status, saying=""):
    assert response.status_code == status, response.text
    assert isinstance(response.json()["detail"], str)
    assert saying in response.json()["detail"]


def ok(response):
    assert response.is_success, response.text
    return response.json()


class Site:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)

    def create(self, *players, edition="millionaire", **settings):
        body = {"edition": edition, "players": players or ["Ana", "Bo"], "first": 0, **settings}
        return Device(self, **ok(self.http.post("/api/games", json=body)))

    def upload(self, game, bots=(), level="easy", **settings):
        """`bots` are the seats that bots play."""
        record = record_of(game)
        record.bots = tuple(BotSeat(level, 1) if seat in bots else None for seat in range(len(record.bots)))
        content = saves.encode(saves.to_document(record))
        return Device(self, **ok(self.http.post("/api/games/import", content=content, params=settings)))

    def friends(self, *others, **settings):
        """Ana, who starts, and Bo, on two devices."""
        ana = self.create("Ana", None, *others, **settings)
        return ana, ana.join("Bo", entropy="b0")


class InThread(Site):
    def __init__(self, database, editions=(), addresses=None, bots=(), **limits):
        app = create_app(database, editions, addresses=addresses, limits=Limits(**limits), bots=bots)
        self.service, self.server = app.state.service, Server(app)
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().__init__(f"http://127.0.0.1:{listener.getsockname()[1]}")
        self.thread = threading.Thread(target=self.server.run, args=([listener],), daemon=True)
        self.thread.start()
        eventually(lambda: self.server.started)

    def stop(self):
        self.http.close()
        self.server.should_exit = True
        self.thread.join()


class InProcess(Site):
    """`passgo serve` itself. Stopping it is a kill."""

    def __init__(self, database, log, *options, before=""):
        """`before` is Python that the process runs first."""
        self.log = log
        command = [sys.executable, "-c", f"{before}\nfrom passgo.cli.main import main; main()"]
        command += ["serve", "--port=0", "--no-browser", "--database", database]
        with log.open("w") as output:
            environment = os.environ | {"PASSGO_SWEEP_SECONDS": "0.2"}
            self.process = subprocess.Popen([*command, *options], stdout=output, stderr=output, env=environment)
        eventually(lambda: "Ctrl+C" in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()
        super().__init__(log.read_text().split()[3])

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.http.close()


class Device:
    """One token, or none, at one game. It keeps the text of all that it receives."""

    def __init__(self, site, id, token=None, seat=0):
        self.site, self.id, self.token, self.seat = site, id, token, seat
        self.received = []

    def at(self, site):
        return Device(site, self.id, self.token, self.seat)

    def stranger(self, token=None):
        return Device(self.site, self.id, token)

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        response = self.site.http.request(method, f"/api/games/{self.id}{path}", headers=headers, **options)
        self.received.append(response.text)
        return response

    def get(self, path="", **query):
        return self.request("GET", path, params=query)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def state(self, **query):
        return ok(self.get(**query))

    def until(self, holds, **query):
        return eventually(lambda: holds(state := self.state(**query)) and state)

    def join(self, name, **more):
        return Device(self.site, self.id, **ok(self.stranger().post("/join", name=name, **more)))

    def act(self, action, seat=None, version=None):
        version = self.state()["version"] if version is None else version
        return self.post("/actions", seat=self.seat if seat is None else seat, action=action, version=version)

    def chat(self):
        return [line["text"] for line in ok(self.get("/chat"))]

    @contextlib.contextmanager
    def live(self, since=-1, *, heartbeat=True, **options):
        """The `heartbeat` keeps it open however long the test takes to read it."""
        url = f"ws{self.site.url.removeprefix('http')}/api/games/{self.id}/live"
        with connect(url, proxy=None, max_queue=None, **options) as connection:
            with contextlib.suppress(ConnectionClosed):  # it may be refused before it has spoken
                connection.send(json.dumps({"token": self.token, "since": since}))
            done = threading.Event()
            if heartbeat:
                threading.Thread(target=beat, args=(connection, done), daemon=True).start()
            try:
                yield Feed(connection, self.received)
            finally:
                done.set()


def beat(connection, done):
    with contextlib.suppress(ConnectionClosed):
        while not done.wait(5):
            connection.send(PONG)


class Feed:
    def __init__(self, connection, received):
        self.connection, self.received, self.moves = connection, received, []

    def next(self):
        self.received.append(self.connection.recv(PATIENCE))
        message = json.loads(self.received[-1])
        self.moves += message.get("moves", [])
        return message

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while (message := self.next())["type"] == "ping" or not holds(message):
            assert time.monotonic() < deadline, "It never came."
        return message

    @property
    def versions(self):
        return [move["version"] for move in self.moves]


def eager(legal):
    """An action that brings the end nearer."""
    return next((action for action in ("buy", "collect", "roll", "pass") if action in legal), legal[0])


def play_on(devices, until=lambda state: False):
    """`devices` are by seat. It plays for them, and waits for bots."""
    state, deadline = devices[0].state(), time.monotonic() + PATIENCE
    while not (state["over"] or until(state)):
        seat = state["actor"]
        device = devices[seat] if seat < len(devices) else devices[0]
        if str(seat) not in state["mine"] or state["seats"][seat]["bot"]:
            state = device.state()
            assert time.monotonic() < deadline, f"Seat {seat} never moved."
            continue
        legal = [choice["action"] for choice in state["mine"][str(seat)]["choices"]]
        response = device.act(eager(legal), seat, state["version"])
        state = device.state() if response.status_code == 409 else ok(response)
        deadline = time.monotonic() + PATIENCE
    return state
