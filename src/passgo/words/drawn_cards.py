"""Finding the card that was drawn on a real board. It is found by what it does, as our wording is not the box's."""

from passgo.api.view import View
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import CardSpace
from passgo.core.cards import Card
from passgo.core.edition import Edition
from passgo.words.cards import EFFECTS, Group, card_rule, card_title
from passgo.words.catalogue import GROUPS


def draw_question(edition: Edition, number: int) -> str:
    """Asks for the card of the space that a player has landed on."""
    space = edition.spaces[number]
    if isinstance(space, CardSpace):
        return f"Draw from {edition.decks[space.deck].name}. What does the card do?"
    dealt = next(pack for pack in edition.packs if pack not in edition.decks)
    return f"Turn over the {dealt.name} card on {space.name}. What does it do?"


def card_label(edition: Edition, name: str) -> str:
    """Says what a card does, with all the figures that are printed on it."""
    card = _card(edition, name)
    rule = card_rule(edition, card)
    return rule.replace("Keep this card", card_title(card), 1) if card.keep else rule


def card_groups(view: View) -> list[tuple[str, list[tuple[Action, str]]]]:
    """The cards that the view's seat may have drawn, under headings. One that does two things is under both.

    Cards that do the same are listed once.
    """
    edition, found = view.edition, {group: dict[str, Action]() for group in GROUPS}
    for action in view.legal_actions():
        if action.code == verbs.DRAW:
            for group in _groups_of(_card(edition, action.told)):
                found[group].setdefault(card_label(edition, action.told), action)
    return [
        (GROUPS[group], [(action, label) for label, action in cards.items()]) for group, cards in found.items() if cards
    ]


def _card(edition: Edition, name: str) -> Card:
    card = edition.card(name)
    assert card is not None
    return card


def _groups_of(card: Card) -> list[Group]:
    if card.keep:
        return ["keep"]
    return [EFFECTS[effect.terms.do][0] for effect in card.effects] or ["other"]
