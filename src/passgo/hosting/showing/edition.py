"""An edition's board, cards and figures."""

from dataclasses import asdict
from functools import lru_cache
from typing import cast

from passgo.api.view import View
from passgo.core.board import CardSpace, Property, Space
from passgo.core.cards import Card
from passgo.core.edition import Edition
from passgo.core.money import money_marks
from passgo.editions.house_rules import catalogue, in_force
from passgo.editions.library import content_of, is_built_in, sources
from passgo.editions.pictures import PICTURES
from passgo.hosting.showing import shapes
from passgo.hosting.showing.banker import digest_of_amendments
from passgo.hosting.showing.games import showing_for
from passgo.records.record import Record, SetUp
from passgo.words.cards import card_rule, card_title, deck_name
from passgo.words.games import words_for
from passgo.words.phrases import is_shortened
from passgo.words.prompts import LEAVE_AUCTION, PASS_OR_LEAVE
from passgo.words.reminder import rules_reminder
from passgo.words.spaces import space_card, space_summary
from passgo.words.tips import tips


@lru_cache(maxsize=32)
def describe(edition: Edition) -> shapes.Edition:
    """All that the page needs to draw an edition and explain it."""
    fresh = View(Record.deal(edition, ("", ""), SetUp(0, 0)).table, None)
    words, topics, box = words_for(edition), rules_reminder(edition), content_of(edition)
    before, after = money_marks(edition.currency)
    return {
        "name": edition.name,
        "title": edition.title,
        "owner": box.get("owner"),
        "game": edition.game,
        "built_in": is_built_in(edition),
        "amended": digest_of_amendments(edition),
        "symbol": edition.currency,
        "money": {"before": before, "after": after, "short": is_shortened(edition)},
        "aim": words.aim(),
        "pitch": words.pitch(),
        "motto": words.motto(),
        "figures": showing_for(edition).figures(edition),
        "spaces": [_space(fresh, space, box["board"][str(space.number)].get("picture")) for space in edition.spaces],
        "cards": {card.name: _card(edition, card) for card in edition.all_cards()},
        "sources": [{"status": note["status"], "about": note["about"]} for note in sources(edition)],
        "reminder": [f"{topic}: {rule}" for topic, rule in topics],
        "topics": [{"topic": topic, "rule": rule} for topic, rule in topics],
        "tips": tips(edition),
        "auction": {
            "leave": {"label": LEAVE_AUCTION.label, "consequence": LEAVE_AUCTION.consequence},
            "explanation": PASS_OR_LEAVE,
        },
        "house_rules": [cast(shapes.HouseRule, asdict(rule)) for rule in catalogue(edition)],
        "in_force": [{"label": label, "explanation": explanation} for label, explanation in in_force(edition)],
    }


def _space(view: View, space: Space, picture: str | None) -> shapes.Space:
    number, edition = space.number, view.edition
    about = space_summary(view, number) if isinstance(space, Property) else " ".join(space_card(view, number)[1:])
    shown: shapes.Space = {"number": number, "name": space.name, "kind": space.kind, "about": about}
    if picture is not None and picture in PICTURES:
        shown["picture"] = picture
    if isinstance(space, CardSpace):
        shown["deck"] = edition.decks[space.deck].id
    if isinstance(space, Property):
        shown.update({"colour": space.colour, "group": list(space.group), "price": space.price})
        showing_for(edition).add_deed(shown, edition)
    return shown


def _card(edition: Edition, card: Card) -> shapes.Card:
    movers = showing_for(edition).mover_levels(edition)
    return {
        "deck": card.deck,
        "deck_name": deck_name(edition, card),
        "title": card_title(card) if card.keep else deck_name(edition, card),
        "text": card.text,
        "rule": card_rule(edition, card),
        "rules_by_mover": [card_rule(edition, card, mover) for mover in movers],
        "keep": card.keep,
    }
