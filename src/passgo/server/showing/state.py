"""A table as one visitor sees it."""

import math
import time
from collections.abc import Callable, Collection, Hashable
from typing import TypeVar, cast

from passgo.records.dice_key import commitment_to
from passgo.records.record import Move
from passgo.server.limits import Limits
from passgo.server.showing import play, shapes
from passgo.server.storage.reading import Glance
from passgo.server.tables.absence import replaceable_at
from passgo.server.tables.duties import deadline
from passgo.server.tables.match import Match
from passgo.server.tables.room import Room

T = TypeVar("T")


def state(
    match: Match,
    visitor: str | None,
    seat: int | None,
    moves: list[shapes.Move],
    present: Collection[int],
    limits: Limits,
) -> shapes.State:
    """The caller has made sure that the visitor holds `seat`."""
    room, now = match.room, time.time()
    mine = {str(held): _options(match, held) for held in room.held_by(visitor)}
    return {
        **_once(match, "play", lambda: play.in_plain_sight(match)),
        "id": match.id,
        "revision": match.revision,
        "legal": [] if seat is None else [choice["action"] for choice in mine[str(seat)]["choices"]],
        "view": _once(match, ("view", seat), lambda: match.game.view(seat).to_dict()) if match.record else None,
        "seats": _seats(room, visitor, present),
        "mine": mine,
        "moves": moves,
        "host": visitor == room.host,
        "online": room.with_friends,
        "hints": room.gives_hints,
        "pace": room.pace,
        "paused": room.paused,
        "clock": room.clock,
        "holds": [{"seat": h.seat, "why": h.why, "text": h.text, "left": _left(h.until, now)} for h in room.holds],
        "awaited": _awaited(match, present, now, limits),
        "dice": _dice(match),
        "rematch": room.rematch,
    }


def told(match: Match, since: int, moves: list[Move]) -> list[shapes.Move]:
    """Every socket of a table asks for the same latest move."""
    if len(moves) != 1:
        return play.told(match, since, moves)
    return _once(match, ("told", since < 0), lambda: play.told(match, since, moves))


def _once(match: Match, key: Hashable, work_out: Callable[[], T]) -> T:
    if key not in match.shown:
        match.shown[key] = work_out()
    return cast(T, match.shown[key])


def _options(match: Match, seat: int) -> shapes.Options:
    return _once(match, ("options", seat), lambda: play.options(match, seat))


def _seats(room: Room, visitor: str | None, present: Collection[int]) -> list[shapes.Seat]:
    return [
        {
            "name": seat.name,
            "piece": seat.piece,
            "bot": seat.bot,
            "open": seat.name is None,
            "yours": visitor is not None and seat.holder == visitor,
            "present": number in present,
            "stand_in": bool(seat.bot and seat.holder),
            "expected": seat.expected,
        }
        for number, seat in enumerate(room.seats)
    ]


def _left(until: float | None, now: float) -> float | None:
    """Spans, not times, because a device's clock may be wrong. It is 0 only once the time has come."""
    return None if until is None else math.ceil(10 * max(0, until - now)) / 10


def _awaited(match: Match, present: Collection[int], now: float, limits: Limits) -> shapes.Awaited | None:
    seat = match.actor
    if seat is None:
        return None
    duty = deadline(match, limits)
    return {
        "seat": seat,
        "waited": round(max(0, now - match.room.since), 1),
        "left": _left(duty.at if duty else None, now),
        "replace_in": _left(replaceable_at(match, seat in present, limits), now),
    }


def _dice(match: Match) -> shapes.Dice | None:
    room = match.room
    if room.key is None:
        return None
    return {
        "commitment": commitment_to(room.key),
        "entropy": [*room.entropy.values()],
        "key": room.key if match.over else None,
    }


def summary(game: Glance, visitor: str) -> shapes.Summary:
    progress = game.position["resume"] if game.position else {"ending": None, "winners": [], "turns": 0}
    return {
        "id": game.id,
        "edition": game.edition.name,
        "title": game.edition.title,
        "game": game.edition.game,
        "seats": _seats(game.room, visitor, ()),
        "started": game.position is not None,
        "over": progress["ending"] is not None,
        "winners": progress["winners"],
        "turns": progress["turns"],
        "updated": game.updated,
        "host": visitor == game.room.host,
        "online": game.room.with_friends,
    }
