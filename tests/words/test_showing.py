"""The words and figures that the page is given."""

import pytest

from passgo.api.game import record_of
from passgo.hosting.match import Match
from passgo.hosting.room import Room, Seat
from passgo.hosting.showing import play as showing
from passgo.hosting.showing.ending import ending
from random_play import played
from support import PINK, after, millennials, millionaire

pytestmark = pytest.mark.once


def match_of(game):
    record = record_of(game)
    seats = tuple(Seat(name=player.name, holder="host") for player in record.table.players)
    return Match("", record.table.edition, Room(seats=seats, host="host"), record)


def texts(game, since):
    moves = showing.told(match_of(game), since, record_of(game).moves(max(since, 0)))
    return [event["text"] for move in moves for event in move["events"] if event["text"]]


def test_fare_and_price_are_told_apart_and_the_better_way_is_marked():
    game = after(millennials({"at": 9, "cash": 40, "cards": ["chance/free-ride"]}), "roll")
    choices = {choice["action"]: choice for choice in showing.options(match_of(game), 0)["choices"]}
    assert choices["ride 17"]["trip"] == {"fare": 10, "kind": "buy", "price": 35, "affordable": False}
    assert choices["play free-ride 17"]["trip"] == {"fare": 0, "kind": "buy", "price": 35, "affordable": True}
    assert choices["pass"]["trip"] is None
    assert [choices[action]["better"] for action in ("ride 17", "play free-ride 17", "play free-ride 13")] == [
        False,
        True,
        False,
    ]


def test_only_the_seat_that_is_asked_is_hopeless_or_forced():
    match = match_of(after(millionaire({"at": 6, "cash": 0}), "roll"))
    ana, bo = showing.options(match, 0), showing.options(match, 1)
    assert (ana["hopeless"], ana["forced_why"]) == (
        True,
        "Castle View costs 35k and you have 0, so it goes to auction.",
    )
    assert (bo["hopeless"], bo["forced_why"]) == (False, None)


def test_doubled_rent_is_explained_on_the_board_and_in_the_log_even_after_building():
    game = after(millionaire({"at": 1}, {"owns": [4, 6, 7, 9]}), "roll")
    rent = "Ana pays Bo 30k in rent for Surfer's Cove, doubled for the whole of light blue."
    assert rent in texts(game, 0)
    after(game, "build 4")
    assert rent in texts(game, -1)
    assert showing.in_plain_sight(match_of(game))["rent_notes"] == dict.fromkeys(
        ["6", "7"], "The rent is doubled, because Bo owns all of light blue."
    )


def test_race_leaves_out_what_was_taken_back():
    rules = {"round_limit": 1, "mortgage_any_time": True}
    game = millionaire({"owns": PINK}, dice=[3, 5] * 2, rules=rules)
    after(game, "mortgage 9", "take-back", "roll", "roll")
    assert ending(record_of(game))["race"] == [[372_000, 372_000]] * 3


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_count_adds_up_to_the_scores(seed):
    game = played("millennials", seed, 5000)
    count = ending(record_of(game))
    totals = [
        sum(each["chips"]) + sum(place["points"] for place in each["destinations"]) for each in count["experience"]
    ]
    assert totals == game.scores
    assert [each["seat"] for each in count["standings"] if each["won"]] == game.winners
    assert count["standings"][0]["won"]
