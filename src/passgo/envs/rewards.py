"""What a step is worth to a seat."""

from collections.abc import Callable

from passgo.api.game import Game, record_of

Reward = Callable[[Game, Game, int], float]


def result(before: Game, after: Game, seat: int) -> float:
    """The default reward: 0 until the seat's game ends, then 1 for a win and -1 / opponents for a loss.

    A shared win lies in between, so that the results of a game always add up to 0.
    """
    table = record_of(after).table
    if not (table.over or table.players[seat].out):
        return 0.0
    share = 1 / len(table.winners) if seat in table.winners else 0
    players: int = table.count
    return (share * players - 1) / (players - 1)
