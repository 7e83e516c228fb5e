"""Going back to an earlier decision, in a game against bots alone."""

from functools import partial

from passgo.hosting import bodies, holds, practice, seating
from passgo.hosting.caller import Caller
from passgo.hosting.match import Match
from passgo.hosting.operations.games import whole_record
from passgo.hosting.real_board import require_own_dice
from passgo.hosting.refusals import Conflict
from passgo.hosting.room import Room
from passgo.hosting.showing import shapes


async def list_decisions(caller: Caller, game: str) -> list[shapes.PastDecision]:
    """The caller's own decisions that they can go back to, earliest first."""
    record = await whole_record(caller, await _solo_match(caller, game))
    decisions = await caller.host.thinker.briefly(lambda: list(practice.past_decisions(record)))
    return [
        {"version": version, "seat": seat, "turn": turn, "label": label} for version, seat, turn, label in decisions
    ]


async def go_back(caller: Caller, game: str, body: bodies.GoBack) -> shapes.Created:
    """Starts a practice game from just before one of those decisions, for the same token. The original is kept."""
    original, host = await _solo_match(caller, game), caller.host
    host.game_rate.spend(caller.address)
    record = await host.thinker.briefly(partial(practice.go_back, await whole_record(caller, original), body.version))
    old = original.room
    match = seating.upload(record, Room(seats=(), host=old.host, pace=old.pace, courtesy=old.courtesy), caller.now())
    [seat] = match.room.held_by(old.host)
    if match.before_roll and match.actor != seat:  # the decision was made out of turn, and the bot would roll first
        holds.ask(match, seat, caller.now(), host.limits)
    await host.matches.create(match)
    caller.sit_down(match, caller.token)
    return {"id": match.id, "token": caller.token}


async def _solo_match(caller: Caller, game: str) -> Match:
    match = await caller.read(game)
    match.room.require_player(caller.visitor)
    require_own_dice(match, "practice games, but any action can be taken back")
    if refusal := practice.why_no_going_back(match.room.people, with_friends=match.room.with_friends):
        raise Conflict(refusal)
    return match
