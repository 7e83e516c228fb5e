"""Policies playing a table by themselves. This loop is what simulations and playouts spend their time in."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.bots.policy import Policy
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.core.turns import ROLL


@final
@mypyc_attr(acyclic=True)
class SeatedPolicy:
    """A policy with its window on the table."""

    def __init__(self, policy: Policy, sight: Sight) -> None:
        self.policy: Final = policy
        self.sight: Final = sight


def seated(table: Table, policies: list[Policy]) -> list[SeatedPolicy]:
    return [SeatedPolicy(policy, table.rules.sight(table, seat)) for seat, policy in enumerate(policies)]


def asking_order(roller: i64, count: i64) -> list[int]:
    """The seats that may act before a roll, in the order in which they are asked: round the table from the roller."""
    return [(roller + step) % count for step in range(1, count)]


def play_on(table: Table, policies: list[Policy], max_turns: i64, max_actions: i64) -> i64:
    """Plays to the end or to a limit, and gives the number of actions."""
    seats = seated(table, policies)
    anyone_interjects = any(policy.interjects for policy in policies)
    asked_before = [interjectors(seats, roller) for roller in range(len(seats))] if anyone_interjects else []
    played: i64 = 0
    while not table.over and table.turns <= max_turns and played < max_actions:
        played += 1
        if anyone_interjects and table.decision is ROLL and interjected(table, asked_before[table.actor]):
            continue
        seat = seats[table.actor]
        play.apply(table, table.actor, seat.policy.choose(seat.sight))
    return played


def interjectors(seats: list[SeatedPolicy], roller: i64) -> list[SeatedPolicy]:
    """Those who are worth asking before this seat rolls."""
    return [seats[other] for other in asking_order(roller, len(seats)) if seats[other].policy.interjects]


def interjected(table: Table, others: list[SeatedPolicy]) -> bool:
    """Asks them in turn, until one of them acts."""
    for seat in others:
        if not seat.sight.i_am_out():
            action: Action | None = seat.policy.interject(seat.sight)
            if action is not None:
                play.apply(table, seat.sight.seat, action)
                return True
    return False
