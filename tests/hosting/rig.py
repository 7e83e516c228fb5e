"""A host with a clock that the test moves, a store in memory, and the devices that use it."""

import asyncio
import heapq
import itertools
from dataclasses import dataclass, field
from unittest import mock

from passgo.api.game import record_of
from passgo.editions.library import BUILT_IN, built_in
from passgo.hosting import bodies
from passgo.hosting.caller import Caller
from passgo.hosting.host import Host
from passgo.hosting.limits import Limits
from passgo.hosting.operations import friends, games, going_back, play, watching
from passgo.hosting.refusals import Unavailable
from passgo.records import saves
from passgo.records.record import BotSeat, Record

A_DAY = 86_400


@dataclass(order=True)
class Alarm:
    at: float
    number: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class HandClock:
    def __init__(self):
        self.time, self.alarms, self.numbers = 1_000_000.0, [], itertools.count()
        self.alarms_left = 100_000  # so that a scheduler that spins fails a test, and does not hang it

    def now(self):
        return self.time

    monotonic = now

    def call_later(self, seconds, callback):
        alarm = Alarm(self.time + seconds, next(self.numbers), callback)
        heapq.heappush(self.alarms, alarm)
        return alarm

    def ring_next(self, until):
        """Goes to the next alarm that is due by then, and rings it. False if there is none."""
        while self.alarms and self.alarms[0].at <= until:
            alarm = heapq.heappop(self.alarms)
            if alarm.callback:
                self.time, self.alarms_left = max(self.time, alarm.at), self.alarms_left - 1
                assert self.alarms_left > 0
                alarm.callback()
                return True
        return False


class MemoryStore:
    shared = False

    def __init__(self):
        self.games, self.editions, self.beginnings, self.played, self.said = {}, {}, {}, {}, {}
        self.full = False

    async def write(self, change):
        if self.full:
            raise Unavailable("The store is full.")
        game = change.row.id
        if (self.games[game].revision if game in self.games else None) != change.replaces:
            return False
        self.games[game], self.editions[change.row.edition] = change.row, change.match.edition.source
        self.beginnings[game] = change.beginning or self.beginnings.get(game)
        self.played.setdefault(game, []).extend(change.moves)
        self.said.setdefault(game, []).extend(change.chat)
        return True

    async def delete(self, game):
        del self.games[game]

    async def row(self, game):
        await asyncio.sleep(0)  # as any real store does, it lets other requests in
        return self.games.get(game)

    async def rows(self, ids):
        return [self.games[game] for game in ids if game in self.games]

    async def edition(self, digest):
        return self.editions[digest]

    async def beginning(self, game):
        return self.beginnings.get(game)

    async def moves(self, game, since, until):
        return self.played[game][since:until]

    async def chat(self, game, until):
        return self.said[game][:until]


class InlineThinker:
    """While `free` is clear, brief jobs wait."""

    def __init__(self):
        self.free, self.waiting = asyncio.Event(), 0
        self.free.set()

    async def briefly(self, job):
        self.waiting += 1
        await self.free.wait()
        self.waiting -= 1
        return job()

    def start(self, work, job, progress=None):
        return asyncio.ensure_future(self.briefly(lambda: job(progress or (lambda _: None))))


class Rig:
    """Each call returns once the host has done all that was due, so what has not happened by then will not."""

    def __init__(self, runner, **limits):
        self.runner, self.limits = runner, Limits(**limits)
        self.clock, self.store, self.thinker = HandClock(), MemoryStore(), InlineThinker()
        self.host, self.sockets = self.new_host(), []
        self.hosts = [self.host]

    def new_host(self):
        return Host(self.store, self.clock, self.thinker, {name: built_in(name) for name in BUILT_IN}, self.limits)

    def restart(self, after=0):
        """Stops the host, and starts another on the same store `after` that many seconds."""
        self.close()
        self.clock.time += after
        self.host = self.new_host()
        self.hosts = [self.host]

    def switch_host(self):
        """Sends requests to the other of two hosts that share the store, and know nothing of who is at each other."""
        if len(self.hosts) == 1:
            self.hosts.append(self.new_host())
        self.hosts.reverse()
        self.host = self.hosts[0]

    def close(self):
        for close in self.sockets.copy():
            close()
        for host in self.hosts:
            self.runner.run(host.close())

    def run(self, work):
        result = self.runner.run(work)
        self.wait(0)
        return result

    def together(self, *work):
        """Runs requests that overlap."""

        async def gather():
            return await asyncio.gather(*work)

        return self.run(gather())

    def tidy(self):
        """Does what a server or the site does every few seconds."""

        async def tidy():
            for host in self.hosts:
                host.tidy()

        self.run(tidy())

    def wait(self, seconds):
        self.runner.run(self._pass_time(self.clock.time + seconds))

    async def _pass_time(self, until):
        while True:
            while sum(len(host.tasks) for host in self.hosts) > (
                0 if self.thinker.free.is_set() else self.thinker.waiting
            ):
                await asyncio.sleep(0)
            if not self.clock.ring_next(until):
                break
        self.clock.time = until

    def create(self, *players, edition="millionaire", **settings):
        body = bodies.NewGame(edition=edition, players=list(players or ["Ana", "Bo"]), **{"first": 0} | settings)
        return Device(self, **self.run(games.create_game(Caller(self.host, None), body)))

    def upload(self, game, bots=(), level="easy", **settings):
        """`bots` are the seats that bots play."""
        record = record_of(game)
        record.bots = tuple(BotSeat(level, 1) if seat in bots else None for seat in range(len(record.bots)))
        return self.open_file(saves.encode(saves.to_document(record)), **settings)

    def open_file(self, content, **settings):
        return Device(self, **self.run(games.import_game(Caller(self.host, None), content, **settings)))

    def friends(self, *others, **settings):
        """Ana, who starts, and Bo, on two devices."""
        ana = self.create("Ana", None, *others, **settings)
        return ana, ana.join("Bo")

    def friends_at(self, game, *others, **settings):
        """Ana and Bo on two devices, in the position of `game`."""
        with mock.patch.object(Record, "deal", return_value=Record.begin(record_of(game).table)):
            return self.friends(*others, edition=game.view(None).edition.name, **settings)


class Device:
    """One token, or none, at one game."""

    def __init__(self, rig, id, token=None, seat=0):
        self.rig, self.id, self.token, self.seat = rig, id, token, seat

    def begin(self, operation, *arguments):
        return operation(Caller(self.rig.host, self.token), self.id, *arguments)

    def do(self, operation, *arguments):
        return self.rig.run(self.begin(operation, *arguments))

    def stranger(self):
        """A spectator, whose looking makes nobody present."""
        return Device(self.rig, self.id)

    def state(self, since=None):
        return self.do(play.get_state, None, since)

    @property
    def version(self):
        return self.state()["version"]

    @property
    def mine(self):
        return self.state()["mine"][str(self.seat)]

    def actions(self, since=0):
        return [move["action"] for move in self.state(since)["moves"]]

    def chat(self):
        return [line["text"] for line in self.do(friends.get_chat)]

    def join(self, name, token=None):
        return Device(self.rig, self.id, **self.do(friends.join, bodies.Join(name=name, token=token)))

    def claim(self, code, token=None):
        return Device(self.rig, self.id, **self.do(friends.claim_seat, bodies.Claim(code=code, token=token)))

    def poll(self, since=None, heard=0):
        return self.do(watching.poll, since, heard)

    def summary(self):
        listing = bodies.Listing(games=[bodies.Owned(id=self.id, token=self.token)])
        return next(iter(self.rig.run(games.summarise_games(Caller(self.rig.host, None), listing))), None)

    def act(self, action, seat=None):
        body = bodies.Act(seat=self.seat if seat is None else seat, action=action, version=self.version)
        return self.do(play.act, body)

    def settings(self, **settings):
        return self.do(play.change_settings, bodies.Settings(**settings))

    def hold(self, on, seat=None):
        return self.do(play.hold_roll, bodies.Hold(seat=self.seat if seat is None else seat, on=on))

    def limit(self, limit, seat=None, version=None):
        body = bodies.BidLimit(seat=self.seat if seat is None else seat, limit=limit, version=version)
        return self.do(play.set_bid_limit, body)

    def give_seat(self, seat, bot):
        return self.do(friends.change_seat, seat, bodies.Occupant(bot=bot))

    def go_back(self, version):
        return Device(self.rig, **self.do(going_back.go_back, bodies.GoBack(version=version)))

    def download(self):
        return self.do(games.download_game)

    def connect(self):
        """Opens a socket, and gives the function that closes it."""
        watch = watching.watch(Caller(self.rig.host, self.token), self.id, None)

        async def finish(step):
            await step

        def close():
            self.rig.sockets.remove(close)
            self.rig.run(finish(watch.__aexit__(None, None, None)))

        self.rig.run(finish(watch.__aenter__()))
        self.rig.sockets.append(close)
        return close
