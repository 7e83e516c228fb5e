"""M3, M4 and M6: landing on a property."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.cards import NOT_KEPT, Card
from passgo.core.debts import charge
from passgo.core.effects import Effect, Movement
from passgo.core.events import Facts
from passgo.core.player import Player
from passgo.core.purchase import BUY
from passgo.core.table import Step, Table
from passgo.rules.millionaire.auction import open_auction
from passgo.rules.millionaire.edition import Street
from passgo.rules.millionaire.table import MillionaireTable, millionaire


def land_on_street(table: MillionaireTable, player: Player, street: Street) -> None:
    card = table.fortune[street.number] if table.face_down & street.bit else None
    if card is None:
        buy_or_pay(table, player, street)
    else:
        table.face_down &= ~street.bit
        take_fortune(table, player, card)


def take_fortune(table: MillionaireTable, player: Player, card: Card) -> None:
    """M3: cash effects, then the property, then movement. They are pushed in reverse."""
    table.log.drew(player, card)
    if card.played_by == NOT_KEPT:
        table.spent.append(card)
    else:
        player.keep(card)
    sale: Step = ARRIVE
    for effect in card.effects:
        if isinstance(effect, Movement):
            table.push(effect)
        elif isinstance(effect, ForcedAuction):
            sale = effect
    table.push(sale)
    for effect in reversed(card.effects):
        if not isinstance(effect, (Movement, ForcedAuction)):
            table.push(effect)


def buy_or_pay(table: MillionaireTable, player: Player, street: Street) -> None:
    owner = table.owner(street)
    if owner is None:
        table.push(BUY)
    elif owner is player:
        return
    elif table.mortgaged & street.bit:
        table.log.excused(player, street, "mortgaged")
    else:
        charge(table, player, owner, rent_of(table, owner, street), "rent", street.number)


def rent_of(table: MillionaireTable, owner: Player, street: Street) -> i64:
    if table.mortgaged & street.bit:
        return 0
    return street.rent(table.level(street), street.colour_is_within(owner.owns))


@final
class Arrive(Step):
    """The property itself, once its Fortune card has had its say."""

    def run(self, table: Table) -> None:
        buy_or_pay(millionaire(table), table.current, millionaire(table).figures.street(table.current.at))

    def facts(self) -> Facts:
        return {"kind": "arrive"}


ARRIVE: Final = Arrive()


@final
class ForcedAuction(Effect):
    def run(self, table: Table) -> None:
        if table.house_rules.no_auctions or table.owned & table.edition.spaces[table.current.at].bit:
            ARRIVE.run(table)
        else:
            open_auction(table, table.current)
