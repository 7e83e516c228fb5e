"""The learned estimate: its arithmetic, what it may know, and where it applies."""

import json
import random
from importlib import resources

import pytest

import passgo
from passgo.analysis.coaching.odds import is_learned, search_from
from passgo.api.view import sight_of
from passgo.bots.learned.estimate import WIN, Gauge
from passgo.bots.learned.network import (
    LANES,
    MOST_INPUT,
    MOST_LAST_INPUT,
    MOST_TERMS,
    MOST_WEIGHT,
    UNIT,
    Network,
    Workspace,
    odds,
)
from passgo.bots.roster import planner_for
from passgo.core.limits import MAX_PLAYERS
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import built_in, carried_edition, content_of
from support import EDITIONS, millennials, millionaire

in_both = pytest.mark.parametrize("edition", EDITIONS)


def chances(game, seat=0):
    sight = sight_of(game.view(seat))
    return [share / WIN for share in Gauge(planner_for(sight.edition).estimate, sight).chances(sight)]


def times(inputs, matrix):
    return [
        sum(value * weight for value, weight in zip(inputs, column, strict=True))
        for column in zip(*matrix, strict=True)
    ]


def fired(most, *sums):
    return [min(most, max(0, sum(parts) >> 8)) for parts in zip(*sums, strict=True)]


@pytest.mark.parametrize("pick", [random.Random(1).randint, max, min])
def test_packed_sums_are_those_of_plain_arithmetic_even_at_the_limits(pick):
    def numbers(count, most):
        return [pick(-most, most) for _ in range(count)]

    shapes = {"table": (20, 48), "seat": (60, 48), "own": (48, 16), "pooled": (48, 16), "strength": (16, 1)}
    most = MOST_WEIGHT if pick in (max, min) else 40
    weights = {name: [numbers(width, most) for _ in range(rows)] for name, (rows, width) in shapes.items()}
    table, seats = numbers(20, MOST_INPUT), [numbers(60, MOST_INPUT) for _ in range(MAX_PLAYERS)]

    work = Workspace(Network(weights), MAX_PLAYERS)
    inputs = work.begin_table()
    for value in table:
        inputs.put(value)
    for seat, features in enumerate(seats):
        inputs = work.begin_seat()
        for value in features:
            inputs.put(value)
        work.end_seat(seat)

    first = [fired(MOST_INPUT, times(table, weights["table"]), times(features, weights["seat"])) for features in seats]
    pooled = [times(units, weights["pooled"]) for units in first]
    second = [fired(MOST_LAST_INPUT, times(units, weights["own"]), *pooled) for units in first]
    expected = [times(units, weights["strength"])[0] >> 8 for units in second]
    assert [work.strength(seat) for seat in range(MAX_PLAYERS)] == expected


def test_odds_halve_with_each_unit_of_strength():
    for behind in range(0, 8 * UNIT, 37):
        assert odds(behind) == pytest.approx(2 ** (20 - behind / UNIT), rel=0.005)
    assert odds(10**9) == 0


@in_both
def test_shipped_weights_cannot_overflow(edition):
    weights = json.loads(resources.files("passgo.bots.learned").joinpath(f"{edition}.json").read_text())["weights"]
    assert max(abs(weight) for matrix in weights.values() for row in matrix for weight in row) <= MOST_WEIGHT
    assert len(weights["table"]) + len(weights["seat"]) <= MOST_TERMS
    assert len(weights["own"]) + MAX_PLAYERS * len(weights["pooled"]) <= MOST_TERMS
    assert len(weights["strength"]) <= LANES


@pytest.mark.parametrize(
    ("make", "rich"), [(millionaire, {"cash": 800_000}), (millennials, {"owns": [25, 27, 29, 31]})]
)
def test_the_leader_is_the_favourite_in_any_seat(make, rich):
    players = [rich, {"at": 5}, {"at": 9}]
    first = chances(make(*players))
    assert first[0] > 0.55
    assert sum(first) == pytest.approx(1, abs=1e-4)
    assert chances(make(players[2], *players[:2], turn=1), 1) == [first[2], *first[:2]]


def test_it_knows_its_own_chips_and_only_counts_the_others():
    def ana(own, others):
        return chances(millennials({"chips": own}, {"chips": others}))[0]

    assert ana([1, 1], [5, 5]) == ana([1, 1], [-2, -2])
    assert ana([5, 5], [1, 1]) > ana([-2, -2], [1, 1]) + 0.2


@pytest.mark.once
@in_both
def test_it_agrees_with_games_that_are_played_out_in_full(edition):
    """This fails if `steady` or the rules have changed so much that the estimate has to be trained again."""
    squares, games, steady = [], 72, passgo.bot("steady")
    for seed in range(40):
        game = passgo.new_game(edition, 2 + seed % 3, seed=seed)
        for _ in range(3 * seed):
            if not game.over:
                game.apply(steady.choose(game.view(game.actor)))
        while not game.over and game.view(0).decision.kind != "roll":
            game.apply(steady.choose(game.view(game.actor)))
        if not game.over:
            won = search_from(sight_of(game.view(0)), "test", in_full=True).win_chances(games)[0] / (WIN * games)
            squares.append((chances(game)[0] - won) ** 2)
    # The playouts' own noise is about 5 points.
    assert (sum(squares) / len(squares)) ** 0.5 < 0.08


@pytest.mark.parametrize(
    ("edition", "rules", "learned"),
    [
        ("millionaire", {}, True),
        ("millionaire", {"free_parking_pot": True, "no_auctions": True, "starting_cash": 500_000}, True),
        ("millionaire", {"starting_cash": 10_000}, False),
        ("millionaire", {"goal": 2_000_000}, False),
        ("millionaire", {"net_worth": True}, False),
        ("millionaire", {"mortgage_any_time": True}, False),
        ("millennials", {}, True),
        ("millennials", {"chips_face_up": True, "sell_to_visit": True, "double_salary": True}, True),
        ("millennials", {"round_limit": 30}, False),
    ],
)
def test_house_rules_that_were_not_trained_on_are_beyond_it(edition, rules, learned):
    assert is_learned(with_house_rules(built_in(edition), rules)) == learned


def box(edition):
    return json.loads(json.dumps(content_of(built_in(edition))))


@in_both
def test_box_that_changes_only_words_is_not_beyond_it(edition):
    renamed = box(edition) | {"title": "Our box"}
    renamed["board"]["1"]["name"] = "Our street"
    cards = renamed["decks"]["chance"]["cards"]
    renamed["decks"]["chance"]["cards"] = {f"our-{id}": cards[id] | {"text": "Our words."} for id in reversed(cards)}
    assert is_learned(carried_edition(renamed))


def figures_in(content):
    """Each place in an edition file that holds a number."""
    for key, value in content.items() if isinstance(content, dict) else enumerate(content):
        if isinstance(value, dict | list):
            yield from figures_in(value)
        elif type(value) is int:
            yield content, key


@in_both
def test_box_that_changes_any_figure_but_the_starting_cash_is_beyond_it(edition):
    changed, tried = box(edition), 0
    parts = [
        changed["board"]["31"],
        *(part for name, part in changed.items() if name != "board" and type(part) is dict),
    ]
    for holder, key in list(figures_in(parts))[::3]:
        if key == "start":
            continue
        usual = holder[key]
        holder[key] += 1000 if usual >= 1000 else 1
        try:
            other = carried_edition(json.loads(json.dumps(changed)))
        except passgo.PassgoError:  # a figure that has to agree with another
            pass
        else:
            assert not is_learned(other), (key, holder)
            tried += 1
        holder[key] = usual
    assert tried > 10
