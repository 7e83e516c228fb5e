"""Putting a stored agenda back on a table. Only one that play could have led to is taken."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from passgo.core import play, verbs
from passgo.core.board import CardSpace, Property
from passgo.core.choices import CHOOSE_SPACE, ChoosePlayer
from passgo.core.deals import Deal, is_party, why_not_terms
from passgo.core.debts import Debt, Payment
from passgo.core.effects import Effect, Movement
from passgo.core.errors import PassgoError
from passgo.core.events import Reason
from passgo.core.jail import LEAVE_ON_BAIL
from passgo.core.movement import LAND, Advance
from passgo.core.notation import parse
from passgo.core.player import NOBODY
from passgo.core.purchase import BUY
from passgo.core.refusals import why_no_player
from passgo.core.table import NOWHERE, Step, Table
from passgo.core.turns import ROLL
from passgo.positions import facts as is_
from passgo.rules.millennials.bike_share import RIDE
from passgo.rules.millennials.chips import VisitChips
from passgo.rules.millennials.edition import BIKE_SHARE
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.fortune import Veto, why_not_raid
from passgo.rules.millionaire.landing import ARRIVE, ForcedAuction
from passgo.rules.millionaire.salary import SALARY
from passgo.rules.millionaire.table import MillionaireTable, millionaire

Stored = Mapping[str, Any]

_PLAIN: dict[str, Step] = {
    str(step.facts()["kind"]): step for step in (ROLL, BUY, SALARY, RIDE, CHOOSE_SPACE, LAND, ARRIVE, LEAVE_ON_BAIL)
}
_SHAPES: dict[str, is_.Shape] = {
    **{kind: {} for kind in _PLAIN},
    "advance": {"distance": is_.between(2, 12)},
    "auction": {"asked": is_.seat, "bidder": is_.seat_or_bank, "bid": is_.amount, "passes": is_.between(0, 3)},
    "choose-player": {"amount": is_.amount, "paying": is_.flag},
    "deal": {"offer": is_.text, "proposer": is_.seat, "asked": is_.seat},
    "debt": {
        "debtor": is_.seat,
        "creditor": is_.seat_or_bank,
        "amount": is_.amount,
        "reason": is_.one_of(Reason),
        "space": is_.optional(is_.space),
    },
    "effect": {"card": is_.card, "index": is_.amount},
    "payment": {"payer": is_.seat, "payee": is_.seat, "amount": is_.amount},
    "veto": {"raid": is_.text, "raider": is_.seat},
    "visit-chips": {"owner": is_.seat},
}
_ONLY_IN = {"millionaire": {"salary", "auction", "veto", "arrive"}, "millennials": {"ride"}}

# Every agenda that play can leave, from the decision down. "move" is a card's movement effect.
_ORDER = re.compile(
    r"(deal |veto )?roll |(deal )?("
    r"debt leave-jail (roll |advance )|debt visit-chips |salary land |ride |choose-space |(buy |auction )(move )?"
    r"|(debt |choose-player )(payment )*(effect )*(arrive )?(move )?)"
)


def restore_agenda(table: Table, agenda: Sequence[Stored]) -> None:
    for stored in agenda:
        is_.check_facts(stored, _SHAPES, table, "A step of the agenda")
    steps = [_step(table, stored) for stored in agenda]
    kinds = [_kind(step) for step in steps]
    in_order = _ORDER.fullmatch("".join(f"{kind} " for kind in kinds))
    _require(bool(in_order) and _foreign_steps(table).isdisjoint(kinds), "its steps cannot follow one another")
    _check_place(table, set(kinds))
    interruption = steps.pop(0) if isinstance(steps[0], Deal | Veto) else None
    for step in reversed(steps):
        _check_parties(table, step)
        table.push(step)
    play.settle(table)
    if interruption is not None and not table.over:
        _check_interruption(table, interruption)
        table.push(table.decision)
        table.push(interruption)
        play.settle(table)


def _foreign_steps(table: Table) -> set[str]:
    """Those that this game, with its house rules, never takes."""
    foreign = {kind for game, own in _ONLY_IN.items() if game != table.edition.game for kind in own}
    if table.house_rules.no_auctions:
        foreign.add("auction")
    if not table.house_rules.sell_to_visit:
        foreign.add("visit-chips")
    return foreign


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise PassgoError(f"The agenda does not fit: {otherwise}.")


def _or(value: int | None, missing: int) -> int:
    return missing if value is None else value


def _step(table: Table, f: Stored) -> Step:
    makers: dict[str, Callable[[], Step]] = {
        "advance": lambda: Advance(f["distance"]),
        "auction": lambda: Auction(f["asked"], _or(f["bidder"], NOBODY), f["bid"], f["passes"]),
        "choose-player": lambda: ChoosePlayer(f["amount"], f["paying"]),
        "deal": lambda: Deal(parse(f["offer"]), f["proposer"], f["asked"]),
        "debt": lambda: Debt(
            f["debtor"], _or(f["creditor"], NOBODY), f["amount"], f["reason"], _or(f["space"], NOWHERE)
        ),
        "effect": lambda: _effect(table, f["card"], f["index"]),
        "payment": lambda: Payment(f["payer"], f["payee"], f["amount"]),
        "veto": lambda: Veto(parse(f["raid"]), f["raider"]),
        "visit-chips": lambda: VisitChips(f["owner"]),
    }
    return _PLAIN.get(f["kind"]) or makers[f["kind"]]()


def _effect(table: Table, name: str, index: int) -> Effect:
    card = table.edition.card(name)
    effects = card.effects if card else ()
    _require(index < len(effects), f"{name} has no such effect")
    return effects[index]


def _kind(step: Step) -> str:
    if isinstance(step, Movement):
        return "move"
    return "arrive" if isinstance(step, ForcedAuction) else str(step.facts()["kind"])


def _check_place(table: Table, kinds: set[str]) -> None:
    player = table.current
    here = table.edition.spaces[player.at]
    if kinds & {"buy", "auction", "arrive"}:
        _require(isinstance(here, Property), f"{player.name} is not on a property")
    if kinds & {"buy", "auction"}:
        _require(table.owner(here) is None, f"{here.name} has an owner")
    if "choose-space" in kinds:
        _require(isinstance(here, CardSpace | Property), f"no card is drawn on {here.name}")
    if "ride" in kinds:
        _require(here.kind == BIKE_SHARE, f"{player.name} is not at a Bike Share")
    if "salary" in kinds:
        _require(player.mover < millionaire(table).figures.top_mover, f"{player.name} has the top mover")
    if "leave-jail" in kinds:
        _require(player.in_jail, f"{player.name} is not in Jail")
    elif "roll" not in kinds:
        _require(not player.in_jail, f"{player.name} is in Jail")


def _check_parties(table: Table, step: Step) -> None:
    if isinstance(step, Debt):
        _check_pair(table, step.debtor, step.creditor)
    elif isinstance(step, Payment):
        _require(step.payer != step.payee, "a player is paying themselves")
    elif isinstance(step, VisitChips):
        _check_pair(table, table.current.seat, step.owner)
    elif isinstance(step, Auction):
        _check_pair(table, step.asked, step.bidder)
        cash = 0 if step.bidder == NOBODY else table.players[step.bidder].cash
        _require(step.bid <= cash, "the standing bid cannot be paid")
        _require((step.bid == 0) == (step.bidder == NOBODY), "a standing bid needs both a bidder and an amount")
        _require(step.bid % millionaire(table).figures.bid_step == 0, "the standing bid is between two steps")


def _check_pair(table: Table, seat: int, other: int) -> None:
    _require(seat != other, "a player is on both sides of a step")
    for party in {seat, other} - {NOBODY}:
        _refuse(why_no_player(table, party))


def _check_interruption(table: Table, step: Step) -> None:
    if isinstance(step, Deal):
        _check_pair(table, step.proposer, step.asked)
        _require(is_party(step.offer, step.asked), "the player asked is no party to the offer")
        proposer = table.players[step.proposer]
        _refuse(table.rules.why_no_deals(table, proposer) or why_not_terms(table, proposer, step.offer))
    elif isinstance(step, Veto) and isinstance(table, MillionaireTable):
        _require(step.raid.code in (verbs.TAKE, verbs.SWAP), "only a take or a swap can be vetoed")
        _refuse(why_no_player(table, step.raider) or why_not_raid(table, table.players[step.raider], step.raid))


def _refuse(refusal: str | None) -> None:
    _require(refusal is None, str(refusal).rstrip("."))
