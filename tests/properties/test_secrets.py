"""A seat learns nothing that it could not see at a real table."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest

import passgo
from random_play import moves, start
from support import EDITIONS, after, each, millennials, millionaire


def shuffle_at(items, places, rng):
    for place, item in zip(places, rng.sample([items[place] for place in places], len(places)), strict=True):
        items[place] = item


def with_other_secrets(position, events, seat, rng):
    """The same start, but for every card, chip and die that these events did not show to the seat."""
    other = copy.deepcopy(position)
    drawn = [event for event in events if event["kind"] == "drew"]
    for deck, cards in other["decks"].items():
        shuffle_at(cards, range(sum(event["card"].startswith(deck) for event in drawn), len(cards)), rng)
    if "fortune" in other:
        shuffle_at(other["fortune"], sorted(set(other["fortune"]) - {str(event["space"]) for event in drawn}), rng)
    else:
        takers = [event["seat"] for event in events if event["kind"] == "chip"]
        mine = {place for place, taker in enumerate(takers) if taker == seat}
        shuffle_at(other["chips"], sorted(set(range(len(other["chips"]))) - mine), rng)
    dice = [face for event in events if event["kind"] == "rolled" for face in event["dice"]]
    return passgo.from_position(other, seed=rng.getrandbits(64), dice=dice)


def all_known_to(game, seat):
    view = game.view(seat)
    known = [view.to_dict(), view.players, view.decision, view.legal_actions(), game.events(seat), repr(view)]
    bots = [passgo.bot(name, seed=3) for name in ("random", "easy", "steady")] if seat is not None else []
    choices = [bot.choose(view) if seat == game.actor else bot.interject(view) for bot in bots]
    return [*known, view.sample(5).position(), choices]


@pytest.mark.parametrize("edition", EDITIONS)
def test_games_that_differ_only_in_secrets_look_the_same_to_a_seat(edition):
    compared = 0
    for seed in range(80):
        position = start(edition, seed).position()
        game = passgo.from_position(position)
        history = list(moves(game, seed, seed + 1))
        events = [event.to_dict() for *_, batch in history for event in batch]
        for seat in () if game.over else (game.actor, int(not game.actor), None):
            twin = with_other_secrets(position, events, seat, random.Random(seed))
            after(twin, *[(mover, action) for mover, action, _ in history])
            assert twin.position() != game.position()
            assert all_known_to(twin, seat) == all_known_to(game, seat)
            compared += 1
    assert compared > 100


def test_sample_looks_to_its_seat_just_like_the_game(moments):
    for game in moments:
        for seat in (0, 1, None):
            view = game.view(seat)
            sample = view.sample(1)
            assert sample.view(seat).to_dict() == json.loads(json.dumps(view.to_dict()))
            assert passgo.from_position(sample.position()).legal_actions() == game.legal_actions()


def test_copy_of_a_view_is_the_same_view_and_lasts(moments):
    for moment in moments:
        game = moment.clone()
        view = game.view(0)
        known, copies = view.to_dict(), [copy.copy(view), copy.deepcopy(view), pickle.loads(pickle.dumps(view))]
        list(moves(game, 0, 3))
        assert [twin.to_dict() for twin in copies] == [known] * 3


def test_pickled_view_holds_no_secret():
    one, other = (millennials({"chips": [3]}, {"chips": [chip]}, dice=[chip] * 2).view(0) for chip in (1, 5))
    assert pickle.dumps(one) == pickle.dumps(other)


def samples(game, seat):
    return [game.view(seat).sample(seed).position() for seed in range(60)]


def test_sample_keeps_the_cards_seen_going_under_and_deals_the_rest_afresh():
    game = after(
        millennials({"at": 7}, {"at": 7}, dice=[1, 2] * 2, decks={"chest": ["pay-5", "pay-15"]}), "roll", "roll"
    )
    decks = [sample["decks"]["chest"] for sample in samples(game, 1)]
    assert all(deck[-2:] == ["pay-5", "pay-15"] for deck in decks)
    assert all(Counter(deck) == Counter(game.position()["decks"]["chest"]) for deck in decks)
    assert len({deck[0] for deck in decks}) > 8


def test_sample_deals_no_fortune_card_that_is_spent_or_held():
    fortune = {"3": "collect-100", "9": "swap", "10": "veto"}
    game = after(millionaire({}, {"cards": ["fortune/take"]}, fortune=fortune), "roll")
    dealt = [sample["fortune"] for sample in samples(game, 0)]
    assert all(set(cards) == {"9", "10"} for cards in dealt)
    faces = {card for cards in dealt for card in cards.values()}
    assert len(faces) > 7
    assert faces.isdisjoint({"collect-100", "take"})


def test_sample_keeps_own_chips_and_deals_the_others_afresh():
    dealt = samples(millennials({"chips": [5, 5]}, {"chips": [1, 1, 1]}), 0)
    assert all(sample["players"][0]["chips"] == [5, 5] for sample in dealt)
    hands = {tuple(sample["players"][1]["chips"]) for sample in dealt}
    assert len(hands) > 20
    assert all(len(hand) == 3 and 5 not in hand for hand in hands)


def test_sample_has_its_own_dice_even_where_the_games_are_scripted():
    view = millennials(dice=[3, 5]).view(0)
    assert len({each(after(view.sample(seed), "roll"), "at")[0] for seed in range(40)}) > 5
