"""The page's JavaScript as the engine sees it, with dictionaries for IndexedDB and no other workers."""

import asyncio
import json
from functools import partial

from passgo.site import jobs
from passgo.site.engine import Engine


class Storage:
    """What all the tabs of one browser share. Its methods are those of `stored-games.js`."""

    def __init__(self):
        self.games, self.editions, self.beginnings, self.history, self.previews = {}, {}, {}, {}, {}
        self.full = False

    def row(self, game):
        return (game in self.games and self.games[game] | {"previewed": game in self.previews}) or None

    def edition(self, digest):
        return self.editions[digest]

    def beginning(self, game):
        return self.beginnings.get(game)

    def moves(self, game, since, until):
        return self.history.get(game, [])[since:until]

    def write(self, change):
        game, preview = change["game"], change["preview"]
        key = game["id"]
        if self.full:
            raise OSError("The storage is full.")
        if self.games.get(key, {}).get("revision") != change["replaces"]:
            return False
        self.games[key] = game
        if change["source"]:
            self.editions[game["edition"]], self.beginnings[key] = change["source"], change["beginning"]
        self.history[key] = self.moves(key, 0, game["version"] - len(change["moves"])) + change["moves"]
        before = self.previews.pop(key, None)
        if preview:
            story = preview["moves"] if "board" in preview else before["moves"] + preview["moves"]
            self.previews[key] = (before or {}) | preview | {"moves": story}
        return True

    def delete(self, game):
        for part in (self.games, self.beginnings, self.history, self.previews):
            part.pop(game, None)

    def backup(self):
        games = [
            {name: value for name, value in game.items() if name != "summary"}
            | {"edition": self.editions[game["edition"]], "beginning": self.beginnings[key], "moves": self.history[key]}
            for key, game in self.games.items()
        ]
        return json.dumps({"format": "passgo backup", "format_version": 1, "games": games}).encode()


class StillClock:
    """Time stands still, and alarms ring only when a test says so."""

    def __init__(self):
        self.alarms = []

    def now(self):
        return 1_800_000_000.0

    monotonic = now

    def call_later(self, _seconds, callback):
        self.alarms.append(asyncio.get_running_loop().create_future())
        self.alarms[-1].add_done_callback(lambda alarm: alarm.cancelled() or callback())
        return self.alarms[-1]

    def ring(self):
        due = [alarm for alarm in self.alarms if not alarm.done()]
        self.alarms = []
        for alarm in due:
            alarm.set_result(None)
        return bool(due)


class Refused(Exception):
    pass


class Tab:
    """An engine, and the page that it calls."""

    def __init__(self, storage):
        self.storage, self.clock = storage, StillClock()
        self.news, self.warnings, self.thought = asyncio.Queue(), asyncio.Queue(), []
        self.may_review = asyncio.Event()
        self.engine = Engine(self._bridge, self.clock)

    async def _bridge(self, name, arguments):
        await asyncio.sleep(0)
        try:
            if own := getattr(self, f"_{name}", None):
                return json.dumps({"result": await own(*json.loads(arguments))})
            return json.dumps({"result": getattr(self.storage, name)(*json.loads(arguments))})
        except OSError as error:
            return json.dumps({"error": str(error)})

    async def _tell(self, _listener, news):
        self.news.put_nowait(news)

    async def _warn(self, words):
        self.warnings.put_nowait(words)

    async def _think(self, work, number, job):
        self.thought.append(work)
        answer = jobs.run(job, partial(self.engine.progress, number))
        if work == "reviews":
            await self.may_review.wait()
        return answer

    async def ask(self, address, body=None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        status, _, text = (await self.engine.ask("GET" if body is None else "POST", address, content)).partition(" ")
        if status != "200":
            raise Refused(f"{status} {json.loads(text)['detail']}")
        return json.loads(text)

    async def open(self, saved):
        return (await self.ask("games/import", saved))["id"]

    async def play(self, game, *actions):
        for action in actions:
            state = await self.ask(f"games/{game}")
            move = {"seat": state["actor"], "action": action, "version": state["version"]}
            state = await self.ask(f"games/{game}/actions", move)
        return state

    async def let_bots_play(self):
        while self.clock.ring():
            await asyncio.sleep(0)
            while self.engine.host.tasks:
                await asyncio.sleep(0)
