"""Searches for `steady`'s weights, and prints them.

    python benchmarks/tune_steady.py millionaire [--rule net_worth]    its Style: how it buys, builds and rides
    python benchmarks/tune_steady.py millionaire --deals               its Outlook: what a position is worth in a deal

A Style climbs the average win rate against a mix of tables, so that it does not fit one bot's habits.
An Outlook is fitted so that the worth of each seat's position best predicts who wins, after some random deals.
The seeds start at 10**12, far from any that the published figures use.
"""

import argparse
import random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from passgo.bots.millennials import prospects as millennials_prospects
from passgo.bots.millennials import worth as millennials_worth
from passgo.bots.millennials.steady import SteadyMillennials
from passgo.bots.millionaire import prospects as millionaire_prospects
from passgo.bots.millionaire import worth as millionaire_worth
from passgo.bots.millionaire.steady import SteadyMillionaire
from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.roster import policy_for, steady_for
from passgo.bots.search import WIN, merit
from passgo.bots.trading import Trader, exchange
from passgo.core import actions, play, verbs
from passgo.core.board import spaces_in
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.events import SILENT
from passgo.core.player import NOBODY
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.editions.house_rules import rules_from_options, with_house_rules
from passgo.editions.library import BUILT_IN, built_in
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millionaire.sight import MillionaireSight

Weights = dict[str, float]
Numbers = NDArray[np.float64]
FIRST_SEED = 10**12
# These say how hard it bargains, which no fit can tell. `benchmarks/hagglers.py` is their test.
BARGAINING = ("fair", "caution")


class Parts(NamedTuple):
    steady: Any
    style: Any
    outlook: Any


GAMES = {
    "millionaire": Parts(SteadyMillionaire, millionaire_worth.Style, millionaire_prospects.Outlook),
    "millennials": Parts(SteadyMillennials, millennials_worth.Style, millennials_prospects.Outlook),
}


def weights_of(holder: object) -> Weights:
    return {name: getattr(holder, name) for name in dir(holder) if not name.startswith("_")}


def rounded(weights: Weights) -> dict[str, int]:
    return {name: round(value) for name, value in weights.items()}


def present_style(edition: Edition) -> Weights:
    present: Any = steady_for(edition)
    return weights_of(present.style)


def steady(edition: Edition, style: Weights, outlook: Weights) -> Trader:
    parts = GAMES[edition.game]
    made: Trader = parts.steady(edition, parts.style(**rounded(style)), parts.outlook(**rounded(outlook)))
    return made


def new_table(edition: Edition, players: int, seed: int) -> Table:
    return play.set_up(edition, ("",) * players, seeded(seed), NOBODY, SILENT)


def score(edition: Edition, policy: Trader, tables: list[list[Policy]], seeds: range) -> float:
    """The share of wins, blurred by how close they were, which takes fewer games to compare."""
    total = 0
    for seed in seeds:
        rivals = tables[seed % len(tables)]
        table = new_table(edition, len(rivals) + 1, seed)
        margin = policy.clear_lead(table.rules.sight(table, 0))
        play_on(table, [policy, *rivals], 1000, 20_000)
        total += merit(table, 0, margin)
    return total / (WIN * len(seeds))


def tune_style(edition: Edition, weights: Weights, rounds: int, games: int) -> Weights:
    """Tries random steps in all the weights at once, each both ways on the same games, and moves the better way."""
    luck, easy, batch = np.random.default_rng(0), policy_for("easy", edition, seeded(0)), 100
    names, values = list(weights), np.array(list(weights.values()), dtype=float)

    def made(values: Numbers) -> Trader:
        return steady(edition, dict(zip(names, np.maximum(0, values), strict=True)), {})

    seed = FIRST_SEED
    for number in range(rounds):
        itself, odd = made(values), made(values * luck.uniform(0.5, 1.8, len(names)))
        tables: list[list[Policy]] = [[easy] * 3] * 6 + [[itself] * 3] * 2 + [[easy, odd, itself], [odd]]
        reach, trials, slope = (values + 30) / 4, games // (2 * batch), np.zeros(len(names))
        for _ in range(trials):
            step, seeds = luck.choice([-1, 1], len(names)), range(seed, seed + batch)
            up, down = (score(edition, made(values + way * step * reach), tables, seeds) for way in (1, -1))
            slope += step * (up - down) / trials
            seed += batch
        values = np.maximum(0, values + reach * np.clip(slope * 200 / (1 + number / 4), -1.5, 1.5))
    return dict(zip(names, values, strict=True))


def shaken(table: Table, luck: random.Random) -> None:
    """Makes a few deals at random, so that the fit also sees positions that only a person's offer would lead to."""
    for _ in range(luck.randrange(4)):
        buyer, seller = luck.sample(table.players, 2)
        wares = spaces_in(seller.owns & buyer.keys or seller.owns)
        if wares:
            price = round(luck.random() * min(buyer.cash, table.edition.starting_cash))
            offer = exchange(buyer.seat, seller.seat, 0, 1 << luck.choice(wares), price)
            if play.why_not(table, buyer.seat, offer) is None:
                play.apply(table, buyer.seat, offer)
                play.apply(table, seller.seat, actions.ACCEPT)


def sampled_positions(edition: Edition, games: int) -> tuple[list[Sight], list[int]]:
    """Positions from games of four `steady`, and who went on to win from each."""
    luck, policies = random.Random(0), list[Policy]([steady_for(edition)] * 4)
    sights: list[Sight] = []
    winners: list[int] = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        table = new_table(edition, 4, seed)
        play_on(table, policies, luck.randrange(2, 45), 20_000)
        shaken(table, luck)
        while not table.over and table.still_in == table.count:
            sights.append(table.rules.sight(table.clone(), 0))
            play_on(table, policies, table.turns + luck.randrange(10, 25), 20_000)
        play_on(table, policies, 1000, 20_000)
        winners += [luck.choice(table.winners)] * (len(sights) - len(winners))
    return sights, winners


def beyond_deals(sight: Sight, seat: int) -> list[float]:
    """What also decides who wins, but no deal can change. The first is how much of the game is still to come."""
    shared = [sight.at(seat) / sight.edition.length, (seat - sight.turn()) % sight.count / 4, sight.in_jail(seat)]
    if isinstance(sight, MillionaireSight):
        left = 1 - sight.most_cash() / sight.figures.goal
        return [left, *shared, sight.mover(seat), sight.holds(seat, verbs.TAKE) or sight.holds(seat, verbs.SWAP)]
    assert isinstance(sight, MillennialsSight)
    left = sight.chips_left() / len(sight.figures.chips)
    return [left, *[left * each for each in shared], sight.chip_count(seat), sight.holds(seat, verbs.FREE_RIDE)]


def fit_outlook(edition: Edition, weights: Weights, rounds: int, games: int, held: tuple[str, ...]) -> Weights:
    """Fits win chances that are a softmax of each seat's worth, and keeps the weights that are `held` as they are."""
    sights, winners = sampled_positions(edition, games)
    others = np.array([[beyond_deals(sight, seat) for seat in range(4)] for sight in sights])
    left, others, style = others[..., 0], others[..., 1:], present_style(edition)
    everything = [
        (sight, seat, NOBODY, 0, -sight.cash(seat), -sight.holding(seat, verbs.JAIL_FREE))
        for sight in sights
        for seat in range(4)
    ]

    def worths(weights: Weights) -> Numbers:
        """A seat's worth is what it would lose by giving everything away."""
        gain_from = steady(edition, style, weights).gain_from
        return -np.array([gain_from(*terms)[0] for terms in everything], dtype=float).reshape(-1, 4)

    names = [name for name in weights if name not in held]
    unit = worths(weights).std()

    def strengths(rest: Numbers, worth: Numbers) -> Numbers:
        """The same lead counts for more as the end comes nearer."""
        lead: Numbers = worth / unit + others @ rest[2:]
        return lead * np.exp(rest[0] - rest[1] * left)

    rest = np.array([0.5, 1.0, *[0.0] * others.shape[-1]])
    for number in range(-4, rounds):  # the first rounds settle the rest alone
        worth, free = worths(weights), names if number >= 0 else []
        now = strengths(rest, worth)
        slopes = [(strengths(rest + 0.01 * row, worth) - now) / 0.01 for row in np.eye(len(rest))]
        sizes = [max(2, round(weights[name] / 8)) for name in free]
        for name, size in zip(free, sizes, strict=True):
            slopes.append(strengths(rest, worths(weights | {name: weights[name] + size})) - now)
        step = newton_step(now, np.stack(slopes, axis=-1), winners, len(rest))
        moves = np.clip(step[len(rest) :], -3, 3) * sizes
        weights = weights | {name: max(0, round(weights[name] + move)) for name, move in zip(free, moves, strict=True)}
        rest = rest + step[: len(rest)]
    return weights


def newton_step(strengths: Numbers, slopes: Numbers, winners: list[int], undamped: int) -> Numbers:
    """The change in each weight that makes the winners likeliest, if the strengths follow these slopes."""
    chances = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    slopes = slopes - (chances[..., None] * slopes).sum(axis=1, keepdims=True)
    rows = (slopes * np.sqrt(chances)[..., None]).reshape(-1, slopes.shape[-1])
    damping = np.diag([1.0] * undamped + [3.0] * (slopes.shape[-1] - undamped))
    step: Numbers = np.linalg.solve(rows.T @ rows + damping, slopes[np.arange(len(winners)), winners].sum(axis=0))
    return step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("edition", choices=BUILT_IN)
    parser.add_argument("--deals", action="store_true", help="fit the Outlook, and not the Style")
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=40_000, help="in each round, or for the Outlook in all")
    asked = parser.parse_args()
    edition = with_house_rules(built_in(asked.edition), rules_from_options(asked.rule))
    if asked.deals:
        present = weights_of(GAMES[edition.game].outlook())
        print(rounded(fit_outlook(edition, present, asked.rounds, asked.games, BARGAINING)))
    else:
        print(rounded(tune_style(edition, present_style(edition), asked.rounds, asked.games)))


if __name__ == "__main__":
    main()
