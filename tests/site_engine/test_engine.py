"""The site's Python, run natively against a fake page."""

import asyncio
import json
import re

import pytest

import passgo
from browser.positions import file_of, millennials, millionaire, saved
from passgo.analysis.simulation import trial
from passgo.records import saves
from passgo.records.verification import verify
from passgo.server.app import create_app
from passgo.site import routes
from passgo.site.shelf import shelf_json
from passgo.site.store import FORMAT_VERSION
from site_engine.fakes import Refused, Tab

pytestmark = pytest.mark.once

SHORT = {"round_limit": 1}


def about_to_buy(**options):
    return saved(millionaire({"at": 9}, **options), [2, 3])


@pytest.mark.parametrize("edition", [each["name"] for each in json.loads(shelf_json())["editions"]])
async def test_a_game_from_the_shelf_plays_to_its_end_and_its_file_verifies(storage, edition):
    tab = Tab(storage)
    table = {"edition": edition, "players": ["bot:easy", "bot:steady", "bot:random"], "rules": {"round_limit": 3}}
    game = (await tab.ask("games", table))["id"]
    await tab.let_bots_play()

    document = await Tab(storage).ask(f"games/{game}/record")
    assert verify(document, saves.from_document(document)).status == "sound"
    assert storage.games[game]["summary"]["over"]
    assert game not in storage.previews


async def test_every_game_is_held_by_the_one_token_so_a_new_tab_needs_no_ticket(storage):
    game = await Tab(storage).open(about_to_buy())
    rematch = (await Tab(storage).ask(f"games/{game}/rematch", {}))["id"]
    for each in (game, rematch):
        state = await Tab(storage).ask(f"games/{each}")
        assert state["host"]
        assert all(seat["yours"] for seat in state["seats"])


@pytest.mark.parametrize("page_is_new", [False, True])
async def test_the_preview_is_what_the_engine_would_show(storage, page_is_new):
    tab = Tab(storage)
    game = await tab.open(about_to_buy())
    await tab.play(game, "roll")
    if page_is_new:
        storage.previews.clear()
        tab = Tab(storage)
    await tab.play(game, "buy")
    await tab.ask(f"games/{game}/actions", {"seat": 0, "action": "take-back", "version": 2})
    await tab.ask(f"games/{game}/table", {"pace": 500})

    tab.engine.listen(0, game, 3)
    await tab.news.get()
    preview = storage.previews[game]
    assert json.loads(preview["state"]) | {"moves": preview["moves"]} == await tab.ask(f"games/{game}?since=-1")
    assert json.loads(preview["board"]) == await tab.ask(f"games/{game}/edition")


async def test_going_back_makes_a_practice_game_and_keeps_the_original(storage):
    tab = Tab(storage)
    game = await tab.open(saved(millionaire({"at": 9}), [2, 3], ["roll", "buy"], {1: "easy", 2: "easy", 3: "easy"}))
    decision = (await tab.ask(f"games/{game}/decisions"))[0]
    practice = (await tab.ask(f"games/{game}/go-back", {"version": decision["version"]}))["id"]

    assert {key: each["summary"]["practice"] for key, each in storage.games.items()} == {game: False, practice: True}
    assert (await Tab(storage).ask(f"games/{practice}"))["host"]


async def test_an_action_that_cannot_be_stored_is_refused_and_never_shown(storage):
    tab = Tab(storage)
    game = await tab.open(about_to_buy())
    tab.engine.listen(0, game, 0)
    await tab.news.get()
    storage.full = True
    with pytest.raises(Refused, match="503 The storage is full"):
        await tab.play(game, "roll")
    assert (await tab.ask(f"games/{game}"))["version"] == 0
    assert tab.news.empty()

    storage.full = False
    await tab.play(game, "roll")
    assert [move["action"] for move in (await tab.news.get())["moves"]] == ["roll"]


async def test_of_two_tabs_that_answer_at_once_one_is_refused_and_hears_the_other(storage):
    tabs = [Tab(storage), Tab(storage)]
    game = await tabs[0].open(saved(millionaire({"at": 9}), [2, 3], ["roll"]))
    await tabs[1].ask(f"games/{game}")
    asked = [
        tab.ask(f"games/{game}/actions", {"seat": 0, "action": action, "version": 1})
        for tab, action in zip(tabs, ["buy", "pass"], strict=True)
    ]
    first, second = await asyncio.gather(*asked, return_exceptions=True)

    assert first["version"] == 2
    assert str(second).startswith("409")
    assert [action for _, action, _ in storage.history[game]] == ["roll", "buy"]


async def test_a_tab_hears_of_another_tabs_move_and_of_a_deletion(storage):
    one, other = Tab(storage), Tab(storage)
    game = await one.open(about_to_buy())
    other.engine.listen(0, game, 0)
    await other.news.get()
    await one.play(game, "roll")
    other.engine.changed(game)
    assert (await other.news.get())["version"] == 1

    storage.delete(game)
    other.engine.changed(game)
    assert (await other.news.get())["status"] == 404


async def test_news_that_overtakes_a_listeners_first_read_is_not_lost(storage):
    one, other = Tab(storage), Tab(storage)
    game = await one.open(about_to_buy())
    before = storage.row(game)
    await one.play(game, "roll")

    def stale_row(_):
        del storage.row
        other.engine.changed(game)
        return before

    storage.row = stale_row
    other.engine.listen(0, game, 0)
    assert [(await other.news.get())["version"] for _ in range(2)] == [0, 1]


async def test_a_game_that_a_newer_version_has_written_is_left_alone(storage):
    tab = Tab(storage)
    game = await tab.open(about_to_buy())
    tab.engine.listen(0, game, 0)
    await tab.news.get()
    newer = storage.games[game] = storage.games[game] | {"format_version": FORMAT_VERSION + 1, "revision": 1}

    tab.engine.changed(game)
    assert "newer version" in await tab.warnings.get()
    with pytest.raises(Refused, match="newer version"):
        await tab.ask(f"games/{game}/actions", {"seat": 0, "action": "roll", "version": 0})
    assert storage.games[game] == newer


async def test_a_hint_and_an_experts_move_are_thought_elsewhere_while_a_review_goes_on(storage):
    tab = Tab(storage)
    ended = passgo.new_game("millennials", ["Ana", "Bo"], seed=1, rules=SHORT)
    while ended.actor is not None:
        ended.apply(ended.legal_actions()[0])
    finished = await tab.open(file_of(ended))
    assert (await tab.ask(f"games/{finished}/review", {}))["review"] is None

    game = await tab.open(saved(millennials({"at": 26}, rules=SHORT), [2, 3], ["roll"], {1: "expert"}))
    hint = await tab.ask(f"games/{game}/hint", {"seat": 0, "version": 1})
    await tab.play(game, hint["best"])
    await tab.let_bots_play()
    assert 1 in [seat for seat, _, _ in storage.history[game]]
    assert set(tab.thought) == {"reviews", "hints", "bots"}

    waiting = await tab.ask(f"games/{finished}/review", {})
    assert (waiting["review"], waiting["done"]) == (None, ended.version)
    tab.may_review.set()
    await tab.engine.host.coach.reviews[finished].result
    assert (await tab.ask(f"games/{finished}/review", {}))["review"]["boards"]


async def test_a_balance_trial_is_played_elsewhere_and_reported(storage, monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 2)
    tab = Tab(storage)
    box = {"box": await tab.ask("editions/millennials/box") | {"name": "ours"}}
    assert (await tab.ask("boxes/trial", box))["report"] is None

    await asyncio.gather(*(each.result for each in tab.engine.host.coach.trials.values()))

    assert (await tab.ask("boxes/trial", box))["report"]["verdict"]
    assert len(tab.thought) == 1


@pytest.mark.parametrize(
    ("address", "body", "refusal"),
    [
        ("games", {"edition": "millionaire", "players": ["Ana", None]}, "400 Friends on other devices need a server"),
        ("games/abc/join", {"name": "Bo"}, "400 Friends on other devices need a server"),
        (
            "games",
            {"edition": "chess", "players": ["Ana", "Bo"]},
            "422 There is no edition .* millionaire or millennials",
        ),
        ("games", {"edition": "millionaire", "players": ["Ana"]}, "422 players: "),
        ("games/import", b"shopping", "422 It is not a passgo saved game"),
        ("games/import", b'{"format":"passgo backup"}', '422 .* "Restore a backup"'),
        ("games/import", bytes(saves.MAX_SAVE + 1), "413 .* the limit is 32"),
        ("games/abc", None, "404 There is no such game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_request_gets_one_message_and_stores_nothing(storage, address, body, refusal):
    with pytest.raises(Refused, match=refusal):
        await Tab(storage).ask(address, body)
    assert storage.games == {}


def test_every_route_of_the_server_is_on_the_site_unless_it_is_for_friends(tmp_path):
    app = create_app(f"sqlite:///{tmp_path / 'games.db'}")
    app.state.service.database.close()
    by_the_page = {"GET editions", "POST games/summaries", "DELETE games/{id}"}
    served = {
        re.sub(r"{\w+}", "{id}", f"{method.upper()} {path.removeprefix('/api/')}")
        for path, methods in app.openapi()["paths"].items()
        for method, operation in methods.items()
        if path.startswith("/api/") and not {"Friends", "Alerts"} & set(operation["tags"])
    }
    assert served - by_the_page == set(routes.ROUTES) - {"POST backup"}
