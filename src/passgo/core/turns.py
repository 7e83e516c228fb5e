"""C2, C3 and C5: the roll, and whose turn comes next."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.debts import charge
from passgo.core.events import Facts, Throw
from passgo.core.hands import play_card, why_not_held
from passgo.core.jail import JAIL_ROLLS, LEAVE_ON_BAIL, leave_jail, send_to_jail
from passgo.core.movement import Advance, advance
from passgo.core.player import Player
from passgo.core.refusals import why_short
from passgo.core.table import Decision, Table

DOUBLES_TO_JAIL: Final = 3
# The most that cards give in a row, so that no deck can keep the others from playing.
EXTRA_TURNS: Final = 2


@final
class Roll(Decision):
    """The moment before any roll of a turn."""

    def facts(self) -> Facts:
        return {"kind": "roll"}

    def task(self, table: Table) -> str:
        return f"roll or leave {table.edition.jail_name}" if table.current.in_jail else "roll"

    def answers(self, table: Table, player: Player) -> list[Action]:
        rolls = actions.every_throw(verbs.ROLL) if table.real_board else [actions.ROLL]
        return [*rolls, actions.BAIL, actions.JAIL_FREE] if player.in_jail else rolls

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code == verbs.ROLL:
            if table.real_board:
                return None if action.number else 'On a real board, say what the dice show, as in "roll 3 4".'
            return 'This game throws its own dice: just say "roll".' if action.number else None
        if action.code not in (verbs.BAIL, verbs.JAIL_FREE):
            return self.not_now(table)
        if not player.in_jail:
            return f"{player.name} is not in {table.edition.jail_name}."
        if action.code == verbs.JAIL_FREE:
            return why_not_held(player, verbs.JAIL_FREE)
        bail = table.edition.bail
        if player.cash < bail and table.rules.bail_funds(table, player) < bail:
            return why_short(table, player, bail, "Bail")
        return None

    def answer(self, table: Table, player: Player, action: Action) -> None:
        if action.code == verbs.BAIL:
            table.push(self)
            pay_bail(table, player)
        elif action.code == verbs.JAIL_FREE:
            table.push(self)
            play_card(table, player, action)
            leave_jail(table, player, "card")
        elif player.in_jail:
            roll_in_jail(table, player, action)
        else:
            roll(table, player, action)


ROLL: Final = Roll()


@mypyc_attr(acyclic=True)
class CardThrow(Decision):
    """A throw that a card asks for. It waits only on a real board."""

    def thrower(self, table: Table) -> Player:
        return table.current

    def after(self, table: Table, total: i64, doubles: bool) -> None:
        raise NotImplementedError

    def run(self, table: Table) -> None:
        if table.real_board:
            table.ask(self, self.thrower(table))
        else:
            self.answer(table, self.thrower(table), actions.ROLL)

    def is_told(self) -> bool:
        return True

    def task(self, table: Table) -> str:
        return "throw the dice for the card"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return actions.every_throw(verbs.THROW)

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        return None if action.code == verbs.THROW else self.not_now(table)

    def answer(self, table: Table, player: Player, action: Action) -> None:
        total, doubles = throw(table, player, "card", action)
        self.after(table, total, doubles)


def throw(table: Table, player: Player, purpose: Throw, action: Action) -> tuple[i64, bool]:
    """The sum of two dice, and whether they are doubles. On a real board they are those of the action."""
    first, second = action.number, action.other
    if not table.real_board:
        first = table.chance.die()
        second = table.chance.die()
    table.log.rolled(player, first, second, purpose)
    return first + second, first == second


def roll(table: Table, player: Player, action: Action) -> None:
    distance, doubles = throw(table, player, "move", action)
    table.rolls_again = doubles
    if doubles:
        table.doubles += 1
        if table.doubles == DOUBLES_TO_JAIL:
            send_to_jail(table, player, "doubles")
            return
    advance(table, player, distance, "dice")


def roll_in_jail(table: Table, player: Player, action: Action) -> None:
    distance, doubles = throw(table, player, "jail", action)
    if doubles:
        table.push(Advance(distance))
        leave_jail(table, player, "doubles")
    elif player.jail + 1 == JAIL_ROLLS:
        table.push(Advance(distance))
        pay_bail(table, player)
    else:
        player.jail += 1
        table.log.stayed(player)


def pay_bail(table: Table, player: Player) -> None:
    table.push(LEAVE_ON_BAIL)
    charge(table, player, None, table.edition.bail, "bail")


def next_roll(table: Table) -> None:
    """All that the last roll led to is resolved."""
    if table.rolls_again:
        table.rolls_again = False
    else:
        next_turn(table)
    if not table.over and not table.depth:  # the last round may have left a count to be made
        table.ask(ROLL, table.current)


def next_turn(table: Table) -> None:
    player = table.current
    if table.plays_again:
        table.plays_again = False
        if not (player.in_jail or player.misses_turn or player.out):
            table.extra_turns += 1
            begin_turn(table, player)
            table.log.extra_turn(player)
            return
    table.extra_turns = 0
    while True:
        previous, player = player, table.next_after(player)
        if table.house_rules.round_limit and opens_round(table, previous, player):
            if table.round == table.house_rules.round_limit:
                table.rules.end_after_last_round(table)
                return
            table.round += 1
        if not player.misses_turn:
            break
        player.misses_turn = False
        table.log.missed_turn(player)
    begin_turn(table, player)


def begin_turn(table: Table, player: Player) -> None:
    for anyone in table.players:
        anyone.offers = 0
    table.current = player
    table.doubles = 0
    table.turns += 1
    table.log.turn(player, table.turns)


def opens_round(table: Table, previous: Player, player: Player) -> bool:
    """Whether play has come round to the seat that started, or past it if they are out."""
    return (player.seat - table.first) % table.count <= (previous.seat - table.first) % table.count
