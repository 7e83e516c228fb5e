"""Dice and shuffles are fixed by the seed, and fair."""

from collections import Counter
from itertools import product

import pytest

import passgo
from box import CHIPS, DECKS, FORTUNE
from support import play, position

# Worked out apart from the engine, from sfc32's definition.
FIRST_FACES = [
    (0, [6, 2, 2, 3, 2, 6, 3, 2, 3, 3, 2, 5]),
    (7, [2, 5, 5, 5, 5, 2, 1, 3, 4, 6, 6, 2]),
    (2**64 - 1, [3, 1, 4, 3, 3, 2, 2, 3, 6, 5, 5, 5]),
]


def faces(seed, count, dice=()):
    """From a position with nothing left to shuffle, in a game where nobody buys."""
    decks = {deck: list(Counter(copies).elements()) for deck, copies in DECKS["millennials"].items()}
    board = position("millennials", decks=decks, chips=list(Counter(CHIPS).elements()))
    game, thrown = passgo.from_position(board, seed=seed, dice=dice), []
    while len(thrown) < count:
        events = play(game, "roll" if game.view(None).decision.kind == "roll" else "pass")
        thrown += [face for event in events if event["kind"] == "rolled" for face in event["dice"]]
    return thrown[:count]


def chi_squared(seen, weights):
    share = seen.total() / sum(weights.values())
    return sum((seen[key] - weight * share) ** 2 / (weight * share) for key, weight in weights.items())


@pytest.mark.parametrize(("seed", "expected"), FIRST_FACES)
def test_seed_gives_its_known_dice(seed, expected):
    assert faces(seed, len(expected)) == expected


def test_scripted_dice_come_before_the_seeded_ones():
    assert faces(7, 8, dice=[6, 5, 4]) == [6, 5, 4, *faces(7, 5)]


def test_all_36_throws_are_as_likely():
    thrown = [face for seed in range(60) for face in faces(seed, 240)]
    throws = Counter(zip(thrown[::2], thrown[1::2], strict=True))
    assert chi_squared(throws, dict.fromkeys(product(range(1, 7), repeat=2), 1)) < 66.6  # 35 degrees, p = 0.001


def test_shuffles_of_neighbouring_seeds_favour_no_card_or_chip():
    rich = [passgo.new_game("millionaire", 2, seed=seed).position() for seed in range(1000)]
    young = [passgo.new_game("millennials", 2, seed=seed).position() for seed in range(1000)]
    for end, space in ((0, "1"), (-1, "31")):  # each bound is p = 0.001
        assert chi_squared(Counter(start["fortune"][space] for start in rich), FORTUNE) < 31.3
        assert chi_squared(Counter(start["chips"][end] for start in young), CHIPS) < 22.5
        chance = Counter(start["decks"]["chance"][end] for start in rich)
        assert chi_squared(chance, DECKS["millionaire"]["chance"]) < 26.1


def test_games_without_a_seed_differ(monkeypatch):
    monkeypatch.undo()  # so that the seeds come from the system, as a user's do
    assert passgo.new_game("millennials", 2).position() != passgo.new_game("millennials", 2).position()
