"""Games whose every card swaps, steals, charges or holds a contest: what is conserved, kept secret and saved."""

import json
import pickle
from collections import Counter
from functools import cache

import pytest

import passgo
from lively import lively
from passgo.api.game import record_of
from passgo.api.view import sight_of
from passgo.editions.house_rules import catalogue
from passgo.envs import aec_env
from passgo.envs.encoding import encoding_of
from passgo.records import saves, verification
from passgo.words.advice import worded
from passgo.words.narrator import Narrator
from passgo.words.prompts import choice, question
from passgo.words.reasons import doing
from support import EDITIONS, each

SEEDS, ACTIONS = range(4), 220
ASKED = {
    "millionaire": {"swap-places", "lose-property", "swap-property"},
    "millennials": {"swap-places", "lose-property", "swap-property", "steal-chip", "give-chip"},
}


def played(edition, seed, rules=None):
    """Gives the game before each action, and at the end."""
    game = passgo.new_game(edition, 2 + seed % 3, seed=seed, rules=rules)
    bots = [passgo.bot(level, seed=seed) for level in ("steady", "easy", "random", "steady")]
    for _ in range(ACTIONS):
        yield game
        if game.over:
            return
        game.apply(bots[game.actor].choose(game.view(game.actor)))


@cache
def finished(name, seed):
    """Odd seeds have every house rule that is a switch."""
    switches = {rule.key: True for rule in catalogue(lively(name)) if rule.kind == "switch"}
    stops = []
    for game in played(lively(name), seed, switches if seed % 2 else None):
        if not game.over and game.view(None).decision.kind in ASKED[name] | {"debt"}:
            stops.append(game.clone())
    return game, stops


def games(name):
    return [finished(name, seed)[0] for seed in SEEDS]


def stops(name):
    return [stop for seed in SEEDS for stop in finished(name, seed)[1]]


@pytest.mark.parametrize("name", EDITIONS)
def test_events_account_for_all_cash_deeds_places_and_chips(name):
    for game in games(name):
        count = len(each(game, "name"))
        cash, at, owners = [lively(name).starting_cash] * count, [0] * count, {}
        chips = [Counter() for _ in range(count)]
        for event in (event for move in record_of(game).moves() for event in move.events):
            match event:
                case {"kind": "paid", "amount": amount}:
                    for seat, change in ((event["payer"], -amount), (event["payee"], amount)):
                        if seat is not None:
                            cash[seat] += change
                            assert cash[seat] >= 0
                case {"kind": "moved" | "jailed", "seat": seat, "space": space}:
                    assert at[seat] == event["origin"]
                    at[seat] = space
                case {"kind": "deed", "space": space}:
                    assert owners.get(space) == event["giver"]
                    owners[space] = event["taker"]
                case {"kind": "chip", "seat": seat, "value": value}:
                    chips[seat][value] += 1
                case {"kind": "chip-moved", "giver": giver, "taker": taker, "value": value}:
                    chips[giver][value] -= 1
                    if taker is not None:
                        chips[taker][value] += 1
        assert (cash, at) == (each(game, "cash"), each(game, "at"))
        assert [sorted(space for space in owners if owners[space] == seat) for seat in range(count)] == each(
            game, "owns"
        )
        assert chips == [Counter(player.get("chips", [])) for player in game.position()["players"]]


@pytest.mark.parametrize("name", EDITIONS)
def test_game_is_saved_verified_and_told(name):
    for game in games(name):
        document = json.loads(json.dumps(saves.to_document(record_of(game))))
        assert verification.verify(document, saves.from_document(document)).status == "sound"
        assert pickle.loads(pickle.dumps(game)).position() == game.position()
        narrator = Narrator(game.view(0).edition, each(game, "name"))
        untold = {event.kind for event in game.events(None) if narrator.tell(event.to_dict()) is None}
        assert untold <= {"turn", "deed"}


@pytest.mark.parametrize("name", EDITIONS)
def test_every_decision_is_worded_and_resumes_as_the_same_game(name):
    assert {game.view(None).decision.kind for game in stops(name)} >= ASKED[name]
    for game in stops(name)[::3]:
        view, resumed, game = game.view(game.actor), passgo.from_position(game.position()), game.clone()  # noqa: PLW2901
        assert resumed.position() == game.position()
        assert question(view)
        for action in view.legal_actions():
            assert choice(view, action).label
            assert worded(view, action)
            assert doing(view, action)
        action = game.legal_actions()[-1]
        assert resumed.apply(action) == game.apply(action)
        assert resumed.position() == game.position()


@pytest.mark.parametrize("name", EDITIONS)
def test_expert_answers_each_question_that_a_card_asks(name):
    latest = {game.view(None).decision.kind: game for game in stops(name)}
    for kind in ASKED[name]:
        game = latest[kind].clone()
        assert game.apply(passgo.bot("expert", seed=1).choose(game.view(game.actor)))


def shuffles_of_chips():
    """Games that move a chip with nearly every card, as they stand now and then in their first 50 such moves."""
    for seed in range(1, 6):
        for number, game in enumerate(played(lively("millennials", "chip"), seed)):
            if number % 20 == 19 and not game.over and len(game.position().get("chip_moves", [])) <= 50:
                yield game


def test_sample_agrees_with_every_chip_that_the_seat_saw_move_and_owes_nothing_to_the_rest():
    differed = 0
    for game in shuffles_of_chips():
        for seat in (None, *range(len(each(game, "name")))):
            view = game.view(seat)
            sample = view.sample(1)
            assert sample.view(seat).to_dict() == view.to_dict()
            position = sample.position()
            assert sample.view(seat).sample(2).position() == view.sample(2).position()
            assert passgo.from_position(position).position() == position
            differed += each(sample, "chips") != each(game, "chips")
    assert differed > 30


def test_only_the_two_who_held_a_chip_learn_its_value():
    game = finished("millennials", 2)[0]
    for seat in (None, 0, 1, 2, 3):
        moves = [event.to_dict() for event in game.events(seat) if event.kind == "chip-moved"]
        assert moves
        for move in moves:
            assert (move["value"] is not None) == (seat is not None and seat in (move["giver"], move["taker"]))


@pytest.mark.parametrize("name", EDITIONS)
def test_environment_keeps_its_spaces_and_offers_every_answer(name):
    env, usual = aec_env(lively(name), players=3), aec_env(name, players=3)
    env.reset(seed=2)
    agent = env.agent_selection
    assert env.action_space(agent) == usual.action_space(agent)
    assert env.observation_space(agent) == usual.observation_space(agent)
    encoding = encoding_of(lively(name))
    for game in stops(name)[::3]:
        sight = sight_of(game.view(game.actor))
        assert len(encoding.observer.observe(sight, None)) == encoding.observer.size
        offered = dict(encoding.menu.listed(sight))
        assert list(offered.values()) == game.legal_actions()
