"""Long work at one table does not hold up the people at another."""

import asyncio

import pytest

from hosting.rig import Rig
from passgo.bots.expert import PLAYOUTS
from passgo.hosting import bodies
from passgo.hosting.caller import Caller
from passgo.hosting.operations import games, play, watching
from support import millionaire


def test_unwatched_experts_share_one_worker_and_leave_a_watched_one_its_whole_budget():
    with asyncio.Runner() as runner:
        rig, budgets = Rig(runner), []
        rig.thinker.start = lambda work, job, progress: budgets.append(job.args[1]) or asyncio.Future()
        caller = Caller(rig.host, None)

        async def start_table():
            body = bodies.NewGame(edition="millionaire", players=["bot:expert"] * 2)
            return (await games.create_game(caller, body))["id"]

        async def let_bots_think():
            while rig.clock.ring_next(rig.clock.time):
                await asyncio.sleep(0)

        async def evening():
            for _ in range(12):
                await start_table()
            await let_bots_think()
            assert len(budgets) == 1
            for _ in range(2):
                async with watching.watch(caller, await start_table(), None):
                    await let_bots_think()
            assert budgets[1:] == [PLAYOUTS, PLAYOUTS]

        runner.run(evening())
        rig.close()


def test_a_long_game_is_read_in_pieces_and_told_away_from_the_event_loop(monkeypatch):
    monkeypatch.setattr("passgo.hosting.stored._MOVES_READ_AT_ONCE", 10)
    monkeypatch.setattr("passgo.hosting.caller._MOVES_TOLD_AT_ONCE", 10)
    monkeypatch.setattr("passgo.hosting.matches.RECENT_MOVES", 4)
    with asyncio.Runner() as runner:
        rig, pieces = Rig(runner), []
        body = bodies.NewGame(edition="millionaire", players=["Ana", "Bo"], first=0)
        created = rig.run(games.create_game(Caller(rig.host, None), body))
        caller, read = Caller(rig.host, created["token"]), rig.store.moves
        rig.store.moves = lambda game, since, until: pieces.append(until - since) or read(game, since, until)

        async def evening():
            for version, action in enumerate(["offer 0>1 cash=5", "withdraw"] * 8):
                await play.act(caller, created["id"], bodies.Act(seat=0, action=action, version=version))
            rig.thinker.free.clear()
            opening = asyncio.create_task(play.get_state(caller, created["id"], since=0))
            while not (rig.thinker.waiting or opening.done()):
                await asyncio.sleep(0)
            assert (rig.thinker.waiting, pieces) == (1, [10, 6])
            rig.thinker.free.set()
            assert [move["version"] for move in (await opening)["moves"]] == list(range(1, 17))

        runner.run(evening())
        rig.close()


@pytest.mark.parametrize(("at", "jobs", "built"), [(3, ["bots"], True), (16, [], False)])
def test_expert_thinks_out_of_turn_in_a_worker_and_only_when_it_has_a_choice(at, jobs, built):
    with asyncio.Runner() as runner:
        rig, started = Rig(runner), []
        start = rig.thinker.start
        rig.thinker.start = lambda work, *rest: started.append(work) or start(work, *rest)
        game = millionaire({"at": at, "cash": 45_000}, {"cash": 300_000, "owns": [9, 10, 11]})
        ana = rig.upload(game, bots=[1], level="expert")
        rig.wait(5)
        assert (started[:1], bool(ana.state()["view"]["buildings"])) == (jobs, built)
        rig.close()
