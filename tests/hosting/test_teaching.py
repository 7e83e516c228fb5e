"""Stepping through a finished game, playing on from it, and its moments as puzzles."""

import json

import pytest

import passgo
from hosting.rig import Device
from passgo.api.game import record_of
from passgo.core.errors import PassgoError
from passgo.editions.library import built_in, content_of
from passgo.hosting.caller import Caller
from passgo.hosting.operations import games, puzzles, replaying
from passgo.hosting.refusals import Conflict, TooLarge
from passgo.hosting.teaching import bodies, steps
from passgo.records import saves
from passgo.records.replay import check_replay
from support import EDITIONS

EARLY = [1, 3, 5, 7, 9, 11, 13, 15]
LATE = [17, 19, 21, 23, 25, 27, 29]


def last_destination(edition="millennials", **more):
    """Ana is about to land on the last Destination, and buying it would win."""
    players = [
        {"name": "Ana", "at": 26, "cash": 90, "owns": EARLY, "chips": [5, 5, 4, 4, 3]},
        {"name": "Bo", "at": 26, "cash": 90, "owns": LATE, "chips": [1, 2]},
    ]
    return passgo.from_position({"edition": edition, "players": players, **more}, seed=1, dice=[2, 3, 2, 3])


def thrown(*actions, **more):
    game = last_destination(**more)
    for action in actions or ("roll", "pass", "roll", "buy"):
        game.apply(action)
    return game


def played_out(game, seed=1):

    bot = passgo.bot("steady", seed=seed)
    while not game.over:
        game.apply(bot.choose(game.view(game.actor)))
    return game


def short_game(edition, **settings):
    return played_out(passgo.new_game(edition, ["Ana", "Bo"], seed=3, rules={"round_limit": 4}, **settings))


def play_on(device, version, seat, **more):
    return Device(device.rig, **device.do(replaying.play_on, bodies.PlayingOn(version=version, seat=seat, **more)))


def puzzle_at(device, version, seat=0):
    known = device.do(replaying.get_positions, bodies.Moments(moments=[bodies.SeatAt(version=version, seat=seat)]))
    return json.loads(json.dumps({"position": known["positions"][0], "box": known["box"], "seat": seat}))


def pose(rig, puzzle):
    return rig.run(puzzles.pose_puzzle(Caller(rig.host, None), bodies.Puzzle(**puzzle)))


def mark(rig, puzzle, answer):
    return rig.run(puzzles.mark_answer(Caller(rig.host, None), bodies.Answering(**puzzle, answer=answer)))


@pytest.mark.parametrize("edition", EDITIONS)
def test_there_is_a_step_for_each_action_with_its_words_and_its_board(rig, edition, monkeypatch):
    monkeypatch.setattr(steps, "STEPS_AT_A_TIME", 7)
    game = short_game(edition)
    watcher = rig.upload(game).stranger()
    first = watcher.do(replaying.get_replay)
    found = [step for start in range(0, first["total"], 7) for step in watcher.do(replaying.get_replay, start)["steps"]]
    state = watcher.state(since=-1)
    assert [step["version"] for step in found] == list(range(state["version"] + 1))
    assert [step["lines"] for step in found] == [[e["text"] for e in m["events"] if e["text"]] for m in state["moves"]]
    assert found[-1]["view"]["players"] == state["view"]["players"]
    assert first["turns"][0] == 0
    assert [found[number + 1]["turn"] for number in first["turns"][:8]] == list(range(1, 9))


def test_what_was_taken_back_is_no_step(rig):
    game = thrown("roll", "pass")
    game.apply("take-back", 0)
    game.apply("buy")
    found = rig.upload(game).do(replaying.get_replay)["steps"]
    assert [step["version"] for step in found] == [0, 3, 4]
    assert found[1]["view"]["decision"]["kind"] == "buy"
    assert found[2]["lines"][0].startswith("Ana buys")


def test_an_unfinished_game_gives_nothing_away_even_to_its_players(rig):
    ana, _ = rig.friends_at(last_destination())
    for ask in (lambda: ana.do(replaying.get_replay), lambda: play_on(ana, 0, 1), lambda: puzzle_at(ana, 0, 1)):
        with pytest.raises(Conflict, match="once it is over"):
            ask()


def test_friends_see_it_as_they_did_and_each_can_play_on_alone(rig):
    ana, bo = rig.friends_at(last_destination())
    ana.act("roll"), ana.act("buy")
    assert [each["chips"] for each in bo.do(replaying.get_replay)["steps"][0]["view"]["players"]] == [5, [1, 2]]
    before = ana.download()
    state = play_on(bo, 1, 0, bot="easy").state()
    assert [(seat["yours"], seat["bot"]) for seat in state["seats"]] == [(True, None), (False, "easy")]
    assert (state["practice"], state["online"], state["hints"]) == (True, False, True)
    assert state["view"]["decision"]["kind"] == "buy"
    assert ana.download() == before


def test_playing_on_has_new_dice_and_bots_keep_their_level(rig):
    ana, throws = rig.upload(thrown(), bots=[1], level="random"), set()
    for _ in range(6):
        practice = play_on(ana, 0, 0)
        practice.act("roll")
        throws.add(tuple(practice.state(since=0)["moves"][0]["events"][0]["dice"]))
    assert len(throws) > 1
    assert practice.state()["seats"][1]["bot"] == "random"
    check_replay(saves.from_document(saves.decode(practice.download())))


@pytest.mark.parametrize(
    ("version", "seat", "more", "cause"),
    [(4, 0, {}, "over by then"), (5, 0, {}, "version"), (0, 2, {}, "seat"), (0, 0, {"bot": "wizard"}, "wizard")],
)
def test_a_moment_that_cannot_be_played_on_from_is_refused(rig, version, seat, more, cause):
    with pytest.raises(PassgoError, match=cause):
        play_on(rig.upload(thrown()), version, seat, **more)
    assert len(rig.store.games) == 1


def test_a_real_boards_game_is_stepped_through_and_goes_on_with_the_engines_dice(rig):
    players = [
        {"name": "Ana", "at": 26, "cash": 90, "owns": EARLY, "chip_count": 1},
        {"name": "Bo", "owns": LATE, "chip_count": 1},
    ]
    game = passgo.from_position({"edition": "millennials", "players": players, "real_board": True})
    for action in ("roll 1 2", "take-back", "roll 2 3", "buy"):
        game.apply(action)
    while not game.over:
        game.apply(game.legal_actions()[0])
    ana = rig.upload(game)
    assert [step["dice"] for step in ana.do(replaying.get_replay)["steps"][:3]] == [None, [2, 3], None]
    assert pose(rig, puzzle_at(ana, 3))["view"]["players"][0]["chips"] == 1
    practice = play_on(ana, 3, 0)
    assert practice.state()["banker"] is None
    assert practice.act("buy")["over"]


def test_a_kept_position_owes_nothing_to_what_its_seat_could_not_see(rig):
    def kept(theirs, seed):
        position = record_of(last_destination()).beginning.position
        players = [position["players"][0], position["players"][1] | {"chips": theirs}]
        game = passgo.from_position({"edition": "millennials", "players": players}, seed=seed, dice=[2, 3])
        game.apply("roll"), game.apply("buy")
        return puzzle_at(rig.upload(game), 1)

    puzzle = kept([1, 2], seed=1)
    assert puzzle == kept([2, 3], seed=2)
    assert [each["chips"] for each in pose(rig, puzzle)["view"]["players"]] == [[5, 5, 4, 4, 3], 2]


def test_a_mistake_outlives_its_game_and_its_box_and_is_marked(rig):
    box = content_of(built_in("millennials")) | {"name": "ours", "title": "Ours"}
    ana = rig.upload(thrown(edition=box))
    puzzle = puzzle_at(ana, 1) | {"played": "pass"}
    ana.do(games.delete_game)
    rig.restart()
    question = pose(rig, puzzle)
    assert (question["edition"]["title"], [each["action"] for each in question["answers"]]) == ("Ours", ["buy", "pass"])
    right, wrong = mark(rig, puzzle, "buy"), mark(rig, puzzle, "pass")
    assert (right["grade"], wrong["grade"]) == ("best", "worse")
    assert (right["answers"], right["reason"]) == (wrong["answers"], wrong["reason"])
    best, other = (round(100 * each["chance"]) for each in wrong["answers"])
    assert f"gives up {best - other} points" in wrong["verdict"]


@pytest.mark.parametrize(
    ("change", "answer", "cause"),
    [
        ({}, "roll", "not one of the answers"),
        ({"seat": 3}, "buy", "nothing to choose"),
        ({"seat": 1}, "buy", "nothing to choose"),
        ({"position": {}}, "buy", "no built-in edition"),
        ({"position": {"edition": "pyproject.toml"}}, "buy", "no built-in edition"),
        ({"position": {"edition": "millennials", "players": 7}}, "buy", "Impossible position"),
        ({"position": {"players": [0] * 5000}}, "buy", "too many parts"),
        ({"box": {"game": "chess"}}, "buy", "chess"),
        ({"played": "dance"}, "buy", "dance"),
    ],
)
def test_a_puzzle_from_a_browser_is_input(rig, change, answer, cause):
    with pytest.raises(PassgoError, match=cause):
        mark(rig, puzzle_at(rig.upload(thrown()), 1) | change, answer)


def test_a_huge_position_is_refused(rig):
    with pytest.raises(TooLarge, match="position"):
        pose(rig, {"position": {"edition": "x" * 1_000_000}, "seat": 0})


def test_the_search_for_a_puzzle_gives_up_when_its_time_is_out(rig_with):
    rig = rig_with(puzzle_seconds=1e-9)
    seeking = bodies.Seeking(edition="millionaire", seed=1)
    assert rig.run(puzzles.find_puzzle(Caller(rig.host, None), seeking)) == {"found": None}
