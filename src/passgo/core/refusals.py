"""Checks that many rules share. Each gives its reason in a player's words, or None."""

from __future__ import annotations

from mypy_extensions import i64

from passgo.core.actions import Action
from passgo.core.board import Property
from passgo.core.player import Player
from passgo.core.table import Table


def why_no_space(table: Table, number: i64) -> str | None:
    last = table.edition.length - 1
    return None if 0 <= number <= last else f"There is no space {number}: they run from 0 to {last}."


def why_no_property(table: Table, number: i64) -> str | None:
    refusal = why_no_space(table, number)
    if refusal is None and not isinstance(table.edition.spaces[number], Property):
        return f"Nobody can own {table.edition.spaces[number].name}."
    return refusal


def why_not_theirs(table: Table, player: Player, number: i64) -> str | None:
    if 0 <= number < table.edition.length and (player.owns >> number) & 1:
        return None
    return why_no_property(table, number) or f"{player.name} does not own {table.edition.spaces[number].name}."


def why_no_player(table: Table, seat: i64) -> str | None:
    if not 0 <= seat < table.count:
        return f"There is no seat {seat}: they run from 0 to {table.count - 1}."
    return f"{table.players[seat].name} is out of the game." if table.players[seat].out else None


def why_no_opponent(table: Table, player: Player, seat: i64) -> str | None:
    return f"{player.name} has to choose an opponent." if seat == player.seat else why_no_player(table, seat)


def why_not_elsewhere(table: Table, player: Player, number: i64) -> str | None:
    if number == player.at:
        return f"{player.name} is on {table.edition.spaces[number].name} already: pick another space."
    return why_no_space(table, number)


def why_no_real_board(action: Action) -> str:
    return f'"{action.verb}" is only for a game on a real board.'


def why_short(table: Table, player: Player, cost: i64, what: str) -> str:
    money = table.edition.money
    return f"{what} costs {money(cost)}, and {player.name} has {money(player.cash)}."
