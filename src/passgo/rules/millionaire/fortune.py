"""Fortune cards: dealing them, and playing the ones that are kept."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.cards import Card
from passgo.core.events import Facts
from passgo.core.hands import play_card
from passgo.core.player import Player
from passgo.core.refusals import why_no_property, why_not_theirs
from passgo.core.table import Decision, Table
from passgo.rules.millionaire.buildings import rebuild, why_no_room
from passgo.rules.millionaire.edition import MAX_HOUSES, Street
from passgo.rules.millionaire.table import MillionaireTable


def deal_fortune(table: MillionaireTable, cards: list[Card], spaces: i64) -> None:
    """One of the cards on each of the spaces, while they last."""
    table.chance.shuffle(cards)
    dealt: list[Card | None] = [None] * table.figures.length
    table.face_down = 0
    left = len(cards)
    for street in table.figures.streets:
        if left and spaces & street.bit:
            left -= 1
            dealt[street.number] = cards[left]
            table.face_down |= street.bit
    table.fortune = tuple(dealt)


def unseen_fortune(table: MillionaireTable) -> list[Card]:
    return table.figures.fortune.without(table.held_cards() + table.spent)


def why_no_free_house(table: MillionaireTable, player: Player, street: Street) -> str | None:
    refusal = why_no_room(table, player, street)
    if refusal is None and table.level(street) == MAX_HOUSES:
        return f"The card gives a house, not a hotel, and {street.name} has four houses."
    return refusal


def free_house(table: MillionaireTable, player: Player, action: Action) -> None:
    street = table.figures.street(action.number)
    play_card(table, player, action)
    rebuild(table, player, street, table.level(street) + 1)


def target_of(raid: Action) -> i64:
    """A raid is a take or a swap, and this is the opponent's property in it."""
    return raid.other if raid.code == verbs.SWAP else raid.number


def why_not_raid(table: MillionaireTable, player: Player, raid: Action) -> str | None:
    if raid.code == verbs.SWAP:
        refusal = why_not_theirs(table, player, raid.number) or why_protected(table, player, raid.number)
        if refusal is not None:
            return refusal
    refusal = why_no_property(table, target_of(raid))
    if refusal is not None:
        return refusal
    street = table.figures.street(target_of(raid))
    victim = table.owner(street)
    if victim is None or victim is player:
        return f"{street.name} does not belong to an opponent."
    return why_protected(table, victim, street.number)


def why_protected(table: MillionaireTable, owner: Player, number: i64) -> str | None:
    street = table.figures.street(number)
    if street.colour_is_within(owner.owns):
        return f"{street.name} is part of {owner.name}'s whole {street.colour} colour, which the card cannot break up."
    return None


def start_raid(table: Table, player: Player, raid: Action) -> None:
    play_card(table, player, raid)
    table.push(Veto(raid, player.seat))


@final
class Veto(Decision):
    """A take or swap has been spent. It waits only if its victim holds a veto."""

    def __init__(self, raid: Action, raider: i64) -> None:
        self.raid: Final = raid
        self.raider: Final = raider

    def run(self, table: Table) -> None:
        victim = table.owner(table.edition.spaces[target_of(self.raid)])
        assert victim is not None
        if victim.holds(verbs.VETO):
            table.ask(self, victim)
        else:
            self.carry_out(table, victim)

    def facts(self) -> Facts:
        return {"kind": "veto", "raid": str(self.raid), "raider": self.raider}

    def task(self, table: Table) -> str:
        return "play their veto or pass"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return [actions.VETO, actions.PASS]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        return None if action.code in (verbs.VETO, verbs.PASS) else self.not_now(table)

    def answer(self, table: Table, player: Player, action: Action) -> None:
        if action.code == verbs.VETO:
            play_card(table, player, action)
        else:
            table.log.passed(player, "veto", target_of(self.raid))
            self.carry_out(table, player)

    def carry_out(self, table: Table, victim: Player) -> None:
        raider, edition = table.players[self.raider], table.edition
        if self.raid.code == verbs.SWAP:
            table.hand_over(edition.property_at(self.raid.number), victim, "swap")
            table.hand_over(edition.property_at(self.raid.other), raider, "swap")
        else:
            table.hand_over(edition.property_at(self.raid.number), raider, "take")
