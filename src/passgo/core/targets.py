"""Card effects that are aimed at one opponent, and the decision that picks who."""

from __future__ import annotations

from typing import Final, final

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.effects import Effect, Movement
from passgo.core.events import Facts
from passgo.core.movement import place
from passgo.core.player import Player
from passgo.core.refusals import why_no_opponent
from passgo.core.table import Decision, Table


class Aim:
    """What an effect does to the opponent that it is aimed at. It has no state of its own."""

    def task(self) -> str:
        """Completes "Ana has to ..."."""
        raise NotImplementedError

    def why_not(self, table: Table, opponent: Player) -> str | None:
        """Why it cannot be done to this opponent. It may depend only on what everyone can see."""
        return None

    def carry_out(self, table: Table, effect: Effect, opponent: Player) -> None:
        raise NotImplementedError


def aim_at_opponent(table: Table, effect: Effect) -> None:
    """Finds the opponent that the card names, or has the drawer choose one."""
    aim, who = aim_of(effect), effect.terms.who
    if who == "chosen":
        table.push(ChooseOpponent(effect))
        return
    opponent = table.opponents(table.current)[0 if who == "left" else -1]
    if aim.why_not(table, opponent) is None:
        aim.carry_out(table, effect, opponent)
    else:
        table.log.no_effect(table.current, "no-opponent")


def aim_of(effect: Effect) -> Aim:
    aim = effect.aim()
    assert aim is not None
    return aim


@final
class ChooseOpponent(Decision):
    """The opponent that an effect is aimed at. It is skipped if there is none that it could touch."""

    def __init__(self, effect: Effect) -> None:
        self.effect: Final = effect
        self.aim: Final = aim_of(effect)

    def run(self, table: Table) -> None:
        for opponent in table.opponents(table.current):
            if self.aim.why_not(table, opponent) is None:
                table.ask(self, table.current)
                return
        table.log.no_effect(table.current, "no-opponent")

    def facts(self) -> Facts:
        return {**self.effect.facts(), "kind": "choose-opponent"}

    def task(self, table: Table) -> str:
        return self.aim.task()

    def answers(self, table: Table, player: Player) -> list[Action]:
        return list(actions.CHOOSE[: table.count])

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.CHOOSE:
            return self.not_now(table)
        refusal = why_no_opponent(table, player, action.number)
        return refusal or self.aim.why_not(table, table.players[action.number])

    def answer(self, table: Table, player: Player, action: Action) -> None:
        self.aim.carry_out(table, self.effect, table.players[action.number])


@final
class Swapping(Aim):
    def task(self) -> str:
        return "choose who to swap places with"

    def why_not(self, table: Table, opponent: Player) -> str | None:
        if opponent.in_jail:
            return f"{opponent.name} is in {table.edition.jail_name}, and cannot swap places."
        return f"{opponent.name} is on the same space." if opponent.at == table.current.at else None

    def carry_out(self, table: Table, effect: Effect, opponent: Player) -> None:
        here = table.current.at
        place(table, table.current, opponent.at, "swap")
        place(table, opponent, here, "swap")


@final
class SwapPlaces(Movement):
    """Neither player passes GO or lands, so one swap can never lead to another."""

    def aim(self) -> Aim | None:
        return Swapping()

    def run(self, table: Table) -> None:
        aim_at_opponent(table, self)
