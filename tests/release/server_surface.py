"""What `passgo serve` offers: its routes, the keys of its real answers, its socket and the variables that it reads."""

import contextlib
import json
import os
import re
import subprocess
import sys
import time

import httpx
from websockets.sync.client import connect

from release import games, openapi_surface
from release.promises import keys_of

_PATIENCE = 120
# `passgo`, made to say which of its variables it looks up.
_TELLING = """
import os
look_up = type(os.environ).__getitem__
def telling(environ, name):
    if name.startswith("PASSGO_"):
        print("reads", name, flush=True)
    return look_up(environ, name)
type(os.environ).__getitem__ = telling
from passgo.cli.main import main
main()
"""


def surface(scripts, folder):
    log = folder / "serve.log"
    with _serving(folder, log) as url, httpx.Client(base_url=url, timeout=_PATIENCE, trust_env=False) as http:
        client = _Client(http, folder)
        for page in ("/", "/g/any", "/healthz"):
            client.found[f"GET {page} answers"] = {"status": http.get(page).status_code}
        client.ask("GET", "/api/editions")
        for name, script in scripts.items():
            _look_at_a_game(client, games.moments(name, script))
        _play_alone(client, next(games.moments("millionaire", scripts["millionaire"])))
        _look_back(client, games.thrown_away())
        _play_with_a_friend(client)
        described = openapi_surface.surface(http.get("/openapi.json").json())
    variables = {f"${name}": {} for name in re.findall(r"reads (PASSGO_\w+)", log.read_text())}
    return described | client.found | variables


@contextlib.contextmanager
def _serving(folder, log):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PASSGO_")}
    environment |= {"PASSGO_DATA": str(folder)}
    command = [sys.executable, "-c", _TELLING, "serve", "--port=0", "--no-browser"]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output, env=environment) as server:
        try:
            _eventually(lambda: "Ctrl+C" in log.read_text() or server.poll() is not None)
            assert server.poll() is None, log.read_text()
            yield re.search(r"http://127\.0\.0\.1:\d+", log.read_text())[0]
        finally:
            server.terminate()


def _eventually(look):
    deadline = time.monotonic() + _PATIENCE
    while not look():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


class _Client:
    """It notes the keys of all that it is sent. A `ticket` has a game's `id` and a `token`."""

    def __init__(self, http, folder):
        self.http, self.folder, self.found = http, folder, {}

    def ask(self, method, route, ticket=None, body=None, *, noted=True, **query):
        headers = {"Authorization": f"Bearer {ticket['token']}"} if ticket else {}
        address = route.format(**ticket or {})
        response = self.http.request(method, address, headers=headers, json=body, params=query)
        assert not response.is_server_error, (self.folder / "serve.log").read_text()
        answer = response.json() if response.content else None
        # Most routes answer with the state, which is noted once for them all.
        is_state = isinstance(answer, dict) and "revision" in answer
        name = f"{method} {route} answers {response.status_code}"
        self.found[f"{name} with the state" if is_state else name] = {}
        if noted:
            self.found |= keys_of("the state" if is_state else name, answer)
        return answer

    def upload(self, game):
        game.save(self.folder / "upload.json")
        return self.ask("POST", "/api/games/import", body=json.loads((self.folder / "upload.json").read_text()))

    def listen(self, ticket):
        url = f"ws://{self.http.base_url.netloc.decode()}/api/games/{ticket['id']}/live"
        with connect(url, proxy=None) as socket:
            socket.send(json.dumps({"token": ticket["token"], "since": -1}))
            message = json.loads(socket.recv(_PATIENCE))
        self.found |= keys_of(f"the socket's {message['type']}", message)


def _look_at_a_game(client, moments):
    for game in moments:
        ticket = client.upload(game)
        client.ask("GET", "/api/games/{id}", ticket, seat=game.actor or 0, since=-1)
    client.ask("GET", "/api/games/{id}/edition", ticket)
    client.ask("POST", "/api/games/summaries", body={"games": [ticket]})


def _play_alone(client, first):
    ticket = client.upload(first)
    client.ask("POST", "/api/games/{id}/hint", ticket, {"seat": first.actor, "version": 0})
    for action in ("roll", "buy", "offer 0>1 cash=1000"):
        client.ask("POST", "/api/games/{id}/check", ticket, {"seat": first.actor, "action": action})
    for _ in ("played", "stale"):
        client.ask("POST", "/api/games/{id}/actions", ticket, {"seat": first.actor, "action": "roll", "version": 0})
    client.listen(ticket)
    client.ask("GET", "/api/games/{id}/record", ticket, noted=False)
    client.ask("DELETE", "/api/games/{id}", ticket)
    client.listen(ticket)


def _look_back(client, finished):
    ticket = client.upload(finished)
    _eventually(lambda: client.ask("POST", "/api/games/{id}/review", ticket, noted=False)["review"])
    client.ask("POST", "/api/games/{id}/review", ticket)
    client.ask("POST", "/api/games/{id}/rematch", ticket)


def _play_with_a_friend(client):
    """Nobody rolls, because these dice cannot be seeded."""
    table = {"edition": "millionaire", "players": ["Ana", None, None], "first": 0, "clock": 3600}
    ana = client.ask("POST", "/api/games", body=table)
    client.ask("GET", "/api/games/{id}", ana)
    client.ask("GET", "/api/games/{id}/invitation", ana)
    client.ask("POST", "/api/games/{id}/ready", ana, {"entropy": "a"})
    client.ask("POST", "/api/games/{id}/seats/2", ana, {"bot": "easy"})
    bo = ana | client.ask("POST", "/api/games/{id}/join", ana, {"name": "Bo", "entropy": "b"})
    client.ask("POST", "/api/games/{id}/join", ana, {"name": "Cy"})
    client.ask("POST", "/api/games/{id}/chat", bo, {"seat": 1, "text": "Hello"})
    client.ask("GET", "/api/games/{id}/chat", ana)
    client.ask("POST", "/api/games/{id}/table", ana, {"pace": 10})
    client.ask("POST", "/api/games/{id}/hold", bo, {"seat": 1, "on": True})
    client.ask("GET", "/api/games/{id}/record", ana)
    client.listen(ana)
    link = client.ask("POST", "/api/games/{id}/seats/1/link", bo)
    client.ask("POST", "/api/games/{id}/claim", ana, {"code": link["code"]})
    client.ask("GET", "/api/games/{id}", bo, seat=1)
