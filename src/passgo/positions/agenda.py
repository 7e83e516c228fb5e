"""Putting a stored agenda back on a table. Only one that play could have led to is taken.

`steps` has the kinds of step and `orders` the ways in which they can follow one another. Each game adds to both.
"""

from collections.abc import Sequence

from passgo.core import play
from passgo.core.table import Step, Table
from passgo.positions.facts import check_facts
from passgo.positions.games import codec_for
from passgo.positions.orders import AFTER_A_CORRECTION, SHARED_ORDERS, fits
from passgo.positions.steps import SHARED_STEPS, StepKind, Stored, require


def restore_agenda(table: Table, agenda: Sequence[Stored]) -> None:
    """Checks the steps and runs the table up to its decision. The first step is the one that is waiting."""
    known = SHARED_STEPS | codec_for(table.edition).steps
    shapes = {name: kind.shape for name, kind in known.items()}
    for stored in agenda:
        check_facts(stored, shapes, table, "A step of the agenda")
        require(table.real_board or not known[stored["kind"]].told, "only a real board is asked what happened")
    steps = [known[stored["kind"]].make(table, stored) for stored in agenda]
    interruption = steps.pop(0) if steps and known[agenda[0]["kind"]].interrupts else None

    kinds = [codec_for(table.edition).kind_in_order(step) for step in steps]
    if not (table.real_board and any(fits(order, kinds) for order in AFTER_A_CORRECTION)):
        _check_order(table, kinds)
    _check_jail(table, kinds)
    for step, kind in reversed(list(zip(steps, kinds, strict=True))):
        _push_checked(table, step, known.get(kind))
    play.settle(table)

    if interruption is not None and not table.over:
        table.push(table.decision)
        _push_checked(table, interruption, known[agenda[0]["kind"]])
        play.settle(table)


def _push_checked(table: Table, step: Step, kind: StepKind | None) -> None:
    if kind is not None and kind.check is not None:
        kind.check(table, step)
    table.push(step)


def _check_order(table: Table, kinds: list[str]) -> None:
    orders = [*SHARED_ORDERS, *codec_for(table.edition).orders(table.house_rules)]
    require(any(fits(order, kinds) for order in orders), "its steps cannot follow one another")


def _check_jail(table: Table, kinds: list[str]) -> None:
    """A player in Jail is either about to roll or paying to leave."""
    player = table.current
    if "leave-jail" in kinds:
        require(player.in_jail, f"{player.name} is not in Jail")
    elif kinds and not {"roll", "count"} & {*kinds}:
        require(not player.in_jail, f"{player.name} is in Jail")
