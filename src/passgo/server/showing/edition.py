"""An edition's board, cards and figures."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from passgo.api.view import View
from passgo.core.board import CardSpace, Property, Space
from passgo.core.cards import Card
from passgo.core.edition import Edition
from passgo.editions.house_rules import catalogue, in_force
from passgo.editions.library import content_of
from passgo.records.record import Record, SetUp
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.server.showing import shapes
from passgo.words.cards import card_rule, card_title, deck_name
from passgo.words.reminder import aim, rules_reminder
from passgo.words.spaces import space_card, space_summary

# Each game has only some of these.
_FIGURES = (
    "starting_cash", "bail", "goal", "salaries", "upgrade_cost", "bid_step", "houses", "hotels", "salary", "fare",
    "chips",
)  # fmt: skip
_ON_A_SPACE = (
    "number", "name", "kind", "colour", "group", "price", "rents", "house_cost", "mortgage", "redeem", "visit_cost",
    "experience", "pair_experience",
)  # fmt: skip


@lru_cache(maxsize=32)
def describe(edition: Edition) -> shapes.Edition:
    fresh = View(Record.deal(edition, ("", ""), SetUp(0, 0)).table, None)
    return {
        "name": edition.name,
        "title": edition.title,
        "game": edition.game,
        "symbol": edition.currency,
        "aim": aim(edition),
        "figures": _those_it_has(edition, _FIGURES),
        "spaces": [_space(fresh, space) for space in edition.spaces],
        "cards": {card.name: _card(edition, card) for pack in edition.packs for card in pack.cards},
        "sources": list(content_of(edition).get("sources", {}).values()),
        "reminder": [f"{topic}: {rule}" for topic, rule in rules_reminder(edition)],
        "house_rules": [asdict(rule) for rule in catalogue(edition)],
        "in_force": [{"label": label, "explanation": explanation} for label, explanation in in_force(edition)],
    }


def _those_it_has(thing: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(thing, name) for name in names if hasattr(thing, name)}


def _space(view: View, space: Space) -> dict[str, Any]:
    number = space.number
    about = space_summary(view, number) if isinstance(space, Property) else " ".join(space_card(view, number)[1:])
    deck = {"deck": view.edition.decks[space.deck].id} if isinstance(space, CardSpace) else {}
    return _those_it_has(space, _ON_A_SPACE) | {"about": about} | deck


def _card(edition: Edition, card: Card) -> dict[str, Any]:
    movers = range(1, edition.top_mover + 1) if isinstance(edition, MillionaireEdition) else [1]
    return {
        "deck": card.deck,
        "deck_name": deck_name(edition, card),
        "title": card_title(card) if card.keep else deck_name(edition, card),
        "text": card.text,
        "rule": card_rule(edition, card),
        "rules_by_mover": [card_rule(edition, card, mover) for mover in movers],
        "keep": card.keep,
    }
