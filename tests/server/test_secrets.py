"""No seat and no spectator learns a secret, and the dice can be checked afterwards."""

import contextlib
import hashlib
import hmac
import json

import pytest

import passgo
from passgo.cli.main import run
from passgo.records.saves import checksum
from server.visitors import eager, ok, play_on, refused
from support import EDITIONS

pytestmark = pytest.mark.once


def parts(value):
    yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts(inner)


def pry(device, seat):
    """Every way to ask, for its own seat and for another's."""
    for path in ("", "/record", "/edition", "/chat"):
        device.get(path)
    refused(device.post("/review"), 409)
    state = device.state()
    for asked in range(3):
        device.get(seat=asked, since=-1 if asked == seat else 10**6)
        device.post("/check", seat=asked, action="roll")
        device.act("sell 99", asked)
        hinted = device.post("/hint", seat=asked, version=state["version"])
        assert hinted.is_success == (asked == seat == state["actor"])


def play_and_pry(devices):
    while not (state := devices[-1].state())["over"]:
        if state["version"] % 40 == 0:
            for seat, device in enumerate(devices):
                pry(device, seat)
        actor = devices[state["actor"]]
        ok(actor.act(eager(actor.state(seat=actor.seat)["legal"]), version=state["version"]))


def views_by_version(saved, seats):
    """What each may know, from a replay that owes nothing to the server."""
    game, views = passgo.from_position(saved["start"]), []
    for entry in [*saved["actions"], None]:
        views.append({seat: game.view(seat).to_dict() for seat in seats})
        if entry:
            game.apply(entry["action"], entry["seat"])
    return views


@pytest.mark.parametrize("edition", EDITIONS)
def test_all_that_seats_and_a_spectator_receive_holds_no_secret(serve, edition):
    ana = serve(ping_seconds=600).create("Ana", None, None, edition=edition, rules={"round_limit": 12}, hints=True)
    devices = {0: ana, 1: ana.join("Bo", entropy="b"), 2: ana.join("Cy", entropy="c"), None: ana.stranger()}
    with contextlib.ExitStack() as stack:
        feeds = [stack.enter_context(device.live()) for device in devices.values()]
        play_and_pry(list(devices.values()))
        for feed in feeds:
            feed.until(lambda state: state["over"])
    saved = ok(ana.stranger().get("/record"))
    views, start = views_by_version(saved, devices), saved["start"]
    tokens = [device.token for device in devices.values() if device.token]
    hashes = [hashlib.sha256(token.encode()).hexdigest() for token in tokens]
    words = [saved["set_up"]["dice"]["key"], start["resume"]["chance"]["secret"], *tokens, *hashes]
    orders = [*start["decks"].values(), start.get("chips") or start["fortune"]]

    for seat, device in devices.items():
        running = [text for text in device.received if '"over":true' not in text]
        assert len(running) > len(saved["actions"])
        for text in running:
            assert not [word for word in words if word in text]
            message = json.loads(text)
            if isinstance(message, dict) and "view" in message:
                assert message["view"] in (views[message["version"]][seat], views[message["version"]][None])
            for part in parts(message):
                assert part not in orders
                if isinstance(part, dict) and part.get("kind") == "chip":
                    assert part["value"] is None
                    assert "worth" not in part["text"]


def test_tokens_are_neither_stored_nor_logged(launch, sqlite, tmp_path):
    site = launch(sqlite)
    ana, bo = site.friends()
    code = ok(bo.post("/seats/1/link"))["code"]
    with ana.live() as feed:
        feed.next()
        ok(ana.act("roll"))
        refused(bo.act("dance"), 422)
    site.stop()
    written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert hashlib.sha256(ana.token.encode()).hexdigest().encode() in written
    assert not [secret for secret in (ana.token, bo.token, code) if secret.encode() in written]


@pytest.fixture(scope="module")
def finished(site):
    """The commitment as it was before anyone joined, the last state, and the download."""
    ana = site.create("Ana", None, "bot:random", rules={"round_limit": 5}, first=None)
    promised = ana.stranger().state()["dice"]
    ok(ana.post("/ready", entropy="from Ana"))
    return promised, play_on([ana, ana.join("Bo", entropy="from Bø")]), ana.stranger().get("/record").text


def verify(saved, tmp_path, capsys):
    (tmp_path / "game.json").write_text(json.dumps(saved | {"checksum": checksum(saved)}))
    return run(["verify", str(tmp_path / "game.json")]), capsys.readouterr().out


def test_the_dice_are_those_that_the_manual_derives_from_the_promised_key(finished, tmp_path, capsys):
    promised, end, saved = *finished[:2], json.loads(finished[2])
    key = end["dice"]["key"].encode()
    assert promised == {"commitment": hashlib.sha256(key).hexdigest(), "entropy": [], "key": None}
    assert saved["set_up"]["dice"] == end["dice"]
    added = hashlib.sha256(b"from Ana").digest() + hashlib.sha256("from Bø".encode()).digest()
    secret, used = hmac.digest(key, added, "sha256"), saved["start"]["resume"]["chance"]["state"][-1]
    thrown = [face for batch in saved["events"][1:] for event in batch for face in event.get("dice", [])]
    words = [hmac.digest(secret, str(used + n).encode(), "sha256")[:4] for n in range(len(thrown))]
    assert thrown == [1 + 6 * int.from_bytes(word, "big") // 2**32 for word in words] != []
    status, said = verify(saved, tmp_path, capsys)
    assert status == 0
    assert promised["commitment"] in said


@pytest.mark.parametrize("changed", ["die", "key", "commitment", "entropy", "shuffle"])
def test_verify_fails_if_anything_about_the_dice_was_changed(finished, changed, tmp_path, capsys):
    saved = json.loads(finished[2])
    if changed == "die":
        dice = [event["dice"] for batch in saved["events"] for event in batch if "dice" in event][-1]
        dice[0] = dice[0] % 6 + 1
    elif changed == "shuffle":
        saved["start"]["decks"]["chance"].sort()
    else:
        saved["set_up"]["dice"][changed] = ["from Ana"] if changed == "entropy" else "0" * 64
    assert verify(saved, tmp_path, capsys)[0] == 1


def test_an_uploaded_game_claims_no_checked_dice(site, finished, tmp_path, capsys):
    (tmp_path / "played.json").write_text(finished[2])
    uploaded = site.upload(passgo.load(tmp_path / "played.json"))
    assert (uploaded.state()["dice"], uploaded.state()["online"]) == (None, False)
    status, said = verify(ok(uploaded.get("/record")), tmp_path, capsys)
    assert status == 0
    assert "commitment" not in said


@pytest.mark.parametrize("set_up", [{"first": None}, {"first": None, "dice": {"key": "x"}}])
def test_a_set_up_with_no_proper_source_of_dice_is_refused(site, finished, set_up):
    refused(site.http.post("/api/games/import", json=json.loads(finished[2]) | {"set_up": set_up}), 422, "damaged")
