"""Millionaire in a position: movers, buildings, mortgages and Fortune cards, and the steps that only it has."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field, StrictInt, StrictStr

from passgo.core import verbs
from passgo.core.board import set_of, spaces_in
from passgo.core.errors import PassgoError
from passgo.core.house_rules import HouseRules
from passgo.core.limits import MAX_MONEY
from passgo.core.notation import parse
from passgo.core.player import NOBODY
from passgo.core.refusals import why_no_player
from passgo.core.table import Step, Table
from passgo.core.text import counted
from passgo.core.turns import ROLL
from passgo.positions import facts as is_
from passgo.positions.correctable import (
    SHARED_CORRECTIONS,
    YES_OR_NO,
    Correctable,
    Value,
    keep_in,
    one_word,
    players_key,
    write_owner,
)
from passgo.positions.games.base import GameCodec, Json
from passgo.positions.orders import STOPPED_PAYMENT, Order, maybe, one
from passgo.positions.pieces import card_named, property_at, rest_of
from passgo.positions.schema import ONE_FOR_EACH_SEAT, PlayerEntry, Position, SpaceKey, Spaces
from passgo.positions.steps import (
    StepKind,
    Stored,
    check_for_sale,
    check_on_property,
    check_two_parties,
    require,
    require_no,
    seat_or_nobody,
    without_facts,
)
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.edition import HOTEL
from passgo.rules.millionaire.fortune import Veto, why_not_raid
from passgo.rules.millionaire.landing import ARRIVE, DRAW_FORTUNE, ForcedAuction
from passgo.rules.millionaire.salary import SALARY
from passgo.rules.millionaire.table import MillionaireTable, millionaire


class MillionairePlayer(PlayerEntry):
    mover: Annotated[StrictInt, Field(ge=1, le=MAX_MONEY)] = 1


class MillionairePosition(Position):
    players: Annotated[list[MillionairePlayer], ONE_FOR_EACH_SEAT]
    buildings: dict[SpaceKey, Annotated[StrictInt, Field(ge=0, le=HOTEL)]] = Field(default={})
    mortgaged: Spaces = Field(default=[])
    fortune: dict[SpaceKey, StrictStr] | None = None
    face_down: Spaces | None = None  # on a real board, the spaces that still have a Fortune card


def _check_salary(table: Table, _: Step) -> None:
    player = table.current
    require(player.mover < millionaire(table).figures.top_mover, f"{player.name} has the top mover")


def _auction(_: Table, stored: Stored) -> Auction:
    return Auction(stored["asked"], seat_or_nobody(stored["bidder"]), stored["bid"], stored["passes"])


def _check_auction(table: Table, auction: Auction) -> None:
    check_for_sale(table, auction)
    check_two_parties(table, auction.asked, auction.bidder)
    cash = 0 if auction.bidder == NOBODY else table.players[auction.bidder].cash
    require(auction.bid <= cash, "the standing bid cannot be paid")
    require((auction.bid == 0) == (auction.bidder == NOBODY), "a standing bid needs both a bidder and an amount")
    require(auction.bid % millionaire(table).figures.bid_step == 0, "the standing bid is between two steps")


def _check_veto(table: Table, veto: Veto) -> None:
    require(table.decision is ROLL, "a take or a swap is played only before a roll")
    require(veto.raid.code in (verbs.TAKE, verbs.SWAP), "only a take or a swap can be vetoed")
    require_no(why_no_player(table, veto.raider))
    require_no(why_not_raid(millionaire(table), table.players[veto.raider], veto.raid))


_STEPS = {
    "salary": without_facts(SALARY, _check_salary),
    "draw-fortune": without_facts(DRAW_FORTUNE, check_on_property, told=True),
    "arrive": without_facts(ARRIVE, check_on_property),
    "auction": StepKind(
        shape={"asked": is_.seat, "bidder": is_.seat_or_bank, "bid": is_.amount, "passes": is_.between(0, 3)},
        make=_auction,
        check=_check_auction,
    ),
    "veto": StepKind(
        shape={"raid": is_.text, "raider": is_.seat},
        make=lambda _, stored: Veto(parse(stored["raid"]), stored["raider"]),
        check=_check_veto,
        interrupts=True,
    ),
}
_LEVEL = is_.between(0, HOTEL)
_MOVER = is_.between(1, 3)
_EVENTS: dict[str, is_.Shape] = {
    "auction": {"seat": is_.seat, "space": is_.space},
    "bid": {"seat": is_.seat, "space": is_.space, "amount": is_.amount},
    "unsold": {"space": is_.space},
    "buildings": {"seat": is_.seat, "space": is_.space, "before": _LEVEL, "level": _LEVEL},
    "mover": {"seat": is_.seat, "before": _MOVER, "level": _MOVER},
    "bankrupt": {"seat": is_.seat, "creditor": is_.seat_or_bank},
}


def _write_owner(table: MillionaireTable, position: Json, space: int, owner: int | None) -> None:
    """The bank holds no mortgage, and an owned property has lost its Fortune card."""
    write_owner(table, position, space, owner)
    keep_in(position["mortgaged" if owner is None else "face_down"], space, False)


_CORRECTIONS = {
    "owner": SHARED_CORRECTIONS["owner"]._replace(write=_write_owner),
    "buildings": Correctable(
        "space",
        Value("HOUSES|hotel", one_word(hotel=HOTEL), _LEVEL, f"at most {HOTEL - 1} houses, or a hotel"),
        lambda table, space: table.level_at(space),
        lambda _, position, space, level: position["buildings"].update({str(space): level}),
    ),
    "mortgaged": Correctable(
        "space",
        YES_OR_NO,
        lambda table, space: bool(table.mortgaged >> space & 1),
        lambda _, position, space, is_so: keep_in(position["mortgaged"], space, is_so),
    ),
    "fortune": Correctable(
        "space",
        YES_OR_NO,
        lambda table, space: bool(table.face_down >> space & 1),
        lambda _, position, space, is_there: keep_in(position["face_down"], space, is_there),
    ),
    "mover": Correctable(
        "seat",
        Value("LEVEL", one_word(), _MOVER, "a mover's level, counted from 1"),
        lambda table, seat: table.players[seat].mover,
        players_key("mover"),
    ),
    "out": Correctable("seat", YES_OR_NO, lambda table, seat: table.players[seat].out, players_key("out")),
}


class MillionaireCodec(GameCodec[MillionaireTable, MillionairePosition]):
    schema = MillionairePosition
    steps = _STEPS
    events = _EVENTS
    corrections = _CORRECTIONS

    def lay(self, table: MillionaireTable, position: MillionairePosition) -> None:
        for player, entry in zip(table.players, position.players, strict=True):
            if entry.mover > table.figures.top_mover:
                raise PassgoError(f"{player.name}'s mover must be of level 1 to {table.figures.top_mover}.")
            player.mover = entry.mover
        _lay_buildings(table, position.buildings)
        _lay_mortgages(table, position.mortgaged)
        if sum(score >= table.figures.goal for score in table.scores()) > 1:
            raise PassgoError(f"Two players cannot both have reached {table.figures.money(table.figures.goal)}.")
        _lay_fortune(table, position)

    def write_in_plain_sight(self, table: MillionaireTable, position: Json) -> None:
        for entry, player in zip(position["players"], table.players, strict=True):
            entry.update(mover=player.mover, out=player.out)
        position["buildings"] = {str(number): table.level_at(number) for number in spaces_in(table.built())}
        position["mortgaged"] = spaces_in(table.mortgaged)

    def write_secrets(self, table: MillionaireTable, position: Json) -> None:
        dealt = [(number, table.fortune[number]) for number in spaces_in(table.face_down)]
        position["fortune"] = {str(number): card.id for number, card in dealt if card}

    def write_secrets_seen_by(self, table: MillionaireTable, seat: int, position: Json) -> None:
        position["fortune"] = {str(number): 1 for number in spaces_in(table.face_down)}

    def write_real_pieces(self, table: MillionaireTable, position: Json) -> None:
        position["face_down"] = spaces_in(table.face_down)

    def remembered(self, table: MillionaireTable) -> Json:
        return {"spent": [card.id for card in table.spent]}

    def orders(self, rules: HouseRules) -> list[Order]:
        orders: list[Order] = [
            # The player has passed GO, and lands once the salary is settled.
            (one("salary"), one("land")),
            # A real board is asked for a Fortune card.
            (one("draw-fortune"),),
            # A Fortune card's payments come before the property that it lay on, and its move after.
            (*STOPPED_PAYMENT, one("arrive"), maybe("move")),
        ]
        if not rules.no_auctions:
            orders.append((one("auction"), maybe("move")))
        return orders

    def kind_in_order(self, step: Step) -> str:
        """A Fortune card's auction takes the place of arriving at its property."""
        return "arrive" if isinstance(step, ForcedAuction) else super().kind_in_order(step)


def _lay_buildings(table: MillionaireTable, levels: Mapping[int, int]) -> None:
    for number, level in levels.items():
        table.set_level(table.figures.street(property_at(table, number).number), level)
    for street in table.figures.streets:
        owner = table.owner(street)
        if table.level(street) and (owner is None or not street.colour_is_within(owner.owns)):
            raise PassgoError(f"{street.name} has buildings, but no one player owns all of {street.colour}.")
        if any(table.level_at(number) < table.level(street) - 1 for number in street.group):
            raise PassgoError(f"The houses on {street.colour} are uneven.")
    if table.houses < 0 or table.hotels < 0:
        stock = f"{counted(table.figures.houses, 'house')} and {counted(table.figures.hotels, 'hotel')}"
        raise PassgoError(f"More is built than the bank's {stock}.")


def _lay_mortgages(table: MillionaireTable, numbers: Sequence[int]) -> None:
    for number in numbers:
        street = property_at(table, number)
        if table.owner(street) is None:
            raise PassgoError(f"{street.name} is mortgaged but has no owner.")
        if table.level_at(number):
            raise PassgoError(f"{street.name} is mortgaged but has buildings.")
        table.mortgaged |= street.bit


def _lay_fortune(table: MillionaireTable, position: MillionairePosition) -> None:
    pack = table.figures.fortune
    dealt = {number: card_named(table, f"{pack.id}/{id}") for number, id in (position.fortune or {}).items()}
    rest = rest_of(table, pack, list(dealt.values()))
    # What is spent is only what the players remember, so a card that was put back by hand is not refused.
    for card in [card_named(table, f"{pack.id}/{id}") for id in position.resume.spent]:
        if card in rest:
            rest.remove(card)
            table.spent.append(card)
    if position.face_down is not None:
        if not table.real_board:
            raise PassgoError('"face_down" is for a real board. Name the cards under "fortune".')
        table.face_down = set_of([property_at(table, number).number for number in position.face_down])
        return
    if position.fortune is None:
        table.rules.lay_out(table)
        return
    for number in dealt:
        table.face_down |= property_at(table, number).bit
    table.fortune = tuple(dealt.get(number) for number in range(table.figures.length))
