"""`passgo serve`: how it starts, and how it says that it cannot."""

import asyncio
import contextlib
import json
import os
import queue
import re
import socket
import struct
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import ifaddr
import psutil
import psycopg
import pytest

from passgo.cli.main import run
from passgo.hosting.limits import Limits
from passgo.server import addresses, running
from passgo.server.storage.postgres import Postgres
from server.visitors import PATIENCE, eventually, ok

pytestmark = pytest.mark.once


def refusal(capsys, *options):
    assert run(["serve", "--no-browser", *options]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    return output.err


def test_with_no_command_it_serves_on_loopback_and_opens_the_browser(monkeypatch, tmp_path, capsys):
    listen, asked, opened = running.listen, [], queue.Queue()
    monkeypatch.setenv("PASSGO_DATA", str(tmp_path / "new folder"))
    monkeypatch.delenv("PASSGO_DATABASE", raising=False)
    monkeypatch.setattr(running, "listen", lambda host, port: asked.append(port) or listen(host, 0))
    monkeypatch.setattr(running, "_tune_interpreter", lambda: None)
    monkeypatch.setattr(running.webbrowser, "open", opened.put)
    monkeypatch.setattr(
        running, "Server", lambda app, _: SimpleNamespace(run=lambda _: app.state.service.database.close())
    )
    assert run([]) == 0
    url = opened.get(timeout=30)
    assert (asked, url.rpartition(":")[0]) == ([8321], "http://127.0.0.1")
    assert url in capsys.readouterr().out
    assert (tmp_path / "new folder" / "games.db").exists()


def test_a_busy_port_gets_a_plain_message_even_where_it_could_be_bound(capsys, sqlite, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("It took the port."))
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(capsys, f"--port={port}", "--database", sqlite)


def test_a_data_folder_that_cannot_be_written_gets_a_plain_message(capsys, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PASSGO_DATA", str(tmp_path / "file" / "passgo"))
    monkeypatch.delenv("PASSGO_DATABASE", raising=False)
    assert f"Games cannot be kept in {tmp_path}" in refusal(capsys, "--port=0")


def test_a_file_that_is_no_database_is_refused_and_left_as_it_was(capsys, sqlite, tmp_path):
    (tmp_path / "games.db").write_text("my notes\n" * 100)
    assert "not a database" in refusal(capsys, "--port=0", "--database", sqlite)
    assert (tmp_path / "games.db").read_text() == "my notes\n" * 100


@pytest.mark.parametrize(
    ("url", "is_read"),
    [
        ("postgresql+psycopg://ana:hun7er@{place}/games", True),
        ("postgresql://ana:hun@7er@{place}/games", True),
        ("postgres://ana:hun%407er@{place}/games", True),
        ("postgres://ana:hun/#:?7er@{place}/games?sslmode=disable", True),
        ("postgresql://ana@{place}/games?password=hun@7er&sslpassword=hun", True),
        ("postgresql://ana:hun7er@{place},{place}/games", True),
        ("postgresql://ana:hun7er@/games?host={place}&host={place}", True),
        ("postgresql://ana:hun?7er=1@{place}/games", False),
        ("postgresql://{place}/games?password=hun&7er=1", False),
        ("postgresql://{place}/games?password=hun&7er", False),
        ("postgresql://{place}/games&password=hun7er", False),
        ("postgresql://ana:hun7er/games", False),
        ("postgresql+psycopg2://ana:hun@7er@{place}/games", False),
        ("sqlite://ana:hun@7er@{place}/games?password=hun", False),
        ("user=ana password=hun7er", False),
    ],
)
def test_a_database_that_cannot_be_opened_is_named_without_its_password(capsys, url, is_read):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unheard.getsockname()[1]}"
        message = refusal(capsys, "--port=0", "--database", url.format(place=place))
    assert (f"postgresql://ana@{place}" in message) == is_read
    assert "hun" not in message
    assert "7er" not in message


def test_a_password_reaches_the_driver_whole(monkeypatch):
    monkeypatch.setattr(psycopg, "connect", lambda **options: options)
    options = Postgres("postgresql://ana:a@b/c%3F@[::1]:7,%2Frun/games", 10).connect()
    assert (options["password"], options["host"], options["port"]) == ("a@b/c?", "::1,/run", "7,")


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--database=games.db", "must be a URL"),
        ("--database=mysql:///games", "SQLite or PostgreSQL"),
        ("--edition=missing.toml", "cannot be read"),
        ("--public-url=games.example.org/passgo", "public URL"),
        ("--port=70000", "65535"),
    ],
)
def test_a_bad_option_gets_a_plain_message(capsys, sqlite, option, cause):
    assert cause in refusal(capsys, "--port=0", "--database", sqlite, option)


def test_limits_come_from_the_environment(capsys, monkeypatch, sqlite):
    monkeypatch.setenv("PASSGO_HOLD_SECONDS", "2.5")
    assert Limits.from_environment() == Limits(hold_seconds=2.5)
    monkeypatch.setenv("PASSGO_SOCKETS", "many")
    assert "PASSGO_SOCKETS must be a number" in refusal(capsys, "--port=0", "--database", sqlite)


@pytest.mark.parametrize(
    ("default_route", "given"),
    [("10.0.0.7", "10.0.0.7"), ("10.8.0.2", "192.168.56.1"), (None, "192.168.56.1")],
    ids=["wifi", "vpn", "no route"],
)
def test_friends_are_given_the_default_routes_address_and_its_code(monkeypatch, capsys, default_route, given):
    cards = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "eth0": "169.254.3.3", "wlan0": "10.0.0.7"}
    cards |= {"Ethernet 2": "192.168.56.1", "tun0": "10.8.0.2"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    probe = mock.MagicMock(spec=["__enter__", "__exit__", "connect", "getsockname"])  # so it can send nothing
    probe.__enter__.return_value, probe.getsockname.return_value = probe, (default_route, 1)
    probe.connect.side_effect = None if default_route else OSError
    with mock.patch("socket.socket", return_value=probe) as opened:
        network = f"http://{addresses.network_address()}:1"
    opened.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    running.announce("http://127.0.0.1:1", addresses.Addresses(network=network), "x")
    output = capsys.readouterr().out
    assert f"same Wi-Fi can open http://{given}:1" in output
    assert output.count("\n") > 12


def test_past_the_limit_on_open_files_newcomers_wait_and_play_goes_on(launch, sqlite):
    site = launch(sqlite, before="import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (50, 128))")
    assert psutil.Process(site.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (128, 128)
    ana, place = site.create(), ("127.0.0.1", int(site.url.rpartition(":")[2]))
    with ana.live() as feed, contextlib.ExitStack() as crowd:
        *early, last = (crowd.enter_context(socket.create_connection(place, PATIENCE)) for _ in range(150))
        last.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        eventually(lambda: "Newcomers are waiting" in site.log.read_text())
        ok(ana.act("roll"))
        feed.until(lambda state: state["version"] == 1)
        for connection in early:
            connection.close()
        assert last.recv(12) == b"HTTP/1.1 200"
    log = site.log.read_text()
    assert (log.count("Newcomers"), log.count("Traceback")) == (1, 0)


def test_reset_connections_do_not_close_the_listener_and_the_loop_is_never_the_proactor(serve, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)  # as on Windows
    site = serve()
    for _ in range(5):
        with socket.create_connection(("127.0.0.1", int(site.url.rpartition(":")[2]))) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    ok(site.http.get("/healthz"))
    [protocol, *_] = list(site.server.server_state.connections)
    assert isinstance(protocol.loop, asyncio.SelectorEventLoop)


def test_a_public_url_is_read_as_a_browser_writes_it():
    assert addresses.public_url(" HTTPS://Games.Example.org:443/ ") == "https://games.example.org"


@pytest.mark.parametrize("names_database", [False, True])
def test_the_containers_command_takes_its_settings_from_the_environment(tmp_path, names_database):
    """A script that prints what it is given stands in for passgo, and then passgo is asked to read that."""
    command = json.loads(re.findall("^CMD (.*)", (Path(__file__).parents[2] / "Containerfile").read_text(), re.M)[0])
    (tmp_path / "passgo").write_text('#!/bin/sh\nprintf "%s\\n" "$PASSGO_DATABASE" "$@"\n')
    (tmp_path / "passgo").chmod(0o755)
    url = "postgresql://ana:a b$c@db/games" if names_database else ""
    environment = {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}", "PORT": "7", "DATABASE_URL": url}
    database, *arguments = subprocess.check_output(command, env=environment, text=True).splitlines()
    assert database == url
    with mock.patch.object(running, "serve") as serve:
        assert run(arguments) == 0
    host, port, _, _, public = serve.call_args.args
    assert (host, port, public, serve.call_args.kwargs) == ("0.0.0.0", 7, "", {"browser": False, "bots": []})


@pytest.mark.parametrize("before", [[], ["serve"]])
def test_a_database_url_in_the_wrong_place_is_not_printed(capsys, before):
    assert run([*before, "postgresql://passgo:s3cret (pw@db/passgo?password=s3cret"]) == 2
    printed = capsys.readouterr().err
    assert "postgresql://..." in printed
    assert "s3cret" not in printed
