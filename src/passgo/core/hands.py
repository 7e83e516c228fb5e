"""C8: drawing cards, keeping them and playing them."""

from __future__ import annotations

from mypy_extensions import i64

from passgo.core.actions import Action
from passgo.core.cards import NOT_KEPT, Card, Deck, power_of
from passgo.core.player import Player
from passgo.core.table import Table


def draw(table: Table, player: Player, deck: Deck) -> None:
    if not deck.cards:  # every card of it is in someone's hand
        return
    card = deck.take_top()
    table.log.drew(player, card)
    if card.played_by != NOT_KEPT:
        player.keep(card)
        return
    deck.put_under(card)
    for effect in reversed(card.effects):
        table.push(effect)


def why_not_held(player: Player, verb: i64) -> str | None:
    return None if player.holds(verb) else f"{player.name} has no {power_of(verb)} card."


def play_card(table: Table, player: Player, action: Action) -> None:
    card = player.give_up(action.code)
    table.log.played(player, card, action)
    discard(table, card)


def discard(table: Table, card: Card) -> None:
    for deck in table.decks:
        if deck.pack.id == card.deck:
            deck.put_under(card)
            return
    table.rules.after_play(table, card)
