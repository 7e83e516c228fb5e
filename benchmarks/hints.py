"""What hints cost in CPU time, and how often they have no reason to give, at choices in games between bots."""

import argparse
import json
import random
import subprocess
import sys
import time
from typing import Any

import passgo
from passgo.analysis.coaching.hints import hint

WITHOUT_A_CLAIM = {
    "close": ("It is close:",),
    "unexplained": ("no one thing explains", "It is hard to tell"),
}


def positions(edition: str, count: int) -> list[dict[str, Any]]:
    """One choice from each game, of two to four `steady` players. A whole auction counts as one choice."""
    found, bot = [], passgo.bot("steady")
    for seed in range(count):
        game, choices, previous = passgo.new_game(edition, 2 + seed % 3, seed=seed), [], ""
        while not game.over:
            view = game.view(game.actor)
            assert view.decision is not None
            if len(view.legal_actions()) > 1 and not previous == view.decision.kind == "auction":
                choices.append(game.position())
            previous = view.decision.kind
            game.apply(bot.choose(view))
        found.append(random.Random(seed).choice(choices))
    return found


def advise(chosen: list[dict[str, Any]]) -> tuple[float, list[str]]:
    """The CPU seconds of a hint for each position, in all, and their reasons."""
    games = [passgo.from_position(position, seed=0) for position in chosen]
    began = time.process_time()
    reasons = [hint(game.view(game.actor)).reason for game in games]
    return time.process_time() - began, reasons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=100, help="in each game")
    parser.add_argument("--against", metavar="PYTHON", help="the Python of another install, to time the same hints")
    parser.add_argument("--time-input", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.time_input:
        print(advise(json.load(sys.stdin))[0])
        return
    for edition in ("millionaire", "millennials"):
        chosen = positions(edition, options.hints)
        seconds, reasons = advise(chosen)
        print(f"{edition}: {1000 * seconds / len(chosen):.0f} ms a hint")
        for name, phrases in WITHOUT_A_CLAIM.items():
            print(f"  {name}: {sum(any(p in reason for p in phrases) for reason in reasons) / len(chosen):.0%}")
        if options.against:
            command = [options.against, "-I", __file__, "--time-input"]
            other = subprocess.run(command, input=json.dumps(chosen), stdout=subprocess.PIPE, text=True, check=True)
            print(f"  {seconds / float(other.stdout):.2f} of the other install's time")


if __name__ == "__main__":
    main()
