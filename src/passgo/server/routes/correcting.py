"""Putting right a game on a real board, and the score sheet."""

from fastapi import APIRouter, Request, Response

from passgo.hosting.correcting import bodies
from passgo.hosting.operations import correcting, scoring
from passgo.hosting.showing.shapes.correcting import CorrectionForm, KeptBox, Outcome, ScoreSheet
from passgo.server.routes.common import GameId, answer, caller_of

router = APIRouter(tags=["Real board"])


@router.get("/api/games/{id}/corrections", response_model=CorrectionForm)
async def get_correction_form(request: Request, game: GameId) -> Response:
    """All that can be corrected now, with its value and its choices."""
    return answer(await correcting.get_correction_form(caller_of(request), game))


@router.post("/api/games/{id}/corrections", response_model=Outcome)
async def correct_position(request: Request, game: GameId, body: bodies.Corrections) -> Response:
    """Corrects facts together, as one action. An impossible position is answered with findings, and changes nothing."""
    return answer(await correcting.correct_position(caller_of(request), game, body))


@router.post("/api/games/{id}/figures", response_model=Outcome)
async def correct_figures(request: Request, game: GameId, body: bodies.PrintedFigures) -> Response:
    """Plays on with the printed figures, and puts right a price or a rent that was just charged at ours."""
    return answer(await correcting.correct_figures(caller_of(request), game, body))


@router.post("/api/games/{id}/card", response_model=Outcome)
async def tell_card(request: Request, game: GameId, body: bodies.UnknownCard) -> Response:
    """Answers a `draw` with a card that the deck lacks. It is added, and played."""
    return answer(await correcting.tell_card(caller_of(request), game, body))


@router.post("/api/games/{id}/chips", response_model=Outcome)
async def count_chips(request: Request, game: GameId, body: bodies.CountedChips) -> Response:
    """Answers every `count` at once, whatever number of chips each seat was thought to hold."""
    return answer(await correcting.count_chips(caller_of(request), game, body))


@router.post("/api/boxes/keep", response_model=KeptBox)
async def keep_in_box(request: Request, body: bodies.Keeping) -> Response:
    """A box with the figures and cards that a game on a real board was amended with."""
    return answer(await correcting.keep_in_box(caller_of(request), body))


@router.post("/api/boxes/score", response_model=ScoreSheet)
async def score_game(request: Request, body: bodies.Scoring) -> Response:
    """Counts a game that was played without the program. Nothing is stored."""
    return answer(await scoring.score_game(caller_of(request), body))
