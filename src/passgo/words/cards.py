"""What a card does, worded from its effects, so that the words stay true when its figures change."""

from collections.abc import Sequence

from passgo.core import verbs
from passgo.core.board import spaces_in
from passgo.core.cards import NOT_KEPT, Card
from passgo.core.edition import Edition
from passgo.core.effects import DOUBLES, Terms, by_level
from passgo.core.text import counted, listed
from passgo.words.games import words_for
from passgo.words.phrases import money

# For each kept card: its name, and what it is for.
_KEPT = {
    verbs.JAIL_FREE: ("Out of Jail", "Keep this card, to leave Jail without paying."),
    verbs.FREE_HOUSE: ("Free House", "Keep this card, to build one house for nothing on a whole colour of yours."),
    verbs.TAKE: ("Take", "Keep this card, to take an opponent's property that is not part of a whole colour."),
    verbs.SWAP: ("Swap", "Keep this card, to swap a property for an opponent's. Neither may be from a whole colour."),
    verbs.VETO: ("Veto", "Keep this card, to stop a Take or a Swap."),
    verbs.FREE_RIDE: ("Free Ride", "Keep this card, to ride from a Bike Share for nothing."),
}
_EFFECTS = {
    "collect": "Collect {amount}{scale}.",
    "pay": "Pay the bank {amount}{scale}.",
    "collect-each": "Each opponent pays you {amount}{scale}.",
    "pay-each": "Pay each opponent {amount}{scale}.",
    "collect-one": "Choose an opponent to pay you {amount}{scale}.",
    "pay-one": "Choose an opponent and pay them {amount}{scale}.",
    "gamble": "Throw the dice, and collect {amount} on {needs}{scale}.",
    "miss-turn": "This turn ends, and you miss your next.",
    "forward": "Move forward {distance}.",
    "back": "Move back {distance}.",
    "advance-to": "Move forward to {target}.",
    "next-unowned": "Move forward to the next {unowned}, if there is one.",
    "next-in-colour": "Move forward to the next property of this colour.",
    "go-anywhere": "Move forward to any space you like.",
    "go-to-jail": "Go to Jail, with no salary.",
    "upgrade": "Upgrade your mover for nothing, or collect {amount} if it is the grandest.",
    "downgrade": "Your mover drops a level, if it can.",
    "auction": "This property goes straight to auction.",
    "take-chip": "Take a chip.",
}
_PAY_INTO_POT = "Pay {amount} into the pot{scale}."


def card_title(card: Card) -> str:
    """Gives the name of a kept card."""
    return _KEPT[card.played_by][0] if card.played_by != NOT_KEPT else card.id


def deck_name(edition: Edition, card: Card) -> str:
    return next(pack.name for pack in edition.packs if pack.id == card.deck)


def card_rule(edition: Edition, card: Card, mover: int | None = None) -> str:
    """Says what a card does. Given the drawer's `mover`, it has only the figures for that level."""
    if card.played_by != NOT_KEPT:
        return _KEPT[card.played_by][1]
    return " ".join(_effect(edition, effect.terms, mover) for effect in card.effects) or "Nothing happens."


def _effect(edition: Edition, terms: Terms, mover: int | None) -> str:
    if terms.do == "auction" and edition.house_rules.no_auctions:
        return "There are no auctions in this game, so the property is on sale as usual."
    level = None if terms.by_their_level else mover
    amounts, needs = _figures(terms.amounts, level), _figures(terms.needs, level)
    whose = "their" if terms.by_their_level else "your"
    to_pot = terms.do == "pay" and edition.house_rules.free_parking_pot
    return (_PAY_INTO_POT if to_pot else _EFFECTS[terms.do]).format(
        amount=" / ".join(money(edition, amount) for amount in amounts),
        needs=" / ".join("doubles" if least == DOUBLES else f"{least} or more" for least in needs),
        scale=f", by {whose} mover" if max(len(amounts), len(needs)) > 1 else "",
        distance=counted(terms.distance, "space"),
        target=_target(edition, terms.targets),
        unowned=words_for(edition).unowned,
    )


def _figures(figures: Sequence[int], level: int | None) -> Sequence[int]:
    return figures if level is None or not figures else [by_level(tuple(figures), level)]


def _target(edition: Edition, targets: int) -> str:
    names = [edition.spaces[number].name for number in spaces_in(targets)]
    return listed(names) if len(names) < 2 else f"the next {listed(dict.fromkeys(names), 'or')}"
