"""Trains the estimate of win chances for a built-in edition, and writes its weights into the source.

It needs NumPy, and the compiled engine unless you have hours.
"""

import argparse
import json
import sys
from pathlib import Path

from scripts.train.games import SelfPlay
from scripts.train.learning import LESSON, RATE, contents, train
from scripts.train.model import from_whole_numbers

from passgo.editions.library import BUILT_IN, built_in

LEARNED = Path(__file__).parents[2] / "src/passgo/bots/learned"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.train", description=__doc__)
    parser.add_argument("edition", choices=BUILT_IN)
    parser.add_argument("--lessons", type=int, default=300, help=f"of {LESSON:,} positions each (default: 300)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rate", type=float, default=RATE, help=f"the first learning rate (default: {RATE})")
    parser.add_argument("--resume", action="store_true", help="start from the weights that the file holds")
    parser.add_argument("--out", type=Path, help="the file to write (default: the one that passgo reads)")
    return parser.parse_args()


def main() -> None:
    given = arguments()
    out = given.out or LEARNED / f"{given.edition}.json"
    play = SelfPlay(built_in(given.edition), given.seed)
    weights = from_whole_numbers(json.loads(out.read_text("utf-8"))["weights"]) if given.resume else None

    def report(lesson: int, loss: float) -> None:
        if lesson % 20 == 0 or lesson == given.lessons:
            print(f"Lesson {lesson}: {play.games:,} games, mean squared error {loss:.5f}", file=sys.stderr)

    weights = train(play, given.lessons, given.seed, report, weights, given.rate)
    out.write_text(json.dumps(contents(play.plain, weights), separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
