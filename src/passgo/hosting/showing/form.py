"""The form for a box of one game. Its fields come from the schema of that game's files, so it lacks none."""

from functools import cache
from typing import cast

from pydantic import BaseModel

from passgo.core.edition import Edition
from passgo.editions.games import AnyFormat, format_of
from passgo.editions.library import built_in, content_of
from passgo.editions.pictures import PICTURES
from passgo.hosting.showing.edition import describe
from passgo.hosting.showing.shapes.editing import BoxForm, EffectGroup, FigureField
from passgo.words.catalogue import GROUPS, catalogue
from passgo.words.games import words_for
from passgo.words.labels import LABELS, LISTS

_TABLES_OF_FIGURES = ("money", "bank")


@cache
def form_for(game: str) -> BoxForm:
    edition, schema = built_in(game), format_of(game)
    return {
        "edition": describe(edition),
        "property_word": words_for(edition).deed,
        "deed": [_field(schema, "board", key) for key in schema.figures],
        "money": [_field(schema, table, key) for table in _TABLES_OF_FIGURES for key in _figures_in(schema, table)],
        "kinds": dict(schema.kinds),
        "colours": list(content_of(edition)["colours"]),
        "pictures": list(PICTURES),
        "effects": effect_groups(edition),
        "dealt_decks": {deck: effect_groups(edition, deck) for deck in schema.dealt_decks},
    }


def effect_groups(edition: Edition, deck: str = "") -> list[EffectGroup]:
    """What a card of this deck may do, as the page's effect picker takes it."""
    entries = catalogue(edition, deck)
    grouped = {title: [entry for entry in entries if entry["group"] == group] for group, title in GROUPS.items()}
    return [{"title": title, "kinds": kinds} for title, kinds in grouped.items() if kinds]


def _figures_in(schema: AnyFormat, table: str) -> list[str]:
    if table not in schema.file.model_fields:
        return []
    shape = cast(type[BaseModel], schema.file.model_fields[table].annotation)
    return [key for key, field in shape.model_fields.items() if field.annotation is not str]


def _field(schema: AnyFormat, table: str, key: str) -> FigureField:
    parts, least = LISTS[key] if key in schema.list_keys else ([], 0)
    shared = table == "board" and key in schema.colour.model_fields
    return {"table": table, "key": key, "label": LABELS[key], "parts": parts, "least_parts": least, "shared": shared}
