"""Nothing that was acknowledged is lost, whatever happens to the server or its database."""

import asyncio
import contextlib
import json
import sqlite3
import threading
from pathlib import Path

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from passgo.core.errors import PassgoError
from passgo.records import saves
from passgo.records.verification import verify
from passgo.server.storage import schema
from passgo.server.storage.database import Database
from server.visitors import Device, eager, eventually, ok, play_on, refused
from support import after, millionaire

pytestmark = pytest.mark.once

SAMPLES = Path(__file__).with_name("samples")


def keep_playing(site, acknowledged):
    with contextlib.suppress(httpx.TransportError):
        while True:
            ana = site.create()
            state, acknowledged[ana] = ana.state(seat=0), []
            while not state["over"]:
                action = eager([choice["action"] for choice in state["mine"][str(state["actor"])]["choices"]])
                state = ok(ana.act(action, state["actor"], state["version"]))
                acknowledged[ana].append(action)


def test_a_kill_loses_nothing_and_the_bots_go_on(database, launch):
    first, acknowledged = launch(database), {}
    waiting = [
        first.upload(after(millionaire(), "roll", "pass", "bid 3000")),
        first.upload(after(millionaire(), "offer 0>1 cash=5")),
        first.upload(after(millionaire({"cash": 0, "at": 28, "owns": [1]}, {"owns": [31]}), "roll")),
    ]
    before = [device.state(seat=0) | {"awaited": None} for device in waiting]
    players = [threading.Thread(target=keep_playing, args=(first, acknowledged)) for _ in range(3)]
    for player in players:
        player.start()
    eventually(lambda: sum(map(len, list(acknowledged.values()))) > 60)
    bots = first.create("bot:easy", "bot:easy", pace=300)
    first.process.kill()
    for player in players:
        player.join()

    second = launch(database)
    assert [device.at(second).state(seat=0) | {"awaited": None} for device in waiting] == before
    assert [state["view"]["decision"]["kind"] for state in before] == ["auction", "deal", "debt"]
    for device, actions in acknowledged.items():
        stored = [move["action"] for move in device.at(second).state(since=0)["moves"]]
        assert actions in (stored, stored[:-1])
    listing = {"games": [{"id": bots.id, "token": bots.token}]}  # which does not wake a game
    eventually(lambda: ok(second.http.post("/api/games/summaries", json=listing))[0]["turns"] > 2)


def test_a_full_disk_gives_503_and_the_game_goes_on_when_there_is_room(serve):
    site = serve()

    def allow_pages(count):
        asyncio.run(site.service.database.run(lambda db: db.exec_driver_sql(f"PRAGMA max_page_count={count}").all()))

    ana, bots = site.create(), site.create("bot:easy", "bot:easy", edition="millennials", pace=10_000)
    allow_pages(1)
    ok(bots.post("/table", pace=0))
    state = ana.state(seat=0)
    while True:
        action = eager([choice["action"] for choice in state["mine"][str(state["actor"])]["choices"]])
        if not (response := ana.act(action, state["actor"])).is_success:
            break
        state = response.json()
    refused(response, 503, "disk")
    assert ana.state(seat=state["view"]["seat"])["view"] == state["view"]
    assert not bots.state()["over"]
    allow_pages(1_000_000)
    assert ok(ana.act(action, state["actor"]))["version"] == state["version"] + 1
    bots.until(lambda state: state["over"])


def test_work_that_shares_a_commit_does_not_share_a_failure(sqlite):
    opened, go = Database(sqlite), threading.Event()

    def add(connection, digest):
        go.wait()
        connection.execute(schema.editions.insert(), {"digest": digest, "content": ""})

    async def together():
        asyncio.get_running_loop().call_later(0.05, go.set)
        return await asyncio.gather(*(opened.run(add, digest) for digest in "abcbd"), return_exceptions=True)

    assert [outcome is None for outcome in asyncio.run(together())] == [True, True, True, False, True]
    assert len(asyncio.run(opened.run(lambda connection: connection.execute(schema.editions.select()).all()))) == 4
    opened.close()


def test_two_servers_on_one_database_never_accept_the_same_version_twice(database, serve):
    here = serve(database).create()
    there = here.at(serve(database))
    there.state()
    ok(here.act("offer 0>1 cash=5", version=0))
    refused(there.act("roll", version=0), 409)
    ok(here.act("decline", seat=1, version=1))
    ok(there.act("roll", version=2))
    assert play_on([here])["ending"] == there.state()["ending"]


def test_the_migrations_give_the_schema_that_the_code_uses(database):
    opened = Database(database)
    with opened.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    opened.close()


def test_games_stored_under_the_first_schema_still_play(serve, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript((SAMPLES / "schema-1.sql").read_text("utf-8"))
    site, tokens = serve(), json.loads((SAMPLES / "schema-1-tokens.json").read_text("utf-8"))
    alone, ana, bo, waiting = (Device(site, **tokens[name]) for name in ("alone", "ana", "bo", "waiting"))
    assert alone.state()["question"].startswith("Auction for Gadget Wharf")
    assert bo.chat() == ["Good luck, Zoë"]
    assert waiting.state()["dice"]["entropy"] == ["early"]
    for devices in ([alone], [ana, bo], [waiting, waiting.join("Di")]):
        play_on(devices)
        document = ok(devices[0].get("/record"))
        assert verify(document, saves.from_document(document)).status != "altered"


def test_a_database_from_a_newer_passgo_is_left_alone(sqlite, tmp_path):
    Database(sqlite).close()
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(PassgoError, match="newer version of passgo"):
        Database(sqlite)
