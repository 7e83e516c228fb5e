"""Boxes over HTTP."""

import json
import sqlite3

import pytest

from server.visitors import Device, eventually, ok, refused

pytestmark = pytest.mark.once

MARKUP = '<b>"\r\nSet-Cookie: a=b'


def a_box(site, **changes):
    return ok(site.http.get("/api/editions/millennials/box")) | {"name": "ours", "title": "Ours"} | changes


def start(site, box):
    return Device(site, **ok(site.http.post("/api/games", json={"box": box, "players": ["Ana", "Bo"]})))


def test_a_box_is_written_read_played_and_kept_by_a_friend_with_its_text_as_text(site):
    file = ok(site.http.post("/api/boxes/write", json={"box": a_box(site, title=MARKUP)}))
    box = ok(site.http.post("/api/boxes/read?name=x.toml", content=file["text"].encode("utf-16")))["box"]["content"]
    assert box["title"].startswith('<b>"')
    assert "\n" not in box["title"]

    ana = start(site, box)
    assert ok(ana.stranger().get("/box")) == box
    assert "<b>" not in str(ana.get("/record").headers) + site.http.get(f"/g/{ana.id}").text
    assert [edition["name"] for edition in ok(site.http.get("/api/editions"))["editions"]] == [
        "millionaire",
        "millennials",
    ]


def test_a_new_game_takes_an_edition_or_a_box(site):
    players = {"players": ["Ana", "Bo"]}
    refused(site.http.post("/api/games", json=players), 422, "edition is missing")
    refused(site.http.post("/api/games", json=players | {"edition": "millionaire", "box": {}}), 422, "not both")
    refused(site.http.post("/api/games", json=players | {"box": {}}), 422, "game")


@pytest.mark.parametrize("route", ["describe", "write", "copy", "trial"])
def test_every_route_keeps_to_the_limits_of_a_file(site, route):
    def send(box):
        return site.http.post(f"/api/boxes/{route}", content=f'{{"box": {box}}}')

    refused(send(json.dumps({"title": "x" * 270_000})), 413, "256 KB")
    refused(send('{"a":' * 150 + "1" + "}" * 150), 422, "nested too deeply")
    refused(send('{"a":' + "[" * 100_000 + "]" * 100_000 + "}"), 400)
    refused(send('{"game": "millennials", "title": "\\ud800"}'), 422)


def test_a_trial_runs_in_a_worker_within_its_time(serve):
    site = serve(trial_seconds=0.01)
    body = {"box": a_box(site)}
    report = eventually(lambda: ok(site.http.post("/api/boxes/trial", json=body))["report"])
    assert [finding["topic"] for finding in report["findings"]] == ["Length", "Endings", "Fairness"]
    assert all(row["own"] == row["built_in"] for row in report["rows"])


def test_a_box_is_stored_once_and_goes_with_its_last_game(serve, sqlite):
    site = serve()
    games = [start(site, a_box(site)) for _ in range(2)]
    database = sqlite3.connect(sqlite.removeprefix("sqlite:///"))
    for game, left in zip(games, (1, 0), strict=True):
        assert game.request("DELETE").status_code == 204
        assert database.execute("SELECT count(*) FROM editions").fetchall() == [(left,)]
    database.close()
