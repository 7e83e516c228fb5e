"""The parts of a view that a game may add to, as they are in any game."""

from typing import Generic, TypeVar

from passgo.api.decision import Decision
from passgo.core.choices import ChoosePlayer
from passgo.core.deals import Deal
from passgo.core.debts import Debt
from passgo.core.hands import Draw
from passgo.core.player import seat_or_none
from passgo.core.property_effects import ChooseLoss, ChooseSwap
from passgo.core.purchase import Buy, on_sale
from passgo.core.sight import Sight
from passgo.core.table import NOWHERE, Table
from passgo.core.targets import ChooseOpponent
from passgo.core.turns import CardThrow

OwnSight = TypeVar("OwnSight", bound=Sight)


class ViewDetails(Generic[OwnSight]):
    """Describes the engine's decisions and a player's hidden pieces in the public types."""

    def decision(self, table: Table) -> Decision:
        """Describes what the actor is being asked. A game describes its own decisions, and leaves the rest to this."""
        seat = table.actor
        step = table.decision
        if isinstance(step, ChooseOpponent | ChooseLoss | ChooseSwap):
            return _card_decision(step, seat)
        if step.is_told():
            return _told_decision(table)
        match step:
            case Buy():
                return Decision("buy", seat, table.current.at, on_sale(table).price)
            case Debt():
                space = None if step.space == NOWHERE else step.space
                return Decision("debt", seat, space, step.amount, seat_or_none(step.creditor))
            case Deal():
                return Decision("deal", seat, other=step.proposer, action=step.offer)
            case ChoosePlayer():
                return Decision("choose-payee" if step.paying else "choose-payer", seat, amount=step.amount)
        return Decision(str(step.facts()["kind"]), seat)

    def chips(self, sight: OwnSight, holder: int) -> tuple[tuple[int, ...] | None, int]:
        """The holder's chips, or None where they are face down, and how many there are."""
        return (), 0


def _told_decision(table: Table) -> Decision:
    """What a real board is asked."""
    if isinstance(table.decision, Draw):
        return Decision("draw", table.actor, table.current.at)
    return Decision("throw" if isinstance(table.decision, CardThrow) else "count", table.actor)


def _card_decision(step: ChooseOpponent | ChooseLoss | ChooseSwap, seat: int) -> Decision:
    """Its kind is the effect that asks for it."""
    if isinstance(step, ChooseSwap):
        return Decision("swap-property", seat, None if step.given == NOWHERE else step.given)
    return Decision(step.effect.terms.do if isinstance(step, ChooseOpponent) else "lose-property", seat)
