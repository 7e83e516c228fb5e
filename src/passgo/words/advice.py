"""Why an action is good, and why a bot turns a deal down, each in a sentence."""

from passgo.api.bots import is_custom
from passgo.api.view import View, sight_of
from passgo.bots.roster import steady_for
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import Property
from passgo.core.deals import owns_after
from passgo.core.player import NOBODY
from passgo.core.sight import Sight
from passgo.core.text import listed
from passgo.words.card_choices import OF_A_PLAYER
from passgo.words.deals import deal_terms
from passgo.words.games import words_for
from passgo.words.phrases import own_names, place_name
from passgo.words.prompts import choice
from passgo.words.spaces import mortgage_note, property_name
from passgo.words.trips import is_trip, trip_label

_OBJECTIONS = {
    "hands-over": "That would all but hand over the game.",
    "colour": "That completes a colour, so it is worth far more than its list price.",
    "ending": "The game could end at any moment, and that would set me back on the final score.",
    "bankrupt": "Without a deal, all that you have comes to me anyway.",
    "no-gain": "I would be giving at least as much as I get.",
    "too-close": "There is too little in it for me to be worth the risk.",
    "lopsided": "There is something in it for me, but too much more on the other side.",
    "no-cash": "That would leave me too short of cash.",
    None: "It is close, but I like my chances better as things stand.",
}
_NO_REASONS = {"easy": "I never make deals.", "random": "I tossed a coin."}
_REASONS = {
    verbs.BAIL: "Every turn in Jail puts your next salary further off.",
    verbs.JAIL_FREE: "It gets you moving again without costing any cash.",
    verbs.UPGRADE: "There are enough laps left for the higher salary and better cards to repay it.",
    verbs.COLLECT: "The game is too near its end for an upgrade to repay itself.",
    verbs.ACCEPT: "You gain enough from it to make up for what the other side gains.",
    verbs.BUILD: "The higher rent should repay the cost before the game ends.",
    verbs.FREE_HOUSE: "It raises your rent at no cost.",
    verbs.REDEEM: "It should earn back the cost before the game ends.",
    verbs.MORTGAGE: "It raises cash for the least rent given up.",
    verbs.SELL: "It raises cash for the least given up.",
    verbs.BANKRUPT: "Selling everything would not cover the debt.",
    verbs.VETO: "The property is worth more to you than the card.",
}
# For the answers that `_REASONS` leaves, by the kind of decision.
_OTHER_REASONS = {
    "deal": "The other side would gain more from it than you can afford to let them.",
    "ride": "No ride from here is worth its fare.",
    "veto": "The Veto is worth keeping for a better property.",
    "choose-payee": "The money does least harm to your chances there.",
    "choose-payer": "Setting that player back does most for your chances.",
    "swap-places": "That place leaves you best placed for your next roll.",
    "steal-chip": "Taking a chip from that player does most for your chances.",
    "give-chip": "The chip does least harm to your chances there.",
    "lose-property": "It is the one that you will miss least.",
    "swap-property": "That makes the best swap for you.",
}


def why_declined(view: View, level: str) -> str | None:
    """Gives what a bot says as it declines the open offer. It goes by what anyone can see, so it tells no secret."""
    decision = view.decision
    if decision is None or decision.kind != "deal" or decision.action is None:
        return None
    if is_custom(level):  # only its author knows why
        return None
    if level in _NO_REASONS:
        return _NO_REASONS[level]
    sight = sight_of(view)
    return _OBJECTIONS[steady_for(view.edition).objection(sight, decision.action, decision.seat)]


def worded(view: View, action: Action) -> str:
    """Words an action so that it is clear away from the board, as in a hint or a review."""
    if action.code == verbs.OFFER:
        return f"Offer: {deal_terms(view, action.transfers)}"
    if is_trip(view, action):
        return trip_label(view, action, place_name(view.edition, action.number))
    if action.code == verbs.CHOOSE and view.decision is not None and view.decision.kind in OF_A_PLAYER:
        return f"Choose {view.players[action.number].name}"
    if action.code == verbs.TAKE:
        return f"Take {property_name(view, action.number)}"
    if action.code == verbs.SWAP:
        return f"Swap {property_name(view, action.number)} for {property_name(view, action.other)}"
    return choice(view, action).label


def reason_for(view: View, action: Action, usual: bool, only: bool) -> str:
    """Says why an action is the best.

    `usual` says that `steady`'s estimates agree, and so can be given as the reason. `only` says that there is no other.
    """
    sight, decision = sight_of(view), view.decision
    assert decision is not None
    if action.code == verbs.ROLL:
        return own_names(view.edition, _for_rolling(sight, only))
    if words_for(view.edition).wins_at_once(view, action):
        return "It wins the game."
    if only and action.code != verbs.BANKRUPT:
        return "There is nothing else to choose."
    if action.code in (verbs.BUY, verbs.BID, verbs.PASS) and decision.kind in ("buy", "auction"):
        return _for_sale(view, view.edition.property_at(sight.turn_at()), action.code != verbs.PASS, usual)
    if is_trip(view, action):
        return _for_going(view, action.number)
    if action.code in (verbs.TAKE, verbs.SWAP):
        return _for_raiding(view, action.other if action.code == verbs.SWAP else action.number)
    if action.code == verbs.OFFER:
        return _for_offering(sight, action)
    return own_names(view.edition, _REASONS.get(action.code) or _OTHER_REASONS[decision.kind])


def _for_rolling(sight: Sight, only: bool) -> str:
    if sight.i_am_in_jail():
        return "Doubles are the only way out for now." if only else "Waiting in Jail costs you less than leaving now."
    return "There is nothing to do first." if only else "Nothing else pays yet, and you can act again before any roll."


def _completes(sight: Sight, gained: int) -> str | None:
    edition = sight.edition
    whole = edition.whole_colours(sight.mine() | gained) & ~sight.my_whole_colours()
    colours = listed(first.colour for first in edition.colours if whole & first.bit)
    return f"It completes {colours}, {words_for(edition).whole_colour_gain}." if colours else None


def _for_sale(view: View, space: Property, buying: bool, usual: bool) -> str:
    sight, words = sight_of(view), words_for(view.edition)
    if decisive := words.why_decisive(view, space.number, buying):
        return decisive
    if buying and (completes := _completes(sight, space.bit)):
        return completes
    if buying and any(sight.is_opponent(seat) and sight.keys(seat) & space.bit for seat in range(sight.count)):
        return f"It keeps an opponent from completing {space.colour}."
    if worth := words.why_buy(view, space.number, buying, usual):
        return worth
    return "It is worth more than it costs here." if buying else "Your cash will do more for you elsewhere."


def _for_going(view: View, number: int) -> str:
    sight, space = sight_of(view), view.edition.spaces[number]
    if reason := words_for(view.edition).why_go(view, space):
        return reason
    if isinstance(space, Property) and sight.owner(space) == NOBODY:
        return _completes(sight, space.bit) or f"{space.name} is still there to be bought."
    return "It leaves you best placed for your next roll."


def _for_raiding(view: View, number: int) -> str:
    target = view.edition.property_at(number)
    if mortgage_note(view, number):
        return f"{target.name} will work for you once you pay off its mortgage."
    return _completes(sight_of(view), target.bit) or f"{target.name} will earn for you, and no longer from you."


def _for_offering(sight: Sight, offer: Action) -> str:
    gained = owns_after(offer, sight.seat, sight.mine()) & ~sight.mine()
    if not gained:
        return "What you are paid is worth more than what you give up."
    return _completes(sight, gained) or "The property is worth more to you than you pay for it."
