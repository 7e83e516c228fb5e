"""Whether a review names a bad habit that is planted in a copy of `steady`, and leaves plain `steady` alone.

python benchmarks/habits.py [--games N] [--seed N] [--edition NAME] [--only PLANT,PLANT]

Games have two, three and four players in turn, and the others are `steady`. A planted habit counts in the games in
which it changed three choices or more. Only the planted seat's habits are worked out, just as a review does it.
"""

import argparse
import statistics
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import passgo
from passgo.analysis.coaching.habits import Habits, Pattern
from passgo.analysis.coaching.judging import mistake_in
from passgo.analysis.coaching.occasions import occasions
from passgo.analysis.coaching.review import steps_of
from passgo.analysis.simulation.estimates import share
from passgo.api.game import record_of
from passgo.bots.playing import asking_order
from passgo.bots.policy import leave_jail_or_roll
from passgo.bots.roster import steady_for
from passgo.bots.variations import VARIATIONS
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.sight import Sight
from passgo.editions.library import BUILT_IN
from passgo.words.cards import KEPT
from passgo.words.habits import WAYS

FIRST_SEED = 9 * 10**9
OFTEN = 3
TRIES = 60  # games played for each that is wanted, before a rare habit is given up

# What to do in place of `steady`'s action. None leaves it undone.
Change = Callable[[Sight, Action], Action | None]


class Plant(NamedTuple):
    """`about` is what the review must name, or None where it must name nothing."""

    about: str | None
    change: Change
    games: tuple[str, ...] = tuple(BUILT_IN)


def never(*codes: int) -> Change:
    return lambda _, action: None if action.code in codes else action


def stay_in_jail(_: Sight, action: Action) -> Action:
    return actions.ROLL if action.code in (verbs.BAIL, verbs.JAIL_FREE) else action


def overbid(sight: Sight, action: Action) -> Action:
    """Opens each auction at twice the list price."""
    if sight.seat != sight.actor() or sight.decision().facts()["kind"] != "auction":
        return action
    bid = Action(verbs.BID, 2 * sight.edition.property_at(sight.turn_at()).price)
    return bid if sight.allows(bid) else action


def last_listed(*codes: int) -> Change:
    def change(sight: Sight, action: Action) -> Action:
        alike = [each for each in sight.legal_actions() if each.code == action.code] if action.code in codes else []
        return alike[-1] if alike else action

    return change


def only_in_turn(sight: Sight, action: Action) -> Action | None:
    return action if sight.seat == sight.actor() else None


MILLIONAIRE, MILLENNIALS = ("millionaire",), ("millennials",)
PLANTS = {
    "plain": Plant(None, lambda _, action: action),
    "plain-in-turn": Plant(None, only_in_turn, MILLIONAIRE),
    "never-upgrade": Plant("upgrades", VARIATIONS["never-upgrade"].instead, MILLIONAIRE),
    "never-build": Plant("building", VARIATIONS["never-build"].instead, MILLIONAIRE),
    "never-bid": Plant("auctions", never(verbs.BID), MILLIONAIRE),
    "overbid": Plant("auctions", overbid, MILLIONAIRE),
    "never-buy": Plant("buying", never(verbs.BUY)),
    "always-buy": Plant("buying", VARIATIONS["always-buy"].instead),
    "never-play-cards": Plant("cards", never(*KEPT)),
    "never-ride": Plant("rides", VARIATIONS["never-ride"].instead, MILLENNIALS),
    "ride-anywhere": Plant("rides", last_listed(verbs.RIDE), MILLENNIALS),
    "always-decline": Plant("deals", VARIATIONS["always-decline"].instead),
    "stay-in-jail": Plant("jail", stay_in_jail),
    "never-redeem": Plant("mortgages", never(verbs.REDEEM), MILLIONAIRE),
    "sell-anything": Plant("cash", last_listed(verbs.SELL, verbs.MORTGAGE)),
    "choose-anything": Plant("choices", last_listed(verbs.CHOOSE)),
}


def plain_answer(sight: Sight, undone: Action) -> Action:
    """What is left when the actor will not do as `steady` does."""
    if sight.allows(actions.PASS):
        paid = Action(verbs.RIDE, undone.number)
        return paid if undone.code == verbs.FREE_RIDE and sight.allows(paid) else actions.PASS
    answer = leave_jail_or_roll(sight)
    if answer.code != undone.code:
        return answer
    return actions.BAIL if sight.allows(actions.BAIL) else actions.ROLL


def planted_game(edition: str, change: Change, seed: int) -> tuple[passgo.Game, int]:
    """Plays a game with the change in seat 0, and counts the choices that it changed. An auction is one."""
    game = passgo.new_game(edition, 2 + seed % 3, seed=seed)
    table = record_of(game).table
    steady, changed = steady_for(table.edition), set[object]()
    sights = [table.rules.sight(table, seat) for seat in range(table.count)]

    def as_planted(seat: int, usual: Action | None) -> Action | None:
        action = change(sights[0], usual) if seat == 0 and usual is not None else usual
        if action is not usual and action != usual:
            in_auction = table.decision.facts()["kind"] == "auction"
            changed.add((table.turns, table.current.at) if in_auction else game.version)
        return action

    while (actor := game.actor) is not None:
        others = [seat for seat in asking_order(actor, table.count) if sights[seat].may_interject()]
        asides = ((seat, as_planted(seat, steady.interject(sights[seat]))) for seat in others)
        seat, action = next(((seat, aside) for seat, aside in asides if aside is not None), (actor, None))
        if action is None:
            usual = steady.choose(sights[actor])
            action = as_planted(actor, usual) or plain_answer(sights[actor], usual)
        game.apply(action, seat)
    return game, len(changed)


def games_with(edition: str, plant: Plant, games: int, first_seed: int) -> Iterator[passgo.Game]:
    played = (planted_game(edition, plant.change, seed) for seed in range(first_seed, first_seed + games * TRIES))
    return islice((game for game, changed in played if plant.about is None or changed >= OFTEN), games)


def patterns_in(game: passgo.Game) -> list[Pattern]:
    """All the ways in which seat 0 departed from `steady`."""
    habits = Habits(0)
    for occasion in occasions(steps_of(record_of(game))[0]):
        if occasion.seat == 0:
            habits.see(occasion, None if occasion.is_usual else mistake_in(occasion, f"action {occasion.version + 1}"))
    return habits.patterns()


def measure(edition: str, name: str, games: int, first_seed: int) -> str:
    plant, costs, count = PLANTS[name], [], 0
    for game in games_with(edition, plant, games, first_seed):
        habits = [each for each in patterns_in(game) if each.is_habit and plant.about in (None, WAYS[each.way].about)]
        costs += [sum(each.sure_cost for each in habits)] if habits else []
        count += 1
    if not count:
        return f"{edition:12} {name:17} never came up {OFTEN} times in {games * TRIES:,} games"
    named = share(len(costs), count)
    line = (
        f"{edition:12} {name:17} {len(costs):4} of {count:<4} {named.value:4.0%} ({named.low:.0%} to {named.high:.0%})"
    )
    return f"{line}, median cost {100 * statistics.median(costs):.1f} points" if costs else line


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--edition", choices=list(BUILT_IN))
    parser.add_argument("--only", default=",".join(PLANTS))
    given = parser.parse_args()
    for each in [given.edition] if given.edition else BUILT_IN:
        for planted in given.only.split(","):
            if each in PLANTS[planted].games:
                print(measure(each, planted, given.games, given.seed), flush=True)
