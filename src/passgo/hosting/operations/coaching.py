"""Hints and reviews."""

from typing import Any

from pydantic_core import to_json

from passgo.hosting import bodies
from passgo.hosting.caller import Caller
from passgo.hosting.coach import review_key
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict, Forbidden
from passgo.hosting.showing import shapes
from passgo.words.advice import why_no_hint

# Against the rate limits, where a hint and an action each cost 1.
_COST_OF_A_REVIEW = 5
_REVIEW_BYTES_FOR_ONE_ACTION = 10_000


async def ask_for_hint(caller: Caller, game: str, body: bodies.Asking) -> dict[str, Any]:
    """Advises the seat that has to decide, from what it can see. It is refused if the game moves on meanwhile."""
    match = await caller.read(game)
    match.room.require_seat(caller.visitor, body.seat)
    if not match.room.gives_hints:
        raise Forbidden("This table was set without hints.")
    _require_version(match, body.version)
    if refusal := why_no_hint(match.game.view(body.seat)):
        raise Conflict(refusal)
    caller.spend(game)
    if "hint" not in match.shown:
        caller.host.thought_rate.spend(caller.rate_key(game))
        match.shown["hint"] = await caller.host.coach.hint(match, body.seat)
        _require_version(await caller.read(game), body.version)
    return dict(match.shown["hint"])


def _require_version(match: Match, version: int) -> None:
    if version != match.played.version:
        raise Conflict("The game has moved on, so that hint is no longer needed.")


async def ask_for_review(caller: Caller, game: str) -> bytes:
    """Starts the review of a finished game, and answers at once with a `shapes.Reviewing`, as JSON."""
    match, coach = await caller.read(game), caller.host.coach
    if not match.over:
        raise Conflict("A game can be reviewed once it is over.")
    caller.spend(game)
    if review_key(match) not in coach.reviews:
        caller.host.thought_rate.spend(caller.address, _COST_OF_A_REVIEW)
    reviewing = coach.review(match)
    if not reviewing.result.done():
        return to_json(shapes.Reviewing(done=reviewing.done, total=match.version, review=None))
    review = reviewing.result.result()  # it is JSON already, and may be large
    caller.spend(game, len(review) / _REVIEW_BYTES_FOR_ONE_ACTION)
    return b'{"done":%d,"total":%d,"review":%b}' % (match.version, match.version, review)
