"""Puzzles. None is kept here: the browser keeps each, and sends it with every request."""

from functools import partial

from passgo.core.errors import PassgoError
from passgo.hosting import boxes
from passgo.hosting.caller import Caller
from passgo.hosting.refusals import TooLarge
from passgo.hosting.showing.shapes.teaching import Marked, PuzzleSearch, Question
from passgo.hosting.teaching import bodies, puzzles


async def pose_puzzle(caller: Caller, body: bodies.Puzzle) -> Question:
    """The board as the seat sees it, with the question and its answers. It tells nothing of which is best."""
    return await caller.host.thinker.briefly((await _opened(caller, body)).question)


async def mark_answer(caller: Caller, body: bodies.Answering) -> Marked:
    """Plays each answer out, and says how the one that was given compares."""
    (await _opened(caller, body)).require_answer(body.answer)
    host = caller.host
    host.thought_rate.spend(caller.address)
    return await host.coach.think(
        "hints", host.limits.hints_waiting, partial(puzzles.mark, body, host.limits.hint_seconds)
    )


async def find_puzzle(caller: Caller, body: bodies.Seeking) -> PuzzleSearch:
    """Looks for a clear-cut position in games between bots, for a limited time."""
    puzzles.built_in_named(body.edition)
    host = caller.host
    host.thought_rate.spend(caller.address)
    job = partial(puzzles.seek, body, host.limits.puzzle_seconds)
    return await host.coach.think("puzzles", host.limits.puzzles_waiting, job)


async def _opened(caller: Caller, body: bodies.Puzzle) -> puzzles.Puzzle:
    if body.box is not None:
        boxes.admit(caller, body.box)
    try:
        size = len(boxes.encoded(body.position))
    except TooLarge:
        raise TooLarge("That is too large for a position.") from None
    except PassgoError:
        raise PassgoError("That is no position: it has too many parts, or text that is not whole Unicode.") from None
    boxes.spend_on_box(caller, size)
    return await caller.host.thinker.briefly(partial(puzzles.Puzzle, body))
