"""Rewrites the stored playthroughs, after a deliberate change of behaviour. Read the diff before committing it.

PYTHONPATH=tests python tests/playthroughs/regenerate.py
"""

import json
from pathlib import Path

import passgo
from random_play import moves
from support import EDITIONS


def playthrough(edition, players, seed):
    game = passgo.new_game(edition, players, seed=seed)
    opening = [event.to_dict() for event in game.events(None)]
    lines = [{"edition": edition, "players": players, "seed": seed, "events": opening}]
    for seat, action, events in moves(game, seed, 5000):
        lines.append({"seat": seat, "action": action, "events": [event.to_dict() for event in events]})
    return [*lines, game.position()]


if __name__ == "__main__":
    for edition in EDITIONS:
        for players in (2, 3, 4):
            text = "".join(
                json.dumps(line, separators=(",", ":")) + "\n" for line in playthrough(edition, players, players)
            )
            Path(__file__).with_name(f"{edition}-{players}.jsonl").write_text(text, "utf-8", newline="\n")
