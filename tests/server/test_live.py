"""The socket."""

import contextlib

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import passgo
from server.visitors import PONG, Device, eventually, ok, play_on

pytestmark = pytest.mark.once


def test_every_move_arrives_once_and_in_order_from_the_room_to_the_end(site):
    ana = site.create("Ana", None, "bot:easy", edition="millennials")
    with ana.live(since=0) as feed:
        assert not feed.next()["started"]
        end = play_on([ana, ana.join("Bo")])
        assert feed.until(lambda state: state["over"])["ending"] == end["ending"]
    assert feed.versions == list(range(end["version"] + 1))


def test_a_device_that_slept_gets_all_that_it_missed(site):
    ana = site.create("Ana", "Bo", "Cy", "Di", edition="millennials")
    state = play_on([ana], until=lambda state: state["version"] == 70)
    with ana.live(since=2) as feed:
        assert len(feed.next()["mine"]) == 4
    assert feed.versions == list(range(3, state["version"] + 1))
    assert feed.moves == ana.state(since=-1)["moves"][3:]


def test_everyone_sees_who_is_connected(site):
    ana, bo = site.friends()
    with ana.live() as feed:
        assert [seat["present"] for seat in feed.next()["seats"]] == [True, False]
        with bo.live():
            feed.until(lambda state: state["seats"][1]["present"])
        feed.until(lambda state: not state["seats"][1]["present"])


def test_a_device_that_stops_answering_pings_is_dropped(serve):
    ana = serve(ping_seconds=0.2).create()

    def lasts_while_it_answers():
        """A stall may make an answer late, and then it is tried again."""
        with contextlib.suppress(ConnectionClosed), ana.live(heartbeat=False) as feed:
            feed.until(lambda message: message["type"] == "state")
            for _ in range(5):
                assert feed.next() == {"type": "ping"}
                feed.connection.send(PONG)
            with pytest.raises(ConnectionClosed, match="4408"):
                [feed.next() for _ in range(10)]
            return True
        return False

    eventually(lasts_while_it_answers)
    assert not ana.state()["seats"][0]["present"]


def test_a_bad_hello_and_a_missing_game_are_told_why(site):
    with site.create().live(since="yesterday") as feed:
        assert feed.next()["status"] == 422
    with Device(site, "nothing").live() as feed:
        assert feed.next()["status"] == 404
    assert "nothing" not in site.service.host.matches.cached


def test_another_sites_page_cannot_open_a_socket(site):
    ana = site.create()
    with pytest.raises(InvalidStatus, match="403"), ana.live(origin="https://elsewhere.example"):
        pass
    with ana.live(origin=site.url) as feed:
        assert feed.next()["type"] == "state"


def test_spectators_cannot_crowd_out_a_player(serve):
    site = serve(spectators=2, sockets_per_token=1, sockets_per_address=4)
    ana, other = site.create(), site.create()
    with contextlib.ExitStack() as stack:
        devices = [ana.stranger(), ana.stranger("wrong"), ana.stranger(), ana, ana, other, other.stranger()]
        statuses = [stack.enter_context(device.live()).next().get("status") for device in devices]
    assert statuses == [None, None, 429, None, 429, None, 429]
    eventually(lambda: not site.service.sockets)


def test_idle_games_leave_memory_and_come_back(serve):
    site = serve(idle_seconds=0.1, sweep_seconds=0.05)
    idle, watched = site.create(), site.create()
    before = ok(idle.act("roll"))
    with watched.live() as feed:
        feed.next()
        eventually(lambda: list(site.service.host.matches.cached) == [watched.id])
    assert idle.state(seat=0)["view"] == before["view"]


def test_memory_holds_only_so_many_games_and_only_their_latest_moves(serve):
    site = serve(games_in_memory=2, sweep_seconds=0.05)
    *_, ana = (site.upload(passgo.new_game("millennials", 4, seed=1)) for _ in range(5))
    assert not play_on([ana], until=lambda state: state["version"] == 70)["over"]  # a finished game keeps them all
    eventually(lambda: len(site.service.host.matches.cached) == 2)
    assert len(site.service.host.matches.cached[ana.id].match.record.moves()) < 64
