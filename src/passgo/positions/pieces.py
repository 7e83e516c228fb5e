"""Finding the properties and cards that a position names, laying its decks, and refusing what cannot be."""

from collections import Counter
from collections.abc import Sequence

from passgo.core.board import Property
from passgo.core.cards import Card, Deck, Pack
from passgo.core.errors import PassgoError
from passgo.core.refusals import why_no_property
from passgo.core.table import Table
from passgo.core.text import listed, quote
from passgo.positions.schema import Position


def refuse(refusal: str | None) -> None:
    if refusal is not None:
        raise PassgoError(refusal)


def property_at(table: Table, number: int) -> Property:
    refuse(why_no_property(table, number))
    return table.edition.property_at(number)


def card_named(table: Table, name: str) -> Card:
    card = table.edition.card(name)
    if card is None:
        raise PassgoError(f"There is no card {quote(name)} in {table.edition.title}.")
    return card


def rest_of(table: Table, pack: Pack, placed: Sequence[Card]) -> list[Card]:
    """The cards of the pack that are neither in a hand nor among those placed."""
    gone = [card for card in table.held_cards() if card.deck == pack.id] + list(placed)
    for card, count in Counter(gone).items():
        if count > (copies := pack.cards.count(card)):
            raise PassgoError(f"There are {count} copies of {card.name}, and the box has {copies}.")
    return pack.without(gone)


def lay_decks(table: Table, position: Position) -> None:
    """Each deck gets the cards that the position lists on top, and the rest shuffled below."""
    known = [pack.id for pack in table.edition.decks]
    for name in [*position.decks, *position.resume.seen]:
        if name not in known:
            raise PassgoError(f"There is no deck {quote(name)}: the decks are {listed(known)}.")
    table.decks = tuple(_deck(table, pack, position) for pack in table.edition.decks)


def _deck(table: Table, pack: Pack, position: Position) -> Deck:
    top = [card_named(table, f"{pack.id}/{id}") for id in position.decks.get(pack.id, [])]
    rest = rest_of(table, pack, top)
    table.chance.shuffle(rest)
    seen = 0 if rest or table.real_board else min(position.resume.seen.get(pack.id, 0), len(top))
    return Deck(pack, top + rest, seen)
