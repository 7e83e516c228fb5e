"""Seeing a game and playing it."""

from passgo.hosting import (
    absence,
    acting,
    amounts,
    answers,
    bodies,
    boxes,
    holds,
    real_board,
    spoken_auctions,
    stopping,
)
from passgo.hosting.caller import Caller
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict
from passgo.hosting.showing import banker, play, shapes

# Against the rate limit, where an action costs 1.
_COST_OF_ASKING_BOTS = 10


async def get_state(caller: Caller, game: str, seat: int | None = None, since: int | None = None) -> shapes.State:
    """The game as `seat` sees it, or else as a spectator does, with the moves after version `since`."""
    match = await caller.read(game)
    if seat is not None:
        match.room.require_seat(caller.visitor, seat)
    if since is not None:
        caller.spend_on_moves(match, since)
    return await caller.show(match, seat, since)


async def act(caller: Caller, game: str, body: bodies.Act, since: int | None = None) -> shapes.State:
    """Plays an action, and answers once it is stored."""
    return await caller.show(await play_action(caller, game, body, since), body.seat, since)


async def play_action(caller: Caller, game: str, body: bodies.Act, since: int | None) -> Match:
    """Plays and stores an action, for a caller who will then be shown the moves after version `since`."""

    def edit(match: Match) -> None:
        edition = match.edition_in_play
        acting.act(match, caller.visitor, body.seat, body.action, body.version, caller.now(), caller.host.limits)
        boxes.admit_amendments(caller, edition, match.edition_in_play)

    whole_history = acting.needs_whole_history(body.action)
    if whole_history:
        latest = await caller.read(game)
        real_board.require_teller(latest, caller.visitor, body.seat, body.action)
        caller.spend_on_moves(latest, 0)
    elif since is not None and since < body.version:
        caller.spend_on_moves(await caller.read(game), since)
    match, _ = await caller.change(game, edit, whole_history=whole_history)
    return match


async def check_action(caller: Caller, game: str, body: bodies.Trial) -> shapes.Check:
    """Says whether an action is legal now, or why not. It changes nothing."""
    match = await caller.read(game)
    real_board.require_teller(match, caller.visitor, body.seat, body.action)
    caller.spend(game)
    return play.check(match, body.seat, body.action)


async def tell_best_bid(caller: Caller, game: str, body: bodies.BestBid) -> shapes.AuctionResult:
    """Says how an auction on a real board would end, given the best that a person bid. It changes nothing."""
    match = await caller.read(game)
    match.room.require_player(caller.visitor)
    if body.seat is not None:
        match.room.require_seat(caller.visitor, body.seat)
    caller.spend(game, _COST_OF_ASKING_BOTS)
    return banker.auction_result(match, spoken_auctions.result(match, body.seat, body.amount))


async def read_amount(caller: Caller, game: str, body: bodies.Typed) -> shapes.Amount:
    """Reads a typed amount of the game's money, as the terminal and edition files do."""
    caller.spend(game)
    return {"amount": amounts.read_amount((await caller.read(game)).edition, body.text)}


async def change_settings(caller: Caller, game: str, body: bodies.Settings) -> shapes.State:
    """Sets the pace, courtesy or the clock, for the host. Among friends any player may ask to pause, or play on."""

    def edit(match: Match) -> None:
        room, now = match.room, caller.now()
        if room.with_friends and body.model_fields_set == {"paused"}:
            room.require_player(caller.visitor)
        else:
            caller.require_host(match)
        if "clock" in body.model_fields_set and body.clock != room.clock:
            real_board.require_own_dice(match, "clock")
            if room.over_days:
                raise Conflict("A game over days has no clock.")
            room.clock, room.clock_from, room.unanswered = body.clock, now, 0
            match.say(f"The clock now gives {room.clock} s for a decision." if room.clock else "The clock is off.")
        if body.paused is not None:
            _set_paused(caller, match, paused=body.paused)
        for name, value in body.model_dump(include={"pace", "courtesy"}, exclude_none=True).items():
            setattr(room, name, value)

    return await caller.change_and_show(game, edit)


def _set_paused(caller: Caller, match: Match, *, paused: bool) -> None:
    room, now = match.room, caller.now()
    if not room.with_friends:
        room.since = now if room.paused and not paused else room.since
        room.paused = paused
    elif paused:
        stopping.ask_to_pause(match, room.held_by(caller.visitor), caller.host.presence(match).present, now)
    else:
        stopping.play_on(match, room.held_by(caller.visitor), now)


async def hold_roll(caller: Caller, game: str, body: bodies.Hold) -> shapes.State:
    """Holds the next roll, or lets it go on."""

    def edit(match: Match) -> None:
        match.room.require_seat(caller.visitor, body.seat)
        if body.on:
            holds.ask(match, body.seat, caller.now(), caller.host.limits)
        else:
            holds.carry_on(match, body.seat, caller.now())

    return await caller.change_and_show(game, edit)


async def set_bid_limit(caller: Caller, game: str, body: bodies.BidLimit) -> shapes.State:
    """Has a seat's bids made for it in the auction in hand, or calls that off."""

    def edit(match: Match) -> None:
        match.room.require_seat(caller.visitor, body.seat)
        real_board.require_own_dice(match, "bid limits")
        if body.limit is not None and body.version is not None:
            answers.require_same_auction(match, body.version)
        answers.set_bid_limit(match, body.seat, body.limit)
        if body.limit is not None:  # a stand-in would bid past it
            absence.return_to_player(match, body.seat)

    return await caller.change_and_show(game, edit)
