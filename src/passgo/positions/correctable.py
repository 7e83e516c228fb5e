"""What the players on a real board can correct in any game. Each game's codec adds its own pieces."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from passgo.core.board import Property
from passgo.core.errors import PassgoError
from passgo.core.jail import JAIL_ROLLS
from passgo.core.notation import read_number
from passgo.core.player import seat_of
from passgo.core.table import Table
from passgo.positions import facts as is_

Json = dict[str, Any]

PLAY_HAS_STOPPED = "Play has stopped. To play on, take back the action that ended the game."


class Value(NamedTuple):
    """A kind of value: how it is written, how its words are read, and what it may be, as a check and in words."""

    form: str
    read: Callable[[list[str]], object]
    check: is_.Check
    allowed: str


class Correctable(NamedTuple):
    """One fact about a seat, a property or, if `about` is None, the whole table.

    `now` gives it as a table has it, and `write` puts a new value in a position. Each takes the seat or space.
    """

    about: Literal["seat", "space"] | None
    value: Value
    now: Callable[[Any, int], object]
    write: Callable[[Any, Json, int, Any], None]


def one_word(**named: object) -> Callable[[list[str]], object]:
    """Reads a number, or one of these words."""

    def read(words: list[str]) -> object:
        if len(words) != 1:
            raise PassgoError("It takes one value.")
        return named[words[0]] if words[0] in named else read_number(words[0])

    return read


def number(form: str, check: is_.Check = is_.amount, allowed: str = "an amount") -> Value:
    return Value(form, one_word(), check, allowed)


YES_OR_NO = Value("yes|no", one_word(yes=True, no=False), is_.flag, "yes or no")


def players_key(key: str) -> Callable[[Table, Json, int, Any], None]:
    return lambda _, position, seat, value: position["players"][seat].update({key: value})


def keep_in(numbers: list[int], item: int, wanted: bool) -> None:
    """Adds the item to a position's list, or takes it out."""
    numbers[:] = sorted({*numbers, item} if wanted else {*numbers} - {item})


def _write_place(table: Table, position: Json, seat: int, space: int) -> None:
    entry = position["players"][seat]
    entry.update(at=space, jail=entry["jail"] if space == table.edition.jail else None)


def _write_jail(table: Table, position: Json, seat: int, failed_rolls: int | None) -> None:
    entry = position["players"][seat]
    entry.update(jail=failed_rolls, at=entry["at"] if failed_rolls is None else table.edition.jail)


def write_owner(_: Table, position: Json, space: int, owner: int | None) -> None:
    for seat, entry in enumerate(position["players"]):
        keep_in(entry["owns"], space, seat == owner)


def _owner(table: Table, number: int) -> int | None:
    space = table.edition.spaces[number]
    return seat_of(table.owner(space)) if isinstance(space, Property) else None


def _write_turn(_: Table, position: Json, _about: int, seat: int) -> None:
    """A new turn begins, and whatever was waiting is dropped."""
    resume = position["resume"]
    resume.update(agenda=[{"kind": "roll"}], doubles=0, rolls_again=False, plays_again=False, extra_turns=0, offers={})
    resume["turns"] += 1
    position["turn"] = seat


SHARED_CORRECTIONS = {
    "cash": Correctable("seat", number("AMOUNT"), lambda table, seat: table.players[seat].cash, players_key("cash")),
    "at": Correctable(
        "seat",
        number("SPACE", is_.space, "a space of the board"),
        lambda table, seat: table.players[seat].at,
        _write_place,
    ),
    "jail": Correctable(
        "seat",
        Value(
            "no|yes|FAILED_ROLLS",
            one_word(no=None, yes=0),
            is_.optional(is_.between(0, JAIL_ROLLS - 1)),
            f"yes, no, or at most {JAIL_ROLLS - 1} failed rolls",
        ),
        lambda table, seat: table.players[seat].jail if table.players[seat].in_jail else None,
        _write_jail,
    ),
    "cards": Correctable(
        "seat",
        Value(
            "DECK/CARD ...|none",
            lambda words: [] if words == ["none"] else words,
            is_.list_of(is_.card),
            "cards of this box",
        ),
        lambda table, seat: [card.name for card in table.players[seat].cards],
        players_key("cards"),
    ),
    "misses-turn": Correctable(
        "seat",
        YES_OR_NO,
        lambda table, seat: table.players[seat].misses_turn,
        lambda _, position, seat, misses: keep_in(position["resume"]["missing_turn"], seat, misses),
    ),
    "owner": Correctable(
        "space",
        Value("SEAT|bank", one_word(bank=None), is_.seat_or_bank, "a seat of this game, or the bank"),
        _owner,
        write_owner,
    ),
    "turn": Correctable(
        None, number("SEAT", is_.seat, "a seat of this game"), lambda table, _: table.current.seat, _write_turn
    ),
    "pot": Correctable(
        None, number("AMOUNT"), lambda table, _: table.pot, lambda _, position, __, pot: position.update(pot=pot)
    ),
    "round": Correctable(
        None,
        number("NUMBER", is_.between(1, 10**6), "a round, counted from 1"),
        lambda table, _: table.round,
        lambda _, position, __, round: position.update(round=round),
    ),
}
