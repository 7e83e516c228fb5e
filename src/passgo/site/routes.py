"""The page's requests, each with the function of hosting that answers it. The server has the same in HTTP."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import unquote

from pydantic import ValidationError

from passgo.core.errors import PassgoError
from passgo.hosting import bodies
from passgo.hosting.caller import Caller
from passgo.hosting.correcting import bodies as told
from passgo.hosting.operations import (
    boxes,
    coaching,
    correcting,
    editing,
    games,
    going_back,
    play,
    puzzles,
    replaying,
    scoring,
)
from passgo.hosting.refusals import Refusal, TooLarge
from passgo.hosting.teaching import bodies as taught
from passgo.inputs.files import size_in_words
from passgo.site import backups

B = TypeVar("B", bound=bodies.Body)


class NeedsServer(Refusal):
    def __init__(self) -> None:
        super().__init__("Friends on other devices need a server. On a computer, run: passgo serve --host 0.0.0.0")


@dataclass(frozen=True)
class Request:
    caller: Caller
    game: str
    query: dict[str, str]
    content: bytes

    def body(self, shape: type[B]) -> B:
        try:
            return shape.model_validate_json(self.content)
        except ValidationError as error:
            problem = error.errors()[0]
            raise PassgoError(f"{'.'.join(map(str, problem['loc'])) or 'The request'}: {problem['msg']}.") from None

    def number(self, name: str) -> int | None:
        return int(self.query[name]) if name in self.query else None


async def _create_game(request: Request) -> object:
    body = request.body(bodies.NewGame)
    if None in body.players:
        raise NeedsServer
    return await games.create_game(request.caller, body)


async def _import_game(request: Request) -> object:
    limit = int(request.caller.host.limits.upload_bytes)
    if len(request.content) > limit:
        raise TooLarge(f"That is too large for a saved game: the limit is {size_in_words(limit)}.")
    pace, courtesy = request.number("pace") or 0, request.query.get("courtesy") == "true"
    return await games.import_game(request.caller, request.content, pace, courtesy)


# The page lists and deletes games by itself, and has the shelf in a file.
ROUTES: dict[str, Callable[[Request], Awaitable[object]]] = {
    "POST games": _create_game,
    "POST games/import": _import_game,
    "POST backup": lambda r: backups.restore(r.caller.host, r.content),
    "GET games/{id}": lambda r: play.get_state(r.caller, r.game, r.number("seat"), r.number("since")),
    "GET games/{id}/edition": lambda r: games.get_edition(r.caller, r.game),
    "POST boxes/read": lambda r: boxes.read_box(r.caller, r.content, unquote(r.query.get("name", ""))),
    "POST boxes/write": lambda r: boxes.write_box(r.caller, r.body(bodies.WithBox)),
    "POST boxes/describe": lambda r: boxes.describe_box(r.caller, r.body(bodies.WithBox)),
    "POST boxes/copy": lambda r: boxes.copy_box(r.caller, r.body(bodies.Copying)),
    "POST boxes/trial": lambda r: boxes.try_box(r.caller, r.body(bodies.WithBox)),
    "GET editions/{id}/box": lambda r: boxes.box_of_edition(r.caller, r.game),
    "GET games/{id}/box": lambda r: boxes.box_of_game(r.caller, r.game),
    "GET forms/{id}": lambda r: editing.get_form(r.game),
    "POST boxes/check": lambda r: editing.check_draft(r.caller, r.body(bodies.WithBox)),
    "GET games/{id}/record": lambda r: games.download_game(r.caller, r.game),
    "POST games/{id}/rematch": lambda r: games.rematch(r.caller, r.game),
    "GET games/{id}/decisions": lambda r: going_back.list_decisions(r.caller, r.game),
    "POST games/{id}/go-back": lambda r: going_back.go_back(r.caller, r.game, r.body(bodies.GoBack)),
    "POST games/{id}/actions": lambda r: play.act(r.caller, r.game, r.body(bodies.Act), r.number("since")),
    "POST games/{id}/check": lambda r: play.check_action(r.caller, r.game, r.body(bodies.Trial)),
    "POST games/{id}/amount": lambda r: play.read_amount(r.caller, r.game, r.body(bodies.Typed)),
    "POST games/{id}/table": lambda r: play.change_settings(r.caller, r.game, r.body(bodies.Settings)),
    "POST games/{id}/hold": lambda r: play.hold_roll(r.caller, r.game, r.body(bodies.Hold)),
    "POST games/{id}/limit": lambda r: play.set_bid_limit(r.caller, r.game, r.body(bodies.BidLimit)),
    "GET games/{id}/corrections": lambda r: correcting.get_correction_form(r.caller, r.game),
    "POST games/{id}/corrections": lambda r: correcting.correct_position(r.caller, r.game, r.body(told.Corrections)),
    "POST games/{id}/figures": lambda r: correcting.correct_figures(r.caller, r.game, r.body(told.PrintedFigures)),
    "POST games/{id}/card": lambda r: correcting.tell_card(r.caller, r.game, r.body(told.UnknownCard)),
    "POST games/{id}/chips": lambda r: correcting.count_chips(r.caller, r.game, r.body(told.CountedChips)),
    "POST boxes/keep": lambda r: correcting.keep_in_box(r.caller, r.body(told.Keeping)),
    "POST boxes/score": lambda r: scoring.score_game(r.caller, r.body(told.Scoring)),
    "POST games/{id}/best-bid": lambda r: play.tell_best_bid(r.caller, r.game, r.body(bodies.BestBid)),
    "POST games/{id}/hint": lambda r: coaching.ask_for_hint(r.caller, r.game, r.body(bodies.Asking)),
    "POST games/{id}/review": lambda r: coaching.ask_for_review(r.caller, r.game),
    "GET games/{id}/replay": lambda r: replaying.get_replay(r.caller, r.game, r.number("start") or 0),
    "POST games/{id}/play-on": lambda r: replaying.play_on(r.caller, r.game, r.body(taught.PlayingOn)),
    "POST games/{id}/positions": lambda r: replaying.get_positions(r.caller, r.game, r.body(taught.Moments)),
    "POST puzzles/question": lambda r: puzzles.pose_puzzle(r.caller, r.body(taught.Puzzle)),
    "POST puzzles/answer": lambda r: puzzles.mark_answer(r.caller, r.body(taught.Answering)),
    "POST puzzles/search": lambda r: puzzles.find_puzzle(r.caller, r.body(taught.Seeking)),
}


async def answer(caller: Caller, method: str, address: str, content: bytes) -> object:
    """Gives what can be made JSON, or bytes that are JSON already. `address` is as in HTTP, less its "/api/"."""
    path, _, query = address.partition("?")
    parts, game = path.split("/"), ""
    if f"{method} {path}" not in ROUTES and len(parts) > 1:
        game, parts[1] = parts[1], "{id}"
    route = ROUTES.get(f"{method} {'/'.join(parts)}")
    if route is None:
        raise NeedsServer
    options = {name: value for name, _, value in (pair.partition("=") for pair in query.split("&"))}
    return await route(Request(caller, game, options, content))
