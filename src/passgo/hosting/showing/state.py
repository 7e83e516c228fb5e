"""A match as one visitor sees it."""

import math
from collections.abc import Callable, Collection, Hashable
from typing import TypeVar, cast

from passgo.hosting.absence import replaceable_at
from passgo.hosting.acting import why_cut_short
from passgo.hosting.answers import waiting_for
from passgo.hosting.attendance import Presence
from passgo.hosting.holds import allowance_left
from passgo.hosting.length import limit_reached
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.practice import why_no_going_back
from passgo.hosting.room import Room
from passgo.hosting.showing import play, shapes
from passgo.hosting.stored import ListedGame
from passgo.hosting.timers import deadline
from passgo.records.dice_key import commitment_to
from passgo.records.record import Move

T = TypeVar("T")


def state(
    match: Match,
    visitor: str | None,
    seat: int | None,
    moves: list[shapes.Move],
    presence: Presence,
    limits: Limits,
    now: float,
) -> shapes.State:
    """All that the visitor is shown, with the view of `seat`. The caller has made sure that they hold `seat`."""
    own = for_visitor(match, visitor, presence, limits, now)
    whole = for_everyone(match, presence, limits, now) | own | for_seat(match, seat) | {"moves": moves}
    return cast(shapes.State, whole)


def for_visitor(match: Match, visitor: str | None, presence: Presence, limits: Limits, now: float) -> dict[str, object]:
    """The part of a state that depends on who is looking."""
    room = match.room
    held, is_solo = room.held_by(visitor), why_no_going_back(room.people, with_friends=room.with_friends) is None
    return {
        "seats": _seats(room, visitor, presence.watching),
        "mine": {str(seat): _options(match, seat) for seat in held},
        "host": visitor in (room.host, presence.acting_host),
        "hold_left": {str(seat): allowance_left(match, seat, now, limits) for seat in held},
        "moved": _moved(room, visitor),
        "may_go_back": bool(held) and is_solo and not match.real_board,
    }


def for_seat(match: Match, seat: int | None) -> dict[str, object]:
    """The part of a state that depends on whose view was asked for."""
    return {
        "legal": [] if seat is None else [choice["action"] for choice in _options(match, seat)["choices"]],
        "view": _view(match, seat) if match.record else None,
    }


def for_everyone(match: Match, presence: Presence, limits: Limits, now: float) -> dict[str, object]:
    """The part of a state that is the same for players and spectators."""
    room = match.room
    return {
        **in_plain_sight(match),
        "id": match.id,
        "revision": match.revision,
        "online": room.with_friends,
        "hints": room.gives_hints,
        "pace": room.pace,
        "paused": room.paused,
        "pause_asked": list(room.pause_asked),
        "clock": room.clock,
        "over_days": room.over_days,
        "turn_days": room.turn_days,
        "waiting_for": list(waiting_for(match) if room.waiting_for is None else room.waiting_for),
        "cut_short": why_cut_short(match, limits),
        "holds": [{"seat": h.seat, "why": h.why, "text": h.text, "left": _left(h.until, now)} for h in room.holds],
        "awaited": _awaited(match, presence, now, limits),
        "dice": _dice(match),
        "rematch": room.rematch,
        "practice": room.practice,
    }


def in_plain_sight(match: Match) -> shapes.Play:
    return _once(match, "play", lambda: play.in_plain_sight(match))


def told(match: Match, since: int, moves: list[Move]) -> list[shapes.Move]:
    """The moves in words. The latest is kept, because every watcher asks for it."""
    if len(moves) != 1:
        return play.told(match, since, moves)
    return _once(match, ("told", since < 0), lambda: play.told(match, since, moves))


def _once(match: Match, key: Hashable, work_out: Callable[[], T]) -> T:
    """A stored match never changes, so what is worked out for one visitor serves the next."""
    if key not in match.shown:
        match.shown[key] = work_out()
    return cast(T, match.shown[key])


def _view(match: Match, seat: int | None) -> shapes.View:
    return _once(match, ("view", seat), lambda: cast(shapes.View, match.game.view(seat).to_dict()))


def _options(match: Match, seat: int) -> shapes.Options:
    return _once(match, ("options", seat), lambda: play.options(match, seat))


def _seats(room: Room, visitor: str | None, present: Collection[int]) -> list[shapes.SeatState]:
    return [
        {
            "name": seat.name,
            "piece": seat.piece,
            "bot": seat.bot,
            "open": seat.name is None,
            "yours": visitor is not None and seat.holder == visitor,
            "present": number in present,
            "stand_in": seat.is_stand_in,
            "expected": seat.expected,
        }
        for number, seat in enumerate(room.seats)
    ]


def _moved(room: Room, visitor: str | None) -> list[shapes.Moved]:
    return [
        {"seat": number, "may_reclaim": visitor in seat.may_reclaim}
        for number, seat in enumerate(room.seats)
        if visitor in seat.moved_from or visitor in seat.may_reclaim
    ]


def _left(until: float | None, now: float) -> float | None:
    """The seconds left: a span, because a device's clock may be wrong. It is 0 only once the time has come."""
    return None if until is None else math.ceil(10 * max(0, until - now)) / 10


def _awaited(match: Match, presence: Presence, now: float, limits: Limits) -> shapes.Awaited | None:
    seat = match.actor
    if seat is None:
        return None
    timer = deadline(match, limits)
    return {
        "seat": seat,
        "waited": round(max(0, now - match.room.since), 1),
        "left": _left(timer.at if timer else None, now),
        "replace_in": _left(replaceable_at(match, presence, limits), now),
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


def summary(game: ListedGame, visitor: str, limits: Limits) -> shapes.Summary:
    """A game as the shelf lists it."""
    progress = game.position["resume"] if game.position else {"ending": None, "winners": [], "turns": 0}
    unfinished = game.position is not None and progress["ending"] is None
    running = unfinished and limit_reached(game.version, game.edition.source, limits) is None
    awaited = game.room.waiting_for
    if awaited is None:  # it was last stored by a release that did not keep this
        awaited = (game.position["turn"],) if game.position else ()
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
        "practice": game.room.practice,
        "real_board": bool(game.position and game.position.get("real_board")),
        "version": game.version,
        "over_days": game.room.over_days,
        "your_move": running and any(seat in awaited for seat in game.room.held_by(visitor)),
        "may_delete": game.room.may_delete(visitor, running=running),
        "moved": _moved(game.room, visitor),
        "host": visitor == game.room.host,
        "online": game.room.with_friends,
        "damaged": None,
    }


def damaged_summary(game: str, cause: str, *, host: bool) -> shapes.Summary:
    """A game of which nothing can be told but that it is there."""
    return {
        "id": game,
        "edition": "",
        "title": "A damaged game",
        "game": "",
        "seats": [],
        "started": False,
        "over": False,
        "winners": [],
        "turns": 0,
        "updated": 0,
        "practice": False,
        "real_board": False,
        "version": 0,
        "over_days": False,
        "your_move": False,
        "may_delete": host,
        "moved": [],
        "host": host,
        "online": False,
        "damaged": cause,
    }


def chat(match: Match, after: int = 0) -> list[shapes.Line]:
    """The lines that are kept, after that number."""
    lines = [line for line in match.chat if line.number > after] if match.room.lines > after else []
    return [{"number": line.number, "seat": line.seat, "name": line.name, "text": line.text} for line in lines]
