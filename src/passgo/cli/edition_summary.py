"""An edition as `passgo edition check` read it: its board, totals, sources and likely slips."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rich.cells import cell_len

from passgo.core.board import CardSpace, Property, Space
from passgo.core.edition import Edition
from passgo.core.text import counted
from passgo.editions.games import format_of
from passgo.editions.library import content_of, sources
from passgo.editions.problems import Problem, Table, as_list, table_at
from passgo.words.phrases import short_figure

Summary = dict[str, Any]

_WIDTH = 79
_WIDEST_NAME = 30
_STATUSES = {
    "own": "From the owner's box",
    "rulebook": "From the rulebook",
    "reported": "Reported by others, and not checked against a box",
    "stand-in": "Our own stand-ins",
}


def summary(edition: Edition, warnings: Sequence[Problem]) -> Summary:
    """What `--json` says of a sound file, apart from the trial."""
    box = content_of(edition)
    totals = {"spaces": edition.length, "properties": len(edition.properties)}
    chips = {"chips": sum(box["chips"].values())} if "chips" in box else {}
    return {
        "warnings": [{"key": each.key, "message": each.complaint, "line": each.line or None} for each in warnings],
        "owner": box.get("owner"),
        "board": [_space(edition, space, box) for space in edition.spaces],
        **{table: box[table] for table in ("money", "bank", "chips") if table in box},
        "totals": totals | chips | {"cards": {pack.id: len(pack.cards) for pack in edition.packs}},
        "sources": sources(edition),
    }


def _space(edition: Edition, space: Space, box: Table) -> Table:
    shown: Table = {"number": space.number, "name": space.name, "kind": space.kind}
    if isinstance(space, CardSpace):
        shown["deck"] = edition.decks[space.deck].id
    if isinstance(space, Property):
        figures = box["colours"][space.colour] | box["board"][str(space.number)]
        shown |= {key: figures[key] for key in ("colour", *format_of(edition.game).figures)}
    return shown


def summary_in_words(edition: Edition, read: Summary) -> str:
    """The board, the totals and the sources, to hold against the box."""
    parts = [_board(edition, read["board"]), _totals(edition, read), _sources(read)]
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in parts)))


def warnings_in_words(warnings: Sequence[Problem]) -> Iterator[str]:
    for warning in warnings:
        yield _wrapped(str(warning), "  ")
        heading, _, line = warning.line.partition("] ") if warning.line.startswith("[") else ("", "", warning.line)
        if line:
            where = f"under {heading}]" if heading else "before any [heading]"
            yield f"    To change that, write {where}:\n      {line}"


def _board(edition: Edition, spaces: list[Table]) -> Iterator[str]:
    figures = format_of(edition.game).figures
    rows = [["", "Space", "What it is", *figures]]
    for space in spaces:
        what = space.get("colour") or (f"{space['deck']} card" if "deck" in space else space["kind"])
        rows.append([str(space["number"]), space["name"], what, *(_figure(space.get(key)) for key in figures)])
    widths = [min(_WIDEST_NAME, max(map(cell_len, column))) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        is_text = [place in (1, 2) for place in range(len(row))]
        yield " ".join(c + gap if text else gap + c for c, gap, text in zip(row, gaps, is_text, strict=True)).rstrip()


def _figure(value: int | list[int] | None) -> str:
    return "/".join(map(short_figure, as_list(value)))


def _totals(edition: Edition, read: Summary) -> Iterator[str]:
    money = {key: value for key, value in read["money"].items() if key != "symbol"}
    amounts = (f"{key} {' / '.join(map(edition.money, as_list(value)))}" for key, value in money.items())
    yield _wrapped(f"Money: {'; '.join(amounts)}")
    if "bank" in read:
        yield f"Bank: {', '.join(f'{count} {key}' for key, count in read['bank'].items())}"
    if chips := table_at(read, "chips"):
        mix = ", ".join(f"{count} of {value}" for value, count in chips.items())
        yield _wrapped(f"{counted(read['totals']['chips'], 'chip')}: {mix}")
    colours = Counter(space.colour for space in edition.properties)
    yield _wrapped(
        f"{len(edition.properties)} to own: {', '.join(f'{count} {name}' for name, count in colours.items())}"
    )
    for pack in edition.packs:
        yield f"{pack.name}: {counted(len(pack.cards), 'card')}"


def _sources(read: Summary) -> Iterator[str]:
    for status, heading in _STATUSES.items():
        if notes := [note["about"] for note in read["sources"] if note["status"] == status]:
            yield f"From {read['owner']}'s box:" if status == "own" and read["owner"] else f"{heading}:"
            yield from (_wrapped(note, "  ") for note in notes)


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent + "  ", break_on_hyphens=False)
