"""Card effects on the drawer's properties: money for each, losing one and swapping one."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import Property, size_of, spaces_in
from passgo.core.debts import charge
from passgo.core.effects import Effect
from passgo.core.events import Facts
from passgo.core.player import Player
from passgo.core.refusals import why_no_property, why_not_theirs
from passgo.core.table import NOWHERE, Decision, Table


@final
class CollectPerProperty(Effect):
    def run(self, table: Table) -> None:
        player = table.current
        if player.owns:
            table.transfer(None, player, self.amount(player) * size_of(player.owns), "card")
        else:
            table.log.no_effect(player, "no-property")


@final
class PayPerProperty(Effect):
    def run(self, table: Table) -> None:
        player = table.current
        if player.owns:
            charge(table, player, None, self.amount(player) * size_of(player.owns), "card")
        else:
            table.log.no_effect(player, "no-property")


@final
class LoseProperty(Effect):
    def run(self, table: Table) -> None:
        spaces = [table.edition.property_at(number) for number in spaces_in(own_movable(table))]
        if self.terms.deed == "chosen" or not spaces:
            table.push(CHOOSE_LOSS)
            return
        spaces.sort(key=lambda space: space.price)
        lose(table, spaces[0 if self.terms.deed == "cheapest" else -1])


@final
class SwapProperty(Effect):
    def run(self, table: Table) -> None:
        table.push(ChooseSwap(NOWHERE))


def own_movable(table: Table) -> i64:
    return table.current.owns & table.rules.movable(table)


def others_movable(table: Table) -> i64:
    return ~table.current.owns & table.rules.movable(table)


def lose(table: Table, space: Property) -> None:
    table.hand_over(space, None, "card")
    table.rules.after_loss(table, space)


def has_one_to_give(table: Table) -> bool:
    """Whether the drawer has a property that a card can move. If not, it logs why."""
    if own_movable(table):
        return True
    table.log.no_effect(table.current, "all-built" if table.current.owns else "no-property")
    return False


class ChooseProperty(Decision):
    """A property that a card moves. A deal may be made while it waits, so it looks again each time that it runs."""

    def choices(self, table: Table) -> i64:
        """The set of spaces to choose from."""
        return own_movable(table)

    def answers(self, table: Table, player: Player) -> list[Action]:
        return [actions.CHOOSE[number] for number in spaces_in(self.choices(table))]

    def why_not_whose(self, table: Table, player: Player, number: i64) -> str | None:
        return why_not_theirs(table, player, number)

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.CHOOSE:
            return self.not_now(table)
        refusal = self.why_not_whose(table, player, action.number)
        if refusal is not None:
            return refusal
        space = table.edition.property_at(action.number)
        if self.choices(table) & space.bit:
            return None
        return f"There are buildings on {space.colour}, so the card cannot move {space.name}."


@final
class ChooseLoss(ChooseProperty):
    """One of the drawer's properties, to go back to the bank."""

    def run(self, table: Table) -> None:
        if has_one_to_give(table):
            table.ask(self, table.current)

    def facts(self) -> Facts:
        return {"kind": "choose-loss"}

    def task(self, table: Table) -> str:
        return "choose a property to give back to the bank"

    def answer(self, table: Table, player: Player, action: Action) -> None:
        lose(table, table.edition.property_at(action.number))


CHOOSE_LOSS: Final = ChooseLoss()


@final
class ChooseSwap(ChooseProperty):
    """The drawer's property to give while `given` is NOWHERE, and then the opponent's to take for it."""

    def __init__(self, given: i64) -> None:
        self.given: Final = given

    def run(self, table: Table) -> None:
        if not has_one_to_give(table):
            return
        if not others_movable(table):
            table.log.no_effect(table.current, "no-swap")
        elif self.given == NOWHERE or own_movable(table) >> self.given & 1:
            table.ask(self, table.current)
        else:
            table.push(ChooseSwap(NOWHERE))

    def facts(self) -> Facts:
        return {"kind": "choose-swap", "given": None if self.given == NOWHERE else self.given}

    def task(self, table: Table) -> str:
        if self.given == NOWHERE:
            return "choose a property to give in a swap"
        return f"choose a property to take for {table.edition.spaces[self.given].name}"

    def choices(self, table: Table) -> i64:
        return own_movable(table) if self.given == NOWHERE else others_movable(table)

    def why_not_whose(self, table: Table, player: Player, number: i64) -> str | None:
        if self.given == NOWHERE:
            return why_not_theirs(table, player, number)
        refusal = why_no_property(table, number)
        if refusal is None and not (table.owned & ~player.owns) >> number & 1:
            return f"{table.edition.spaces[number].name} does not belong to an opponent."
        return refusal

    def answer(self, table: Table, player: Player, action: Action) -> None:
        if self.given == NOWHERE:
            table.push(ChooseSwap(action.number))
            return
        taken = table.edition.property_at(action.number)
        table.hand_over(table.edition.property_at(self.given), table.owner(taken), "swap")
        table.hand_over(taken, player, "swap")
