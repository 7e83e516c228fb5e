"""C8: drawing cards, keeping them and playing them."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import CardSpace
from passgo.core.cards import NOT_KEPT, Card, Deck, Pack, power_of
from passgo.core.events import Facts
from passgo.core.player import Player
from passgo.core.table import Decision, Table
from passgo.core.text import quote


def draw(table: Table, player: Player, deck: Deck) -> None:
    if not deck.cards:  # every card of it is in someone's hand
        return
    if table.real_board:
        table.ask(DRAW, player)
    else:
        obey(table, player, deck, deck.take_top())


def obey(table: Table, player: Player, deck: Deck, card: Card) -> None:
    """Does what a card says, once it is out of its deck."""
    table.log.drew(player, card)
    if card.played_by != NOT_KEPT:
        player.keep(card)
        return
    put_back(table, deck, card)
    for effect in reversed(card.effects):
        table.push(effect)


def put_back(table: Table, deck: Deck, card: Card) -> None:
    if table.real_board:  # its order is not known, so no card counts as seen
        deck.cards.append(card)
    else:
        deck.put_under(card)


class Draw(Decision):
    """A real board is asked which card was drawn. It may be any of the pack that nobody holds."""

    def pack(self, table: Table) -> Pack:
        raise NotImplementedError

    def take(self, table: Table, player: Player, card: Card) -> None:
        raise NotImplementedError

    def cards(self, table: Table) -> list[Card]:
        return self.pack(table).without(table.held_cards())

    def is_told(self) -> bool:
        return True

    def task(self, table: Table) -> str:
        return f"say which {self.pack(table).name} card was drawn"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return [Action(verbs.DRAW, told=card.name) for card in dict.fromkeys(self.cards(table))]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.DRAW:
            return self.not_now(table)
        card, pack = table.edition.card(action.told), self.pack(table)
        if card is None or card not in pack.cards:
            return f"There is no card {quote(action.told)} in {pack.name}."
        return None if card in self.cards(table) else f"Every copy of {card.name} is in a player's hand."

    def answer(self, table: Table, player: Player, action: Action) -> None:
        self.take(table, player, cast(Card, table.edition.card(action.told)))


@final
class DrawFromDeck(Draw):
    """From the deck of the space that the current player stands on."""

    def deck(self, table: Table) -> Deck:
        return table.decks[cast(CardSpace, table.edition.spaces[table.current.at]).deck]

    def run(self, table: Table) -> None:
        draw(table, table.current, self.deck(table))

    def facts(self) -> Facts:
        return {"kind": "draw"}

    def pack(self, table: Table) -> Pack:
        return self.deck(table).pack

    def take(self, table: Table, player: Player, card: Card) -> None:
        self.deck(table).cards.remove(card)
        obey(table, player, self.deck(table), card)


DRAW: Final = DrawFromDeck()


def why_not_held(player: Player, verb: i64) -> str | None:
    return None if player.holds(verb) else f"{player.name} has no {power_of(verb)} card."


def play_card(table: Table, player: Player, action: Action) -> None:
    card = player.give_up(action.code)
    table.log.played(player, card, action)
    discard(table, card)


def discard(table: Table, card: Card) -> None:
    for deck in table.decks:
        if deck.pack.id == card.deck:
            put_back(table, deck, card)
            return
    table.rules.after_play(table, card)
