"""Take-backs and going back, in seeded random play, against a model that simply keeps a copy of every position."""

import pickle
import random

import pytest

import passgo
from passgo.api.game import record_of
from passgo.records import saves, verification
from random_play import start, step
from support import EDITIONS, refuse

FINAL = {"rolled", "drew", "chip", "offered", "answered", "ended"}


def secrets(position):
    """All that nobody has seen."""
    resume = position["resume"]
    tops = {deck: cards[: len(cards) - resume["seen"][deck]] for deck, cards in position["decks"].items()}
    chips = position.get("chips"), [player.get("chips") for player in position["players"]]
    return tops, position.get("fortune"), chips, resume["chance"]


def seen(game):
    return [game.view(seat).to_dict() for seat in range(len(game.scores))]


def sound(game):
    document = saves.to_document(record_of(game))
    return verification.verify(document, saves.from_document(document)).status == "sound"


def wander(game, rng, steps):
    """Plays on with many take-backs, checking each. It gives the position and events at every version."""
    last_seat, earlier, log = None, [], {game.version: (game.position(), game.events(0))}
    for _ in range(steps):
        if game.over:
            break
        seat = last_seat if last_seat is not None and rng.random() < 0.8 else rng.randrange(len(game.scores))
        if last_seat is None or rng.random() < 0.6:
            before = game.position()
            seat, _, events = step(game, rng)
            final = FINAL & {event.kind for event in events}
            assert final or secrets(game.position()) == secrets(before)
            earlier = [] if final else [*earlier, before] if seat == last_seat else [before]
            last_seat = seat
        elif seat == last_seat and earlier:
            game.apply("take-back", seat)
            assert game.position() == earlier.pop()
        elif game.version - min(log) > 10:  # by now the model has seen all that could be taken back
            refuse(game, "take-back", seat)
        log[game.version] = game.position(), game.events(0)
    return log


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(8))
def test_take_backs_restore_what_was_and_any_version_can_be_reached(edition, seed):
    game, rng = start(edition, seed), random.Random(seed)
    log = wander(game, rng, 120)
    assert sound(game)
    for version in {0, game.version, *rng.choices(list(log), k=4)}:
        then = game.at(version)
        assert (then.version, then.position(), then.events(0)) == (version, *log[version])
    plain = start(edition, seed)
    for _, move in record_of(game).standing_moves():
        plain.apply(move.action, move.seat)
    assert (plain.position(), record_of(plain).events(1)) == (game.position(), record_of(game).standing_events(1))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(8))
def test_going_back_with_a_seed_keeps_all_that_was_seen_and_can_be_done_again(edition, seed):
    game, rng = start(edition, seed), random.Random(seed)
    for _ in range(3):
        wander(game, rng, 40)
        version, original = rng.randint(game.version // 2, game.version), game.position()
        then, practice = game.at(version), game.at(version, seed=seed)
        assert (practice.version, seen(practice), practice.events(0)) == (version, seen(then), then.events(0))
        assert practice.position() == game.at(version, seed=seed).position() == practice.at(version).position()
        assert practice.position() != game.at(version, seed=seed + 1).position()
        assert game.position() == original
        game = pickle.loads(pickle.dumps(practice))
        take_all_back(game)
        assert sound(game)


def take_all_back(game):
    """The new order of the secrets stays, however far behind the reshuffle it goes."""
    hidden, record = secrets(game.position()), record_of(game)
    for seat in range(len(game.scores)):
        while record.to_take_back(seat):
            played_at, _ = record.standing_moves()[-1]
            game.apply(passgo.Action.parse("take-back"), seat)
            assert (secrets(game.position()), seen(game)) == (hidden, seen(game.at(played_at)))
