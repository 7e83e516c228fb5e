"""Bots that whoever starts the server has named."""

import pytest

import passgo
from passgo.server.app import create_app
from server.visitors import eventually, ok, refused
from support import millennials

pytestmark = pytest.mark.once

BOTS = """
import passgo

class Moody:
    def choose(self, view):
        name = view.players[1].name
        while name == "Hangs":
            pass
        if name == "Raises":
            return 1 / 0
        if name == "Cheats":
            return "build 1"
        return "pass" if view.decision.kind == "buy" else passgo.bot("easy").choose(view)
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path / "mine.py"


def at_its_turn(site, name="Bo", level="custom Moody"):
    """A game in which the bot is about to land on a Destination, which `steady` would buy."""
    return site.upload(millennials({}, {"name": name}, turn=1), bots=[1], level=level)


def outcome(site, device):
    """What the bot did with its turn, and what the table was told."""
    url, headers = f"/api/games/{device.id}", {"Authorization": f"Bearer {device.token}"}
    eventually(lambda: ok(site.http.get(url, headers=headers))["actor"] == 0)
    state = ok(site.http.get(url, params={"since": 0}, headers=headers))
    told = [line["text"] for line in ok(site.http.get(f"{url}/chat", headers=headers))]
    return [move["action"] for move in state["moves"]], state["seats"][1]["bot"], told


def test_it_is_offered_and_plays_and_its_failures_stop_no_game(serve, mine, caplog):
    site = serve(bots=[f"{mine}:Moody"], bot_seconds=3)
    assert ok(site.http.get("/api/editions"))["bots"][-1]["level"] == "custom Moody"
    made = site.create("Ana", "bot:moody")
    assert ok(site.http.get(f"/api/games/{made.id}"))["seats"][1]["bot"] == "custom Moody"
    for name, logged in (("Raises", "ZeroDivisionError"), ("Cheats", "illegal action"), ("Hangs", "took over 3 s")):
        notice = f"The custom Moody bot has failed, so steady plays on for {name}."
        assert outcome(site, at_its_turn(site, name)) == (["roll", "buy"], "steady", [notice])
        assert logged in caplog.text
    assert outcome(site, at_its_turn(site)) == (["roll", "pass"], "custom Moody", [])


def test_without_the_flag_steady_stands_in_and_nothing_that_is_sent_loads_code(site):
    notice = "The custom Moody bot is not loaded here, so steady plays in its place."
    assert outcome(site, at_its_turn(site)) == (["roll", "buy"], "custom Moody", [notice])
    for level in ("custom Moody", "mine.py:Moody", "json:JSONDecoder"):
        body = {"edition": "millennials", "players": ["Ana", f"bot:{level}"]}
        refused(site.http.post("/api/games", json=body), 422, "There is no bot")
    for level in ("mine.py:Moody", "custom mine.py:Moody"):
        with pytest.raises(AssertionError, match="There is no bot"):
            at_its_turn(site, level=level)


@pytest.mark.parametrize(("named", "saying"), [("{}:Nobody", "there is no Nobody"), ("steady", "file.py:Class")])
def test_a_bot_that_cannot_be_loaded_stops_the_server_from_starting(named, saying, sqlite, mine):
    with pytest.raises(passgo.PassgoError, match=saying):
        create_app(sqlite, bots=[named.format(mine)])
