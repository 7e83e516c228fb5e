"""Going through a finished game, and playing on from a moment of it.

Whoever may watch may do so: a game that is over holds no secret, and anyone can download it.
"""

from functools import partial

from passgo.api.bots import bot_level
from passgo.editions.library import content_of, is_built_in
from passgo.hosting import seating
from passgo.hosting.caller import Caller
from passgo.hosting.match import Match
from passgo.hosting.operations.games import whole_record
from passgo.hosting.refusals import Conflict
from passgo.hosting.room import Room, digest
from passgo.hosting.showing import shapes
from passgo.hosting.showing.shapes.teaching import KnownPositions, Replay
from passgo.hosting.teaching import bodies, steps
from passgo.records.record import Record

# Against the rate limit, where an action costs 1.
_COST_OF_STEPS = 50
_COST_OF_A_POSITION = 2


async def get_replay(caller: Caller, game: str, start: int = 0) -> Replay:
    """The steps from number `start`. A caller who had one seat sees them as that seat did."""
    match = await _finished(caller, game)
    caller.spend(game, _COST_OF_STEPS)
    held = match.room.held_by(caller.visitor)
    watcher = held[0] if len(held) == 1 else None
    return await caller.host.thinker.briefly(
        partial(steps.steps_from, await whole_record(caller, match), start, watcher)
    )


async def play_on(caller: Caller, game: str, body: bodies.PlayingOn) -> shapes.Created:
    """Starts a practice game against bots, from one moment and one seat. The original is kept."""
    original, host, token = await _finished(caller, game), caller.host, caller.new_token()
    host.game_rate.spend(caller.address)
    level, whole = bot_level(body.bot), await whole_record(caller, original)
    record = await host.thinker.briefly(partial(steps.practice_from, whole, body.version, body.seat, level))
    match = seating.upload(record, Room(seats=(), host=digest(token), pace=body.pace, courtesy=True), caller.now())
    await host.matches.create(match)
    caller.sit_down(match, token)
    return {"id": match.id, "token": token}


async def get_positions(caller: Caller, game: str, body: bodies.Moments) -> KnownPositions:
    """Positions to keep as puzzles. They need neither the game nor its box again."""
    match = await _finished(caller, game)
    caller.spend(game, _COST_OF_A_POSITION * len(body.moments))
    return await caller.host.thinker.briefly(partial(_known, await whole_record(caller, match), body.moments))


def _known(record: Record, moments: list[bodies.SeatAt]) -> KnownPositions:
    tables = steps.tables_at(record, [(moment.version, moment.seat) for moment in moments])
    positions = [steps.known_position(table, moment.seat) for table, moment in zip(tables, moments, strict=True)]
    return {"positions": positions, "box": None if is_built_in(record.edition) else content_of(record.edition)}


async def _finished(caller: Caller, game: str) -> Match:
    match = await caller.read(game)
    if not match.over:
        raise Conflict("A game can be gone through once it is over.")
    return match
