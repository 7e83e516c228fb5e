"""Bad requests, limits, other sites and the page's files."""

import json
import re

import pytest

from passgo.server.addresses import Addresses
from server.visitors import ok, refused

pytestmark = pytest.mark.once

GAME = {"edition": "millionaire", "players": ["Ana", "Bo"]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"edition": "classic"}, "millionaire or millennials"),
        ({"edition": None}, "edition should be text"),
        ({"players": ["Ana"]}, "at least 2"),
        ({"players": [None] * 5}, "at most 4"),
        ({"players": ["Ana", "x" * 41]}, "1 to 40 characters"),
        ({"players": ["Ana", "\ud800"]}, "players.1"),
        ({"players": ["Ana", "bot:genius"]}, "no bot"),
        ({"players": ["Ana", None], "first": 2}, "seat that starts"),
        ({"players": ["Ana", None], "rules": {"nonsense": 1}}, "nonsense"),
        ({"first": True}, "whole number"),
        ({"pace": 10**30}, "at most 10,000"),
        ({"pieces": ["car"]}, "for each player"),
        ({"seed": 7}, "seed is not a key"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(site, change, cause):
    refused(site.http.post("/api/games", content=json.dumps(GAME | change)), 422, cause)


@pytest.mark.parametrize("path", ["/api/games", "/api/games/import"])
@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 30_000, b"9" * 9000], ids=lambda body: repr(body[:4])
)
def test_a_body_that_is_not_what_it_should_be_is_refused_in_words(site, path, body):
    response = site.http.post(path, content=body)
    refused(response, 400 if response.status_code == 400 else 422)


def test_a_body_is_read_whatever_its_content_type_or_encoding_mark(site):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    ok(site.http.post("/api/games", content=json.dumps(GAME).encode("utf-8-sig"), headers=headers))


def test_an_upload_cannot_name_a_file_to_read(site, tmp_path):
    saved = site.create().get("/record").json()
    for change in ({"edition": str(tmp_path / "x.toml")}, {"bots": [None, {"level": "genius", "seed": "1"}]}):
        response = site.http.post("/api/games/import", json=saved | change)
        refused(response, 422)
        assert "cannot be read" not in response.text


@pytest.mark.parametrize("path", ["/nothing", "/docs", "/api/games/%00", "/static/..%2f__init__.py", "/static/js"])
def test_what_is_not_there_is_a_404_in_json(site, path):
    refused(site.http.get(path), 404)


def test_a_bad_query_is_refused_in_words(site):
    refused(site.create().get(since="x"), 422, "since should be a whole number")


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(site):
    refused(site.http.post("/api/games/summaries", content=b" " * 70_000), 413, "64 KB")
    refused(site.http.post("/api/games/summaries", content=iter([b" " * 35_000] * 2)), 413)
    refused(site.http.post("/api/games", content=b" " * 330_000), 413, "320 KB")
    refused(site.http.post("/api/games/import", content=b" " * 70_000), 422)
    refused(site.http.post("/api/games/import", content=b" " * ((8 << 20) + 1)), 413, "8 MB")


def test_rates_are_limited_for_each_player_alone(serve):
    slow = dict.fromkeys(["games_per_second", "changes_per_second", "chats_per_second"], 0.001)
    site = serve(game_burst=1, change_burst=4, chat_burst=1, **slow)
    ana, bo = site.friends()
    refused(site.http.post("/api/games", json=GAME), 429, "new games")
    assert [bo.post("/chat", seat=1, text="hi").status_code for _ in range(2)] == [200, 429]
    assert [bo.act("buy").status_code for _ in range(4)] == [422, 422, 422, 429]
    assert [ana.stranger(f"guess{n}").act("roll").status_code for n in range(4)] == [403, 403, 403, 429]
    assert bo.act("buy").headers["retry-after"] == "1"
    ok(ana.act("roll"))


def test_a_game_cannot_grow_for_ever(serve):
    site = serve(actions_in_game=2)
    bots, ana = site.create("bot:easy", "bot:easy"), site.create()
    ok(ana.act("offer 0>1 cash=1"))
    ok(ana.act("withdraw"))
    refused(ana.act("roll"), 422, "limit of 2 actions")
    assert bots.until(lambda state: state["version"] >= 2)["version"] == 2


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"Host": "localhost:8321", "Origin": "http://localhost:8321"}, True),
        ({"Host": "192.168.1.5:8321", "Origin": "http://192.168.1.5:8321"}, True),
        ({"Host": "[fe80::1]:8321"}, True),
        ({"Host": "Anas-Laptop.local:8321", "Origin": "http://anas-laptop.local:8321"}, True),
        ({"Host": "laptop.local.:8321", "Origin": "http://laptop.local.:8321"}, True),
        ({"Host": "laptop.fritz.box:8321"}, True),
        ({"Host": "laptop.localdomain"}, True),
        ({"Host": "laptop.tail1234.ts.net"}, True),
        ({"Host": "notfritz.box"}, False),
        ({"Host": "localhost:8321", "Origin": "http://localhost:3000"}, False),
        ({"Origin": "https://elsewhere.example"}, False),
        ({"Origin": "null"}, False),
        ({"Sec-Fetch-Site": "cross-site"}, False),
        ({"Host": "rebound.example:8321", "Origin": "http://rebound.example:8321"}, False),
        ({"Host": "localhost.example"}, False),
        ({"Host": "localhost/path"}, False),
    ],
)
def test_only_the_servers_own_page_and_scripts_may_use_it(site, headers, allowed):
    response = site.http.post("/api/games", json=GAME, headers=headers)
    assert response.status_code == (201 if allowed else 403)
    assert "access-control-allow-origin" not in response.headers


def test_behind_a_proxy_its_public_name_works_whether_or_not_the_host_is_passed_on(serve):
    site, origin = serve(addresses=Addresses("https://games.example.org")), {"Origin": "https://games.example.org"}
    ok(site.http.post("/api/games", json=GAME, headers=origin))
    ok(site.http.post("/api/games", json=GAME, headers=origin | {"Host": "games.example.org"}))
    ok(site.http.get("/healthz", headers={"Host": "balancer.example.org"}))


def test_the_page_is_compressed_cached_and_confined_to_its_own_host(site):
    page = site.http.get("/")
    assert page.headers["content-encoding"] == "gzip"
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]
    assert site.http.get("/g/anything", headers={"Sec-Fetch-Site": "cross-site"}).text == page.text
    assert site.http.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    assert site.http.get("/", headers={"Accept-Encoding": "identity"}).text == page.text
    script = re.search(r'"(/static/[^"]+\.js)"', page.text)[1]
    assert site.http.get(script).headers["content-type"].startswith("text/javascript")
    assert site.create().get().headers["cache-control"] == "no-store"
