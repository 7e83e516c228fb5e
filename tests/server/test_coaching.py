"""Hints, reviews, `expert` and why a bot declines."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import passgo
from passgo.analysis.coaching.hints import hint
from passgo.analysis.coaching.review import review
from passgo.api.bot_turns import next_bot_move
from passgo.api.game import record_of
from passgo.bots.expert import PLAYOUTS
from passgo.hosting.coach import playouts_for
from passgo.hosting.match import set_history
from passgo.hosting.showing.ending import ending
from passgo.records.record import BotSeat
from passgo.records.replay import replay
from passgo.workers.pool import Pool
from server.visitors import PATIENCE, eventually, ok, play_on, refused

pytestmark = pytest.mark.once


def at_a_purchase(**rest):
    players = [{"name": "Ana", "at": 9, "chips": [5, 3]}, {"name": "Bo", "chips": [-2]}]
    position = {"edition": "millennials", "players": players, "rules": {"round_limit": 2}} | rest
    game = passgo.from_position(position, seed=1, dice=[1, 3])
    game.apply("roll")
    return game


def played_out(game, level="easy"):
    bot = passgo.bot(level, seed=1)
    while not game.over:
        game.apply(bot.choose(game.view(game.actor)))
    return game


def reviewed(device):
    return eventually(lambda: ok(device.post("/review"))["review"])


@pytest.fixture
def gate(monkeypatch):
    """Jobs wait, once they have `begun`, until it is `opened`."""
    begun, opened, do = threading.Event(), threading.Event(), Pool.run

    def wait_first(*job):
        begun.set()
        opened.wait(PATIENCE)
        return do(*job)

    monkeypatch.setattr(Pool, "run", wait_first)
    yield begun, opened
    opened.set()


def test_a_hint_is_that_of_the_seats_own_view(site):
    game = at_a_purchase()
    given = ok(site.upload(game).post("/hint", seat=0, version=1))
    assert given == hint(game.view(0)).to_dict()
    assert {option["action"] for option in given["options"]} >= {"buy", "pass"}


def test_a_hint_is_only_for_the_token_of_the_seat_that_decides(site):
    ana, bo = site.friends(hints=True, rules={"round_limit": 1})
    assert ana.stranger().state()["hints"]
    assert ok(ana.post("/hint", seat=0, version=0))["best"] == "roll"
    refused(bo.post("/hint", seat=0, version=0), 403)
    refused(ana.stranger().post("/hint", seat=0, version=0), 403)
    refused(bo.post("/hint", seat=1, version=0), 409, "has to decide")
    refused(ana.post("/hint", seat=0, version=7), 409, "moved on")


def test_hints_are_on_at_one_device_and_off_among_friends_unless_the_table_says(site):
    assert site.create().state()["hints"]
    for ana in (site.friends()[0], site.create(hints=False)):
        assert not ana.state()["hints"]
        refused(ana.post("/hint", seat=0, version=0), 403, "without hints")


def test_a_rematch_keeps_the_house_rules_and_the_hints(site):
    ana = site.create(hints=False, rules={"round_limit": "7", "starting_cash": "500k"})
    ana.id = ok(ana.post("/rematch"))["id"]
    assert not ana.state()["hints"]
    assert ana.state()["view"]["rules"] == {"round_limit": 7, "starting_cash": 500_000}


def test_a_hint_is_dropped_if_the_game_moves_on_meanwhile(site, gate):
    ana, (begun, opened) = site.upload(at_a_purchase()), gate
    with ThreadPoolExecutor(1) as other:
        asked = other.submit(ana.post, "/hint", seat=0, version=1)
        assert begun.wait(PATIENCE)
        ok(ana.act("pass"))
        opened.set()
        refused(asked.result(), 409, "moved on")


def test_hints_are_rate_limited_and_a_repeat_is_free(serve):
    ana = serve(thought_burst=1, thoughts_per_second=0.001).upload(at_a_purchase())
    assert ok(ana.post("/hint", seat=0, version=1)) == ok(ana.post("/hint", seat=0, version=1))
    state = ok(ana.act("pass"))
    refused(ana.post("/hint", seat=state["actor"], version=2), 429)


def test_a_bot_says_why_it_declines_and_a_restart_remembers(serve):
    players = [{"name": "Ana"}, {"name": "Bo", "owns": [1]}]
    first = serve()
    ana = first.upload(passgo.from_position({"edition": "millionaire", "players": players}), bots=[1])
    ok(ana.act("offer 0>1 cash=1000; 1>0 space=1"))
    ana.until(lambda state: state["version"] == 2)
    first.stop()
    answer = ana.at(serve()).state(since=1)["moves"][0]["events"][0]
    assert (answer["text"], answer["excuse"]) == ('Bo declines. "I never make deals."', "I never make deals.")


def test_a_review_is_that_of_the_saved_game_with_a_board_for_each_turn(site):
    game = played_out(at_a_purchase())
    ana = site.upload(game)
    given = reviewed(ana.stranger())
    boards = given.pop("boards")
    assert given == review(game).to_dict()
    assert set(boards) >= {"0", *map(str, given["versions"])}
    assert boards["0"]["view"]["players"][0]["at"] == 9
    assert boards[str(given["versions"][-1])]["view"]["players"] == ana.state()["view"]["players"]


def test_a_running_game_is_not_reviewed(site):
    refused(site.create().post("/review"), 409, "once it is over")


def test_reviews_are_made_once_and_bounded_and_other_tables_play_meanwhile(serve, gate):
    site, game = serve(reviews_waiting=1, review_bytes=1, sweep_seconds=0.05), played_out(at_a_purchase())
    one, two, coach = site.upload(game), site.upload(game), site.service.host.coach
    waiting = {"done": None, "total": record_of(game).version, "review": None}
    assert ok(one.post("/review")) == ok(one.post("/review")) == waiting
    refused(two.post("/review"), 429, "busy")
    assert play_on([site.create(rules={"round_limit": 1})])["over"]
    gate[1].set()
    assert reviewed(one) == ok(one.post("/review"))["review"] == reviewed(two)
    eventually(lambda: list(coach.reviews) == [two.id])


def test_a_game_that_cannot_be_replayed_says_so(site):
    game = played_out(at_a_purchase())
    moves = record_of(game).moves()
    set_history(record_of(game), [*moves[:-1], moves[-1]._replace(action="bail")])
    given = reviewed(site.upload(game))
    assert "no longer be replayed" in given["notice"]
    assert given["chances"]


def test_a_review_that_takes_too_long_gives_what_it_has(serve):
    assert "too long" in reviewed(serve(review_seconds=1e-9).upload(played_out(at_a_purchase())))["notice"]


def test_a_worker_that_dies_is_replaced_and_none_outlives_the_server(serve):
    site, game = serve(), at_a_purchase()
    ok(site.upload(game).post("/hint", seat=0, version=1))
    [first] = site.service.thinker.pools["hints"].pids
    psutil.Process(first).kill()
    ok(site.upload(game).post("/hint", seat=0, version=1))
    [second] = site.service.thinker.pools["hints"].pids
    site.stop()
    assert second != first
    assert not psutil.pid_exists(second)


def test_a_job_that_fails_is_a_503_that_can_be_tried_again(site, monkeypatch, caplog):
    ana = site.upload(at_a_purchase())
    with monkeypatch.context() as patch:
        patch.setattr(Pool, "run", lambda *_: 1 / 0)
        refused(ana.post("/hint", seat=0, version=1), 503)
    assert "A worker process failed" in caplog.text
    ok(ana.post("/hint", seat=0, version=1))


def test_expert_chooses_in_another_process_what_it_would_here(serve):
    site, game = serve(), at_a_purchase()
    ana = site.upload(game, bots=[0], level="expert")
    record_of(game).bots = (BotSeat("expert", 1), None)
    moves = ana.until(lambda state: state["moves"], since=1)["moves"]
    assert moves[0]["action"] == str(next_bot_move(game).action)
    assert site.service.thinker.pools["bots"].pids


def test_expert_thinks_less_when_the_pool_is_busy():
    shares = [playouts_for(waiting, 2) for waiting in (1, 2, 4, 1000)]
    assert shares == [PLAYOUTS, PLAYOUTS, PLAYOUTS // 2, PLAYOUTS // 8]


@pytest.mark.parametrize("level", ["random", "steady"])
def test_the_race_follows_net_worth_as_the_rules_count_it(level):
    rules = {"net_worth": True, "mortgage_any_time": True, "goal": 2_000_000, "round_limit": 25}
    for seed in range(6):
        record = record_of(played_out(passgo.new_game("millionaire", 4, seed=seed, rules=rules), level))
        by_turn = {}
        for table, _ in replay(record):
            by_turn.setdefault(table.turns, table.scores())
        assert ending(record)["race"] == [*by_turn.values(), record.table.scores()]
