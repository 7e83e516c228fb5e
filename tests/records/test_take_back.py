"""Taking an action back."""

import copy
import pickle

import pytest

import passgo
from passgo.api.game import record_of
from passgo.core import play as engine
from passgo.core.actions import TAKE_BACK
from passgo.records import saves, verification
from support import PINK, after, asked, legal, millennials, millionaire, play, refuse, snapshot

BACK = (0, "take-back")


def builder(*others, **rest):
    return millionaire({"owns": PINK}, *others, **rest)


def verdict(game, change=lambda document: None):
    """The checksum is made to fit the change, so that only the checks on the game itself can tell."""
    document = saves.decode(saves.encode(saves.to_document(record_of(game))))
    change(document)
    document["checksum"] = saves.checksum(document)
    return verification.verify(document, saves.from_document(document))


def test_it_undoes_one_action_after_another_and_only_adds_to_the_history():
    game, positions = builder(), []
    for space in PINK:
        positions.append(game.position())
        game.apply(f"build {space}")
    told = game.events(1)
    for number, space in reversed(list(enumerate(PINK, 1))):
        assert play(game, BACK) == [{"kind": "took-back", "seat": 0, "action": f"build {space}", "number": number}]
        assert game.position() == positions.pop()
    refuse(game, "take-back", saying="Ana has nothing to take back")
    assert (game.version, game.events(1)[: len(told)]) == (6, told)


def test_it_skips_what_has_been_taken_back_already():
    game = after(builder(), "build 9", "build 10", BACK, "build 11", BACK)
    assert play(game, BACK)[0]["action"] == "build 9"
    assert game.position() == builder().position()


IN_JAIL = {"jail": 0, "cards": ["lifestyle/jail-free"]}
ALLOWED = {
    "a purchase that ended the turn": (lambda: after(millionaire(), "roll"), "buy"),
    "a pass that opened an auction": (lambda: after(millionaire(), "roll"), "pass"),
    "a bid": (lambda: after(millionaire(), "roll", "pass", "pass"), "bid 20000"),
    "bail": (lambda: millionaire(IN_JAIL), "bail"),
    "a card that went under its deck": (lambda: millionaire(IN_JAIL), "play jail-free"),
    "a take": (lambda: millionaire({"cards": ["fortune/take"]}, {"owns": [9]}), "play take 9"),
    "an upgrade": (lambda: after(millionaire({"at": 30}), "roll"), "upgrade"),
    "a mortgage that paid a debt": (
        lambda: after(millionaire({"cash": 0, "owns": [30]}, {"owns": [3]}), "roll"),
        "mortgage 30",
    ),
    "going bankrupt": (lambda: after(millionaire({"cash": 0}, {"owns": [3]}, {}), "roll"), "bankrupt"),
    "a ride": (lambda: after(millennials({"at": 1}), "roll"), "ride 7"),
}


@pytest.mark.parametrize("case", ALLOWED)
def test_it_restores_the_whole_position(case):
    make, action = ALLOWED[case]
    game = make()
    before = game.position(), legal(game)
    game.apply(action, 0)
    assert not any("take-back" in legal(game, seat) for seat in (0, 1))
    game.apply("take-back", 0)
    assert (game.position(), legal(game)) == before


GIFT = "offer 0>1 cash=1000"
REFUSED = {
    "a roll": (lambda: after(millionaire(), "roll"), 0, "the dice have been thrown"),
    "a choice that led on to a Fortune card": (
        lambda: after(millionaire({"at": 30}, fortune={"1": "collect-100"}), "roll", "collect"),
        0,
        "a card has been drawn",
    ),
    "a ride to a card": (lambda: after(millennials({"at": 1}), "roll", "ride 2"), 0, "a card has been drawn"),
    "bail that earned a chip": (lambda: after(millennials({"jail": 0}), "bail"), 0, "a chip has been taken"),
    "an offer": (lambda: after(millionaire(), GIFT), 0, "the offer has been made"),
    "an answer": (lambda: after(millionaire(), GIFT, "decline"), 1, "the offer has been answered"),
    "a withdrawal": (lambda: after(millionaire(), GIFT, (0, "withdraw")), 0, "the offer has been answered"),
    "the last action": (lambda: after(millionaire({"cash": 0}, {"owns": [3]}), "roll", "bankrupt"), 0, "is over"),
    "another seat's action": (lambda: after(builder(), "build 9"), 1, "Bo has nothing to take back since Ana acted"),
    "a bid that was answered": (lambda: after(millionaire(), "roll", "pass", "bid 2000"), 0, "since Bo acted"),
    "one that was answered, if only for a moment": (
        lambda: after(millionaire(), "roll", "pass", "bid 2000", (1, "take-back")),
        0,
        "since Bo acted",
    ),
    "the roll behind a purchase": (lambda: after(millionaire(), "roll", "buy", BACK), 0, "the dice have been thrown"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_it_is_refused_with_the_reason(case):
    make, seat, reason = REFUSED[case]
    game = make()
    refuse(game, "take-back", seat, reason)
    assert record_of(game).to_take_back(seat) is None


def test_a_finished_game_has_no_actor_to_take_anything_back():
    refuse(REFUSED["the last action"][0](), "take-back", saying="is over")


def test_a_table_without_a_history_refuses_it():
    with pytest.raises(passgo.IllegalAction, match="Nothing can be taken back"):
        engine.apply(record_of(after(builder(), "build 9")).table, 0, TAKE_BACK)


def reopened(game, tmp_path):
    game.save(tmp_path / "game.json")
    return passgo.load(tmp_path / "game.json")


@pytest.mark.parametrize(
    "copied", [reopened, lambda game, _: pickle.loads(pickle.dumps(game)), lambda game, _: copy.deepcopy(game)]
)
def test_a_copy_goes_on_taking_back_by_itself(copied, tmp_path):
    game = after(builder(), "build 9", "build 10", BACK)
    before, twin = snapshot(game), copied(game, tmp_path)
    assert (snapshot(twin), twin.version) == (before, 3)
    play(twin, "build 11", BACK, BACK)
    assert (twin.position(), snapshot(game)) == (builder().position(), before)
    assert "It has 3 take-backs." in verdict(twin).detail


def test_whether_it_is_allowed_needs_only_the_latest_moves():
    record = record_of(after(millionaire(), "roll", "buy"))
    record.history = (record.history[0], None)
    assert record.to_take_back(0).action == "buy"
    with pytest.raises(LookupError, match="only 1 of its 2 moves"):
        record.apply(0, TAKE_BACK)


def test_a_game_that_no_longer_replays_takes_back_only_what_was_played_since_it_was_opened():
    document = saves.to_document(record_of(after(builder(), "build 9")))
    document["position"]["players"][1]["cash"] = 5000
    game = passgo.Game(saves.from_document(document))
    opened = game.position()
    play(game, "build 10", BACK)
    assert game.position() == opened
    refuse(game, "take-back", saying="no longer replays")


def forge_take_back(document, seat, action):
    event = {"kind": "took-back", "seat": seat, "action": action, "number": len(document["actions"])}
    document["actions"].append({"seat": seat, "action": "take-back"})
    document["events"].append([event])
    document["position"] = document["start"]


@pytest.mark.parametrize(("action", "seat"), [("roll", 0), ("build 9", 1)])
def test_verify_catches_a_take_back_that_was_not_allowed(action, seat):
    found = verdict(after(builder(), action), lambda document: forge_take_back(document, seat, action))
    assert (found.status, "take-back) is not legal" in found.detail) == ("altered", True)


def test_a_file_that_takes_back_what_was_never_played_is_damaged():
    with pytest.raises(passgo.PassgoError, match="never played"):
        verdict(builder(), lambda document: forge_take_back(document, 0, "roll"))


def test_each_move_is_replayed_once_however_many_are_taken_back(monkeypatch):
    game, applied, apply = millionaire({"owns": [1]}, rules={"mortgage_any_time": True}), [], engine.apply
    play(game, *["mortgage 1", "redeem 1"] * 50)
    monkeypatch.setattr(engine, "apply", lambda *move: (applied.append(move), apply(*move)))
    play(game, *[BACK] * 100)
    assert (len(applied), asked(game)) == (100, (0, "roll"))
    assert (verdict(game).status, len(applied)) == ("sound", 200)
