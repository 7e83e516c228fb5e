"""The banker of a real board."""

import json
import random

import pytest

import passgo
from hosting.rig import A_DAY, Device
from passgo.core.errors import IllegalAction, PassgoError
from passgo.hosting import bodies
from passgo.hosting.operations import boxes, coaching, games, going_back, play
from passgo.hosting.refusals import Conflict, Forbidden
from passgo.records import saves
from passgo.records.verification import verify
from support import EDITIONS, PINK, after, built, position

OURS = {"decks": {"chance": {"cards": {"ours": {"text": "A gift", "effects": [{"do": "collect", "amount": 33}]}}}}}


def rich(*players, **rest):
    return passgo.from_position(position("millionaire", *players, real_board=True, **{"face_down": [], **rest}))


def young(*players, **rest):
    return passgo.from_position(position("millennials", *players, real_board=True, **rest))


def tell(bank, *actions):
    """Each for the seat that is asked."""
    for action in actions:
        bank.act(action, bank.state()["actor"] or 0)
    return bank.state()


def news(state, *kinds):
    return [
        line["text"] for line in state["banker"]["news"] if line["fresh"] and line["kind"] in (kinds or line["kind"])
    ]


def best_bid(bank, seat, amount=0):
    return bank.do(play.tell_best_bid, bodies.BestBid(seat=seat, amount=amount))


def test_a_new_game_says_how_to_lay_out_the_board_and_asks_the_first_player(rig):
    state = rig.create(edition="millionaire", real_board=True, first=1, rules={"no_auctions": True}).state()
    assert (state["actor"], state["banker"]["question"], state["dice"]) == (1, "Throw the dice.", None)
    assert news(state)[-1] == "Lay a Fortune card face down on each property."
    assert state["view"]["rules"] == {"no_auctions": True}
    assert rig.create().state()["banker"] is None


@pytest.mark.parametrize(
    ("players", "settings"), [(("Ana", None), {}), (("bot:easy", "bot:easy"), {}), (("Ana", "Bo"), {"clock": 30})]
)
def test_a_table_that_nobody_could_bank_is_refused(rig, players, settings):
    with pytest.raises(PassgoError, match="real board"):
        rig.create(*players, real_board=True, **settings)


def test_the_news_says_where_the_piece_goes_who_paid_and_what_to_take(rig):
    bank = rig.upload(young({}, {"owns": [3]}))
    state = tell(bank, "roll 1 2")
    place = bank.do(games.get_edition)["spaces"][3]
    assert news(state) == [
        "Ana rolls 1 and 2.",
        f"Move Ana to {place['name']}.",
        f"Ana pays Bo M{place['visit_cost']} to visit {place['name']}.",
        "Each take a chip, Ana and Bo.",
    ]
    assert state["banker"]["changes"] == [-place["visit_cost"], place["visit_cost"]]
    assert state["banker"]["printed"] == 3
    assert news(tell(bank, "take-back")) == [
        "Taken back: the roll of 1 and 2.",
        "Put Ana back on GO.",
        "Put Bo's new chip back in the pile.",
        "Put Ana's new chip back in the pile.",
    ]


@pytest.mark.parametrize(
    ("level", "action", "chore", "undoing"),
    [
        (0, "build 9", "Put a house on Castle View.", "Take a house off Castle View."),
        (2, "build 9", "Put a house on Castle View, to make 3.", "Take a house off Castle View."),
        (
            4,
            "build 9",
            "Put a hotel on Castle View, in place of the houses.",
            "Take the hotel off Castle View, and put 4 houses there.",
        ),
        (0, "mortgage 9", "Turn the deed to Castle View face down.", "Turn the deed to Castle View face up."),
        (0, "agree 0>1 space=9", "Hand Bo the deed to Castle View.", "Hand Ana the deed to Castle View."),
    ],
)
def test_it_says_what_to_do_with_the_cardboard_and_how_to_undo_that(rig, level, action, chore, undoing):
    buildings = built(PINK, level) if level else {}
    bank = rig.upload(rich({"owns": PINK}, buildings=buildings, rules={"mortgage_any_time": True}))
    assert news(tell(bank, action), "chore") == [chore]
    assert news(tell(bank, "take-back"), "chore") == [undoing]


def test_a_run_of_building_is_told_as_one(rig):
    assert news(tell(rig.upload(rich({"owns": PINK})), "build 9", "build 10")) == [
        "Ana pays 50k to build.",
        "Put a house on each of Castle View and Dream Avenue.",
    ]


@pytest.mark.parametrize(("game", "roll"), [(young(), "roll 2 4"), (rich(face_down=[3]), "roll 1 2")])
def test_every_card_that_may_be_drawn_is_listed_by_what_it_does(rig, game, roll):
    bank = rig.upload(game)
    groups = tell(bank, roll)["banker"]["drawing"]["groups"]
    listed = {card["action"] for group in groups for card in group["cards"]}
    assert listed == set(bank.do(play.get_state, 0)["legal"])
    assert max(len(group["cards"]) for group in groups) <= 6


def test_the_edition_follows_an_amendment_through_a_restart_a_take_back_and_a_rematch(rig):
    bank = rig.create(edition="millennials", real_board=True)
    tell(bank, "roll 1 2", 'amend {"board": {"3": {"price": 7}}}', f"amend {json.dumps(OURS)}")
    rig.restart()
    edition = bank.do(games.get_edition)
    assert (edition["spaces"][3]["price"], "chance/ours" in edition["cards"]) == (7, True)
    assert edition["amended"] == bank.state()["banker"]["amended"] != ""
    assert tell(bank, "take-back", "buy")["view"]["players"][0]["cash"] == edition["figures"]["starting_cash"] - 7
    assert "ours" not in bank.do(boxes.box_of_game)["decks"]["chance"]["cards"]
    assert rig.open_file(bank.download()).state()["view"] == bank.state()["view"]
    again = Device(rig, **bank.do(games.rematch))
    assert again.do(games.get_edition)["spaces"][3]["price"] == 7
    assert again.summary()["real_board"]


def test_a_whole_evening_can_be_taken_back_even_after_the_end_and_across_restarts(rig):
    bank = rig.upload(rich({"cash": 900_000}))
    start = bank.state()["view"]
    tell(bank, *(f"correct cash 1 {amount}" for amount in range(1, 40)))
    assert tell(bank, "correct cash 0 1000000")["over"]
    for number in range(40):
        if number % 13 == 0:
            rig.restart()
        assert bank.state()["banker"]["take_back"] == "the correction"
        bank.act("take-back")
    assert (bank.state()["view"], bank.state()["banker"]["take_back"]) == (start, None)


def test_an_action_sent_twice_is_played_once(rig):
    bank = rig.upload(after(rich({"owns": PINK}), "build 9", "build 10"))
    body = bodies.Act(seat=0, action="take-back", version=2)
    bank.do(play.act, body)
    with pytest.raises(Conflict):
        bank.do(play.act, body)
    assert bank.state()["view"]["buildings"] == {"9": 1}


def test_those_who_watch_see_the_cash_and_cannot_act(rig):
    bank = rig.upload(young(), bots=[0])
    watcher = bank.stranger()
    assert watcher.state()["banker"] == bank.state()["banker"]
    for action in ("roll 1 2", "correct cash 0 1", "take-back"):
        with pytest.raises(Forbidden):
            watcher.act(action, 0)
    with pytest.raises(Forbidden):
        best_bid(watcher, None)


def test_nothing_is_held_timed_or_answered_for_anyone(rig):
    bank = rig.upload(young({"cash": 0}, {}), bots=[1], courtesy=True)
    state = tell(bank, "roll 1 2")
    rig.wait(A_DAY)
    assert (bank.version, state["mine"]["0"]["forced"], state["may_go_back"]) == (1, None, False)
    for refused in (
        lambda: bank.settings(clock=30),
        lambda: bank.hold(True),
        lambda: bank.limit(5),
        lambda: bank.give_seat(0, "easy"),
        lambda: bank.do(going_back.list_decisions),
    ):
        with pytest.raises(Conflict, match="real board"):
            refused()


def test_a_person_throws_for_a_bot_and_its_choice_stays_in_the_news_until_someone_acts(rig):
    bank = rig.upload(rich({"at": 6}), bots=[0], level="steady")
    rig.wait(A_DAY)
    assert bank.version == 0
    tell(bank, "roll 1 2")
    rig.wait(A_DAY)
    assert news(bank.state(), "move", "chore") == ["Move Ana to Castle View.", "Take the deed to Castle View for Ana."]


def test_a_bots_move_that_is_taken_back_waits_and_is_not_for_a_person_to_choose(rig):
    bank = rig.upload(rich({"at": 6}), bots=[0], level="steady")
    tell(bank, "roll 1 2")
    bank.act("take-back", 1)
    bank.act("correct cash 1 400000", 1)
    rig.restart(A_DAY)
    state = bank.state()
    assert (state["version"], state["paused"], state["banker"]["awaits_bot"]) == (4, True, True)
    with pytest.raises(Forbidden):
        bank.act("pass", 0)
    bank.settings(paused=False)
    assert bank.actions(4) == ["buy"]


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_a_bot_builds_before_its_roll_and_then_waits_for_the_dice(rig, level, monkeypatch):
    monkeypatch.setattr("passgo.hosting.coach.playouts_for", lambda *_: 0)
    state = rig.upload(rich({"owns": PINK}), bots=[0], level=level).state()
    assert (state["view"]["decision"]["kind"], state["actor"]) == ("roll", 0)
    assert state["version"] > 3 >= len(news(state, "chore")) > 0
    assert len(news(state, "money")) == 1


def test_a_deal_agreed_aloud_cannot_bind_a_bot(rig):
    bank = rig.upload(rich({}, {"owns": [9]}, {}), bots=[1], level="steady")
    assert not bank.do(play.check_action, bodies.Trial(seat=0, action="agree 1>0 space=9"))["legal"]
    with pytest.raises(IllegalAction, match="Bo is a bot"):
        bank.act("agree 1>0 space=9")
    bank.act("offer 1>0 space=9")
    assert news(bank.state())[0].startswith('Bo declines. "')
    assert news(bank.act("agree 0>2 cash=1000")) == ["Ana pays Cy 1k in the deal."]


@pytest.mark.parametrize("level", ["random", "easy", "steady"])
def test_whatever_people_bid_the_result_that_is_offered_can_be_played(rig, level):
    for amount in (0, 1000, 40_000, 372_000):
        bank = rig.upload(after(rich({"at": 6}, {}, {}), "roll 1 2", "pass"), bots=[1, 2], level=level)
        result = best_bid(bank, 0 if amount else None, amount)
        assert bank.version == 2
        assert tell(bank, result["action"])["view"]["decision"]["kind"] == "roll"


def test_a_bot_has_its_say_in_an_auction_held_aloud(rig):
    bank = rig.upload(after(rich({"at": 6}), "roll 1 2", "pass"), bots=[1], level="steady")
    assert best_bid(bank, 0, 5000) == {"action": "sold 1 6000", "label": "Sold to Bo for 6k", "outbid": "Bo bids 6k."}
    for action, cause in [("sold 0 5000", "Bo bids 6k"), ("unsold", "Bo bids 1k"), ("sold 1 372000", "not bid that")]:
        with pytest.raises(IllegalAction, match=cause):
            tell(bank, action)
    with pytest.raises(IllegalAction, match="steps of"):
        best_bid(bank, 0, 5001)
    assert best_bid(bank, 0, 372_000)["outbid"] is None
    assert news(tell(bank, "sold 0 372000"), "chore") == ["Take the deed to Castle View, Ana."]


def test_a_review_is_of_the_ending_that_stands(rig):
    bank = rig.upload(rich({"cash": 999_000}, {"cash": 999_000}))
    for winner in (0, 1):
        bank.act(f"correct cash {winner} 1000000")
        bank.do(coaching.ask_for_review)
        review = json.loads(bank.do(coaching.ask_for_review))["review"]
        assert review["chances"][-1][winner] == 1
        assert bank.state()["ending"]["race"][-1][winner] == 1_000_000
        bank.act("take-back")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_table_that_tells_anything_at_all_reaches_the_end_with_a_sound_record(rig, edition):
    chance = random.Random(edition)
    bank = rig.create("Ana", "bot:steady", "Cy", edition=edition, real_board=True, rules={"round_limit": 12})
    while not (state := bank.state())["over"]:
        banker, seat, kind = state["banker"], state["actor"], state["view"]["decision"]["kind"]
        assert all(line["text"][-1] in '.!"' for line in banker["news"])
        if banker["take_back"] and chance.random() < 0.1:
            bank.act("take-back")
        elif banker["awaits_bot"]:
            assert state["paused"]
            bank.settings(paused=False)
        elif banker["auction"]:
            tell(bank, best_bid(bank, None)["action"])
        else:
            game = passgo.api.game.Game(saves.from_document(saves.decode(bank.download()))) if seat == 1 else None
            legal = map(str, game.legal_actions()) if game else bank.do(play.get_state, seat)["legal"]
            tell(bank, chance.choice([action for action in legal if seat != 1 or action.startswith(kind)]))
    document = saves.decode(bank.download())
    assert verify(document, saves.from_document(document)).status == "sound"
