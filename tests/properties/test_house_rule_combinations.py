"""What holds under every combination of house rules."""

import json
import pickle
from collections import Counter
from itertools import compress, product

import pytest

import passgo
from passgo.api.game import record_of
from passgo.editions.house_rules import catalogue
from passgo.editions.library import built_in
from passgo.records import saves, verification
from passgo.words.narrator import Narrator
from random_play import moves, start
from support import EDITIONS, each

FIGURES = {
    "millionaire": {"starting_cash": 90_000, "goal": 2_500_000, "round_limit": 4},
    "millennials": {"starting_cash": 12, "round_limit": 4},
}


def combinations(edition):
    rules = [(rule.key, FIGURES[edition].get(rule.key, True)) for rule in catalogue(built_in(edition))]
    return [dict(compress(rules, chosen)) for chosen in product((False, True), repeat=len(rules))]


def started(edition, rules, seed):
    """A new game, or a crowded board."""
    if seed % 5 == 0:
        return passgo.new_game(edition, 2 + seed % 3, seed=seed, rules=rules)
    position = start(edition, 4 * seed + 1 + seed % 3).position() | {"rules": rules}
    try:
        return passgo.from_position(position)
    except passgo.PassgoError:  # two of its players are worth a million already
        return passgo.new_game(edition, 4, seed=seed, rules=rules)


def follow_the_money(purses, events, rules):
    for event in (event for event in events if event["kind"] == "paid"):
        fined = "free_parking_pot" in rules and event["payee"] is None and event["reason"] in ("bail", "card")
        purses["pot" if event["reason"] == "pot" else event["payer"]] -= event["amount"]
        purses["pot" if fined else event["payee"]] += event["amount"]


def check_copies(game):
    position, view = game.position(), game.view(0)
    assert passgo.from_position(json.loads(json.dumps(position))).position() == position
    assert view.sample(1).view(0).to_dict() == view.to_dict()


def check_the_end(game, rules):
    document = saves.to_document(record_of(game))
    assert verification.verify(document, saves.from_document(document)).status == "sound"
    assert pickle.loads(pickle.dumps(game)).position().get("rules", {}) == rules
    turns = Counter(event.to_dict()["seat"] for event in game.events(None) if event.kind in ("turn", "missed-turn"))
    assert max(turns.values(), default=0) <= rules.get("round_limit", 10**6)
    values = [event.to_dict()["value"] for event in game.events(None) if event.kind == "chip"]
    assert all((value is not None) == ("chips_face_up" in rules) for value in values)
    if game.position()["resume"]["ending"] == "round-limit":
        assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}


@pytest.mark.parametrize("edition", EDITIONS)
def test_play_goes_on_money_adds_up_and_copies_agree(edition):
    reached = set()
    for seed, rules in enumerate(combinations(edition) * (1 if edition == "millionaire" else 2)):
        game = started(edition, rules, seed)
        purses, agendas = Counter(dict(enumerate(each(game, "cash")))), set()
        narrator = Narrator(game.view(0).edition, each(game, "name"))
        for *_, batch in moves(game, seed, 40):
            events, position = [event.to_dict() for event in batch], game.position()
            assert game.over or game.legal_actions()
            follow_the_money(purses, events, rules)
            assert all(player["cash"] == purses[seat] >= 0 for seat, player in enumerate(position["players"]))
            assert position.get("pot", 0) == purses["pot"]
            assert all("{" not in (narrator.tell(event) or "") for event in events)
            agenda = tuple(step["kind"] for step in position["resume"]["agenda"])
            assert "auction" not in agenda or "no_auctions" not in rules
            if agenda not in agendas:
                agendas.add(agenda)
                check_copies(game)
            reached |= {*agenda, position["resume"]["ending"], *(event.get("reason") for event in events)}
        check_the_end(game, rules)
    assert reached >= {"pot", "bonus", "round-limit", "auction" if edition == "millionaire" else "visit-chips"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_built_in_bots_play_legally(edition):
    for seed, rules in enumerate(combinations(edition)):
        game = started(edition, rules, seed + 1)
        bots = [passgo.bot(name, seed=seed) for name in ("steady", "easy", "random", "steady")]
        for _ in range(40):
            if not game.over:
                assert game.apply(bots[game.actor].choose(game.view(game.actor)))
