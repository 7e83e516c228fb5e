"""Finding what an edition may hold, but its owner is unlikely to have meant.

Like the checks, these look past what is malformed.
"""

import json
import math
from collections import Counter
from collections.abc import Iterator
from statistics import median

from passgo.core import board
from passgo.core.limits import MAX_SPACES
from passgo.core.text import counted, listed, quote
from passgo.editions.chains import MAX_CHAIN, longest_chain
from passgo.editions.games import AnyFormat, format_of
from passgo.editions.pictures import PICTURES
from passgo.editions.problems import Problem, Table, table_at, tables_at
from passgo.editions.schema import MAX_NAME, SORTS
from passgo.editions.spelling import did_you_mean, loose

_FAR_BELOW = 100  # times less than the usual price


def slips_in(data: Table, original: Table, written: Table | None = None) -> Iterator[Problem]:
    """The likely slips in a box. `written` is what its file gave, if that extends `original`."""
    game = format_of(original["game"])
    if len(table_at(data, "board")) <= 2 * MAX_SPACES:
        yield from _misnamed_spaces(data, original, game)
        yield from _repeated_names(data)
        yield from _uneven_colours(data, original)
        yield from _tiny_prices(data)
        yield from _unknown_pictures(data)
        yield from _long_chains(data)
    yield from _deck_slips(data, original, written, game)
    yield from game.slips(data, original, written)


def _name(entry: Table) -> str:
    name = entry.get("name")
    return loose(name[:MAX_NAME]) if isinstance(name, str) else ""


def _misnamed_spaces(data: Table, original: Table, game: AnyFormat) -> Iterator[Problem]:
    """Finds a space that has the name of another sort of space. A new name alone does not change what it does."""
    meanings = {loose(name): ("kind", kind) for kind, name in game.kinds.items() if kind != board.IDLE}
    drawn = {deck: entry for deck, entry in tables_at(data, "decks").items() if deck not in game.dealt_decks}
    for deck, entry in drawn.items():
        usual = table_at(original, "decks", deck)
        meanings |= {name: ("deck", deck) for name in (_name(entry), _name(usual)) if name}
    properties = {_name(space): space for space in original["board"].values() if "colour" in space}
    for number, space in tables_at(data, "board").items():
        name, path = _name(space), ("board", number, "name")
        if name in meanings and space.get(meanings[name][0]) != meanings[name][1]:
            sort, value = meanings[name]
            does = "is a property, which can be bought" if "colour" in space else "is another kind of space"
            complaint = f"is called {quote(space['name'])}, but {does}."
            yield Problem(
                path, complaint, line=f"[board] {number} = {{ {sort} = {json.dumps(value, ensure_ascii=False)} }}"
            )
        elif name in properties and "colour" not in space and space.keys() & SORTS:
            pairs = ", ".join(f"{key} = {json.dumps(value)}" for key, value in properties[name].items())
            complaint = f"is called {quote(space['name'])}, but has no colour, so it cannot be bought."
            yield Problem(path, complaint, line=f"[board] {number} = {{ {pairs} }}")


def _repeated_names(data: Table) -> Iterator[Problem]:
    first_with: dict[str, str] = {}
    for number, space in tables_at(data, "board").items():
        if "colour" in space and _name(space) and (first := first_with.setdefault(_name(space), number)) != number:
            yield Problem(("board", number, "name"), f"is {quote(space['name'])}, and so is space {first}.")


def _uneven_colours(data: Table, original: Table) -> Iterator[Problem]:
    """On a board of the usual size, a colour with more or fewer properties than any of ours is likely a slip."""
    spaces = tables_at(data, "board")
    if len(spaces) != len(original["board"]):
        return
    usual = Counter(space["colour"] for space in original["board"].values() if "colour" in space).values()
    for colour in tables_at(data, "colours"):
        numbers = [number for number, space in spaces.items() if space.get("colour") == colour]
        if numbers and len(numbers) not in usual:
            sizes = listed(map(str, sorted(set(usual))), "or")
            complaint = f"is the colour of {counted(len(numbers), 'space')} ({listed(numbers)}). Most have {sizes}."
            yield Problem(("colours", colour), complaint)


def _tiny_prices(data: Table) -> Iterator[Problem]:
    """Finds a price such as 15 among others such as 15,000."""
    entries = {(table, key): entry for table in ("colours", "board") for key, entry in tables_at(data, table).items()}
    prices = {path: price for path, entry in entries.items() if type(price := entry.get("price")) is int}
    prices = {path: price for path, price in prices.items() if 0 < price < 2**63}
    usual = median(prices.values()) if prices else 0
    for (table, key), price in prices.items():
        if price < 1000 and price * _FAR_BELOW < usual:
            complaint = f"is {price}, and most prices are in thousands. Is it {price}k?"
            line = f"[{table}] {key if key.isdecimal() else json.dumps(key, ensure_ascii=False)}.price = {price}k"
            yield Problem((table, key, "price"), complaint, line=line)


def _unknown_pictures(data: Table) -> Iterator[Problem]:
    for number, space in tables_at(data, "board").items():
        if isinstance(picture := space.get("picture"), str) and picture not in PICTURES:
            complaint = f"there is no picture {quote(picture)}: {did_you_mean(picture, PICTURES)}"
            yield Problem(("board", number, "picture"), complaint)


def _deck_slips(data: Table, original: Table, written: Table | None, game: AnyFormat) -> Iterator[Problem]:
    drawn = [space.get("deck") for space in tables_at(data, "board").values()]
    for deck in tables_at(data, "decks"):
        size, usual, path = _deck_size(data, deck), _deck_size(original, deck), ("decks", deck)
        given = table_at(written, "decks", deck, "cards")
        left = [id for id in tables_at(data, "decks", deck, "cards") if id not in given]
        if deck not in game.dealt_decks and deck not in drawn:
            yield Problem(path, "is never drawn from: no space on the board has this deck.")
        elif not size and deck in drawn:
            yield Problem(path, "has no cards, so nothing happens on its spaces.")
        elif given and left and 0 < usual < size:
            complaint = f"has {size} cards, where the built-in deck has {usual}: yours are added to ours."
            yield Problem(path, complaint, line=f'replace = ["decks.{deck}"]')


def _long_chains(data: Table) -> Iterator[Problem]:
    if MAX_CHAIN < longest_chain(data) < math.inf:  # decks that never stop are a problem, not a slip
        complaint = f"could have one roll draw over {MAX_CHAIN} cards in a row, which the browser game refuses."
        yield Problem(("decks",), complaint)


def _deck_size(data: Table, deck: str) -> int:
    copies = [card.get("copies", 1) for card in tables_at(data, "decks", deck, "cards").values()]
    return sum(count for count in copies if isinstance(count, int) and 0 <= count <= MAX_SPACES)
