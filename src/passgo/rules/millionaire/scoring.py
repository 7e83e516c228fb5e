"""M14: the race to the goal, and who leads it."""

from __future__ import annotations

from mypy_extensions import i64

from passgo.core.board import lowest_of
from passgo.rules.millionaire.table import MillionaireTable


def end_if_over(table: MillionaireTable) -> None:
    """It runs between any two steps, so the quick test stands apart, where the C compiler can inline it."""
    if table.most_cash >= table.figures.goal or table.house_rules.net_worth or table.still_in == 1:
        end_if_won(table)


def end_if_won(table: MillionaireTable) -> None:
    for player in table.players:
        if score_with(table, player.cash, player.owns) >= table.figures.goal:
            table.finish("goal", [player.seat])
            return
    if table.still_in == 1:
        table.finish("last-player", [table.next_after(table.current).seat])


def score_with(table: MillionaireTable, cash: i64, owns: i64) -> i64:
    """What counts towards the goal, for a player with this cash and these properties."""
    return net_worth(table, cash, owns) if table.house_rules.net_worth else cash


def net_worth(table: MillionaireTable, cash: i64, owns: i64) -> i64:
    """Buying at the list price, building and mortgaging all leave it as it was."""
    worth = cash
    while owns:
        street = table.figures.street(lowest_of(owns))
        owns &= ~street.bit
        worth += street.price + table.level(street) * street.house_cost
        if table.mortgaged & street.bit:
            worth -= street.mortgage
    return worth


def leaders(table: MillionaireTable) -> list[int]:
    scores = table.scores()
    best = max([scores[player.seat] for player in table.players if not player.out])
    return [player.seat for player in table.players if not player.out and scores[player.seat] == best]
