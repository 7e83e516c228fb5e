"""A past move in a few words, for taking it back or going back to it."""

from collections.abc import Sequence

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.words.games import words_for
from passgo.words.phrases import money, place_name
from passgo.words.shapes import Told

_LABELS = {
    verbs.ROLL: "the roll",
    verbs.BAIL: "the bail",
    verbs.BUY: "the purchase",
    verbs.PASS: "the pass",
    verbs.COLLECT: "the choice to collect the salary",
    verbs.UPGRADE: "the upgrade",
    verbs.ACCEPT: "the acceptance of the deal",
    verbs.DECLINE: "the refusal of the deal",
    verbs.WITHDRAW: "the withdrawal of the offer",
    verbs.CHOOSE: "the choice",
    verbs.JAIL_FREE: "the Out of Jail card",
    verbs.VETO: "the Veto",
    verbs.BANKRUPT: "the bankruptcy",
    verbs.OFFER: "the offer",
    verbs.TAKE_BACK: "the take-back",
    verbs.DRAW: "the card",
    verbs.COUNT: "the count",
    verbs.SOLD: "the result of the auction",
    verbs.UNSOLD: "the result of the auction",
    verbs.AGREE: "the deal",
    verbs.CORRECT: "the correction",
    verbs.AMEND: "the change to the box",
}
_ON_A_SPACE = {
    verbs.RIDE: "the ride to {space}",
    verbs.FREE_RIDE: "the Free Ride to {space}",
    verbs.BUILD: "the building on {space}",
    verbs.MORTGAGE: "the mortgage of {space}",
    verbs.REDEEM: "the paying off of {space}",
    verbs.FREE_HOUSE: "the Free House on {space}",
    verbs.TAKE: "the Take of {space}",
    verbs.SWAP: "the Swap of {space} for {other}",
}
# By what was passed on.
_PASSES = {
    "buy": "the choice not to buy {space}",
    "auction": "the pass in the auction of {space}",
    "ride": "the choice not to ride",
    "veto": "the choice to keep the Veto",
}


def _told_label(action: Action) -> str:
    if action.code in (verbs.ROLL, verbs.THROW):
        return f"the {action.verb} of {action.number} and {action.other}"
    return _LABELS[action.code]


def move_label(edition: Edition, names: Sequence[str], action_text: str, events: Sequence[Told] = ()) -> str:
    """Names a move, to follow "Take back": "the sale of Yoga Studio". It tells nothing that was secret.

    `roll`, `buy`, `pass` and `choose` do not say what they were about, so the move's `events` do, if they are given.
    """
    action = Action.parse(action_text)
    if action.code == verbs.BID:
        return f"the bid of {money(edition, action.number)}"
    if action.code in verbs.ONLY_ON_A_REAL_BOARD or (action.code == verbs.ROLL and action.number):
        return _told_label(action)
    if max(action.number, action.other) >= edition.length:  # only in a file that was altered
        return "the move"
    if action.code == verbs.SELL:
        return words_for(edition).sale(action.number)
    if action.code in _ON_A_SPACE:
        space, other = place_name(edition, action.number), place_name(edition, action.other)
        return _ON_A_SPACE[action.code].format(space=space, other=other)
    return _by_events(edition, names, action, events)


def _by_events(edition: Edition, names: Sequence[str], action: Action, events: Sequence[Told]) -> str:
    landings = [event["space"] for event in events if event["kind"] == "moved"]
    if action.code == verbs.ROLL and landings:
        return f"the roll to {place_name(edition, landings[0])}"
    match action.code, events[0] if events else None:
        case verbs.BUY, {"space": int(number)}:
            return f"the purchase of {place_name(edition, number)}"
        case verbs.PASS, {"kind": "passed", "on": on, "space": number}:
            return _PASSES[on].format(space=place_name(edition, number))
        case verbs.CHOOSE, {"kind": "moved", "by": "swap"} if action.number < len(names):
            return f"the swap of places with {names[action.number]}"
        case verbs.CHOOSE, {"kind": "deed"}:
            return f"the choice of {place_name(edition, action.number)}"
        case verbs.CHOOSE, {"kind": "moved", "space": number}:
            return f"the move to {place_name(edition, number)}"
        case verbs.CHOOSE, {"kind": "paid" | "debt" | "forgiven"} if action.number < len(names):
            return f"the choice of {names[action.number]}"
    return _LABELS.get(action.code, "the move")
