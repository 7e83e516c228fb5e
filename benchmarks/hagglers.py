"""Players who try to beat the bots by haggling, and how often they win.

    python benchmarks/hagglers.py [HAGGLER ...] [--against steady] [--edition NAME] [--games N] [--players N]

A haggler plays as `steady` does, apart from its offers. It works out the best price that `steady` would accept.
Against another level it tries a better price first, and a worse one if it is turned down.
"""

import argparse
from math import sqrt
from typing import NamedTuple

from haggler_schemes import AT_ANY_TIME, HAGGLERS, Scheme
from haggler_stall import Offers, Stall

from passgo.analysis.simulation.series import Noted, Proxy
from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.roster import LEVELS, policy_for, steady_for
from passgo.bots.search import WIN, share_of_win
from passgo.bots.trading import Trader
from passgo.core import actions, play
from passgo.core.actions import Action
from passgo.core.chance import derive_seed, seeded
from passgo.core.deals import Deal
from passgo.core.edition import Edition
from passgo.core.events import SILENT
from passgo.core.table import Table
from passgo.editions.house_rules import rules_from_options, with_house_rules
from passgo.editions.library import BUILT_IN, built_in


class Haggler:
    """Runs a scheme at each of its moments, and then leaves the decision to `steady`."""

    def __init__(self, table: Table, stall: Stall, scheme: Scheme) -> None:
        self.table, self.stall, self.scheme = table, stall, scheme
        self.moment: object = None
        self.offers: Offers = iter(())
        self.accepted = 0
        self.unanswered: tuple[int, int] | None = None

    def policy(self) -> Policy:
        return Proxy(self.choose, self.interject, self.stall.steady.interjects or self.scheme in AT_ANY_TIME)

    def choose(self) -> Action:
        sight = self.stall.sight
        offer = None if isinstance(sight.decision(), Deal) else self.next_offer()
        return offer or self.stall.steady.choose(sight)

    def interject(self) -> Action | None:
        offer = self.next_offer() if self.scheme in AT_ANY_TIME else None
        return offer or self.stall.steady.interject(self.stall.sight)

    def next_offer(self) -> Action | None:
        table, sight = self.table, self.stall.sight
        if self.unanswered is not None:
            self.accepted += self.unanswered != (sight.my_cash(), sight.mine())
        moment = (table.turns, table.doubles, table.decision)
        if moment != self.moment:
            self.moment = moment
            self.offers = self.scheme(self.stall) if play.may_offer(table, sight.seat) else iter(())
        offer = next(self.offers, None)
        self.unanswered = None if offer is None else (sight.my_cash(), sight.mine())
        return offer


class Result(NamedTuple):
    """A haggler's share of the wins, and the deals in a game: those from haggling, and all that the bots accepted."""

    share: float
    margin: float
    haggled: float
    deals: float


def match(edition: Edition, scheme: Scheme, steady: Trader, level: str, players: int, games: int, seed: int) -> Result:
    """Plays a haggler against bots of one level, from each seat in turn."""
    wins = haggled = deals = 0
    for number in range(games):
        table = play.set_up(edition, ("",) * players, seeded(derive_seed(seed, f"game {number}")), 0, SILENT)
        seat, moves = number % players, list[tuple[int, Action]]()
        haggler = Haggler(table, Stall(table.rules.sight(table, seat), steady, level != "steady"), scheme)
        chance = seeded(derive_seed(seed, f"bots {number}"))
        policies: list[Policy] = [Noted(steady if level == "steady" else policy_for(level, edition, chance), moves)]
        policies *= players
        policies[seat] = Noted(haggler.policy(), moves)
        play_on(table, policies, 1000, 50_000)
        wins += share_of_win(table, seat)
        haggled += haggler.accepted
        deals += sum(action is actions.ACCEPT for _, action in moves)
    share = wins / (WIN * games)
    return Result(share, 1.96 * sqrt(share * (1 - share) / games), haggled / games, deals / games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("hagglers", nargs="*", help=f"by default all: {', '.join(HAGGLERS)}")
    parser.add_argument("--against", choices=LEVELS, default="steady")
    parser.add_argument("--edition", choices=BUILT_IN, help="by default both")
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()
    if unknown := set(asked.hagglers) - set(HAGGLERS):
        parser.error(f"there is no haggler {min(unknown)}")
    for name in [asked.edition] if asked.edition else BUILT_IN:
        edition = with_house_rules(built_in(name), rules_from_options(asked.rule))
        print(f"{edition.title}: {asked.games:,} games against {asked.against}, where par is {1 / asked.players:.0%}")
        for haggler in asked.hagglers or HAGGLERS:
            share, margin, haggled, deals = match(
                edition, HAGGLERS[haggler], steady_for(edition), asked.against, asked.players, asked.games, asked.seed
            )
            line = f"wins {share:5.1%} ± {100 * margin:.1f}, haggles {haggled:.1f} deals, {deals:.1f} accepted in all"
            print(f"  {haggler:<11}{line}", flush=True)


if __name__ == "__main__":
    main()
