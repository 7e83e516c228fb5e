"""M3, M4 and M6: landing on a property."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core.cards import NOT_KEPT, Card, Pack
from passgo.core.debts import charge
from passgo.core.effects import Effect, Movement
from passgo.core.events import Facts
from passgo.core.hands import Draw
from passgo.core.player import Player
from passgo.core.purchase import BUY
from passgo.core.table import Step, Table
from passgo.rules.millionaire.auction import open_auction
from passgo.rules.millionaire.edition import Street
from passgo.rules.millionaire.fortune import unseen_fortune
from passgo.rules.millionaire.table import MillionaireTable, millionaire


def land_on_street(table: MillionaireTable, player: Player, street: Street) -> None:
    if not table.face_down & street.bit:
        buy_or_pay(table, player, street)
    elif not table.real_board:
        take_fortune(table, player, cast(Card, table.fortune[street.number]))
    elif DRAW_FORTUNE.cards(table):
        table.ask(DRAW_FORTUNE, player)
    else:  # every card of it is in someone's hand
        buy_or_pay(table, player, street)


@final
class DrawFortune(Draw):
    """The card that lies on the property that the current player stands on."""

    def run(self, table: Table) -> None:
        land_on_street(millionaire(table), table.current, millionaire(table).figures.street(table.current.at))

    def facts(self) -> Facts:
        return {"kind": "draw-fortune"}

    def pack(self, table: Table) -> Pack:
        return millionaire(table).figures.fortune

    def take(self, table: Table, player: Player, card: Card) -> None:
        pieces = millionaire(table)
        if card not in unseen_fortune(pieces):  # the real box has more of them than ours
            pieces.spent.remove(card)
        take_fortune(pieces, player, card)


DRAW_FORTUNE: Final = DrawFortune()


def take_fortune(table: MillionaireTable, player: Player, card: Card) -> None:
    """M3: cash effects, then the property, then movement. They are pushed in reverse."""
    table.face_down &= ~(1 << player.at)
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
