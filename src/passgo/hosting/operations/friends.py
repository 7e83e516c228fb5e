"""The room: taking, handing over and moving seats, and the chat."""

from passgo.api.bots import offered_level
from passgo.core.errors import PassgoError
from passgo.core.text import tidy
from passgo.hosting import absence, bodies, moving, seating
from passgo.hosting.caller import Caller
from passgo.hosting.match import Match
from passgo.hosting.refusals import Damaged
from passgo.hosting.room import Room, digest, new_token
from passgo.hosting.showing import shapes, state
from passgo.inputs.arguments import whole_number


async def join(caller: Caller, game: str, body: bodies.Join) -> shapes.Seated:
    """Takes the first open seat. With a token of the device's own making, asking again gives the same seat."""
    token = body.token or new_token()

    def edit(match: Match) -> int:
        if held := match.room.held_by(digest(token)):
            return held[0]
        return seating.join(match, digest(token), body.name, body.piece, body.entropy, caller.now())

    match, seat = await caller.change(game, edit)
    caller.sit_down(match, token)
    return {"seat": seat, "token": token}


async def leave(caller: Caller, game: str) -> None:
    """Gives up the caller's seats for good. It deletes a game that has nobody else."""

    def is_alone(room: Room) -> bool:
        return {room.host, *(seat.holder for seat in room.seats)} <= {caller.visitor, None}

    try:
        match = await caller.read(game)
    except Damaged:  # there is no seat left to give up
        return
    match.room.require_player(caller.visitor)
    if not is_alone(match.room) and not match.over:
        match, _ = await caller.change(game, lambda match: seating.leave(match, digest(caller.token), caller.now()))
    if is_alone(match.room):  # the others may have left at the same moment
        await caller.host.matches.delete(game)


async def say_ready(caller: Caller, game: str, body: bodies.Ready) -> shapes.State:
    """Before play, adds the device's randomness and takes the seats that a rematch has kept for it."""

    def edit(match: Match) -> None:
        match.room.require_player(caller.visitor)
        seating.arrive(match, digest(caller.token), body.entropy, caller.now())

    return await caller.change_and_show(game, edit)


async def change_seat(caller: Caller, game: str, seat: int, body: bodies.Occupant) -> shapes.State:
    """Gives a seat to a bot. With no bot, it opens the seat before play, and in play returns it to its player."""

    def edit(match: Match) -> None:
        room, host, now = match.room, caller.host, caller.now()
        whole_number(seat, "The seat", 0, len(room.seats) - 1)
        if match.record is None:
            caller.require_host(match)
            level = None if body.bot is None else offered_level(body.bot, host.custom_levels)
            seating.reseat(match, digest(caller.token), seat, level, body.piece, now)
        elif body.bot is None:
            room.require_seat(caller.visitor, seat)
            absence.return_to_player(match, seat)
        else:
            allowed = absence.replaceable_at(match, host.presence(match), host.limits)
            absence.hand_to_bot(match, caller.visitor, seat, body.bot, allowed, now)

    return await caller.change_and_show(game, edit)


async def make_seat_code(caller: Caller, game: str, seat: int) -> str:
    """A code that moves the seat to the device that claims it. It replaces any earlier one."""
    code = new_token()

    def edit(match: Match) -> None:
        match.room.require_seat(caller.visitor, seat)
        match.room.change_seat(seat, link=digest(code))

    await caller.change(game, edit)
    return code


async def make_readmission_code(caller: Caller, game: str, seat: int) -> str:
    """A code that lets a player back in whose device is gone. It is refused while they are present."""
    code = new_token()

    def edit(match: Match) -> None:
        whole_number(seat, "The seat", 0, len(match.room.seats) - 1)
        moving.offer_readmission(match, caller.visitor, seat, digest(code), caller.host.presence(match).present)

    await caller.change(game, edit)
    return code


async def claim_seat(caller: Caller, game: str, body: bodies.Claim) -> shapes.Seated:
    """Takes the seat of a code. A token that is given keeps its other seats, and can safely ask again."""
    token = body.token or new_token()
    match, seat = await caller.change(
        game, lambda match: moving.claim(match, digest(body.code), digest(token), caller.host.presence(match).present)
    )
    await Caller(caller.host, token, caller.address).attend(match)
    return {"seat": seat, "token": token}


async def reclaim_seat(caller: Caller, game: str, seat: int) -> shapes.State:
    """Takes back a seat that the others moved from the caller's device."""

    def edit(match: Match) -> None:
        moving.reclaim(match, caller.visitor, whole_number(seat, "The seat", 0, len(match.room.seats) - 1))

    match, _ = await caller.change(game, edit)
    return await caller.show(await caller.attend(match))


async def get_chat(caller: Caller, game: str) -> list[shapes.Line]:
    """The latest lines, oldest first."""
    return state.chat(await caller.read(game))


async def say(caller: Caller, game: str, body: bodies.Chat) -> shapes.Line:
    """Adds a line to the chat."""
    text = tidy(body.text)
    if not text:
        raise PassgoError("The message is empty.")
    (await caller.read(game)).room.require_seat(caller.visitor, body.seat)
    caller.host.chat_rate.spend(caller.rate_key(game))
    match, _ = await caller.change(game, lambda match: match.say(text, body.seat))
    return state.chat(match)[-1]
