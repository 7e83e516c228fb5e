"""Playouts: where they stop, the luck that they share, and what a weighing tells of them."""

from collections import Counter

import pytest

import passgo
from passgo.analysis.coaching.odds import chance_of, search_from
from passgo.analysis.coaching.weighing import Weighing
from passgo.api.view import sight_of
from passgo.bots.playout import Plan
from passgo.bots.search import POINT, Candidate
from passgo.core import actions
from passgo.core.events import Log
from support import after, millennials, millionaire


def search_of(game, seat=0):
    return search_from(sight_of(game.view(seat)), "test")


def played(search, plan, game, rounds=1):
    log = Log(True)
    return search.play(plan, game, rounds, log), log.take()


def first_throws(events):
    """By seat."""
    return {event["seat"]: tuple(event["dice"]) for event in reversed(events) if event["kind"] == "rolled"}


def test_in_36_games_each_turn_opens_with_every_throw_once():
    search = search_of(millennials({}, {}))
    throws = [first_throws(played(search, None, game)[1]) for game in range(36)]
    for seat in (0, 1):
        assert set(Counter(each[seat] for each in throws).values()) == {1}
    assert len({(each[0][0] - each[1][0], each[0][1] - each[1][1]) for each in throws}) > 12


def test_rivals_throw_alike_whether_or_not_a_choice_leads_to_more_throws():
    search, counts = search_of(millionaire({"at": 8, "jail": 0}, {}, {})), set()
    for game in range(12):
        stays, leaves = (played(search, Plan(action), game)[1] for action in (actions.ROLL, actions.BAIL))
        assert first_throws(stays) == first_throws(leaves)
        counts.add(sum(e["kind"] == "rolled" for e in leaves) - sum(e["kind"] == "rolled" for e in stays))
    assert counts != {0}


@pytest.mark.parametrize(("rules", "over"), [({}, False), ({"round_limit": 4}, True)])
def test_playout_is_cut_short_only_where_the_estimate_applies(rules, over):
    table = search_of(passgo.new_game("millionaire", 3, seed=1, first=0, rules=rules)).play(None, 0, 2)
    assert table.over == over
    assert over or (table.turns, table.actor) == (7, 0)


def test_waiting_out_of_turn_means_not_acting_before_this_roll():
    game = millionaire({"at": 3}, {"owns": [9, 10, 11]})
    assert passgo.bot("steady").interject(game.view(1)).verb == "build"
    assert played(search_of(game, 1), Plan(None), 0)[1][0]["kind"] == "rolled"


def test_plan_goes_on_as_it_says():
    search = search_of(after(millionaire({"at": 27}, {}, {}, fortune={}, dice=[1, 2]), "roll"))
    everything = passgo.Action.parse("bid 372000")
    owners = [search.play(Plan(actions.PASS, then), 0, 0).players[0].owns for then in ((everything,), (actions.PASS,))]
    assert owners == [1 << 30, 0]


def test_race_stops_early_when_one_choice_is_clearly_best():
    search = search_of(after(millionaire({"at": 29, "cash": 850_000}, {"at": 28, "cash": 990_000}), "roll"))
    upgrade, collect = Candidate(Plan(actions.UPGRADE)), Candidate(Plan(actions.COLLECT))
    assert search.race([upgrade, collect], 10_000) is collect
    assert len(collect.wins) <= 36


def test_only_a_close_call_is_played_out_to_find_the_edge():
    search = search_of(after(millionaire({"at": 6}, {}, {}), "roll"))
    buying, passing = Plan(actions.BUY), Plan(actions.PASS)
    assert search.edge(Candidate(buying, 30 * POINT), Candidate(passing, 0), 8) == 30 * POINT
    assert search.actions == 0
    close = [Candidate(buying, 1), Candidate(passing, 0)]
    edge = search.edge(*close, 8)
    assert [len(each.wins) for each in close] == [8, 8]
    assert edge == (sum(close[0].wins) - sum(close[1].wins)) // 8 != 1


def test_weighing_shows_the_very_games_that_its_figures_come_from():
    weighing = Weighing(sight_of(after(millionaire({"at": 29}, {}), "roll").view(0)), "test")
    best, other = weighing.choices
    assert other.chance == pytest.approx(best.chance - max(0, other.behind.size))
    assert 0 < other.behind.error < 0.05
    stops = list(weighing.stops(other, len(other.candidate.wins)))
    assert sum(stop.chances[0] for stop in stops) / len(stops) == pytest.approx(chance_of(other.candidate))
    movers = {str(c.action): next(weighing.stops(c, 1, rounds=0)).table.players[0].mover for c in weighing.choices}
    assert movers == {"upgrade": 2, "collect": 1}
