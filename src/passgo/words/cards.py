"""What a card does, worded from its effects, so that the words stay true when its figures change."""

from collections.abc import Sequence
from typing import Literal

from passgo.core import verbs
from passgo.core.board import spaces_in
from passgo.core.cards import NOT_KEPT, Card
from passgo.core.edition import Edition
from passgo.core.effects import DOUBLES, Terms, by_level
from passgo.core.text import counted, listed
from passgo.words.games import words_for
from passgo.words.phrases import money, own_names

Group = Literal["money-in", "money-out", "move", "chips", "property", "keep", "other"]

# For each kept card: its name, and what it is for.
KEPT = {
    verbs.JAIL_FREE: ("Out of Jail", "Keep this card, to leave Jail without paying."),
    verbs.FREE_HOUSE: ("Free House", "Keep this card, to build one house for nothing on a whole colour of yours."),
    verbs.TAKE: ("Take", "Keep this card, to take an opponent's property that is not part of a whole colour."),
    verbs.SWAP: ("Swap", "Keep this card, to swap a property for an opponent's. Neither may be from a whole colour."),
    verbs.VETO: ("Veto", "Keep this card, to stop a Take or a Swap."),
    verbs.FREE_RIDE: ("Free Ride", "Keep this card, to ride from a Bike Share for nothing."),
}
# For each effect: what it does to you, and its sentence. A blank is a key of the effect, or one of `nouns`.
EFFECTS: dict[str, tuple[Group, str]] = {
    "collect": ("money-in", "Collect {amount}{scale}."),
    "pay": ("money-out", "Pay the bank {amount}{scale}."),
    "collect-each": ("money-in", "Each opponent pays you {amount}{scale}."),
    "pay-each": ("money-out", "Pay each opponent {amount}{scale}."),
    "collect-one": ("money-in", "Choose an opponent to pay you {amount}{scale}."),
    "pay-one": ("money-out", "Choose an opponent and pay them {amount}{scale}."),
    "collect-per-property": ("money-in", "Collect {amount} for each {deed} that you own{scale}."),
    "pay-per-property": ("money-out", "Pay {amount} for each {deed} that you own{scale}."),
    "collect-per-building": ("money-in", "Collect {amount} for each of your houses and {hotel} for each hotel{scale}."),
    "pay-per-building": ("money-out", "Pay {amount} for each of your houses and {hotel} for each hotel{scale}."),
    "gamble": ("money-in", "Throw the dice, and collect {amount} on {needs}{scale}."),
    "contest-collect": ("money-in", "Everyone throws, and the {throw} collects {amount} from {party}{scale}."),
    "contest-pay": ("money-out", "Everyone throws, and the {throw} pays {amount} to {party}{scale}."),
    "lose-property": ("property", "Give {property} back to the bank."),
    "swap-property": ("property", "Swap a {deed} of yours for an opponent's. You choose both."),
    "miss-turn": ("other", "This turn ends, and you miss your next."),
    "extra-turn": ("other", "Take another turn after this one."),
    "nothing": ("other", "Nothing happens."),
    "forward": ("move", "Move forward {spaces}."),
    "back": ("move", "Move back {spaces}."),
    "advance-to": ("move", "Move forward to {to}."),
    "next-unowned": ("move", "Move forward to the next {unowned}, if there is one."),
    "next-in-colour": ("move", "Move forward to the next property of this colour."),
    "go-anywhere": ("move", "Move forward to any space you like."),
    "go-to-jail": ("move", "Go to Jail, with no salary."),
    "swap-places": ("move", "Swap places with {who}."),
    "upgrade": ("other", "Upgrade your mover for nothing, or collect {amount} if it is the grandest."),
    "downgrade": ("other", "Your mover drops a level, if it can."),
    "auction": ("property", "This property goes straight to auction."),
    "take-chip": ("chips", "Take a chip."),
    "lose-chip": ("chips", "Lose {chip} chip from your hand."),
    "steal-chip": ("chips", "Steal {chip} chip from {who}."),
    "give-chip": ("chips", "Give {chip} chip from your hand to {who}."),
}
_OPTIONS = {
    "level": {"yours": "your", "theirs": "their"},
    "who": {
        "chosen": "an opponent of your choice",
        "left": "the player after you",
        "right": "the player before you",
    },
    "chip": {"random": "a random", "best": "the best", "worst": "the worst"},
    "property": {
        "chosen": "a {deed} of your choice",
        "cheapest": "your cheapest {deed}",
        "dearest": "your dearest {deed}",
    },
    "throw": {"highest": "highest", "lowest": "lowest"},
    "party": {"bank": "the bank", "others": "each other player"},
}
_PAY_INTO_POT = "Pay {amount} into the pot{scale}."


def card_title(card: Card) -> str:
    """Gives the name of a kept card."""
    return KEPT[card.played_by][0] if card.played_by != NOT_KEPT else card.id


def deck_name(edition: Edition, card: Card) -> str:
    return next(pack.name for pack in edition.packs if pack.id == card.deck)


def card_rule(edition: Edition, card: Card, mover: int | None = None) -> str:
    """Says what a card does. Given the drawer's `mover`, it has only the figures for that level."""
    if card.played_by != NOT_KEPT:
        return own_names(edition, KEPT[card.played_by][1])
    return " ".join(_effect(edition, effect.terms, mover) for effect in card.effects) or "Nothing happens."


def nouns(edition: Edition) -> dict[str, str]:
    """Gives the game's own words for the blanks that are no key of an effect."""
    words = words_for(edition)
    return {"unowned": words.unowned, "deed": words.deed}


def option_label(edition: Edition, key: str, option: str) -> str:
    return _OPTIONS[key][option].format_map(nouns(edition))


def throw_label(least: int | str) -> str:
    return "doubles" if least in (DOUBLES, "doubles") else f"{least} or more"


def _effect(edition: Edition, terms: Terms, mover: int | None) -> str:
    if terms.do == "auction" and edition.house_rules.no_auctions:
        return "There are no auctions in this game, so the property is on sale as usual."
    if terms.do == "go-to-jail":
        return own_names(edition, EFFECTS[terms.do][1])
    level = None if terms.by_their_level else mover
    amounts, needs = _figures(terms.amounts, level), _figures(terms.needs, level)
    hotel = _figures(terms.hotel, level)
    whose = option_label(edition, "level", "theirs" if terms.by_their_level else "yours")
    pot = edition.house_rules.free_parking_pot
    contest_into_pot = pot and terms.do == "contest-pay" and terms.party == "bank"
    return (_PAY_INTO_POT if pot and terms.do == "pay" else EFFECTS[terms.do][1]).format(
        hotel=" / ".join(money(edition, amount) for amount in hotel),
        amount=" / ".join(money(edition, amount) for amount in amounts),
        needs=" / ".join(map(throw_label, needs)),
        scale=f", by {whose} mover" if max(len(amounts), len(needs), len(hotel)) > 1 else "",
        spaces=counted(terms.distance, "space"),
        to=_target(edition, terms.targets),
        who=option_label(edition, "who", terms.who),
        chip=option_label(edition, "chip", terms.chip),
        property=option_label(edition, "property", terms.deed),
        throw=option_label(edition, "throw", terms.throw),
        party="the pot" if contest_into_pot else option_label(edition, "party", terms.party),
        **nouns(edition),
    )


def _figures(figures: Sequence[int], level: int | None) -> Sequence[int]:
    return figures if level is None or not figures else [by_level(tuple(figures), level)]


def _target(edition: Edition, targets: int) -> str:
    names = [edition.spaces[number].name for number in spaces_in(targets)]
    return listed(names) if len(names) < 2 else f"the next {listed(dict.fromkeys(names), 'or')}"
