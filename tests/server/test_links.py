"""Links as people pass them on, and what a proxy does to requests."""

import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from passgo.server.addresses import Addresses
from server.visitors import PATIENCE, ok, refused

pytestmark = pytest.mark.once

GAME = "abcdefgh234567"
BROWSER = {"Accept": "text/html,*/*;q=0.8", "Sec-Fetch-Site": "cross-site"}


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        *((f"/g/{GAME}{tail}", f"/g/{GAME}") for tail in ("/", ".", ").", "%E2%80%8B", "%20come/on", "come", "&x=1")),
        (f"/G/{GAME.upper()}", f"/g/{GAME}"),
        (f"//g//{GAME}", f"/g/{GAME}"),
        (f"/g/{GAME}%23claim=a-B_c.", f"/g/{GAME}#claim=a-B_c"),
        *((path, "/") for path in ("/g/", "/g", "/index.html", "/).", "//")),
    ],
)
def test_a_mangled_link_leads_to_what_was_meant(site, path, meant):
    response = site.http.get(site.url + path, headers=BROWSER)
    assert (response.status_code, response.headers["location"]) == (307, meant)
    assert site.http.get(f"{meant.partition('#')[0]}?fbclid=1", headers=BROWSER).text == site.http.get("/").text


@pytest.mark.parametrize(
    ("path", "host", "status", "saying"),
    [
        ("/nothing", "localhost", 404, 'href="/"'),
        (f"/api/games/{GAME}", "localhost", 403, "Other sites"),
        ("/", "<b>.example", 403, "&lt;b&gt;.example"),
    ],
)
def test_a_wrong_link_gets_a_page(site, path, host, status, saying):
    response = site.http.get(path, headers=BROWSER | {"Host": host})
    assert (response.status_code, response.headers["content-type"]) == (status, "text/html; charset=utf-8")
    assert saying in response.text


def test_it_answers_to_the_machines_own_name_and_to_head(serve):
    site = serve(addresses=Addresses(own_names=("desk.example.org",)))
    ok(site.http.get("/api/editions", headers={"Host": "Desk.example.org:8321"}))
    assert site.http.head("/healthz").status_code == site.http.head(f"/g/{GAME}").status_code == 200


def test_a_proxy_that_drops_upgrade_is_named_once_in_the_log(serve, caplog):
    site, path = serve(), f"/api/games/{GAME}/live"
    refused(site.http.get(path), 426, "for a WebSocket")
    assert not caplog.text
    for _ in range(2):
        refused(site.http.get(path, headers={"Sec-WebSocket-Key": "a2V5"}), 426, "proxy")
    assert caplog.text.count("dropping the Upgrade header") == 1


@pytest.mark.parametrize(
    ("host", "headers", "logged"),
    [("games.example.org", {}, "gives this server that name"), ("localhost", {"Via": "1.1 x"}, "changing the Host")],
)
def test_a_socket_that_a_proxy_spoils_is_told_why_and_so_is_the_log(serve, caplog, host, headers, logged):
    site = serve()
    url, place = f"ws://{host}/api/games/{site.create().id}/live", ("127.0.0.1", int(site.url.rpartition(":")[2]))
    for _ in range(2):
        options = {"origin": "https://games.example.org", "additional_headers": headers, "proxy": None}
        with connect(url, sock=socket.create_connection(place), **options) as connection:
            assert "--public-url" in connection.recv(PATIENCE)
            with pytest.raises(ConnectionClosed, match=r"4403.*--public-url"):
                connection.recv(PATIENCE)
    assert caplog.text.count(logged) == 1
