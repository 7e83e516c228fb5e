"""Saying truly where a box's figures come from.

A figure is the owner's if it differs from the built-in edition's, or if the box lists it in `confirmed`. Any other is
still ours, and the built-in note that covers it still holds. Nothing of this is stored but `confirmed`.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from passgo.core import board
from passgo.core.text import counted, listed
from passgo.editions.games import AnyFormat, format_of
from passgo.editions.problems import Table, table_at, tables_at
from passgo.editions.schema import EVERYTHING, FIGURE_NAMES, SORTS
from passgo.editions.spelling import loose

# How the note began that earlier releases stored in an edition.
_STORED_NOTE = "Changed in this edition's file"
_MOST_NAMED = 3
_CARD_PARTS = {"effects": ("effects", "keep"), "copies": ("copies",), "text": ("text",)}


class Figure(NamedTuple):
    """One thing that can be read off a box."""

    key: str  # what it is, such as "price"
    of: str  # the table that it is in: "money", "bank", "chips", "board" or "decks"
    name: str  # of its space, card or chip
    fields: tuple[str, ...]  # where the box gives it. To confirm any of these confirms it
    differs: bool
    note: str | None  # the built-in note that covers it


def sources_of(box: Table, original: Table) -> list[Table]:
    """The notes to show for a sound box, each with its `status` and `about`. `original` is its built-in edition."""
    notes = {key: note for key, note in table_at(box, "sources").items() if not note["about"].startswith(_STORED_NOTE)}
    inherited = [key for key, note in notes.items() if note == original["sources"].get(key)]
    if notes and not inherited:
        return list(notes.values())
    figures, confirmed = list(_figures(box, original)), set(box.get("confirmed", ()))
    own = [figure for figure in figures if figure.differs or _is_confirmed(figure, confirmed)]
    ours = [figure for figure in figures if not figure.differs and not _is_confirmed(figure, confirmed)]
    touched = {figure.note for figure in own} | _notes_with_losses(figures, original)
    if _totals(box) != _totals(original) or not ours:
        touched.add(format_of(box["game"]).totals_note)
    shown = [{"status": "own", "about": about} for about in (_in_words(own) if ours else ["Every figure"])]
    for key, note in notes.items():
        if key in inherited and key in touched:
            left = _in_words(figure for figure in ours if figure.note == key)
            shown += [note | {"about": about} for about in left]
        else:
            shown.append(note)
    return shown


def needing_confirmation(box: Table, original: Table, fields: Iterable[str]) -> list[str]:
    """Those of the fields that give a figure which would otherwise pass for ours."""
    confirmed = set(box.get("confirmed", ()))
    alike = [
        figure for figure in _figures(box, original) if not figure.differs and not _is_confirmed(figure, confirmed)
    ]
    wanted = {field for figure in alike for field in figure.fields}
    return [field for field in fields if field in wanted]


def _is_confirmed(figure: Figure, confirmed: set[str]) -> bool:
    """A field covers all that is under it: "board/7" confirms "board/7/price"."""
    paths = [field.split("/") for field in figure.fields]
    covering = ("/".join(path[:end]) for path in paths for end in range(1, len(path) + 1))
    return EVERYTHING in confirmed or not confirmed.isdisjoint(covering)


def _notes_with_losses(figures: list[Figure], original: Table) -> set[str | None]:
    """The notes that speak of something which the box no longer has."""
    kept = {(figure.key, figure.of, figure.name) for figure in figures}
    return {each.note for each in _figures(original, original) if (each.key, each.of, each.name) not in kept}


def _totals(box: Table) -> tuple[int, int, list[int]]:
    decks = [tables_at(box, "decks", deck, "cards") for deck in sorted(table_at(box, "decks"))]
    return (
        sum(table_at(box, "chips").values()),
        sum("colour" in space for space in box["board"].values()),
        [sum(card.get("copies", 1) for card in cards.values()) for cards in decks],
    )


# Listing a box's figures.


def _figures(box: Table, original: Table) -> Iterator[Figure]:
    game = format_of(box["game"])
    for table in ("money", "bank"):
        for key, value in table_at(box, table).items():
            if (differs := value != original[table].get(key)) or key != "symbol":
                yield Figure(key, table, "", (f"{table}/{key}",), differs, game.note_on(table, key, ""))
    for value, count in table_at(box, "chips").items():
        differs = count != original["chips"].get(value)
        yield Figure("count", "chips", value, (f"chips/{value}",), differs, game.note_on("chips", "count", value))
    for number in box["board"]:
        yield from _of_space(number, box, original, game)
    for deck in table_at(box, "decks"):
        for id, card in tables_at(box, "decks", deck, "cards").items():
            usual = tables_at(original, "decks", deck, "cards").get(id)
            for part, keys in _CARD_PARTS.items():
                differs = usual is None or any(card.get(key) != usual.get(key) for key in keys)
                fields = tuple(f"decks/{deck}/cards/{id}/{key}" for key in keys)
                yield Figure(part, "decks", f"{deck}/{id}", fields, differs, game.note_on("decks", part, id))


def _of_space(number: str, box: Table, original: Table, game: AnyFormat) -> Iterator[Figure]:
    space, here = box["board"][number], table_at(original, "board", number)
    is_moved = any(space.get(sort) != here.get(sort) for sort in SORTS)
    placing = tuple(f"board/{number}/{key}" for key in (*SORTS, "name"))
    if "colour" not in space:
        is_moved = is_moved or "name" in space
        # Every board has its corners in the same places, so they are nobody's guess.
        if is_moved or space.get("kind") not in (board.GO, board.JAIL, board.FREE_PARKING, board.GO_TO_JAIL):
            note = game.note_on("board", "place", space.get("kind", ""))
            yield Figure("place", "board", f"space {number}", placing, is_moved, note)
        return
    name, usual = space["name"], _counterpart(space, here, original)
    usual_name = usual.get("name", "")
    is_moved = is_moved or loose(name) != loose(here["name"])
    yield Figure("name", "board", name, placing[-1:], name != usual_name, game.note_on("board", "name", usual_name))
    yield Figure("place", "board", name, placing, is_moved, game.note_on("board", "place", usual_name))
    ours = table_at(original, "colours", usual.get("colour", "")) | usual
    theirs = box["colours"][space["colour"]] | space
    for key in game.figures:
        fields = (f"board/{number}/{key}", *([] if key in space else [f"colours/{space['colour']}/{key}"]))
        # A space that changes colour takes that colour's figures, which are still ours.
        is_ours = theirs[key] in (ours.get(key), table_at(original, "colours", space["colour"]).get(key))
        # A note on one property's figure says nothing of another property that has the same figure.
        is_that_figure = loose(name) == loose(usual_name) and (not is_ours or theirs[key] == ours.get(key))
        note = game.note_on("board", key, usual_name if is_that_figure else "")
        yield Figure(key, "board", name, fields, not is_ours, note)


def _counterpart(space: Table, here: Table, original: Table) -> Table:
    """The built-in property that this one was made from: by its name, or else by its colour."""
    properties = [each for each in (here, *original["board"].values()) if "colour" in each]
    name = loose(space["name"])
    named = (each for each in properties if loose(each["name"]) == name)
    coloured = (each for each in properties if each["colour"] == space["colour"])
    return next(named, None) or next(coloured, {})


# Wording them.


def _in_words(figures: Iterable[Figure]) -> list[str]:
    """A few lines that list the figures, such as "Price and visit cost of Thrift Store"."""
    names: dict[tuple[str, str], list[str]] = {}
    for figure in figures:
        names.setdefault(("money" if figure.of == "bank" else figure.of, figure.key), []).append(figure.name)
    together: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for (table, key), holders in names.items():
        together.setdefault((table, tuple(holders)), []).append(FIGURE_NAMES.get(key, key))
    lines = [_line(table, listed(keys), holders) for (table, holders), keys in together.items()]
    return [line[0].upper() + line[1:] for line in lines]


def _line(table: str, keys: str, holders: tuple[str, ...]) -> str:
    if table == "money":
        return keys
    if table == "chips":
        return f"how many chips are worth {listed(holders)}"
    if table == "decks":
        return f"{keys} of {counted(len(holders), 'card')}"
    return f"{keys} of {listed(holders) if len(holders) <= _MOST_NAMED else counted(len(holders), 'space')}"
