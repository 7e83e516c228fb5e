"""Whether an edition can be played. Each check looks past what is malformed, so all problems are found at once."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain

from pydantic import ValidationError

from passgo.core import board
from passgo.core.limits import MAX_SPACES
from passgo.core.text import quote
from passgo.editions.card_checks import card_problems
from passgo.editions.problems import (
    BadEdition,
    Problem,
    Table,
    as_list,
    is_given,
    key_of,
    refuse_any,
    shape_problems,
    table_at,
    tables_at,
    unknown,
)
from passgo.editions.schema import SORTS, MillennialsFile, MillionaireFile
from passgo.editions.spelling import nearest
from passgo.editions.vocabulary import VOCABULARIES, Vocabulary


def checked(data: Mapping[str, object]) -> MillionaireFile | MillennialsFile:
    game = data.get("game")
    if not isinstance(game, str) or game not in VOCABULARIES:
        wanted = 'should be "millionaire" or "millennials"'
        missing = f'is missing: it {wanted}. A file with only changes starts with extends = "millionaire" instead.'
        raise BadEdition([Problem("game", missing if game is None else f"{wanted}, not {quote(game)}.")])
    vocabulary = VOCABULARIES[game]
    own = _millionaire_problems(data) if game == "millionaire" else _millennials_problems(data)
    unplayable = chain(own, _board_problems(data, vocabulary), card_problems(data, vocabulary))
    try:
        file = vocabulary.file.model_validate(data)
    except ValidationError as error:
        refuse_any(chain(shape_problems(vocabulary.file, data, error), unplayable))
        raise
    refuse_any(unplayable)
    return file


def _millionaire_problems(data: Mapping[str, object]) -> Iterator[Problem]:
    start, goal, upgrade, salary = map(table_at(data, "money").get, ("start", "goal", "upgrade", "salary"))
    if isinstance(start, int) and isinstance(goal, int) and 0 < goal <= start:
        yield Problem("money.start", f"should be less than money.goal, which is {quote(goal)}.")
    salaries = [amount for amount in as_list(salary)[:-1] if isinstance(amount, int)]
    if isinstance(upgrade, int) and salaries and 0 <= min(salaries) < upgrade:
        yield Problem("money.upgrade", f"is paid out of a salary, so it should be at most {quote(min(salaries))}.")


def _millennials_problems(data: Mapping[str, object]) -> Iterator[Problem]:
    chips, spaces = table_at(data, "chips"), tables_at(data, "board")
    for value in chips:
        if not re.fullmatch(r"[+-]?[0-9]{1,3}", str(value)):
            yield Problem(key_of("chips", value), 'should be a chip\'s value, from "-999" to "+999".')
    if chips and all(count == 0 for count in chips.values()):
        yield Problem("chips", "needs at least one chip.")
    if spaces and not any("colour" in space for space in spaces.values()):
        yield Problem("board", "needs at least one Destination, which is a space with a colour.")


def _board_problems(data: Mapping[str, object], vocabulary: Vocabulary) -> Iterator[Problem]:
    spaces = table_at(data, "board")
    if not 0 < len(spaces) <= MAX_SPACES:
        return
    numbers = [str(number) for number in range(MAX_SPACES)]
    for key in spaces:
        if key not in numbers:
            yield Problem(key_of("board", key), f"should be a space's number, from 0 to {MAX_SPACES - 1}.")
    last = max((int(key) for key in spaces if key in numbers), default=0)
    for key in numbers[: last + 1]:
        if key not in spaces:
            yield Problem(f"board.{key}", "is missing: spaces are numbered from 0, with no gap.")
    for key, space in tables_at(data, "board").items():
        yield from _space_problems(key_of("board", key), space, data, vocabulary)
    yield from _corner_problems(tables_at(data, "board"), vocabulary)


def _corner_problems(spaces: Mapping[str, Table], vocabulary: Vocabulary) -> Iterator[Problem]:
    """A kind that is misspelt has been reported once already."""
    typed = {key: str(space.get("kind")) for key, space in spaces.items()}
    kinds = {key: kind if kind in vocabulary.kinds else nearest(kind, vocabulary.kinds) for key, kind in typed.items()}
    for key, kind in kinds.items():
        if (key == "0") != (kind == board.GO):
            yield Problem(key_of("board", key), 'space 0, and no other, should have kind = "go".')
    jails = list(kinds.values()).count(board.JAIL)
    if jails != 1:
        yield Problem("board", f'should have one space with kind = "jail", not {jails}.')


def _space_problems(key: str, space: Table, data: Mapping[str, object], vocabulary: Vocabulary) -> Iterator[Problem]:
    keys = vocabulary.space.model_fields
    sorts = [sort for sort in SORTS if is_given(sort, space, keys)]
    if len(sorts) != 1:
        yield Problem(key, "needs exactly one of colour (a property), deck (a card space) and kind (anything else).")
    elif sorts == ["colour"]:
        yield from _property_problems(key, space, data, vocabulary)
    else:
        decks = [str(deck) for deck in table_at(data, "decks") if not vocabulary.is_dealt(deck)]
        yield from unknown(f"{key}.deck", space.get("deck"), decks)
        yield from unknown(f"{key}.kind", space.get("kind"), vocabulary.kinds)
        for figure in vocabulary.figures:
            if space.get(figure) is not None:
                yield Problem(f"{key}.{figure}", "belongs only on a space with a colour.")


def _property_problems(key: str, space: Table, data: Mapping[str, object], vocabulary: Vocabulary) -> Iterator[Problem]:
    keys, colour, colours = vocabulary.space.model_fields, space.get("colour"), tables_at(data, "colours")
    if not is_given("name", space, keys):
        yield Problem(f"{key}.name", "is missing.")
    if not isinstance(colour, str) or colour not in colours:
        yield from unknown(f"{key}.colour", colour, map(str, table_at(data, "colours")))
        return
    for figure in vocabulary.figures:
        if not is_given(figure, space, keys) and not is_given(figure, colours[colour], keys):
            # In Millionaire a price is always the space's own.
            home = key if figure == "price" and data["game"] == "millionaire" else key_of("colours", colour)
            yield Problem(f"{home}.{figure}", "is missing.")
