"""Keeping an edition's notes on where its figures come from true, once its owner has changed some."""

from passgo.core.text import counted, listed
from passgo.editions.problems import Table, table_at, tables_at

_NOTE = "changes"


def with_honest_sources(content: Table, original: Table) -> Table:
    """Notes that were copied from `original` speak of its figures, so a note ahead of them says what differs."""
    sources = {key: note for key, note in table_at(content, "sources").items() if key != _NOTE}
    changes = changes_between(content, original)
    if not changes or not any(note in original["sources"].values() for note in sources.values()):
        return content
    about = f"Changed in this edition's file, whatever the other notes say: {listed(changes)}"
    return content | {"sources": {_NOTE: {"status": "own", "about": about}, **sources}}


def changes_between(content: Table, original: Table) -> list[str]:
    figures = [key for table in ("money", "bank") for key in _differing(content, original, table)]
    decks = tables_at(content, "decks") | tables_at(original, "decks")
    counts = {
        "colour": len(_differing(content, original, "colours")),
        "space": len(_differing(content, original, "board")),
        "chip value": len(_differing(content, original, "chips")),
        "card": sum(len(_differing(content, original, "decks", deck, "cards")) for deck in decks),
    }
    names = {"start": "starting cash", "bid_step": "the step between bids", "symbol": "the sign for money"}
    return [names.get(key, key) for key in figures] + [counted(count, noun) for noun, count in counts.items() if count]


def _differing(content: Table, original: Table, *path: str) -> list[str]:
    new, old = table_at(content, *path), table_at(original, *path)
    return [key for key in new | old if new.get(key) != old.get(key)]
