"""Finding all that is wrong with an edition: in its shape, on its board and in its cards.

Each check looks past what is malformed, so all problems are found at once.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from passgo.core import board
from passgo.core.effects import Movement
from passgo.core.limits import MAX_SPACES
from passgo.core.text import listed, quote
from passgo.editions.chains import endless_decks, kind_of
from passgo.editions.games import FORMATS, AnyFormat, format_of
from passgo.editions.problems import (
    MAX_PROBLEMS,
    BadEdition,
    Path,
    Problem,
    Table,
    as_list,
    is_given,
    refuse_any,
    table_at,
    tables_at,
    unknown,
)
from passgo.editions.schema import MAX_DECK, NAMED_TABLES, SORTS, USAGE, EditionFile, EffectEntry
from passgo.editions.spelling import did_you_mean, nearest
from passgo.inputs.documents import complaint

Spaces = Mapping[str, Table]

# For each table or list whose size is limited: what holds it, and what it holds.
_COUNTED: dict[str | int, tuple[str, str]] = {
    "board": ("The board", "spaces"),
    "chips": ("The box", "values of chip"),
    "decks": ("The box", "decks"),
    "cards": ("A deck", "different cards"),
    "effects": ("A card", "effects"),
}


def checked(data: Mapping[str, object], most: int = MAX_PROBLEMS) -> EditionFile:
    """Gives the data as a file of its game, or raises BadEdition with its problems, up to `most` of them."""
    game = _game_named(data.get("game"))
    unplayable = chain(game.problems(data), _board_problems(data, game), _deck_problems(data, game))
    try:
        file: EditionFile = game.file.model_validate(data)
    except ValidationError as error:
        refuse_any(chain(_shape_problems(game.file, data, error), unplayable), most)
        raise
    refuse_any(unplayable, most)
    return file


def _game_named(name: object) -> AnyFormat:
    if isinstance(name, str) and name in FORMATS:
        return format_of(name)
    wanted = f"should be {listed(map(quote, FORMATS), 'or')}"
    missing = f'is missing: it {wanted}. A file with only changes starts with extends = "millionaire" instead.'
    raise BadEdition([Problem(("game",), missing if name is None else f"{wanted}, not {quote(name)}.")])


# The shape: Pydantic's findings, in plain words.


def _shape_problems(shape: type[BaseModel], data: Mapping[str, object], error: ValidationError) -> Iterator[Problem]:
    for detail in error.errors(include_url=False):
        path = _path_in(data, detail["loc"])
        *parents, last = [part for part in path if isinstance(part, str)] or [""]
        if detail["type"] == "extra_forbidden":
            yield Problem(path, _about_stray_key(shape, parents, last), "does not belong here.")
        elif detail["type"] == "model_type" and parents == ["board"]:
            yield Problem(path, 'should be in braces, as in { name = "Our Street" }.', "is not a space.")
        elif detail["type"] != "missing" or not is_given(last, table_at(data, *parents), _keys_at(shape, parents)):
            yield Problem(path, complaint(detail), _in_a_form(detail, path))


def _in_a_form(detail: ErrorDetails, path: Path) -> str:
    """Plainer words for a field that was left empty, and for too many or too few of something."""
    if detail["type"] in ("too_long", "too_short") and path[-1] in _COUNTED:
        holder, things = _COUNTED[path[-1]]
        return f"{holder} {complaint(detail).replace('entries', things)}"
    return "is missing." if detail["input"] is None or detail["input"] == "" else ""


def _about_stray_key(shape: type[BaseModel], parents: Sequence[str], key: str) -> str:
    for heading in ("money", "bank"):
        if heading in shape.model_fields and len(parents) < 2 and key in _keys_at(shape, [heading]):
            return f"belongs under the heading [{heading}]."
    if not parents and key in ("rules", "house_rules"):
        return "are no part of an edition: choose house rules as a game starts, or with --rule."
    keys = _keys_at(shape, parents)
    if not parents:
        keys += ["extends", "replace"]
    return ("" if nearest(key, keys) else "does not belong here: ") + did_you_mean(key, keys)


def _path_in(data: object, location: Sequence[int | str]) -> Path:
    """The way to a fault, without Pydantic's names for the branches of a union."""
    path: list[str | int] = []
    for part in location:
        if isinstance(data, dict) and part != "[key]":
            path.append(str(part))
            data = data.get(part)
        elif isinstance(data, list) and isinstance(part, int):
            path.append(part)
            data = data[part]
    return tuple(path)


def _keys_at(shape: type[BaseModel], path: Sequence[str]) -> list[str]:
    """The keys that the table at this path may have."""
    parts = iter(path)
    for part in parts:
        field = shape.model_fields.get(part)
        shape = (field and _model_in(field.annotation)) or shape
        if part in NAMED_TABLES:
            next(parts, None)
    return list(shape.model_fields)


def _model_in(annotation: object) -> type[BaseModel] | None:
    """The model within a field's type, such as `CardEntry` in `dict[Id, CardEntry]`."""
    if not get_args(annotation):
        return annotation if isinstance(annotation, type) and issubclass(annotation, BaseModel) else None
    return next(filter(None, map(_model_in, get_args(annotation))), None)


# The board.


def _board_problems(data: Mapping[str, object], game: AnyFormat) -> Iterator[Problem]:
    spaces = table_at(data, "board")
    if not 0 < len(spaces) <= MAX_SPACES:
        return
    numbers = [str(number) for number in range(MAX_SPACES)]
    for key in spaces:
        if key not in numbers:
            yield Problem(("board", key), f"should be a space's number, from 0 to {MAX_SPACES - 1}.")
    last = max((int(key) for key in spaces if key in numbers), default=0)
    for key in numbers[: last + 1]:
        if key not in spaces:
            yield Problem(("board", key), "is missing: spaces are numbered from 0, with no gap.")
    for key, space in tables_at(data, "board").items():
        yield from _space_problems(("board", key), space, data, game)
    yield from _corner_problems(tables_at(data, "board"), game)


def _corner_problems(spaces: Mapping[str, Table], game: AnyFormat) -> Iterator[Problem]:
    """Checks GO and Jail. A misspelt kind counts as the nearest one, since it has been reported once already."""
    typed = {key: str(space.get("kind")) for key, space in spaces.items()}
    kinds = {key: kind if kind in game.kinds else nearest(kind, game.kinds) for key, kind in typed.items()}
    for key, kind in kinds.items():
        if (key == "0") != (kind == board.GO):
            yield Problem(
                ("board", key),
                'space 0, and no other, should have kind = "go".',
                "The first space, and no other, should be GO.",
            )
    jails = list(kinds.values()).count(board.JAIL)
    if jails != 1:
        yield Problem(
            ("board",),
            f'should have one space with kind = "jail", not {jails}.',
            f"The board should have one Jail, not {jails}.",
        )


def _space_problems(path: Path, space: Table, data: Mapping[str, object], game: AnyFormat) -> Iterator[Problem]:
    keys = game.space.model_fields
    sorts = [sort for sort in SORTS if is_given(sort, space, keys)]
    if len(sorts) != 1:
        wanted = "needs exactly one of colour (a property), deck (a card space) and kind (anything else)."
        yield Problem(path, wanted, "Choose what kind of space this is.")
    elif sorts == ["colour"]:
        yield from _property_problems(path, space, data, game)
    else:
        decks = [str(deck) for deck in table_at(data, "decks") if deck not in game.dealt_decks]
        yield from unknown((*path, "deck"), space.get("deck"), decks)
        yield from unknown((*path, "kind"), space.get("kind"), game.kinds)
        for figure in game.figures:
            if space.get(figure) is not None:
                yield Problem((*path, figure), "belongs only on a space with a colour.")


def _property_problems(path: Path, space: Table, data: Mapping[str, object], game: AnyFormat) -> Iterator[Problem]:
    keys, colour, colours = game.space.model_fields, space.get("colour"), tables_at(data, "colours")
    if not is_given("name", space, keys):
        yield Problem((*path, "name"), "is missing.")
    if not isinstance(colour, str) or colour not in colours:
        yield from unknown((*path, "colour"), colour, map(str, table_at(data, "colours")))
        return
    for figure in game.figures:
        if not is_given(figure, space, keys) and not is_given(figure, colours[colour], keys):
            home = ("colours", colour) if figure in game.colour.model_fields else path
            yield Problem((*home, figure), "is missing.")


# The cards.


def _deck_problems(data: Mapping[str, object], game: AnyFormat) -> Iterator[Problem]:
    for deck in tables_at(data, "decks"):
        cards = tables_at(data, "decks", deck, "cards")
        size = sum(copies for card in cards.values() if isinstance(copies := card.get("copies", 1), int))
        if size > MAX_DECK:
            yield Problem(("decks", deck), f"should have at most {MAX_DECK} cards, not {quote(size)}.")
        for id, card in cards.items():
            yield from _card_problems(("decks", deck, "cards", id), deck, card, data, game)
    if 0 < len(table_at(data, "board")) <= MAX_SPACES:
        yield from _endless_cards(data)


def _card_problems(
    path: Path, deck: str, card: Table, data: Mapping[str, object], game: AnyFormat
) -> Iterator[Problem]:
    known = game.effects_in(deck)
    effects = {place: each for place, each in enumerate(as_list(card.get("effects"))) if isinstance(each, dict)}
    yield from unknown((*path, "keep"), card.get("keep"), game.powers)
    if card.get("keep") is not None and effects:
        yield Problem(path, "is a card to keep, so it cannot have effects.")
    for place, effect in effects.items():
        do, at = effect.get("do"), (*path, "effects", place)
        if not isinstance(do, str) or do not in known:
            yield from unknown((*at, "do"), do, known)
            continue
        yield from _effect_problems(at, do, effect, data, game)
        if issubclass(known[do], Movement) and place != max(effects):
            last = "moves the player, so it should be the card's last effect."
            yield Problem(at, f"{do} {last}", f"This {last}")


def _effect_problems(
    path: Path, do: str, effect: Table, data: Mapping[str, object], game: AnyFormat
) -> Iterator[Problem]:
    usage, spaces = USAGE[do], tables_at(data, "board")
    for term in EffectEntry.model_fields:
        if term in usage.needs and not is_given(term, effect, EffectEntry.model_fields):
            yield Problem((*path, term), f"is missing, and {do} needs it.", "is missing.")
        elif effect.get(term) is not None and term not in ("do", *usage.needs, *usage.may_have):
            yield Problem((*path, term), f"does not go with {do}.", "does not go with this effect.")
        elif term in ("amount", "needs") and not game.has_movers and len(as_list(effect.get(term))) > 1:
            yield Problem((*path, term), "should be one figure: only Millionaire has movers to choose between them.")
    if not 0 < len(spaces) <= MAX_SPACES:
        return
    if isinstance(effect.get("spaces"), int) and len(spaces) <= effect["spaces"] <= MAX_SPACES:
        yield Problem((*path, "spaces"), f"should be less than the board's {len(spaces)}.")
    for target in as_list(effect.get("to"))[:MAX_SPACES]:
        if not _spaces_called(spaces, target):
            wanted = f"should be a space on the board, by number, name or kind, not {quote(target)}."
            yield Problem((*path, "to"), wanted, "Choose a space that is on the board.")


def _spaces_called(spaces: Spaces, target: object) -> list[int]:
    """The spaces that a card means by a number or a kind."""
    return [number for number in range(len(spaces)) if target in (number, kind_of(spaces.get(str(number), {})))]


def _endless_cards(data: Mapping[str, object]) -> Iterator[Problem]:
    if decks := endless_decks(data):
        first, *others = decks
        cards = f"its cards and those of {listed(f'decks.{deck[:40]}' for deck in others)}" if others else "its cards"
        endless = "could lead to each other for ever. Add one that leads to no card space."
        yield Problem(("decks", first), f"{cards} {endless}", f"These cards {endless}")
