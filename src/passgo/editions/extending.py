"""Laying a file that gives only what differs over the edition that it extends, and telling what differs."""

import re
from collections.abc import Iterator

from passgo.core.limits import MAX_SPACES
from passgo.core.text import counted, listed, quote
from passgo.editions.games import format_of
from passgo.editions.problems import Path, Problem, Table, as_list, table_at, tables_at, unknown
from passgo.editions.schema import FIGURE_NAMES, SORTS
from passgo.editions.spelling import SpaceNames, did_you_mean, plain

_TEXTS = ("name", "title", "text", "about", "symbol", "owner")


def is_removal(value: object) -> bool:
    return isinstance(value, str) and plain(value) in ("remove", "removed", "delete")


def lay_over(base: Table, changes: Table, problems: list[Problem]) -> Table:
    """Makes the changes in `base`. A removed space keeps its place for now, so that numbers mean what was typed."""
    for name in as_list(changes.pop("replace", None)):
        problems += _empty(base, name)
    if isinstance(changes.get("board"), dict):
        changes["board"] = _by_number(changes["board"], _with_usual_names(base), problems)
    problems += _misspelt_names(base, changes)
    _merge(base, changes, (), problems)
    return base


def _empty(base: Table, name: object) -> Iterator[Problem]:
    """Clears a table that `replace` names."""
    tables: Table = {key: base[key] for key in ("board", "colours", "chips", "decks", "sources") if key in base}
    tables |= {f"decks.{deck}": entry["cards"] for deck, entry in tables_at(base, "decks").items()}
    wanted = plain(str(name))
    yield from unknown(("replace",), wanted, tables)
    tables.get(wanted, {}).clear()


def _with_usual_names(base: Table) -> dict[str, Table]:
    """The board, with the names that a file leaves out, such as GO and Chance."""
    kinds, decks = format_of(base["game"]).kinds, base["decks"]
    return {
        number: {"name": kinds.get(space.get("kind", "")) or table_at(decks, space.get("deck", "")).get("name")} | space
        for number, space in tables_at(base, "board").items()
    }


def _by_number(changes: Table, spaces: dict[str, Table], problems: list[Problem]) -> Table:
    """Keys the changed spaces by number. A file may use the names that they have in the edition that it extends."""
    numbered: Table = {}
    known = SpaceNames(spaces)
    for key, space in changes.items():
        found = [key] if _is_number(key) or not spaces else known.numbers_of(key)
        if not found:
            names = dict.fromkeys(space["name"] for space in spaces.values() if space["name"])
            problems.append(Problem(("board", key), f"no space has that name: {did_you_mean(key, names)}"))
        elif len(found) > 1:
            problems.append(Problem(("board", key), f"several spaces have that name: say {listed(found, 'or')}."))
        elif found[0] in numbered:
            problems.append(Problem(("board", found[0]), "is given twice, by number and by name."))
        else:
            numbered[found[0]] = space
    return numbered


def _misspelt_names(base: Table, changes: Table) -> Iterator[Problem]:
    """Finds a misspelt colour, deck or card. It would pass for a new one, and the change would be lost in silence."""
    used = {plain(str(space.get("colour"))) for space in tables_at(changes, "board").values()}
    colours = table_at(base, "colours")
    for colour in tables_at(changes, "colours"):
        if colours and colour not in colours and plain(colour) not in used:
            del changes["colours"][colour]
            yield Problem(("colours", colour), f"no space has this colour: {did_you_mean(colour, colours)}")
    drawn = {plain(str(space.get("deck"))) for space in tables_at(changes, "board").values()}
    decks = table_at(base, "decks")
    for deck in tables_at(changes, "decks"):
        if decks and deck not in decks and deck not in drawn:
            del changes["decks"][deck]
            yield Problem(("decks", deck), f"no space draws from this deck: {did_you_mean(deck, decks)}")
        cards = table_at(decks, deck, "cards")
        for id, card in tables_at(changes, "decks", deck, "cards").items():
            if cards and id not in cards and not card.keys() - {"text", "copies"}:
                complaint = f"is a new card, so it needs effects or keep. For an old one, {did_you_mean(id, cards)}"
                yield Problem(("decks", deck, "cards", id), complaint)


def _merge(base: Table, changes: Table, path: Path, problems: list[Problem]) -> None:
    for key, change in changes.items():
        if is_removal(change) and key not in _TEXTS:
            if key not in base:
                problems.append(Problem((*path, key), f"is not there to remove: {did_you_mean(key, base)}"))
            elif path == ("board",):
                base[key] = change
            else:
                del base[key]
        elif isinstance(change, dict) and isinstance(base.get(key), dict):
            base[key] = _what_stays(base[key], change, path)
            _merge(base[key], change, (*path, key), problems)
        else:
            base[key] = change


def _what_stays(old: Table, change: Table, path: Path) -> Table:
    """What is kept of an old table. A space or a card that becomes another sort of thing loses the old sort's keys."""
    if path == ("board",):
        new_sorts = change.keys() & SORTS
        is_recoloured = new_sorts == {"colour"} and "colour" in old
        return {} if new_sorts and not is_recoloured else old
    if path[-1:] == ("cards",) and change.keys() & {"keep", "effects"}:
        return {key: value for key, value in old.items() if key not in ("keep", "effects")}
    return old


def close_gaps(data: Table, problems: list[Problem]) -> dict[str, str]:
    """Moves up the spaces after a removed one, and gives the number that each was typed with."""
    spaces = table_at(data, "board")
    gone = [int(key) for key, space in spaces.items() if is_removal(space) and _is_number(key)]
    if not gone:
        return {}

    def moved(number: int) -> int:
        return number - sum(other < number for other in gone)

    kept = {key: space for key, space in spaces.items() if not is_removal(space)}
    data["board"] = {str(moved(int(key))) if _is_number(key) else key: space for key, space in kept.items()}
    for path, effect in _effects(data):
        if "to" in effect:
            targets = as_list(effect["to"])
            problems += [Problem((*path, "to"), f"space {quote(to)} is removed.") for to in targets if to in gone]
            effect["to"] = [moved(to) if isinstance(to, int) else to for to in targets]
    return {str(moved(number)): str(number) for number in range(2 * MAX_SPACES) if number not in gone}


def _is_number(key: str) -> bool:
    return re.fullmatch("[0-9]{1,9}", key) is not None


def _effects(data: Table) -> Iterator[tuple[Path, Table]]:
    for deck in tables_at(data, "decks"):
        for id, card in tables_at(data, "decks", deck, "cards").items():
            path = ("decks", deck, "cards", id, "effects")
            yield from ((path, effect) for effect in as_list(card.get("effects")) if isinstance(effect, dict))


def fields_in(table: Table, path: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """The path to each value that a file gives."""
    for key, value in table.items():
        if isinstance(value, dict) and key != "effects":
            yield from fields_in(value, (*path, key))
        else:
            yield (*path, key)


def changes_between(content: Table, original: Table) -> list[str]:
    """What differs, in words such as "bail" and "3 cards" that can be listed."""
    figures = [key for table in ("money", "bank") for key in _differing(content, original, table)]
    decks = tables_at(content, "decks") | tables_at(original, "decks")
    counts = {
        "colour": len(_differing(content, original, "colours")),
        "space": len(_differing(content, original, "board")),
        "chip value": len(_differing(content, original, "chips")),
        "card": sum(len(_differing(content, original, "decks", deck, "cards")) for deck in decks),
    }
    names = [FIGURE_NAMES.get(key, key) for key in figures]
    return names + [counted(count, noun) for noun, count in counts.items() if count]


def _differing(content: Table, original: Table, *path: str) -> list[str]:
    new, old = table_at(content, *path), table_at(original, *path)
    return [key for key in new | old if new.get(key) != old.get(key)]
