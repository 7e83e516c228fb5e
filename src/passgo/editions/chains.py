"""How many cards one roll can draw, when cards move a player to other card spaces."""

import math
from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from passgo.core import board
from passgo.core.limits import MAX_SPACES
from passgo.editions.problems import Table, as_list, table_at, tables_at
from passgo.editions.schema import MAX_DECK

# The most that a server or the site allows. A file may have more, with a warning.
MAX_CHAIN = 24


class _Card(NamedTuple):
    """A card that stays in its deck. `leads` says where it takes a player from each of the deck's spaces."""

    copies: int
    leads: dict[int, int | None]


class _Chains(NamedTuple):
    longest: int
    endless: list[str]


def longest_chain(data: Mapping[str, object]) -> float:
    """A number of draws in a row, with no decision between them, that no roll can exceed. It may be infinite."""
    chains = _chains(data)
    return math.inf if chains.endless else chains.longest


def endless_decks(data: Mapping[str, object]) -> list[str]:
    """The decks whose cards could lead to each other for ever. The data may be malformed."""
    return _chains(data).endless


def _chains(data: Mapping[str, object]) -> _Chains:
    """Every card space starts as a suspect, and they are cleared in rounds until no more can be.

    A deck cycles, so a card that leads to no suspect comes up before any other comes twice: that clears the deck.
    A space from which no card leads to a suspect is cleared too. Each round gives the most draws that its spaces can
    make in one chain, and the whole of what later rounds allow may come before each of those.
    """
    spaces, decks = tables_at(data, "board"), tables_at(data, "decks")
    named = {number: spaces.get(str(number), {}).get("deck") for number in range(len(spaces))}
    suspects = {number: deck for number, deck in named.items() if isinstance(deck, str) and deck in decks}
    kinds = [kind_of(spaces.get(str(number), {})) for number in range(len(spaces))]
    cards = {
        deck: _cards(decks[deck], [number for number in suspects if suspects[number] == deck], kinds)
        for deck in set(suspects.values())
    }
    rounds = []
    while suspects:
        cleared, going_on = _clear(suspects, cards)
        if not cleared:
            break
        rounds.append(going_on)
        suspects = {number: deck for number, deck in suspects.items() if number not in cleared}
    longest = 0
    for going_on in reversed(rounds):
        longest = (going_on + 1) * (longest + 1)
    return _Chains(longest, sorted(set(suspects.values())))


def _clear(suspects: Mapping[int, str], cards: Mapping[str, list[_Card]]) -> tuple[set[int], int]:
    """The suspects that one round clears, and how many cards drawn at them can lead to another suspect."""
    cleared, going_on = set(), 0
    for deck in set(suspects.values()):
        origins = {number for number in suspects if suspects[number] == deck}
        onward = [{origin for origin in origins if card.leads[origin] in suspects} for card in cards[deck]]
        if all(onward):
            cleared |= origins.difference(*onward)
        else:
            cleared |= origins
            going_on += sum(card.copies for card, leading in zip(cards[deck], onward, strict=True) if leading)
    return cleared, going_on


def _cards(deck: Table, origins: list[int], kinds: list[str]) -> list[_Card]:
    cards = []
    for card in list(tables_at(deck, "cards").values())[:MAX_DECK]:
        copies, effects = card.get("copies", 1), as_list(card.get("effects"))
        if card.get("keep") is None and copies != 0:
            leads = _leads(effects[-1] if effects else None, origins, kinds)
            cards.append(_Card(copies if isinstance(copies, int) else 1, leads))
    return cards


def _leads(effect: object, origins: list[int], kinds: list[str]) -> dict[int, int | None]:
    """Where an effect takes a player from each origin. None if it is no move, or one that depends on the game."""
    do, distance, to = map(table_at(effect).get, ("do", "spaces", "to"))
    if do in ("forward", "back") and isinstance(distance, int):
        return {origin: (origin + (distance if do == "forward" else -distance)) % len(kinds) for origin in origins}
    wanted = {each for each in as_list(to)[:MAX_SPACES] if isinstance(each, int | str)} if do == "advance-to" else ()
    targets = [number for number, kind in enumerate(kinds) if number in wanted or kind in wanted]
    if not targets:
        return dict.fromkeys(origins)
    return {origin: targets[bisect_right(targets, origin) % len(targets)] for origin in origins}


def kind_of(space: Table) -> str:
    return str(space.get("kind") or (board.CARD if space.get("deck") else board.PROPERTY))
