"""`passgo serve`: how it starts, and how it says that it cannot."""

import queue
import socket
from types import SimpleNamespace

import ifaddr
import pytest

from passgo.cli.main import run
from passgo.hosting.limits import Limits
from passgo.server import addresses, running

pytestmark = pytest.mark.once


def refusal(capsys, *options):
    assert run(["serve", "--no-browser", *options]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    return output.err


def test_with_no_command_it_serves_on_loopback_and_opens_the_browser(monkeypatch, tmp_path, capsys):
    listen, asked, opened = running._listen, [], queue.Queue()  # noqa: SLF001
    monkeypatch.setenv("PASSGO_DATA", str(tmp_path / "new folder"))
    monkeypatch.delenv("PASSGO_DATABASE", raising=False)
    monkeypatch.setattr(running, "_listen", lambda host, port: asked.append(port) or listen(host, 0))
    monkeypatch.setattr(running, "_collect_seldom", lambda: None)
    monkeypatch.setattr(running.webbrowser, "open", opened.put)
    monkeypatch.setattr(
        running, "server_for", lambda app: SimpleNamespace(run=lambda _: app.state.service.database.close())
    )
    assert run([]) == 0
    url = opened.get(timeout=30)
    assert (asked, url.rpartition(":")[0]) == ([8321], "http://127.0.0.1")
    assert url in capsys.readouterr().out
    assert (tmp_path / "new folder" / "games.db").exists()


def test_a_busy_port_gets_a_plain_message(capsys, sqlite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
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


def test_a_database_that_does_not_answer_is_named_without_its_password(capsys):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"postgresql+psycopg://ana:hunter2@127.0.0.1:{unheard.getsockname()[1]}/games"
        message = refusal(capsys, "--port=0", "--database", url)
    assert "127.0.0.1" in message
    assert "hunter2" not in message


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


def test_friends_are_given_the_wifi_address_and_its_code(monkeypatch, capsys):
    cards = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "eth0": "169.254.3.3", "wlan0": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    running.announce("http://127.0.0.1:1", addresses.Addresses(network=f"http://{addresses.network_address()}:1"), "x")
    output = capsys.readouterr().out
    assert "same Wi-Fi can open http://10.0.0.7:1" in output
    assert output.count("\n") > 12


def test_a_public_url_is_read_as_a_browser_writes_it():
    assert addresses.public_url(" HTTPS://Games.Example.org:443/ ") == "https://games.example.org"
