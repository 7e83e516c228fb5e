"""The waiting decision as a question, and each action with its consequence."""

from typing import NamedTuple

from passgo.api.view import View, sight_of
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.jail import JAIL_ROLLS
from passgo.rules.millennials.bike_share import fare_between
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millionaire.edition import MAX_HOUSES, MillionaireEdition
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words.deals import deal_in_words
from passgo.words.phrases import money, stars


class Choice(NamedTuple):
    """`cost` is what the action takes from the player's cash at once; less than zero if it brings some in."""

    label: str
    consequence: str = ""
    cost: int = 0


def question(view: View) -> str:
    """Addressed to the one who decides, whoever's view it is."""
    decision, edition, players = view.decision, view.edition, view.players
    if decision is None:
        return "The game is over."
    player, amount = players[decision.seat], decision.amount or 0
    space = "" if decision.space is None else edition.spaces[decision.space].name
    other = "the bank" if decision.other is None else players[decision.other].name
    sum_, short = money(edition, amount), money(edition, max(0, amount - player.cash))
    if decision.kind == "roll" and player.jail is not None:
        last = player.jail + 1 == JAIL_ROLLS
        tries = "Last try: without doubles you pay the bail." if last else f"Try {player.jail + 1} of {JAIL_ROLLS}."
        return f"You are in Jail, and doubles get you out. {tries}"
    if decision.kind == "auction" and decision.space is not None:
        standing = "No bid yet." if decision.other is None else f"{other} has bid {sum_}."
        return (
            f"Auction for {space}, list price {money(edition, edition.property_at(decision.space).price)}. {standing}"
        )
    if decision.kind == "deal" and decision.action is not None:
        names = [each.name for each in players]
        return f"{other} offers a deal: {deal_in_words(edition, names, decision.action.transfers)}."
    if decision.kind == "veto" and decision.action is not None and decision.action.code == verbs.SWAP:
        return f"{other} is swapping {edition.spaces[decision.action.number].name} for your {space}. Veto it?"
    return {
        "roll": "Your roll.",
        "salary": f"Payday! Collect {sum_}, or upgrade your mover?",
        "buy": f"Buy {space} for {sum_}?"
        if player.cash >= amount
        else f"{space} costs {sum_}, and you are {short} short.",
        "debt": f"You owe {other} {sum_}, and are {short} short.",
        "veto": f"{other} is taking your {space}. Veto it?",
        "choose-payee": f"Who gets your {sum_}?",
        "choose-payer": f"Who pays you {sum_}?",
        "choose-space": "Move forward to any space. Where to?",
        "ride": "Bike Share: ride forward to any space, with no salary on the way?",
    }[decision.kind]


def choice(view: View, action: Action) -> Choice:
    """For an action that the view's seat may take now."""
    assert view.seat is not None
    label, consequence, cost = _worded(view, view.seat, action)
    if cost and not consequence:
        left = view.players[view.seat].cash - cost
        verb = "leaves" if cost > 0 else "makes"
        consequence = f"{verb} {money(view.edition, left)}" if left >= 0 else "to be raised first"
    return Choice(label, consequence, cost)


def _worded(view: View, seat: int, action: Action) -> Choice:
    edition, decision = view.edition, view.decision
    assert decision is not None
    amount = decision.amount or 0
    if action.code == verbs.ROLL:
        return Choice("Roll" if view.players[seat].jail is None else "Roll for doubles")
    if action.code == verbs.PASS:
        return _passing(edition, decision.kind)
    if action.code == verbs.CHOOSE:
        return _chosen(view, seat, action.number)
    costs = {
        verbs.BAIL: ("Pay {} bail", edition.bail),
        verbs.BUY: ("Buy for {}", amount),
        verbs.BID: ("Bid {}", action.number),
    }
    if action.code in costs:
        label, cost = costs[action.code]
        return Choice(label.format(money(edition, cost)), cost=cost)
    if action.code in _PLAIN:
        return _PLAIN[action.code]
    if isinstance(edition, MillionaireEdition):
        return _in_millionaire(view, edition, seat, action)
    assert isinstance(edition, MillennialsEdition)
    return _in_millennials(edition, view.players[seat].at, action)


_PLAIN = {
    verbs.ACCEPT: Choice("Accept"),
    verbs.DECLINE: Choice("Decline"),
    verbs.WITHDRAW: Choice("Withdraw the offer"),
    verbs.OFFER: Choice("Offer the deal"),
    verbs.BANKRUPT: Choice("Go bankrupt", "you leave the game"),
    verbs.JAIL_FREE: Choice("Play Out of Jail"),
    verbs.VETO: Choice("Play Veto", "stops it"),
}


def _passing(edition: Edition, kind: str) -> Choice:
    auctions = edition.game == "millionaire" and not edition.house_rules.no_auctions
    return {
        "buy": Choice("Pass", "it goes to auction" if auctions else ""),
        "ride": Choice("Stay here"),
        "veto": Choice("Let it happen", "keeps the Veto"),
    }.get(kind, Choice("Pass"))


def _chosen(view: View, seat: int, number: int) -> Choice:
    edition, decision = view.edition, view.decision
    if decision is not None and decision.kind != "choose-space":
        return Choice(view.players[number].name, f"has {money(edition, view.players[number].cash)}")
    salary = "pays your salary" + " twice" * (number == 0 and edition.house_rules.double_salary)
    return Choice(f"Move to {edition.spaces[number].name}", salary * (number < view.players[seat].at))


def _in_millionaire(view: View, edition: MillionaireEdition, seat: int, action: Action) -> Choice:
    if action.code in (verbs.COLLECT, verbs.UPGRADE):
        mover = view.players[seat].mover
        salary = edition.salaries[mover - 1]
        if action.code == verbs.COLLECT:
            return Choice(f"Collect {money(edition, salary)}", f"keeps {stars(mover)}", -salary)
        salary -= edition.upgrade_cost
        outcome = f"{money(edition, salary)} now, then {money(edition, edition.salaries[mover])} a lap"
        return Choice(f"Upgrade to {stars(mover + 1)}", outcome, -salary)
    street = edition.street(action.number)
    if action.code == verbs.SWAP:
        return Choice(f"Swap {street.name} for {edition.spaces[action.other].name}")
    sight = sight_of(view)
    assert isinstance(sight, MillionaireSight)
    refund = sight.sale_value(street) if action.code == verbs.SELL else 0
    building = "hotel" if sight.level(street) + (action.code == verbs.BUILD) > MAX_HOUSES else "house"
    label, cost = {
        verbs.BUILD: (f"Build a {building} on", street.house_cost),
        verbs.SELL: (f"Sell a {building} on", -refund),
        verbs.MORTGAGE: ("Mortgage", -street.mortgage),
        verbs.REDEEM: ("Pay off", street.redeem),
        verbs.FREE_HOUSE: ("Play Free House on", 0),
        verbs.TAKE: ("Take", 0),
    }[action.code]
    return _priced(edition, f"{label} {street.name}", cost)


def _in_millennials(edition: MillennialsEdition, at: int, action: Action) -> Choice:
    name = edition.spaces[action.number].name
    if action.code == verbs.SELL:
        return _priced(edition, f"Sell {name}", -edition.destination(action.number).price)
    if action.code == verbs.FREE_RIDE:
        return Choice(f"Play Free Ride to {name}")
    return _priced(edition, f"Ride to {name}", fare_between(edition, at, action.number))


def _priced(edition: Edition, label: str, cost: int) -> Choice:
    return Choice(f"{label} for {money(edition, abs(cost))}" if cost else label, cost=cost)
