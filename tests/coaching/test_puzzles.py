"""Positions as questions, and finding them in bots' games."""

import math

import pytest

import passgo
from passgo.analysis.puzzles import finding
from passgo.analysis.puzzles.answers import answers_to
from passgo.analysis.puzzles.marking import Marking
from passgo.api.view import sight_of
from passgo.core.notation import parse
from passgo.editions.library import built_in
from support import EDITIONS


def millionaire(ana, dice=(), actions=()):
    players = [{"name": "Ana", **ana}, {"name": "Bo"}]
    game = passgo.from_position({"edition": "millionaire", "players": players}, seed=1, dice=dice)
    for action in actions:
        game.apply(action)
    return game


@pytest.mark.once
@pytest.mark.parametrize("edition", EDITIONS)
def test_found_puzzles_are_clear_cut_and_differ_in_kind(edition, monkeypatch):
    monkeypatch.setattr(finding, "GAMES_AT_A_TIME", 2)
    topics = []
    for seed in range(2):
        table, topic = finding.find_puzzle(built_in(edition), seed, topics, math.inf)
        sight = table.rules.sight(table, table.actor)
        marking = Marking(sight, answers_to(sight), math.inf)
        grades = [marking.grade(answer) for answer in marking.ranked()]
        assert grades[0] == "best"
        assert 2 * grades.count("worse") >= len(grades)
        assert topic.endswith(f" {marking.best.verb}")
        topics.append(topic)
    assert topics[0] != topics[1]


def test_an_answer_that_is_as_good_as_the_best_is_not_called_worse():
    game = millionaire({"at": 9}, [2, 3], ["roll", "pass"])
    sight = sight_of(game.view(game.actor))
    # Whichever it opens with, the bidding goes on to the same price.
    low, lower = parse("bid 11000"), parse("bid 10000")
    marking = Marking(sight, [low, lower], math.inf)
    assert sorted([marking.grade(low), marking.grade(lower)]) == ["as-good", "best"]


def test_the_bid_that_was_played_is_among_the_answers_in_its_place():
    game = millionaire({"at": 9}, [2, 3], ["roll", "pass"])
    *bids, leave = answers_to(sight_of(game.view(game.actor)), parse("bid 33000"))
    amounts = [bid.number for bid in bids]
    assert (33000 in amounts, amounts, str(leave)) == (True, sorted(amounts), "pass")


def test_out_of_turn_one_answer_is_to_wait():
    players = [{"name": "Ana"}, {"name": "Bo", "owns": [1, 3]}]
    game = passgo.from_position({"edition": "millionaire", "players": players}, seed=1)
    assert [answer and str(answer) for answer in answers_to(sight_of(game.view(1)))] == ["build 1", "build 3", None]
