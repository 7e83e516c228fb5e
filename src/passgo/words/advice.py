"""Why an action is good, and why a bot turns a deal down, each in a sentence."""

from passgo.api.view import View, sight_of
from passgo.bots.millionaire.steady import SteadyMillionaire
from passgo.bots.roster import steady_for
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import Property
from passgo.core.deals import owns_after
from passgo.core.player import NOBODY
from passgo.core.sight import Sight
from passgo.core.text import counted, listed
from passgo.rules.millennials.edition import Destination
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words.deals import deal_in_words
from passgo.words.phrases import money
from passgo.words.prompts import choice

_OBJECTIONS = {
    "hands-over": "That would all but hand over the game.",
    "colour": "That completes a colour, so it is worth far more than its list price.",
    "no-gain": "I would be giving more than I get.",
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


def why_declined(view: View, level: str) -> str | None:
    """What a bot says as it declines the open offer. It goes by what anyone can see, so it gives nothing away."""
    decision = view.decision
    if decision is None or decision.kind != "deal" or decision.action is None:
        return None
    if level in _NO_REASONS:
        return _NO_REASONS[level]
    sight = sight_of(view)
    return _OBJECTIONS[steady_for(view.edition).objection(sight, decision.action, decision.seat)]


def worded(view: View, action: Action) -> str:
    if action.code == verbs.OFFER:
        return "Offer: " + deal_in_words(view.edition, [player.name for player in view.players], action.transfers)
    label = choice(view, action).label
    if action.code in (verbs.RIDE, verbs.FREE_RIDE) or label.startswith("Move to "):
        names = [space.name for space in view.edition.spaces]
        if names.count(name := names[action.number]) > 1:  # "Ride to Chance" does not say which
            start, _, end = label.rpartition(f" to {name}")
            label = f"{start} to {name} ({action.number}){end}"
    return f"Choose {label}" if action.code == verbs.CHOOSE and not label.startswith("Move to ") else label


def reason_for(view: View, action: Action, usual: bool, only: bool) -> str:
    """`usual` says that `steady`'s estimates agree, and so can be given as the reason."""
    sight, decision = sight_of(view), view.decision
    assert decision is not None
    if action.code == verbs.ROLL:
        return _for_rolling(sight, only)
    if _wins_at_once(view, action):
        return "It wins the game."
    if only and action.code != verbs.BANKRUPT:
        return "There is nothing else to choose."
    if action.code in (verbs.BUY, verbs.BID, verbs.PASS) and decision.kind in ("buy", "auction"):
        return _for_sale(sight, view.edition.property_at(sight.turn_at()), action.code != verbs.PASS, usual)
    if action.code in (verbs.RIDE, verbs.FREE_RIDE) or decision.kind == "choose-space":
        return _for_going(sight, action.number)
    if action.code in (verbs.TAKE, verbs.SWAP):
        target = view.edition.property_at(action.other if action.code == verbs.SWAP else action.number)
        return _completes(sight, target.bit) or f"{target.name} will earn for you, and no longer from you."
    if action.code == verbs.OFFER:
        gained = owns_after(action, sight.seat, sight.mine()) & ~sight.mine()
        if not gained:
            return "What you are paid is worth more than what you give up."
        return _completes(sight, gained) or "The property is worth more to you than you pay for it."
    return (
        _REASONS.get(action.code)
        or {
            "deal": "The other side would gain more from it than you can afford to let them.",
            "ride": "No ride from here is worth its fare.",
            "veto": "The Veto is worth keeping for a better property.",
            "choose-payee": "The money does least harm to your chances there.",
            "choose-payer": "Setting that player back does most for your chances.",
        }[decision.kind]
    )


def _wins_at_once(view: View, action: Action) -> bool:
    """And surely: not by the luck of one sample's cards."""
    if (
        action.code not in (verbs.COLLECT, verbs.ACCEPT, verbs.MORTGAGE, verbs.SELL)
        or view.edition.game != "millionaire"
    ):
        return False
    game = view.sample(0)
    events = game.apply(action, view.seat)
    return game.winners == [view.seat] and all(event.kind != "drew" for event in events)


def _for_rolling(sight: Sight, only: bool) -> str:
    if sight.i_am_in_jail():
        return "Doubles are the only way out for now." if only else "Waiting in Jail costs you less than leaving now."
    return "There is nothing to do first." if only else "Nothing else pays yet, and you can act again before any roll."


def _completes(sight: Sight, gained: int) -> str | None:
    edition = sight.edition
    whole = edition.whole_colours(sight.mine() | gained) & ~sight.my_whole_colours()
    colours = listed(first.colour for first in edition.colours if whole & first.bit)
    effect = "so you can build there" if isinstance(sight, MillionaireSight) else "and a pair scores far more"
    return f"It completes {colours}, {effect}." if colours else None


def _for_sale(sight: Sight, space: Property, buying: bool, usual: bool) -> str:
    steady = steady_for(sight.edition)
    if isinstance(space, Destination) and sight.owned() | space.bit == sight.edition.all_properties:
        return "Buying it ends the game, and you are probably " + ("ahead." if buying else "not far enough ahead.")
    if buying and (completes := _completes(sight, space.bit)):
        return completes
    if buying and any(sight.is_opponent(seat) and sight.keys(seat) & space.bit for seat in range(sight.count)):
        return f"It keeps an opponent from completing {space.colour}."
    if usual and isinstance(steady, SteadyMillionaire) and isinstance(sight, MillionaireSight):
        limit = steady.appraiser.price_limit(sight, sight.on_sale())
        worth = money(sight.edition, limit - limit % sight.figures.bid_step)
        cheaper = ", and the auction may be cheaper" * (
            not buying and limit >= space.price > 0 and sight.actor() == sight.turn()
        )
        return f"For the rent that it can still earn, {space.name} is worth about {worth} to you{cheaper}."
    if buying and isinstance(space, Destination):
        return f"It scores {counted(space.experience, 'point')}, and each visit brings you cash and a chip."
    return "It is worth more than it costs here." if buying else "Your cash will do more for you elsewhere."


def _for_going(sight: Sight, number: int) -> str:
    space = sight.edition.spaces[number]
    owner = sight.owner(space)
    if isinstance(sight, MillionaireSight) and number < sight.turn_at():
        return "You collect a salary on the way, and land well."
    if isinstance(space, Property) and owner == NOBODY:
        return _completes(sight, space.bit) or f"{space.name} is still there to be bought."
    if isinstance(space, Destination) and owner != sight.seat:
        return f"A visit to {space.name} is the best buy in chips from here."
    if sight.edition.go_to_jail & space.bit:
        return "You get a chip for leaving Jail."
    return "It leaves you best placed for your next roll."
