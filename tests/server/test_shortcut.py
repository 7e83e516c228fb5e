"""The quick ways to play an action and to show it give what the usual ones do."""

import pytest

import passgo
from server.visitors import eager, ok

pytestmark = pytest.mark.once

DIFFERENT = {"id": None, "awaited": None}


@pytest.mark.parametrize("edition", ["millionaire", "millennials"])
def test_an_answer_and_an_update_are_the_state_that_a_request_would_give(site, edition):
    quick, usual = (site.upload(passgo.new_game(edition, 3, seed=2)) for _ in range(2))
    with quick.live(since=0) as feed, usual.live(since=0) as other:
        state, _ = feed.next(), other.next()
        for version in range(25):
            seat = state["actor"]
            action = eager([choice["action"] for choice in state["mine"][str(seat)]["choices"]])
            body = {"seat": seat, "action": action, "version": version}
            answer = quick.request("POST", f"/actions?since={version}", json=body)
            wanted = usual.request("POST", f"/actions?since={version}&by=fastapi", json=body)
            assert ok(answer) | DIFFERENT == ok(wanted) | DIFFERENT
            assert answer.headers.keys() >= wanted.headers.keys() - {"vary"}
            state = feed.until(lambda state, before=version: state["version"] > before)
            assert state | DIFFERENT == usual.state(since=version) | DIFFERENT | {"type": "state", "chat": []}


@pytest.mark.parametrize("change", [{"version": 7}, {"action": "buy"}, {"seat": 1}, {"seat": "0"}, {"more": 1}])
def test_a_refusal_is_the_same(site, change):
    ana, _ = site.friends()
    body = {"seat": 0, "action": "roll", "version": 0} | change
    quick, usual = (ana.request("POST", f"/actions{query}", json=body) for query in ("", "?by=fastapi"))
    assert quick.is_client_error
    assert (quick.status_code, quick.json()) == (usual.status_code, usual.json())
