"""Saying which card was drawn: from a list, by what it does, or by describing one that we lack."""

from functools import partial

from passgo.cli.terminal import questions
from passgo.cli.terminal.menus import Option
from passgo.cli.terminal.real_board import card_search, new_card
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import plain
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.hosting.correcting.cards import draw_in_hand
from passgo.words.cards import card_title
from passgo.words.drawn_cards import card_groups

_ANOTHER = ("other", "another", "another card", "new", "none", "none of these")


def is_drawing(session: Session) -> bool:
    return draw_in_hand(session.record.table) is not None


def options(session: Session) -> list[Option]:
    """Each card that it could be, and then one that we lack."""
    known = [Option(label, partial(session.tell, action)) for action, label in _labels(session).items()]
    return [*known, Option("Another card...", partial(new_card.describe, session))]


def draw(session: Session, typed: str) -> None:
    """Plays the card that the notation names, or that the words describe."""
    table, edition = session.record.table, session.edition
    waiting = draw_in_hand(table)
    if waiting is None:
        raise PassgoError(session.record.why_not(session.teller, Action(verbs.DRAW)) or "No card is being drawn.")
    if "/" in typed and typed.partition("/")[0].strip().lower() in [pack.id for pack in edition.packs]:
        session.tell(Action.parse(f"draw {typed}"))
        return
    if not typed:
        raise Cancelled
    if plain(typed) in _ANOTHER:
        new_card.describe(session)
        return
    wanted, labels = card_search.describe(edition, typed), _labels(session)
    listed = [card for card in dict.fromkeys(waiting.cards(table)) if Action(verbs.DRAW, told=card.name) in labels]
    found = card_search.matching(edition, listed, wanted) if any(wanted) else []
    actions = [Action(verbs.DRAW, told=card.name) for card in found]
    if len(found) == 1 and (card_search.is_plain_payment(found[0]) or not wanted.is_plain_payment):
        session.tell(actions[0])
        return
    if not session.screen.interactive:  # a script would lose a line to the question
        many = f"could be {len(found)} cards" if len(found) > 1 else "is no card of ours"
        raise PassgoError(f"{quote(typed)} {many}. Type a number from the list.")
    ours = [Option(labels[action], partial(session.tell, action)) for action in actions]
    new = new_card.guesses(session, wanted) if wanted.is_plain_payment or not ours else []
    if not ours and not new:
        raise PassgoError(f'No card of ours does {quote(typed)}. Type a number from the list, or "other".')
    choices = [*new[:1], *ours, *new[1:], Option("Something else...", partial(new_card.describe, session))]
    question = "Which is it?" if ours else "We lack that card. What does it do?"
    choices[questions.choose(session.screen, question, [choice.label for choice in choices])].take()


def _labels(session: Session) -> dict[Action, str]:
    """A card to keep goes by its title alone, so that a whole deck fits under the news."""
    labels = {action: label for _, cards in card_groups(session.game.view(session.teller)) for action, label in cards}
    for action in labels:
        if (card := session.edition.card(action.told)) and card.keep:
            labels[action] = f"{card_title(card)}, to keep."
    return labels
