"""How often a game of four people over days waits for one of them. `steady` makes their choices.

A wait is the move passing to another person. An auction is one wait, because all its bidders are asked at once.
"""

import argparse
import statistics

import passgo
from passgo.api.game import record_of
from passgo.editions.library import BUILT_IN
from passgo.hosting import acting, answers, seating
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.room import Room

PLAYERS = 4
LIMITS = Limits()


def waits_in_a_game(edition: str, seed: int) -> int:
    game, people = passgo.new_game(edition, PLAYERS, seed=seed), passgo.bot("steady", seed=seed)
    record = record_of(game)
    match = Match("", record.table.edition, Room(seats=seating.seats_of(record, ""), host="", over_days=True), record)
    waits, at_hand = 0, set[int]()  # those who have already come to the game for the decision in hand
    while (actor := game.actor) is not None:
        awaited = set(answers.waiting_for(match))
        if not awaited <= at_hand:
            waits, at_hand = waits + 1, awaited
        if answers.in_auction(match) and awaited:
            for seat in awaited:
                answers.set_bid_limit(match, seat, limit_of(game, seat, people))
            at_hand = set()
        elif answers.has_bid_limit(match):
            acting.play(match, actor, answers.bid_within_limit(match), 0, LIMITS)
        else:
            action = answers.forced_answer(match, actor) or people.choose(game.view(actor))
            acting.play(match, actor, action, 0, LIMITS)
    return waits


def limit_of(game: passgo.Game, seat: int, people: passgo.Bot) -> int:
    """The highest bid that the seat makes when this auction is bid out by hand."""
    trial, highest = game.clone(), 0
    while (decision := trial.view(None).decision) and decision.kind == "auction":
        action = passgo.Action.parse(str(people.choose(trial.view(decision.seat))))
        if decision.seat == seat and action.verb == "bid":
            highest = action.number
        if any(event.kind in ("deed", "unsold") for event in trial.apply(action)):
            break
    return highest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for edition in BUILT_IN:
        waits = [waits_in_a_game(edition, seed) for seed in range(games)]
        ninth_decile = statistics.quantiles(waits, n=10)[-1]
        print(f"{edition}: median {statistics.median(waits):g} waits, and nine games in ten at most {ninth_decile:g}")


if __name__ == "__main__":
    main()
