"""Starting, playing, listing and keeping games on one device."""

from concurrent.futures import ThreadPoolExecutor
from importlib import resources

import pytest

import passgo
from passgo.bots.roster import LEVELS
from server.visitors import Device, ok, play_on, refused
from support import EDITIONS, PINK, after, millennials, millionaire

pytestmark = pytest.mark.once


def downloaded(device, tmp_path):
    (tmp_path / "game.json").write_bytes(device.get("/record").raise_for_status().content)
    return passgo.load(tmp_path / "game.json")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_whole_game_against_bots_is_the_game_that_it_downloads(site, edition, tmp_path):
    ana = site.create("Ana", "bot:easy", " BOT: Steady", edition=edition)
    end = play_on([ana])
    game = downloaded(ana, tmp_path)
    assert (end["winners"], end["ending"]["scores"]) == (game.winners, game.scores)
    assert ana.state(seat=0)["view"] == game.view(0).to_dict()
    told = [event for move in ana.state(since=-1)["moves"] for event in move["events"]]
    assert [{k: v for k, v in event.items() if k not in ("text", "excuse")} for event in told] == [
        event.to_dict() for event in game.events(None)
    ]
    assert len({seat["name"] for seat in end["seats"]}) == 3
    for seat, throws in enumerate(end["ending"]["throws"]):
        dice = [event["dice"] for event in told if event["kind"] == "rolled" and event["seat"] == seat]
        assert throws["counts"][7 - 2] == sum(sum(pair) == 7 for pair in dice)
        assert throws["expected"][7 - 2] == pytest.approx(len(dice) / 6, abs=0.01)
        assert sum(throws["counts"]) == len(dice)
    if edition == "millionaire":
        assert [end["ending"]["race"][0], end["ending"]["race"][-1]] == [[372_000] * 3, game.scores]
    else:
        counted = [sum(e["chips"]) + sum(d["points"] for d in e["destinations"]) for e in end["ending"]["experience"]]
        assert counted == game.scores


def test_an_action_answers_with_the_seats_new_state(site):
    ana = site.upload(millionaire())
    assert ana.state(seat=0)["legal"] == ["roll"]
    state = ok(ana.request("POST", "/actions?since=0", json={"seat": 0, "action": " ROLL ", "version": 0}))
    assert (state["version"], state["actor"], state["legal"]) == (1, 0, ["buy", "pass"])
    assert state["question"] == "Buy Gadget Wharf for 5k?"
    assert state["mine"]["0"]["choices"][0].items() >= {"label": "Buy for 5k", "cost": 5000}.items()
    assert state["moves"][0]["events"][0]["text"] == "Ana rolls 1 and 2."
    assert ok(ana.act("buy"))["rents"] == {"3": 7000}
    assert ana.state()["legal"] == []


def test_a_refused_action_changes_nothing(site):
    ana = site.create()
    before = ana.get("/record").text
    refused(ana.act("buy"), 422, "Ana has to roll")
    refused(ana.act("dance"), 422)
    refused(ana.act("roll", seat=1), 422)
    refused(ana.act("roll", version=1), 409)
    refused(ana.act("roll", seat=3), 403)
    refused(ana.stranger().act("roll"), 403)
    refused(ana.stranger(site.create().token).act("roll"), 403)
    refused(ana.stranger().get(seat=0), 403)
    assert ana.get("/record").text == before


def test_nobody_holds_a_bots_seat(site):
    ana = site.create("Ana", "bot:easy")
    refused(ana.get(seat=1), 403)
    refused(ana.act("roll", seat=1), 403)


def test_many_clicks_at_once_are_one_action(site):
    ana = site.create()
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: ana.act("roll", version=0).status_code, range(8)))
    assert sorted(answers) == [200] + [409] * 7
    assert ana.state()["version"] == 1


def test_an_accept_never_lands_on_a_changed_offer(site):
    ana = site.upload(millionaire({}, {"owns": [12]}))
    seen = ok(ana.act("offer 0>1 cash=90000; 1>0 space=12"))["version"]
    ok(ana.act("withdraw"))
    ok(ana.act("offer 0>1 cash=1; 1>0 space=12"))
    refused(ana.act("accept", seat=1, version=seen), 409)


def test_a_deal_is_worded_and_warned_of_before_and_after_it_is_offered(site):
    ana = site.upload(millionaire({"owns": PINK[:2]}, {"owns": PINK[2:]}))
    offer = "offer 0>1 cash=5000; 1>0 space=11"
    trial = ok(ana.post("/check", seat=0, action=offer))
    assert (trial["legal"], trial["warnings"]) == (True, ["This deal completes pink for Ana."])
    assert ok(ana.post("/check", seat=0, action="build 11"))["detail"] == ana.act("build 11").json()["detail"]
    assert not ok(ana.post("/check", seat=0, action="nonsense"))["legal"]
    deal = ok(ana.act(offer, version=0))["deal"]
    assert (deal["proposer"], deal["words"], deal["warnings"]) == (0, trial["words"], trial["warnings"])


def test_only_a_lone_answer_that_is_no_roll_is_forced(site):
    ana = site.upload(millennials({"cash": 0}))
    assert ana.state()["mine"]["0"]["forced"] is None
    assert ok(ana.act("roll"))["mine"]["0"]["forced"] == "pass"


def test_an_uploaded_game_goes_on_from_the_middle_of_an_auction(site, tmp_path):
    game = after(millionaire(), "roll", "pass", "bid 2000")
    ana = site.upload(game)
    assert (ana.state()["version"], ana.state()["dice"]) == (3, None)
    ok(ana.act("pass"))
    assert downloaded(ana, tmp_path).position() == after(game, "pass").position()
    refused(ana.post("/join", name="Cy"), 409)


def test_a_running_game_is_downloaded_only_by_its_creator(site):
    ana = site.create()
    refused(ana.stranger().get("/record"), 403)
    assert "attachment" in ana.get("/record").headers["content-disposition"]


def test_a_browser_lists_only_the_games_whose_tokens_it_has(site):
    first, second, others = site.create(), site.create(edition="millennials"), site.create()
    ok(first.act("roll"))
    asked = [(first.id, first.token), (second.id, second.token), (others.id, first.token), ("gone\0", "x")]
    listing = site.http.post("/api/games/summaries", json={"games": [{"id": i, "token": t} for i, t in asked]})
    assert [(game["id"], game["game"]) for game in ok(listing)] == [
        (first.id, "millionaire"),
        (second.id, "millennials"),
    ]
    refused(site.http.get("/api/games"), 405)


def test_deleting_a_game_ends_its_sockets(site):
    ana = site.create()
    refused(ana.stranger().request("DELETE"), 403)
    with ana.live() as feed:
        feed.next()
        assert ana.request("DELETE").status_code == 204
        assert feed.until(lambda message: message["type"] == "error")["status"] == 404
    refused(ana.get(), 404)


def test_a_rematch_keeps_the_table(site):
    ana = site.create("Ana", "bot:easy", pieces=["car", "boat"], pace=300)
    again = Device(site, **ok(ana.post("/rematch")))
    assert again.id != ana.id
    assert (again.state(seat=0)["seats"], again.state()["pace"]) == (ana.state()["seats"], 300)


def test_editions_come_with_their_boards_cards_and_sources(site):
    shelf = ok(site.http.get("/api/editions"))
    assert [edition["name"] for edition in shelf["editions"]] == list(EDITIONS)
    assert [bot["level"] for bot in shelf["bots"] if bot["about"]] == list(LEVELS)
    for edition in shelf["editions"]:
        assert all(space["about"] for space in edition["spaces"])
        assert all(card["rule"] for card in edition["cards"].values())
        assert "stand-in" in [source["status"] for source in edition["sources"]]
    rich, young = shelf["editions"]
    assert (rich["spaces"][31]["rents"][-1], rich["spaces"][2]["deck"]) == (550_000, "lifestyle")
    assert (young["spaces"][21]["visit_cost"], young["figures"]["fare"]) == (25, 10)


def test_house_rules_last_through_the_room_a_restart_an_upload_and_a_rematch(serve, tmp_path):
    first = serve()
    ana = first.create("Ana", None, rules={"starting_cash": "400k", "round_limit": 1})
    first.stop()
    ana = ana.at(serve())
    assert ok(ana.get("/edition"))["figures"]["starting_cash"] == 400_000
    assert play_on([ana, ana.join("Bo")])["ending"]["how"] == "round-limit"
    again = Device(ana.site, **ok(ana.site.upload(downloaded(ana, tmp_path)).post("/rematch")))
    assert [rule["label"] for rule in ok(again.get("/edition"))["in_force"]] == [
        "Starting cash 400,000",
        "Round limit 1",
    ]


def test_a_game_outlives_its_edition_file(serve, tmp_path):
    text = (resources.files("passgo.editions") / "millionaire.toml").read_text("utf-8")
    path = tmp_path / "mine.toml"
    path.write_text(text.replace('name = "millionaire"', 'name = "mine"').replace("Motor Drive", "My Road"), "utf-8")
    first = serve(editions=[path])
    ana = first.create(edition="mine")
    refused(first.http.post("/api/games", json={"edition": str(path), "players": ["A", "B"]}), 422, "no edition")
    first.stop()
    path.unlink()
    ana = ana.at(serve())
    assert ok(ana.get("/edition"))["spaces"][1]["name"] == "My Road"
    ok(ana.act("roll"))
