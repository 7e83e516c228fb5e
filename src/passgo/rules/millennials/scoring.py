"""L9 and L10: the end, and who has won."""

from __future__ import annotations

from mypy_extensions import i64

from passgo.core.events import Ending
from passgo.core.player import Player
from passgo.rules.millennials.chips import take_chip
from passgo.rules.millennials.table import MillennialsTable


def end_if_over(table: MillennialsTable) -> None:
    if table.owned == table.figures.all_properties:
        end(table, "all-owned")
    elif not table.chips_left:
        end(table, "last-chip")


def end(table: MillennialsTable, ending: Ending) -> None:
    for player in [table.current, *table.opponents(table.current)]:
        if player.in_jail:
            take_chip(table, player)
    table.finish(ending, leaders(table))


def experience(table: MillennialsTable, player: Player) -> i64:
    return sum(table.hands[player.seat]) + table.figures.experience_of(player.owns)


def leaders(table: MillennialsTable) -> list[int]:
    standings = [(experience(table, player), player.cash) for player in table.players]
    best = max(standings)
    return [seat for seat, standing in enumerate(standings) if standing == best]
