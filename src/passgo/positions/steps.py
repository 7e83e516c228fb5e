"""The kinds of step that an agenda can hold in any game: how each is stored, made again and checked."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, cast

from passgo.core.board import CardSpace, Property, Space
from passgo.core.choices import CHOOSE_SPACE, ChoosePlayer
from passgo.core.contests import Contest, ContestThrow
from passgo.core.deals import Deal, is_party, why_not_terms
from passgo.core.debts import Debt, Payment
from passgo.core.effects import Effect, Gamble, GambleThrow
from passgo.core.errors import PassgoError
from passgo.core.events import Reason
from passgo.core.hands import DRAW
from passgo.core.jail import LEAVE_ON_BAIL
from passgo.core.movement import LAND, Advance
from passgo.core.notation import parse
from passgo.core.player import NOBODY
from passgo.core.property_effects import CHOOSE_LOSS, ChooseSwap
from passgo.core.purchase import BUY
from passgo.core.refusals import why_no_player
from passgo.core.table import NOWHERE, Step, Table
from passgo.core.targets import ChooseOpponent
from passgo.core.turns import ROLL
from passgo.positions import facts as is_

Stored = Mapping[str, Any]
Check = Callable[[Table, Any], None]


class StepKind(NamedTuple):
    """How one kind of step is read back from what `Step.facts` wrote.

    `check` raises if the step cannot stand on this table. A step that `interrupts` lies on top of the decision that
    was waiting, and is checked once that decision is back in place. A `told` step waits only on a real board.
    """

    shape: is_.Shape
    make: Callable[[Table, Stored], Step]
    check: Check | None = None
    interrupts: bool = False
    told: bool = False


def without_facts(step: Step, check: Check | None = None, *, told: bool = False) -> StepKind:
    """The kind of a step that is always the same object."""
    return StepKind({}, lambda _table, _stored: step, check, told=told)


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise PassgoError(f"The agenda does not fit: {otherwise}.")


def require_no(refusal: str | None) -> None:
    """Passes on a refusal from the rules."""
    require(refusal is None, str(refusal).rstrip("."))


def space_here(table: Table) -> Space:
    return table.edition.spaces[table.current.at]


def seat_or_nobody(seat: int | None) -> int:
    return NOBODY if seat is None else seat


def check_on_property(table: Table, _: Step) -> None:
    require(isinstance(space_here(table), Property), f"{table.current.name} is not on a property")


def check_for_sale(table: Table, step: Step) -> None:
    check_on_property(table, step)
    require(table.owner(space_here(table)) is None, f"{space_here(table).name} has an owner")


def check_two_parties(table: Table, seat: int, other: int) -> None:
    """They must differ and still be in the game. NOBODY is the bank."""
    require(seat != other, "a player is on both sides of a step")
    for party in {seat, other} - {NOBODY}:
        require_no(why_no_player(table, party))


def _check_card_was_drawn(table: Table, _: Step) -> None:
    here = space_here(table)
    require(isinstance(here, CardSpace | Property), f"no card is drawn on {here.name}")


def _check_on_card_space(table: Table, _: Step) -> None:
    require(isinstance(space_here(table), CardSpace), f"{space_here(table).name} has no deck")


def _check_deal(table: Table, deal: Deal) -> None:
    check_two_parties(table, deal.proposer, deal.asked)
    require(is_party(deal.offer, deal.asked), "the player asked is no party to the offer")
    proposer = table.players[deal.proposer]
    require_no(table.rules.why_no_deals(table, proposer) or why_not_terms(table, proposer, deal.offer))


def _debt(_: Table, stored: Stored) -> Debt:
    space = NOWHERE if stored["space"] is None else stored["space"]
    return Debt(stored["debtor"], seat_or_nobody(stored["creditor"]), stored["amount"], stored["reason"], space)


def _effect(table: Table, stored: Stored) -> Effect:
    card = table.edition.card(stored["card"])
    effects: tuple[Effect, ...] = card.effects if card else ()
    index: int = stored["index"]
    require(index < len(effects), f"{stored['card']} has no such effect")
    return effects[index]


def _choose_opponent(table: Table, stored: Stored) -> ChooseOpponent:
    effect = _effect(table, stored)
    require(effect.aim() is not None, f"{stored['card']} asks for no opponent")
    return ChooseOpponent(effect)


def _gamble_throw(table: Table, stored: Stored) -> GambleThrow:
    gamble = _effect(table, stored)
    require(isinstance(gamble, Gamble), f"{stored['card']} has no gamble")
    return GambleThrow(cast(Gamble, gamble))


def _contest_throw(table: Table, stored: Stored) -> ContestThrow:
    contest, seats = _effect(table, stored), stored["waiting"] + stored["leaders"]
    require(isinstance(contest, Contest), f"{stored['card']} has no contest")
    require(bool(stored["waiting"]) and len(set(seats)) == len(seats), "a contest needs one throw from each player")
    for seat in seats:
        require_no(why_no_player(table, seat))
    return ContestThrow(cast(Contest, contest), tuple(stored["waiting"]), tuple(stored["leaders"]), stored["total"])


_EFFECT = {"card": is_.card, "index": is_.amount}
_SEATS = is_.list_of(is_.seat)

SHARED_STEPS: dict[str, StepKind] = {
    "roll": without_facts(ROLL),
    "land": without_facts(LAND),
    "leave-jail": without_facts(LEAVE_ON_BAIL),
    "buy": without_facts(BUY, check_for_sale),
    "choose-space": without_facts(CHOOSE_SPACE, _check_card_was_drawn),
    "advance": StepKind(
        shape={"distance": is_.between(2, 12)},
        make=lambda _, stored: Advance(stored["distance"]),
    ),
    "choose-player": StepKind(
        shape={"amount": is_.amount, "paying": is_.flag},
        make=lambda _, stored: ChoosePlayer(stored["amount"], stored["paying"]),
    ),
    "deal": StepKind(
        shape={"offer": is_.text, "proposer": is_.seat, "asked": is_.seat},
        make=lambda _, stored: Deal(parse(stored["offer"]), stored["proposer"], stored["asked"]),
        check=_check_deal,
        interrupts=True,
    ),
    "debt": StepKind(
        shape={
            "debtor": is_.seat,
            "creditor": is_.seat_or_bank,
            "amount": is_.amount,
            "reason": is_.one_of(Reason),
            "space": is_.optional(is_.space),
        },
        make=_debt,
        check=lambda table, debt: check_two_parties(table, debt.debtor, debt.creditor),
    ),
    "effect": StepKind(shape=_EFFECT, make=_effect),
    "choose-opponent": StepKind(shape=_EFFECT, make=_choose_opponent, check=_check_card_was_drawn),
    "choose-loss": without_facts(CHOOSE_LOSS, _check_card_was_drawn),
    "choose-swap": StepKind(
        shape={"given": is_.optional(is_.space)},
        make=lambda _, stored: ChooseSwap(NOWHERE if stored["given"] is None else stored["given"]),
        check=_check_card_was_drawn,
    ),
    "contest": StepKind(
        shape={**_EFFECT, "waiting": _SEATS, "leaders": _SEATS, "total": is_.between(0, 12)},
        make=_contest_throw,
        told=True,
    ),
    "gamble": StepKind(shape=_EFFECT, make=_gamble_throw, told=True),
    "draw": without_facts(DRAW, _check_on_card_space, told=True),
    "payment": StepKind(
        shape={"payer": is_.seat, "payee": is_.seat, "amount": is_.amount},
        make=lambda _, stored: Payment(stored["payer"], stored["payee"], stored["amount"]),
        check=lambda _, payment: require(payment.payer != payment.payee, "a player is paying themselves"),
    ),
}
