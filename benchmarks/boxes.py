"""What the worst boxes that a server takes cost it, beside the built-in editions.

    python -m scripts.launch compiled benchmarks/boxes.py [NAME ...]

Times are of the CPU. "A move" is the slowest of a game's first 2,000, with the bot's thought and the move's words.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from pydantic_core import to_json

from passgo.analysis.simulation.trial import GAMES, play_trial
from passgo.bots.expert import PLAYOUTS
from passgo.editions.chains import MAX_CHAIN
from passgo.editions.library import built_in, carried_edition, content_of
from passgo.hosting import jobs, seating, thinking
from passgo.hosting.boxes import encoded, require_playable
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.room import Room
from passgo.hosting.showing import state
from passgo.hosting.showing.edition import describe

T = TypeVar("T")
Box = dict[str, Any]

MOVES = 2000
LIMITS = Limits()


def usual(game: str) -> Box:
    return content_of(built_in(game))


def endless(game: str, colours: int) -> Box:
    """58 cheap properties, and nobody ever wins or runs short."""
    box = usual(game) | {"name": "endless", "decks": {}}
    figures = next(iter(box["colours"].values())) | ({"rent": [1] * 6, "house": 1} if game == "millionaire" else {})
    box["colours"] = {f"c{colour}": figures for colour in range(colours)}
    box["board"] = {"0": {"kind": "go"}, "1": {"kind": "jail"}} | {
        str(at): {"name": f"Street {at}", "colour": f"c{at % colours}", "price": 10_000} for at in range(2, 60)
    }
    if game == "millionaire":
        box["money"] |= {"start": 10**8, "goal": 10**9, "salary": [1, 1, 1], "upgrade": 1, "bid_step": 1}
        box["bank"] = {"houses": 200, "hotels": 200}
    else:
        box["money"] |= {"start": 0, "salary": 0}
    return box


def chained() -> Box:
    """Nearly every roll draws as many cards in a row as a server allows, and each makes everyone pay."""
    box = endless("millionaire", 1)
    box["board"] |= {str(at): {"deck": "chance"} for at in range(2, 59)}
    paying = [{"do": do, "amount": [1]} for do in ("collect-each", "pay-each", "collect-each")]
    on = {"text": "語" * 400, "copies": MAX_CHAIN - 1, "effects": [*paying, {"do": "advance-to", "to": ["card"]}]}
    box["decks"] = {"chance": {"name": "Chance", "cards": {"on": on, "stop": {"effects": paying}}}}
    return box


def largest() -> Box:
    """Nearly 256 KB, in 800 different cards, with a card space wherever there can be one."""
    box = endless("millionaire", 1)
    box["board"] |= {str(at): {"deck": f"d{at % 8}"} for at in range(2, 59)}
    effects = [*[{"do": "pay", "amount": [1, 2, 3]}] * 3, {"do": "advance-to", "to": [0, 1, 59]}]
    cards = {f"c{card}": {"text": "x" * 140, "copies": 2, "effects": effects} for card in range(100)}
    box["decks"] = {f"d{deck}": {"name": "Deck", "cards": cards} for deck in range(8)}
    return box


BOXES: dict[str, Callable[[], Box]] = {
    "millionaire": partial(usual, "millionaire"),
    "millennials": partial(usual, "millennials"),
    "one-colour": partial(endless, "millionaire", 1),
    "pairs": partial(endless, "millionaire", 29),
    "penniless": partial(endless, "millennials", 29),
    "chained": chained,
    "largest": largest,
}


def timed(work: Callable[[], T]) -> tuple[T, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def ignore(_done: int) -> None:
    """Progress that nobody follows."""


def one_move(match: Match) -> int:
    """Plays a bot's move and puts it into words, as a server does. Gives the bytes that it stores of it."""
    move = thinking.bots_move(match.draft())
    assert move is not None
    played = match.played.apply(*move)
    state.told(match, match.version - 1, [played])
    return len(to_json(played.events))


def measure(name: str) -> dict[str, object]:
    box = json.loads(encoded(BOXES[name]() | {"title": "A box"}))
    edition, opening = timed(lambda: require_playable(carried_edition(box)))
    _, describing = timed(lambda: describe(edition))
    room = Room(seats=seating.seats_for(["Ana", *["bot:steady"] * 3], None, "ana"), host="ana")
    match = seating.set_table(edition, room, 0)
    match.room.change_seat(0, bot="steady")
    moves, snapshot = [], None
    while len(moves) < MOVES and not match.over:
        moves.append(timed(partial(one_move, match)))
        if not match.over and len(moves) <= 60 and len(match.game.legal_actions()) > 1:
            snapshot = jobs.Snapshot.of(match)
    snapshot = snapshot or jobs.Snapshot.of(match)
    seat = snapshot.game().actor or 0
    expert = snapshot._replace(bots=tuple(bot and bot._replace(level="expert") for bot in snapshot.bots))
    (own, _), trial = timed(lambda: play_trial(edition, GAMES, LIMITS.trial_seconds, ignore))
    return {
        "box, KB": len(edition.source.encode()) >> 10,
        "open, ms": round(opening * 1000),
        "describe, ms": round(describing * 1000),
        "a move, ms": round(max(seconds for _, seconds in moves) * 1000, 1),
        "stored for a move, bytes": sum(size for size, _ in moves) // len(moves),
        "hint, s": round(timed(lambda: jobs.hint_for(snapshot, seat, LIMITS.hint_seconds, ignore))[1], 2),
        "expert, s": round(timed(lambda: jobs.experts_move(expert, PLAYOUTS, LIMITS.expert_seconds, ignore))[1], 2),
        "trial, s": round(trial, 2),
        "trial, games": own.games,
    }


if __name__ == "__main__":
    measure("millennials")  # so that no box pays for the imports
    for each in sys.argv[1:] or BOXES:
        print(each, json.dumps(measure(each)), flush=True)
