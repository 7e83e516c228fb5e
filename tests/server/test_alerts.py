"""Turn alerts, against a stand-in for a push service."""

import contextlib
import importlib.util
import json
import sqlite3
from pathlib import Path

import pytest
import requests
from py_vapid import Vapid

from passgo.core.errors import PassgoError
from passgo.server.push.services import PushServices
from server.push_service import PushService
from server.visitors import Device, eventually, ok, play_on, refused

pytestmark = pytest.mark.once

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def push(started, monkeypatch):
    service = started(PushService())
    monkeypatch.setenv("PASSGO_PUSH_SERVICES", service.url)
    return service


def alerted(push, *sites):
    """The paths that have been pushed to, once nothing more is on its way."""
    eventually(lambda: all(site.service.alerts.is_idle for site in sites))
    return [path for path, _, _ in push.requests]


def offer_and_withdraw(ana):
    ok(ana.act("offer 0>1 cash=5"))
    eventually(lambda: ana.site.service.alerts.is_idle)
    ok(ana.act("withdraw"))


def test_a_player_who_asked_is_alerted_once_a_turn_by_whichever_server(push, database, serve):
    east, west = serve(database), serve(database)
    ana, bo = east.friends(over_days=True)
    offer_and_withdraw(ana)
    assert ok(bo.get("/alerts")) == {"on": False}
    for site in (east, west, east):
        assert ok(bo.at(site).post("/alerts", **push.subscription("bo"))) == {"on": True}
        offer_and_withdraw(ana.at(site))
    assert alerted(push, east, west) == ["/bo"]

    [(_, headers, body)] = push.requests
    assert push.read(body) == {
        "title": "Your move",
        "body": "It is your move in Monopoly Millionaire.",
        "url": f"/g/{ana.id}",
        "tag": ana.id,
    }
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith(f"k={ok(west.http.get('/api/push'))['key']}")

    play_on([ana, bo], until=lambda state: state["view"]["resume"]["turns"] > 1)
    assert alerted(push, east, west) == ["/bo", "/bo"]


def test_a_player_who_is_watching_is_alerted_only_if_they_go_without_moving(push, serve):
    site = serve(sweep_seconds=0.02)
    ana, bo = site.friends()
    ok(bo.post("/alerts", **push.subscription("bo")))
    with bo.live() as feed:
        feed.next()
        ok(ana.act("offer 0>1 cash=5"))
        assert alerted(push, site) == []
    eventually(lambda: push.requests)
    assert alerted(push, site) == ["/bo"]


def test_alerts_end_when_they_are_switched_off_or_the_seat_moves(push, serve):
    site = serve()
    for end in (
        lambda bo: bo.request("DELETE", "/alerts"),
        lambda bo: bo.stranger().post("/claim", code=ok(bo.post("/seats/1/link"))["code"]),
    ):
        ana, bo = site.friends()
        ok(bo.post("/alerts", **push.subscription("bo")))
        ok(end(bo))
        offer_and_withdraw(ana)
    assert alerted(push, site) == []


@pytest.mark.parametrize(("status", "is_kept"), [(410, False), (500, True), (307, True)])
def test_a_service_that_refuses_or_redirects_gets_one_request_and_stops_no_game(push, serve, caplog, status, is_kept):
    site, push.status = serve(), status
    for _ in range(2):
        ana, bo = site.friends()
        ok(bo.post("/alerts", **push.subscription("private")))
        offer_and_withdraw(ana)
        assert ok(bo.get("/alerts")) == {"on": is_kept}
    assert alerted(push, site) == ["/private"] * 2
    assert caplog.text.count(f"answers {status}") == is_kept
    assert "private" not in caplog.text


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=a%2b%3d", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example/a", False),
        ("https://fcm.googleapis.com@push.example/a", False),
        ("https://push.example\\@fcm.googleapis.com/a", False),
        ("https://push.example/.push.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: push.example", False),
        ("https://localhost/a", False),
        ("", False),
    ],
)
def test_only_known_services_are_allowed(endpoint, is_known):
    """This only reads the text: nothing here can connect."""
    with contextlib.nullcontext() if is_known else pytest.raises(PassgoError, match="push service"):
        assert endpoint.startswith(PushServices().origin_of(endpoint))


def test_an_unknown_service_is_refused_before_connecting_even_if_it_was_once_allowed(push, serve, monkeypatch):
    ana, bo = serve().friends()
    ok(bo.post("/alerts", **push.subscription("bo")))
    attempts = []
    monkeypatch.setattr(requests.Session, "send", lambda *arguments, **_: attempts.append(arguments))
    monkeypatch.delenv("PASSGO_PUSH_SERVICES")
    site = serve()
    refused(ana.at(site).post("/alerts", **push.subscription("ana")), 422, "push service")
    offer_and_withdraw(ana.at(site))
    assert alerted(push, site) == attempts == []


def test_a_subscription_needs_a_seat_among_friends_and_good_keys(push, serve):
    site, good = serve(), push.subscription("bo")
    _, bo = site.friends()
    refused(bo.stranger("guess").post("/alerts", **good), 403)
    refused(site.create().post("/alerts", **good), 409, "with friends")
    for change in ({"auth": ""}, {"auth": "é"}, {"p256dh": "A" * 87}):
        refused(bo.post("/alerts", **good | {"keys": good["keys"] | change}), 422, "keys")
    assert ok(bo.get("/alerts")) == {"on": False}


def test_without_the_extra_the_server_says_so(push, serve, monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(
        importlib.util, "find_spec", lambda name, *more: None if name == "pywebpush" else find(name, *more)
    )
    ana, _ = serve().friends()
    assert ok(ana.site.http.get("/api/push")) == {"key": None}
    refused(ana.post("/alerts", **push.subscription("ana")), 409, "push extra")


def test_a_subscription_stored_under_the_second_schema_is_still_alerted(push, serve, tmp_path):
    script = (SAMPLES / "schema-2.sql").read_text("utf-8").replace("https://push.example", push.url)
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript(script)
    site, kept = serve(), json.loads((SAMPLES / "schema-2-tokens.json").read_text("utf-8"))
    ana, bo = Device(site, **kept["ana"]), Device(site, **kept["bo"])
    offer_and_withdraw(ana)
    assert alerted(push, site) == ["/bo"]
    assert ok(site.http.get("/api/push")) == {"key": kept["key"]}
    assert play_on([ana, bo], until=lambda state: state["version"] > 10)["over_days"]
