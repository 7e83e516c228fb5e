"""What holds after every move of any game."""

import random
from collections import Counter

import pytest

import passgo
from box import CHIPS, DECKS, FORTUNE, STREETS
from random_play import moves, start, wild_offer
from support import EDITIONS, each, payments, snapshot

DECISIONS = {
    "millionaire": {"roll", "salary", "buy", "auction", "debt", "deal", "veto"}
    | {"choose-payee", "choose-payer", "choose-space"},
    "millennials": {"roll", "buy", "debt", "deal", "ride"},
}
SHARED_VERBS = {"roll", "bail", "buy", "pass", "sell", "offer", "accept", "decline", "withdraw", "play jail-free"}
VERBS = {
    "millionaire": SHARED_VERBS
    | {"collect", "upgrade", "bankrupt", "bid", "build", "mortgage", "redeem", "choose"}
    | {"play veto", "play free-house", "play take", "play swap"},
    "millennials": SHARED_VERBS | {"ride", "play free-ride"},
}


def check_cards(position):
    held = [card.split("/") for player in position["players"] for card in player["cards"]]
    for deck, copies in DECKS[position["edition"]].items():
        assert Counter(position["decks"][deck] + [id for home, id in held if home == deck]) == copies


def fortune_cards(position):
    held = [card for player in position["players"] for card in player["cards"] if card.startswith("fortune/")]
    lying = [*position["fortune"].values(), *position["resume"]["spent"]]
    return Counter([card.removeprefix("fortune/") for card in held] + lying)


def houses_built(position):
    return sum(level for level in position["buildings"].values() if level < 5)


def check_buildings(position):
    buildings = {int(space): level for space, level in position["buildings"].items()}
    assert houses_built(position) <= 32
    assert list(buildings.values()).count(5) <= 12
    for space, level in buildings.items():
        colour = STREETS[space]["group"]
        assert any(set(colour) <= set(player["owns"]) for player in position["players"])
        assert all(buildings.get(other, 0) >= level - 1 for other in colour)
        assert space not in position["mortgaged"]


def check_pieces(position, first):
    check_cards(position)
    owned = [space for player in position["players"] for space in player["owns"]]
    assert len(owned) == len(set(owned))
    if position["edition"] == "millionaire":
        assert fortune_cards(position) == fortune_cards(first) <= Counter(FORTUNE)
        assert set(position["mortgaged"]) <= set(owned)
        check_buildings(position)
    else:
        assert Counter(position["chips"] + [chip for seat in position["players"] for chip in seat["chips"]]) == CHIPS


@pytest.mark.parametrize("edition", EDITIONS)
def test_actor_can_always_act_and_money_cards_chips_and_houses_are_conserved(edition):
    verbs, endings, most_houses = set(), set(), 0
    for seed in range(60):
        game = start(edition, seed)
        first, cash = game.position(), Counter(dict(enumerate(each(game, "cash"))))
        for _, action, events in moves(game, seed, 200):
            position = game.position()
            assert game.over or game.legal_actions()
            for payer, payee, amount in payments(event.to_dict() for event in events):
                cash[payer] -= amount
                cash[payee] += amount
            assert all(player["cash"] == cash[seat] >= 0 for seat, player in enumerate(position["players"]))
            check_pieces(position, first)
            verbs.add(passgo.Action.parse(action).verb)
            endings.add(position["resume"]["ending"])
            most_houses = max(most_houses, houses_built(position) if edition == "millionaire" else 0)
    assert verbs == VERBS[edition]
    assert endings == {None, *(("goal", "last-player") if edition == "millionaire" else ("all-owned", "last-chip"))}
    assert most_houses == (32 if edition == "millionaire" else 0)


def test_random_play_reaches_every_kind_of_decision(moments):
    kinds = {game.view(None).decision.kind for game in moments if not game.over}
    assert kinds == DECISIONS[moments[0].position()["edition"]]


def every_action():
    plain = ["roll", "bail", "buy", "pass", "collect", "upgrade", "bankrupt", "accept", "decline", "withdraw"]
    numbered = ["build", "sell", "mortgage", "redeem", "ride", "choose", "play free-house", "play take"]
    texts = [f"{verb} {number}" for verb in [*numbered, "play free-ride"] for number in [*range(33), 64, 10**15]]
    return [passgo.Action.parse(text) for text in [*plain, "play jail-free", "play veto", *texts]]


def test_listed_actions_apply_and_the_rest_are_refused_and_change_nothing(moments):
    actions = every_action()
    for moment in moments:
        game, before = moment.clone(), snapshot(moment)
        for seat in range(len(game.scores)):
            listed = set(game.legal_actions(seat))
            for action in listed:
                assert game.clone().apply(str(action), seat)
            for action in set(actions) - listed:
                with pytest.raises(passgo.IllegalAction, match=r"\w.*\.$"):
                    game.apply(action, seat)
        assert snapshot(game) == before


def test_refused_offer_changes_nothing(moments):
    rng, refused = random.Random(0), 0
    for moment in moments:
        for seat in range(len(moment.scores)):
            game = moment.clone()
            try:
                game.apply(wild_offer(game, seat, rng), seat)
            except passgo.IllegalAction:
                refused += 1
                assert game.position() == moment.position()
    assert refused
