"""The waiting decision as a question, and each action with its consequence."""

from passgo.api.decision import Decision
from passgo.api.view import PlayerView, View, sight_of
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.jail import JAIL_ROLLS
from passgo.core.text import counted, listed
from passgo.words.card_choices import card_choice, card_question
from passgo.words.deals import deal_terms
from passgo.words.drawn_cards import card_label, draw_question
from passgo.words.games import words_for
from passgo.words.phrases import joined, money, own_names
from passgo.words.shapes import Choice
from passgo.words.trips import is_trip, trip_choice

# Leaving an auction is not an action of the game: it has the player pass each time that they are asked.
LEAVE_AUCTION = Choice("Leave", "passes on every bid")
PASS_OR_LEAVE = (
    "After Pass you are asked again if anyone bids. Leave passes for you until the auction ends or you rejoin."
)

_PLAIN = {
    verbs.ACCEPT: Choice("Accept"),
    verbs.DECLINE: Choice("Decline"),
    verbs.WITHDRAW: Choice("Withdraw the offer"),
    verbs.OFFER: Choice("Offer the deal"),
    verbs.BANKRUPT: Choice("Go bankrupt", "you leave the game"),
    verbs.JAIL_FREE: Choice("Play Out of Jail"),
    verbs.VETO: Choice("Play Veto", "stops it"),
    verbs.TAKE_BACK: Choice("Take it back"),
    verbs.UNSOLD: Choice("Nobody bids"),
    verbs.AGREE: Choice("Make the deal"),
    verbs.CORRECT: Choice("Correct it"),
    verbs.AMEND: Choice("Change the box"),
}
# By the kind of decision.
_PASSES = {
    "auction": Choice("Pass", "on this bid only"),
    "ride": Choice("Stay here"),
    "veto": Choice("Let it happen", "keeps the Veto"),
}


def question(view: View) -> str:
    """Asks the waiting decision. It is addressed to the one who decides, whoever's view it is."""
    decision, edition = view.decision, view.edition
    if decision is None:
        return "The game is over."
    if hopeless := out_of_reach(view):
        return hopeless
    player, amount = view.players[decision.seat], decision.amount or 0
    other = "the bank" if decision.other is None else view.players[decision.other].name
    figure, short = money(edition, amount), money(edition, max(0, amount - player.cash))
    match decision.kind:
        case "roll":
            return own_names(view.edition, _roll_question(view, player))
        case "buy":
            name = edition.spaces[player.at].name
            if player.cash < amount:
                return f"{name} costs {figure}, and you are {short} short."
            return f"Buy {name} for {figure}?"
        case "debt":
            return f"You owe {other} {figure}, and are {short} short."
        case "deal" if decision.action is not None:
            return f"{other} offers a deal: {deal_terms(view, decision.action.transfers)}."
        case "choose-payee":
            return f"Who gets your {figure}?"
        case "choose-payer":
            return f"Who pays you {figure}?"
        case "choose-space":
            return "Move forward to any space. Where to?"
    return (
        _told_question(view, decision) or card_question(view, decision) or words_for(edition).question(view, decision)
    )


def _told_question(view: View, decision: Decision) -> str | None:
    """Asks what happened on a real board."""
    player = view.players[decision.seat]
    match decision.kind:
        case "throw":
            return "Throw the dice for the card."
        case "draw":
            return draw_question(view.edition, player.at)
        case "count":
            return f"Turn over your {counted(player.chip_count, 'chip')}, and count up."
    return None


def _roll_question(view: View, player: PlayerView) -> str:
    sight = sight_of(view)
    if player.jail is None and sight.on_real_board():
        return "Throw again, for the doubles." if sight.has_thrown_doubles() else "Throw the dice."
    if player.jail is None:
        return "Your roll."
    if player.jail + 1 == JAIL_ROLLS:
        return "You are in Jail, and doubles get you out. Last try: without doubles you pay the bail."
    return f"You are in Jail, and doubles get you out. Try {player.jail + 1} of {JAIL_ROLLS}."


def out_of_reach(view: View) -> str | None:
    """Says that the price, bid or debt that is waiting cannot be met even by raising everything, if it cannot."""
    decision, sight = view.decision, sight_of(view)
    if decision is None or sight.cash(decision.seat) >= sight.need():
        return None
    return words_for(view.edition).out_of_reach(view, decision)


def why_forced(view: View, action: Action) -> str:
    """Says why the one who decides has only this answer, and what it is."""
    decision, edition = view.decision, view.edition
    assert decision is not None
    words, amount = words_for(edition), money(edition, decision.amount or 0)
    if decision.kind == "buy":
        player = view.players[decision.seat]
        name, cash = edition.spaces[player.at].name, money(edition, player.cash)
        return f"{name} costs {amount} and you have {cash}, so {words.after_passing() or 'you pass'}."
    if decision.kind == "choose-payee":
        return f"{view.players[action.number].name} is your only opponent, and so gets your {amount}."
    if decision.kind == "choose-payer":
        return f"{view.players[action.number].name} is your only opponent, and so owes you the {amount}."
    return words.why_only_pass(view, decision) or f"{question(view)} Only one answer: {choice(view, action).label}."


def choice(view: View, action: Action) -> Choice:
    """Words an action that the view's seat may take now."""
    decision = view.decision
    assert view.seat is not None
    assert decision is not None
    player = view.players[view.seat]
    if is_trip(view, action):
        return trip_choice(view, player, action)
    label, consequence, cost = _worded(view, decision, player, action)
    if not cost or action.code in (verbs.COLLECT, verbs.UPGRADE):  # these give their own figures
        return Choice(label, consequence, cost)
    left = player.cash - cost
    balance = f"{'leaves' if cost > 0 else 'makes'} {money(view.edition, left)}" if left >= 0 else "to be raised first"
    return Choice(label, joined(balance, consequence), cost)


def _worded(view: View, decision: Decision, player: PlayerView, action: Action) -> Choice:
    edition, words = view.edition, words_for(view.edition)
    if label := _told_label(view, action):
        return Choice(label)
    match action.code:
        case verbs.ROLL:
            return Choice("Roll" if player.jail is None else "Roll for doubles")
        case verbs.PASS:
            return _PASSES.get(decision.kind) or Choice("Pass", words.after_passing())
        case verbs.CHOOSE:
            return card_choice(view, decision, action.number)
        case verbs.BAIL:
            return Choice(f"Pay {money(edition, edition.bail)} bail", cost=edition.bail)
        case verbs.BUY:
            price = decision.amount or 0
            return Choice(f"Buy for {money(edition, price)}", words.after_buying(view, player.at), price)
        case verbs.BID:
            return Choice(f"Bid {money(edition, action.number)}", cost=action.number)
    return _PLAIN.get(action.code) or words.choice(view, player, action)


def _told_label(view: View, action: Action) -> str | None:
    """Words what a real board is told."""
    match action.code:
        case verbs.ROLL | verbs.THROW if action.number:
            return f"{action.number} and {action.other}"
        case verbs.DRAW:
            return card_label(view.edition, action.told)
        case verbs.COUNT:
            return f"Chips worth {listed(f'{int(value):+}' for value in action.told.split())}"
        case verbs.SOLD:
            return f"Sold to {view.players[action.number].name} for {money(view.edition, action.other)}"
    return None
