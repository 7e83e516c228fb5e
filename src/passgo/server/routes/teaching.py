"""Going through finished games, and puzzles."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from passgo.hosting.limits import MAX_VERSION
from passgo.hosting.operations import puzzles, replaying
from passgo.hosting.showing import shapes
from passgo.hosting.showing.shapes.teaching import KnownPositions, Marked, PuzzleSearch, Question, Replay
from passgo.hosting.teaching import bodies
from passgo.server.routes.common import GameId, answer, caller_of

router = APIRouter(tags=["Replays and puzzles"])


@router.get("/api/games/{id}/replay", response_model=Replay)
async def get_replay(
    request: Request, game: GameId, start: Annotated[int, Query(ge=0, le=MAX_VERSION)] = 0
) -> Response:
    """A finished game, action by action, up to 250 steps at a time. What was taken back is left out."""
    return answer(await replaying.get_replay(caller_of(request), game, start))


@router.post("/api/games/{id}/play-on", response_model=shapes.Created, status_code=201)
async def play_on(request: Request, game: GameId, body: bodies.PlayingOn) -> Response:
    """Starts a practice game against bots, with new dice, from a moment of a finished game."""
    return answer(await replaying.play_on(caller_of(request), game, body), 201)


@router.post("/api/games/{id}/positions", response_model=KnownPositions)
async def get_positions(request: Request, game: GameId, body: bodies.Moments) -> Response:
    """Moments of a finished game, each as one seat knew it, to keep as puzzles."""
    return answer(await replaying.get_positions(caller_of(request), game, body))


@router.post("/api/puzzles/question", response_model=Question)
async def pose_puzzle(request: Request, body: bodies.Puzzle) -> Response:
    """A position as a question, with its answers."""
    return answer(await puzzles.pose_puzzle(caller_of(request), body))


@router.post("/api/puzzles/answer", response_model=Marked)
async def mark_answer(request: Request, body: bodies.Answering) -> Response:
    """Grades one of the answers, and gives the win chance of each."""
    return answer(await puzzles.mark_answer(caller_of(request), body))


@router.post("/api/puzzles/search", response_model=PuzzleSearch)
async def find_puzzle(request: Request, body: bodies.Seeking) -> Response:
    """Finds a clear-cut position in games between bots."""
    return answer(await puzzles.find_puzzle(caller_of(request), body))
