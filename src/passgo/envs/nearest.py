"""The action on the menu that is most like a bid or an offer that is not, for learning by imitation."""

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.deals import cash_after
from passgo.core.errors import IllegalAction
from passgo.core.notation import parse
from passgo.core.sight import Sight
from passgo.envs.question import Question

_JAIL_CARD = -1


def nearest_on_menu(question: Question, sight: Sight, given: Action | str) -> Action | str:
    """Anything but a legal bid or offer is given back as it is, and so is an offer like none on the menu."""
    try:
        action = given if isinstance(given, Action) else parse(given)
    except IllegalAction:
        return given
    if action.code not in (verbs.BID, verbs.OFFER) or not sight.allows(action):
        return action
    alike = [each for each in question.actions(sight) if each.code == action.code]
    if action.code == verbs.BID:
        return min(alike, key=lambda bid: (abs(bid.number - action.number), bid.number), default=action)
    goods, cash = _goods(action), cash_after(action, sight.seat, 0)
    return min(
        (offer for offer in alike if _goods(offer) & goods),
        key=lambda offer: (len(_goods(offer) ^ goods), abs(cash_after(offer, sight.seat, 0) - cash)),
        default=action,
    )


def _goods(offer: Action) -> set[tuple[int, int, int]]:
    """All but cash that changes hands, each with its giver and its taker."""
    return {
        (transfer.giver, transfer.taker, item)
        for transfer in offer.transfers
        for item in (*transfer.spaces, *[_JAIL_CARD] * transfer.jail_cards)
    }
