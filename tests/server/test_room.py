"""Friends, each on their own device."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from passgo.server.addresses import Addresses
from server.visitors import Device, ok, play_on, refused

pytestmark = pytest.mark.once


def test_play_starts_once_no_seat_is_open(site):
    ana = site.create("Ana", None, None, pieces=["car", None, None])
    assert (ana.state(seat=0)["legal"], ana.state()["started"], ana.state()["actor"]) == ([], False, None)
    refused(ana.act("roll"), 409, "not started")
    refused(ana.post("/join", name="Bo", piece="car"), 422, "piece")
    refused(ana.post("/join", name=" \n"), 422, "name")
    bo, other = ana.join("<b>Bo</b>", piece="boat"), ana.join("ana")
    assert (bo.seat, other.seat) == (1, 2)
    assert [player["name"] for player in bo.state(seat=1)["view"]["players"]] == ["Ana", "<b>Bo</b>", "ana 2"]
    assert [seat["yours"] for seat in bo.state()["seats"]] == [False, True, False]
    refused(ana.post("/join", name="Di"), 409)
    refused(ana.get(seat=1), 403)
    ok(ana.act("roll"))


def test_of_many_who_join_at_once_each_seat_goes_to_one(site):
    ana = site.create("Ana", None, None)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda n: ana.stranger().post("/join", name=f"P{n}"), range(6)))
    assert sorted(answer.json().get("seat", answer.status_code) for answer in answers) == [1, 2, 409, 409, 409, 409]


def test_the_host_fills_and_opens_seats(site):
    ana = site.create("Ana", None, None, None)
    bo = ana.join("Bo", entropy="b0")
    refused(bo.post("/seats/2", bot="easy"), 403)
    refused(ana.post("/seats/1", bot="easy"), 409, "Bo")
    refused(ana.post("/seats/2", bot="genius"), 422)
    assert ok(ana.post("/seats/1", bot=None))["dice"]["entropy"] == []
    refused(bo.get(seat=1), 403)
    assert [ok(ana.post(f"/seats/{seat}", bot="easy"))["started"] for seat in (1, 2, 3)] == [False, False, True]


@pytest.mark.parametrize(
    ("addresses", "start"),
    [
        (Addresses(), "http://127.0.0.1:"),
        (Addresses(network="http://192.168.1.5:8321"), "http://192.168.1.5:8321/"),
        (Addresses("https://games.example.org", "http://192.168.1.5:8321"), "https://games.example.org/"),
    ],
)
def test_an_invitation_has_the_address_that_friends_can_reach(serve, addresses, start):
    ana = serve(addresses=addresses).create("Ana", None)
    invitation = ok(ana.get("/invitation"))
    assert invitation["url"].startswith(start)
    assert invitation["url"].endswith(f"/g/{ana.id}")
    assert invitation["qr"].startswith("data:image/svg+xml")
    assert invitation["local_only"] == (addresses == Addresses())


def test_chat_reaches_the_table_and_is_no_action(site):
    ana, bo = site.friends()
    with ana.stranger().live() as feed:
        assert feed.next()["chat"] == []
        for number, text in enumerate(["<i>hello</i>", "again"], 1):
            ok(bo.post("/chat", seat=1, text=f" {text}\0\n"))
            state = feed.until(lambda state: state["chat"])
            assert state["chat"] == [{"number": number, "seat": 1, "name": "Bo", "text": text}]
    assert state["version"] == 0
    refused(bo.post("/chat", seat=0, text="I am Ana"), 403)
    refused(ana.stranger().post("/chat", seat=0, text="boo"), 403)
    refused(bo.post("/chat", seat=1, text="x" * 301), 422, "300")
    refused(bo.post("/chat", seat=1, text=" "), 422)


def test_only_the_latest_chat_is_kept(serve):
    first = serve(chat_burst=200)
    ana = first.create("Ana", None)
    for number in range(103):
        ok(ana.post("/chat", seat=0, text=str(number)))
    assert ana.chat() == ana.at(serve()).chat() == [str(number) for number in range(3, 103)]


def test_a_private_link_moves_a_seat_once(site):
    ana, bo = site.friends()
    refused(bo.post("/seats/0/link"), 403)
    replaced, link = ok(ana.post("/seats/0/link")), ok(ana.post("/seats/0/link"))
    assert link["url"].endswith(f"#claim={link['code']}")
    refused(ana.stranger().post("/claim", code=replaced["code"]), 403)
    with ana.live() as feed:
        assert feed.next()["mine"]
        phone = Device(site, ana.id, **ok(ana.stranger().post("/claim", code=link["code"])))
        assert not feed.until(lambda state: not state["mine"])["host"]
    refused(ana.stranger().post("/claim", code=link["code"]), 403)
    refused(ana.act("roll"), 403)
    assert ok(phone.act("roll"))["host"]


def test_moving_a_seat_gives_no_second_say_in_the_dice(site):
    ana = site.create("Ana", None)
    ok(ana.post("/ready", entropy="first"))
    phone = Device(site, ana.id, **ok(ana.post("/claim", code=ok(ana.post("/seats/0/link"))["code"])))
    assert ok(phone.post("/ready", entropy="second"))["dice"]["entropy"] == ["first"]


def test_the_host_cannot_delete_or_download_a_game_that_friends_are_playing(site):
    ana, bo = site.friends()
    refused(ana.request("DELETE"), 409)
    refused(bo.request("DELETE"), 403)
    refused(ana.get("/record"), 403)
    refused(bo.post("/rematch"), 409)


def test_a_rematch_brings_the_same_people_to_a_new_commitment(site):
    ana, bo = site.friends("bot:easy", edition="millennials")
    end = play_on([ana, bo])
    refused(ana.stranger().post("/rematch"), 403)
    with ThreadPoolExecutor(2) as pool:
        new_ana, new_bo = pool.map(lambda old: Device(site, **ok(old.post("/rematch"))), [ana, bo])
    assert new_ana.id == new_bo.id == ana.state()["rematch"] == ok(bo.post("/rematch"))["id"]
    refused(new_ana.stranger().post("/join", name="Cy"), 409)
    waiting = ok(new_ana.post("/ready", entropy="a1"))
    assert [seat["expected"] for seat in waiting["seats"]] == [False, True, False]
    assert waiting["dice"]["commitment"] != end["dice"]["commitment"]
    ok(new_ana.post("/ready", entropy="a2"))
    state = ok(new_bo.post("/ready", entropy="b1"))
    assert (state["started"], state["dice"]["entropy"]) == (True, ["a1", "b1"])
    assert [seat["name"] for seat in state["seats"]] == [seat["name"] for seat in end["seats"]]
    refused(new_bo.post("/ready", entropy="late"), 409)
