"""One sentence for a newcomer, the first time that something happens."""

from passgo.core.edition import Edition
from passgo.words.games import words_for
from passgo.words.phrases import own_names

_SHARED = {
    "doubles": "Doubles earn another roll, but three in a row mean Jail.",
    "jailed": "Leave Jail by paying bail, playing a card or rolling doubles.",
    "drew": "Some spaces draw a card; tap the card to read it up close.",
    "offered": "Anyone can offer a trade: press Deal, then tap properties on the board.",
}


def tips(edition: Edition) -> dict[str, str]:
    """Gives the page's tips, keyed by an event's kind, a payment's reason, or "ask-" and a prompt's kind."""
    return {key: own_names(edition, tip) for key, tip in _SHARED.items()} | words_for(edition).tips()
