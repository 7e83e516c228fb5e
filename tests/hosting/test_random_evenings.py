"""Friends do anything at all, in any order, while servers restart and the store fills. Some things always hold."""

import contextlib
import random

import pytest

from hosting.rig import A_DAY, Device
from passgo.core.errors import PassgoError
from passgo.hosting.operations import friends
from passgo.hosting.room import Room, digest
from support import PINK, millennials, millionaire

STEPS = 150
# More than this in one step is a scheduler that spins.
MOST_ALARMS = 2000
TABLES = {
    "live": {},
    "with a clock": {"clock": 15},
    "over days": {"over_days": True, "turn_days": 1},
}


class Evening:
    """Ana, Bo and a bot, and each thing that can happen to them."""

    def __init__(self, rig, chance, settings):
        self.rig, self.chance = rig, chance
        rich = millionaire({"owns": PINK}, {"owns": [1, 3, 4]}, {}, dice=(), rules={"mortgage_any_time": True})
        game = chance.choice([rich, rich, millennials({}, {}, {}, dice=())])
        pace, courtesy = chance.choice([1000, 5000]), chance.random() < 0.5
        self.devices = list(rig.friends_at(game, "bot:easy", pace=pace, courtesy=courtesy, **settings))
        self.id, self.spectator = self.devices[0].id, self.devices[0].stranger()

    @property
    def row(self):
        return self.rig.store.games[self.id]

    @property
    def room(self):
        return Room.model_validate_json(self.row.room)

    def someone(self):
        """A device that holds a seat."""
        seats = [(number, seat.holder) for number, seat in enumerate(self.room.seats) if seat.holder]
        number, holder = self.chance.choice(seats)
        token = next(device.token for device in self.devices if digest(device.token) == holder)
        return Device(self.rig, self.id, token, number)

    def play(self):
        device = self.someone()
        choices = [choice["action"] for choice in device.mine["choices"]]
        offer = f"offer {device.seat}>{self.chance.randrange(3)} cash={self.chance.choice([10, 1000])}"
        device.act(self.chance.choice([*choices[:2] * 4, *choices, "take-back", offer]))

    def hold(self):
        self.someone().hold(self.chance.random() < 0.5)

    def limit(self):
        self.someone().limit(self.chance.choice([None, 0, 20_000]))

    def pause(self):
        self.someone().settings(paused=self.chance.random() < 0.6)

    def hand_over(self):
        self.someone().give_seat(self.chance.randrange(2), self.chance.choice([None, None, "easy"]))

    def move_seat(self):
        device, make = self.someone(), self.chance.choice([friends.make_seat_code, friends.make_readmission_code])
        code = device.do(make, self.chance.randrange(2))
        self.devices.append(self.spectator.claim(code, self.chance.choice([None, device.token])))

    def reclaim(self):
        self.chance.choice(self.devices).do(friends.reclaim_seat, self.chance.randrange(2))

    def connect(self):
        self.someone().connect()

    def disconnect(self):
        for close in self.rig.sockets[: self.chance.choice([1, 10])]:
            close()

    def wait(self):
        self.rig.wait(self.chance.choice([1, 1, 5, 12, 40, 200]))

    def sleep(self):
        """Nobody is there for a day. In a live game nothing is decided for them, but bids within their own limits."""
        for close in self.rig.sockets.copy():
            close()
        self.rig.wait(self.rig.limits.present_seconds)
        room, version = self.room, self.row.version
        self.rig.wait(A_DAY)
        for move in self.rig.store.played[self.id][version:]:
            assert room.over_days or room.seats[move.seat].holder is None or move.seat in room.bid_limits

    def restart(self):
        self.rig.restart(after=self.chance.choice([1, 100]))

    def switch_host(self):
        self.rig.switch_host()

    def fill_store(self):
        self.rig.store.full = True
        with contextlib.suppress(PassgoError):
            self.chance.choice([self.play, self.connect, self.wait])()
        self.rig.store.full = False
        self.rig.wait(1)

    def step(self):
        rare = [self.limit, self.pause, self.hand_over, self.move_seat, self.reclaim, self.connect, self.disconnect]
        rare += [self.sleep, self.restart, self.switch_host, self.fill_store]
        with contextlib.suppress(PassgoError):
            self.chance.choice([*[self.play] * 12, *[self.wait] * 4, *[self.hold] * 2, *rare])()

    def check(self):
        self.spectator.state()  # as a server's sweep would read it
        self.rig.tidy()
        state, room, now, limits = self.spectator.state(), self.room, self.rig.clock.now(), self.rig.limits
        assert self.row.due is None or self.row.due > now, "something that was due has not been done"
        assert room.since <= now
        assert all((hold["left"] or 0) <= limits.hold_seconds + 0.1 for hold in state["holds"])
        assert len({hold.seat for hold in room.holds}) == len(room.holds)
        assert room.people == 2
        assert room.held_by(room.host)
        assert all(seat.holder not in (*seat.may_reclaim, *seat.moved_from) for seat in room.seats)
        if not state["over"] and self.row.due is None and not room.is_stopped:
            assert state["actor"] in state["waiting_for"], "it waits for nobody"


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_nothing_stalls_spins_or_plays_behind_peoples_backs(rig, table, seed):
    evening = Evening(rig, random.Random(f"{table} {seed}"), TABLES[table])
    for _ in range(STEPS):
        rig.clock.alarms_left = MOST_ALARMS
        evening.step()
        evening.check()
    assert evening.row.version > 5
