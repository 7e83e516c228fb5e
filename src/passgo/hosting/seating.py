"""Setting a table, filling its seats and starting play."""

import secrets
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from passgo.api.bots import offered_level, stored_level
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.hosting import holds
from passgo.hosting.absence import STAND_IN
from passgo.hosting.match import Match, new_game_id
from passgo.hosting.real_board import edition_for_rematch
from passgo.hosting.refusals import Conflict
from passgo.hosting.room import Room, Seat
from passgo.inputs import arguments
from passgo.inputs.names import distinct_names, look_alike, unused_name
from passgo.records.dice_key import DiceKey, commitment_to
from passgo.records.record import Record, SetUp

BOT_NAMES = ("Penny", "Buck", "Goldie", "Monty", "Ruby", "Sterling", "Opal", "Dosh")


def seats_for(
    players: Sequence[str | None], pieces: Sequence[str | None] | None, host: str, custom: Collection[str] = ()
) -> tuple[Seat, ...]:
    """The seats of a new game. `players` are names, "bot:LEVEL" for a bot and None for an open seat.

    `custom` are the levels of the host's own bots.
    """
    arguments.player_count(len(players))
    if pieces is not None and len(pieces) != len(players):
        raise PassgoError("There must be one piece, or null, for each player.")
    seats = [_seat(player, host, custom) for player in players]
    people = iter(distinct_names([seat.name for seat in seats if seat.name]))
    seats = [seat.model_copy(update={"name": next(people)}) if seat.name else seat for seat in seats]
    for number, seat in enumerate(seats):
        name = _bot_name(seats) if seat.bot else seat.name
        seats[number] = seat.model_copy(update={"name": name, "piece": pieces[number] if pieces and name else None})
    return tuple(seats)


def _seat(player: str | None, host: str, custom: Collection[str]) -> Seat:
    if player is None:
        return Seat()
    kind, colon, level = player.partition(":")
    if colon and kind.strip().lower() == "bot":
        return Seat(bot=offered_level(level, custom), seed=arguments.seed_or_random(None))
    return Seat(name=arguments.player_name(player), holder=host)


def _bot_name(seats: Iterable[Seat]) -> str:
    taken = _names(seats)
    return next(name for name in BOT_NAMES if not any(look_alike(name, other) for other in taken))


def _names(seats: Iterable[Seat]) -> list[str]:
    return [seat.name for seat in seats if seat.name]


def set_table(edition: Edition, room: Room, now: float, *, real_board: bool = False) -> Match:
    """Makes a match, which starts at once if no seat is open. All is checked now, not when the last friend joins."""
    if room.first is not None:
        arguments.whole_number(room.first, "The seat that starts", 0, len(room.seats) - 1)
    if real_board and (room.clock or _is_waiting(room) or not room.people):
        raise PassgoError("A game on a real board needs a person to bank it, and has no open seat and no clock.")
    if room.over_days and (room.clock or not _is_waiting(room)):
        raise PassgoError("A game over days needs an open seat for a friend, and has no clock.")
    if room.turn_days and not room.over_days:
        raise PassgoError("Only a game over days has a number of days for a turn.")
    room.rules = edition.house_rules.to_dict()
    room.key = secrets.token_hex(32) if _is_waiting(room) else None
    match = Match(new_game_id(), edition, room)
    start_if_full(match, now, real_board=real_board)
    return match


def upload(record: Record, room: Room, now: float) -> Match:
    """Makes a match of a saved game. Its people all go to whoever uploads it, so it never has an open seat."""
    chosen, set_up = record.preferences, record.beginning.set_up
    room.seats = seats_of(record, room.host)
    room.hints, room.clock, room.practice = chosen.hints, chosen.clock, chosen.practice
    if record.table.real_board:
        room.clock = None
    room.first = set_up.first if set_up else None
    room.since, room.rules = now, record.table.edition.house_rules.to_dict()
    if set_up and isinstance(set_up.seed, DiceKey):  # its key is no secret now
        record.beginning = replace(record.beginning, set_up=None)
    return Match(new_game_id(), record.edition, room, record)


def seats_of(record: Record, holder: str) -> tuple[Seat, ...]:
    """The seats of a game that has begun, with all its people held by one visitor."""
    pieces = record.preferences.pieces or (None,) * record.table.count
    return tuple(
        Seat(name=player.name, piece=piece, bot=stored_level(bot.level), seed=bot.seed)
        if bot
        else Seat(name=player.name, piece=piece, holder=holder)
        for player, bot, piece in zip(record.table.players, record.bots, pieces, strict=True)
    )


def rematch(match: Match, host: str, now: float) -> Match:
    """Makes a new match for the same people. Friends must each come again, to add randomness to the new dice."""
    old = match.room
    seats = tuple(
        Seat(name=seat.name, piece=seat.piece, holder=seat.holder, expected=old.with_friends)
        if seat.holder
        else Seat(name=seat.name, piece=seat.piece, bot=seat.bot, seed=arguments.seed_or_random(None))
        for seat in old.seats
    )
    kept = old.model_dump(include={"first", "pace", "courtesy", "clock", "hints", "over_days", "turn_days"})
    return set_table(edition_for_rematch(match), Room(seats=seats, host=host, **kept), now, real_board=match.real_board)


def join(match: Match, visitor: str, name: str, piece: str | None, entropy: str | None, now: float) -> int:
    """Takes the first open seat, and gives its number."""
    room, name = match.room, arguments.player_name(name)
    number = next((number for number, seat in enumerate(room.seats) if seat.name is None), None)
    if number is None:
        raise Conflict("No seat is open at this table. You can still watch.")
    _require_free(room, piece)
    name = unused_name(name, _names(room.seats))
    room.put_seat(number, Seat(name=name, piece=piece, holder=visitor))
    arrive(match, visitor, entropy, now)
    return number


def arrive(match: Match, visitor: str, entropy: str | None, now: float) -> None:
    """Adds a device's randomness, once, and takes the seats that were kept for it."""
    room = match.room
    _require_waiting(match)
    if entropy is not None and visitor not in room.entropy:
        room.entropy = room.entropy | {visitor: entropy}
    for number in room.held_by(visitor):
        room.change_seat(number, expected=False)
    start_if_full(match, now)


def reseat(match: Match, visitor: str, number: int, level: str | None, piece: str | None, now: float) -> None:
    """Before play, the host or the player who acts as host gives a seat to a bot, or opens it."""
    room, seat = match.room, match.room.seats[number]
    _require_waiting(match)
    if seat.holder and not seat.expected:
        if level is not None:
            raise Conflict(f"{match.name(number)} has just taken that seat.")
        if room.over_days and visitor not in (room.host, seat.holder):
            raise Conflict("In a game over days, nobody is replaced for being away.")
    if room.held_by(room.host) == [number]:  # whoever takes away an absent host's last seat becomes the host
        room.host = visitor
    room.put_seat(number, Seat())
    _drop_strangers_entropy(room)
    if level is not None:
        _require_free(room, piece)
        bot = Seat(
            name=_bot_name(room.seats), piece=piece, bot=stored_level(level), seed=arguments.seed_or_random(None)
        )
        room.put_seat(number, bot)
    start_if_full(match, now)


def leave(match: Match, visitor: str, now: float) -> None:
    """Opens the visitor's seats before play, and in play gives them to a bot for good. Hosting passes on.

    A device from which the others moved a seat keeps its claim, or they could be rid of a player in two steps.
    """
    room = match.room
    for number in room.held_by(visitor):
        seat = room.seats[number]
        if match.record is None:
            reseat(match, visitor, number, None, None, now)
            match.say(f"{seat.name} has left.")
        else:
            holds.release(match, number, now)
            seed = arguments.seed_or_random(None)
            room.put_seat(
                number, Seat(name=seat.name, piece=seat.piece, bot=STAND_IN, seed=seed, may_reclaim=seat.may_reclaim)
            )
            room.pause_asked = tuple(other for other in room.pause_asked if other != number)
            match.say(f"{seat.name} has left, and a bot plays on in their place.")
    heir = next((seat for seat in room.seats if seat.holder), None)
    if room.host == visitor and heir and heir.holder:
        room.host = heir.holder
        match.say(f"{heir.name} is now the host.")
    if match.record is None:
        _drop_strangers_entropy(room)


def _drop_strangers_entropy(room: Room) -> None:
    room.entropy = {visitor: added for visitor, added in room.entropy.items() if room.knows(visitor)}


def start_if_full(match: Match, now: float, *, real_board: bool = False) -> None:
    room = match.room
    if _is_waiting(room):
        return
    key = room.key and DiceKey(room.key, commitment_to(room.key), tuple(room.entropy.values()))
    names = tuple(match.name(number) for number in range(len(room.seats)))
    set_up = SetUp(key or arguments.seed_or_random(None), room.first, real_board)
    match.record = Record.deal(match.edition, names, set_up)
    room.since = now


def _is_waiting(room: Room) -> bool:
    return any(seat.name is None or seat.expected for seat in room.seats)


def _require_waiting(match: Match) -> None:
    if match.record is not None:
        raise Conflict("Play has already started.")


def _require_free(room: Room, piece: str | None) -> None:
    if piece is not None and any(seat.piece == piece for seat in room.seats):
        raise PassgoError("Someone has already chosen that piece. Pick another.")
