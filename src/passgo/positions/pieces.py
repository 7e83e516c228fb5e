"""Laying out the cards, buildings and chips of a position, and refusing what cannot be."""

from collections import Counter
from collections.abc import Mapping, Sequence

from passgo.core.board import Property
from passgo.core.cards import Card, Deck, Pack
from passgo.core.errors import PassgoError
from passgo.core.refusals import why_no_property
from passgo.core.table import Table
from passgo.core.text import counted, listed, quote
from passgo.positions.schema import MillennialsPosition, MillionairePosition, Position
from passgo.rules.millennials.table import MillennialsTable
from passgo.rules.millionaire.table import MillionaireTable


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
    known = [pack.id for pack in table.edition.decks]
    for name in [*position.decks, *position.resume.seen]:
        if name not in known:
            raise PassgoError(f"There is no deck {quote(name)}: the decks are {listed(known)}.")
    table.decks = tuple(_deck(table, pack, position) for pack in table.edition.decks)


def _deck(table: Table, pack: Pack, position: Position) -> Deck:
    top = [card_named(table, f"{pack.id}/{id}") for id in position.decks.get(pack.id, [])]
    rest = rest_of(table, pack, top)
    table.chance.shuffle(rest)
    seen = 0 if rest else min(position.resume.seen.get(pack.id, 0), len(top))
    return Deck(pack, top + rest, seen)


def lay_millionaire(table: MillionaireTable, position: MillionairePosition) -> None:
    for player, entry in zip(table.players, position.players, strict=True):
        if entry.mover > table.figures.top_mover:
            raise PassgoError(f"{player.name}'s mover must be of level 1 to {table.figures.top_mover}.")
        player.mover = entry.mover
    _lay_buildings(table, position.buildings)
    _lay_mortgages(table, position.mortgaged)
    if sum(score >= table.figures.goal for score in table.scores()) > 1:
        raise PassgoError(f"Two players cannot both have reached {table.figures.money(table.figures.goal)}.")
    _lay_fortune(table, position)


def _lay_buildings(table: MillionaireTable, levels: Mapping[int, int]) -> None:
    for number, level in levels.items():
        table.set_level(table.figures.street(property_at(table, number).number), level)
    for street in table.figures.streets:
        owner = table.owner(street)
        if table.level(street) and (owner is None or not street.colour_is_within(owner.owns)):
            raise PassgoError(f"{street.name} has buildings, but no one player owns all of {street.colour}.")
        if any(table.level_at(number) < table.level(street) - 1 for number in street.group):
            raise PassgoError(f"The houses on {street.colour} are uneven.")
    if table.houses < 0 or table.hotels < 0:
        stock = f"{counted(table.figures.houses, 'house')} and {counted(table.figures.hotels, 'hotel')}"
        raise PassgoError(f"More is built than the bank's {stock}.")


def _lay_mortgages(table: MillionaireTable, numbers: Sequence[int]) -> None:
    for number in numbers:
        street = property_at(table, number)
        if table.owner(street) is None:
            raise PassgoError(f"{street.name} is mortgaged but has no owner.")
        if table.level_at(number):
            raise PassgoError(f"{street.name} is mortgaged but has buildings.")
        table.mortgaged |= street.bit


def _lay_fortune(table: MillionaireTable, position: MillionairePosition) -> None:
    pack = table.figures.fortune
    dealt = {number: card_named(table, f"{pack.id}/{id}") for number, id in (position.fortune or {}).items()}
    rest = rest_of(table, pack, list(dealt.values()))
    # What is spent is only what the players remember, so a card that was put back by hand is not refused.
    for card in [card_named(table, f"{pack.id}/{id}") for id in position.resume.spent]:
        if card in rest:
            rest.remove(card)
            table.spent.append(card)
    if position.fortune is None:
        table.rules.lay_out(table)
        return
    for number in dealt:
        table.face_down |= property_at(table, number).bit
    table.fortune = tuple(dealt.get(number) for number in range(table.figures.length))


def lay_millennials(table: MillennialsTable, position: MillennialsPosition) -> None:
    if any(player.out for player in table.players):
        raise PassgoError(f"Nobody is ever out in {table.edition.title}.")
    table.hands = [entry.chips.copy() for entry in position.players]
    chips = [value for hand in [*table.hands, position.chips or []] for value in hand]
    for value, count in Counter(chips).items():
        if count > (copies := table.figures.chips.count(value)):
            raise PassgoError(
                f"The position has {counted(count, 'chip')} worth {quote(value)}, and the box has {copies}."
            )
    if position.chips is None:
        table.rules.lay_out(table)
    else:
        table.set_pile(position.chips)
