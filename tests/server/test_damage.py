"""A fault in one game, in the database or in the sweep goes no further, and the log names it once."""

import contextlib
import sqlite3

import pytest
from sqlalchemy import create_engine, text

from passgo.server.presence import Presence
from server.visitors import eventually, ok, refused

pytestmark = pytest.mark.once


def spoil(database, statement, game):
    engine = create_engine(database)
    with engine.begin() as connection:
        connection.execute(text(statement), {"game": game})
    engine.dispose()


def listed(site, *devices):
    games = [{"id": device.id, "token": device.token} for device in devices]
    return {game["id"]: game for game in ok(site.http.post("/api/games/summaries", json={"games": games}))}


DAMAGE = [
    ("UPDATE games SET position = '{' WHERE id = :game", "position"),
    ("UPDATE games SET position = '[1]' WHERE id = :game", "position"),
    ("UPDATE games SET position = NULL WHERE id = :game", "position"),
    ("UPDATE games SET position = CAST(x'7bff' AS TEXT) WHERE id = :game", "position"),
    ("UPDATE games SET room = substr(room, 2) WHERE id = :game", "seats and settings"),
    ("UPDATE games SET edition = 'gone' WHERE id = :game", "edition"),
    ("DELETE FROM beginnings WHERE game = :game", "beginning"),
    ("UPDATE beginnings SET document = '{}' WHERE game = :game", "beginning"),
    ("DELETE FROM moves WHERE game = :game", "moves"),
    ("UPDATE moves SET events = 'x' WHERE game = :game", "moves"),
    ("UPDATE moves SET events = '[1]' WHERE game = :game", "moves"),
]


def test_a_damaged_game_fails_alone_and_its_host_can_delete_it(serve, sqlite, caplog):
    first = serve()
    sound, tables = first.create(), [first.friends() for _ in DAMAGE]
    for (ana, _), (statement, _) in zip(tables, DAMAGE, strict=True):
        ok(ana.act("roll"))
        spoil(sqlite, statement, ana.id)
    site = serve()
    assert len(listed(site, sound, *(ana for ana, _ in tables))) == 1 + len(DAMAGE)
    for table, (_, part) in zip(tables, DAMAGE, strict=True):
        ana, bo = (device.at(site) for device in table)
        refused(ana.get(), 500, f"damaged: the {part} stored")
        with bo.live() as feed:
            assert part in feed.next()["detail"]
        games = listed(site, ana, sound)
        assert (games[sound.id]["damaged"], games[ana.id]["may_delete"]) == (None, True)
        assert part in games[ana.id]["damaged"]
        assert not listed(site, bo)[bo.id]["may_delete"]
        assert not listed(site, ana.stranger("guess"))
        refused(bo.request("DELETE"), 403)
        assert bo.post("/leave").status_code == ana.request("DELETE").status_code == 204
        refused(ana.get(), 404)
        assert caplog.text.count(ana.id) == 1
    assert "Traceback" not in caplog.text
    ok(sound.at(site).act("roll"))


def test_a_game_whose_host_cannot_be_made_out_can_still_be_deleted(database, serve):
    ana = serve(database).create()
    spoil(database, "UPDATE games SET room = '' WHERE id = :game", ana.id)
    ana = ana.at(serve(database))
    assert listed(ana.site, ana)[ana.id]["may_delete"]
    refused(ana.stranger().request("DELETE"), 403)
    assert ana.request("DELETE").status_code == 204


def test_a_corrupt_file_is_not_called_a_full_disk(serve, tmp_path, caplog):
    first = serve()
    ana, unplayed = first.create(), first.create()
    ok(ana.act("roll"))
    first.stop()
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
        [(size,)] = connection.execute("PRAGMA page_size")
    with (tmp_path / "games.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    site = serve()
    for _ in range(2):
        refused(ana.at(site).get(), 500, "database is damaged")
        ok(unplayed.at(site).get())
    assert caplog.text.count("malformed") == 1


def test_the_sweep_survives_errors_and_damaged_games(serve, sqlite, monkeypatch, caplog):
    first, failures = serve(), []
    broken, bots = (first.create("bot:easy", "bot:easy", pace=10_000) for _ in range(2))
    first.stop()
    spoil(sqlite, "UPDATE games SET position = '', due = 1 WHERE id = :game", broken.id)
    spoil(sqlite, "UPDATE games SET due = 2 WHERE id = :game", bots.id)

    class FailsAtFirst(Presence):
        def expire(self):
            if len(failures) < 3:
                failures.append(None)
                raise ZeroDivisionError
            return []

    # Only for the next server, since one that other tests share may be running too.
    monkeypatch.setattr("passgo.server.service.Presence", FailsAtFirst)
    monkeypatch.setattr("passgo.server.service._RESCUED_AT_ONCE", 1)
    site = serve(sweep_seconds=0.01)
    eventually(lambda: bots.id in site.service.host.matches.cached)
    assert caplog.text.count("failed, and will be tried again") == caplog.text.count(broken.id) == 1


def test_abandoned_games_are_pruned_only_when_that_is_asked_for(database, serve):
    site = serve(database)
    old, waiting, recent = site.create(edition="millennials"), site.create(), site.create()
    ok(old.act("roll"))
    spoil(database, "UPDATE games SET updated = updated - 31 * 86400 WHERE id != :game", recent.id)
    spoil(database, "UPDATE games SET due = 1e11 WHERE id = :game", waiting.id)
    assert len(listed(serve(database), old, waiting, recent)) == 3
    serve(database, keep_days=30)
    eventually(lambda: old.get().status_code == 404)
    assert set(listed(site, old, waiting, recent)) == {waiting.id, recent.id}
    ok(site.create(edition="millennials").get())
