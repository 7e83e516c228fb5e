"""The labels and limits of a hint, and why a bot turns a deal down. A hint's reason is in `words.reasons`."""

from passgo.api.bots import is_custom
from passgo.api.view import View, sight_of
from passgo.bots.roster import steady_for
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.text import listed
from passgo.words.card_choices import OF_A_PLAYER
from passgo.words.deals import deal_terms
from passgo.words.games import words_for
from passgo.words.phrases import place_name
from passgo.words.prompts import choice
from passgo.words.spaces import property_name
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
# What a real board is asked for, by the kind of decision.
_TOLD = {"throw": "what the dice show", "draw": "which card was drawn", "count": "what the chips are worth"}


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


def why_no_hint(view: View) -> str | None:
    """Says why the view's seat can have no hint now, if it cannot."""
    decision = view.decision
    if decision is None:
        return "The game is over."
    if view.seat != decision.seat:
        return "A hint is for the player who has to decide."
    if sight_of(view).decision().is_told():
        return f"There is nothing to choose now: just say {_TOLD[decision.kind]}."
    return None


def what_was_guessed(view: View) -> str | None:
    """On a real board, says what advice has to guess because the table has not told it."""
    if not sight_of(view).on_real_board():
        return None
    cards = ["the order of the cards"] if view.edition.decks else []
    guesses = [*words_for(view.edition).untold(view), *cards] or ["only the dice to come"]
    return f"This hint knows only what the table has told it. It guesses {listed(guesses)}."
