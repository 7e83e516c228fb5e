"""The long jobs that a `Thinker` is given. Each runs in another process or Web Worker."""

from __future__ import annotations

import contextlib
import json
import time
from functools import lru_cache
from typing import Any, NamedTuple

from passgo.api.bot_turns import next_bot_move
from passgo.api.game import Game, record_of
from passgo.api.view import View, sight_of
from passgo.core.edition import Edition
from passgo.core.house_rules import Settings
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, is_built_in
from passgo.hosting.match import Match
from passgo.hosting.showing.play import rents
from passgo.hosting.thinker import Progress
from passgo.positions.reading import read_position
from passgo.positions.writing import Json, write_position
from passgo.records.record import BotSeat, Record
from passgo.records.replay import Diverged, replay

_TOO_LONG = "This game is too long to review here in full. Download it, and run passgo review on the file."


class Snapshot(NamedTuple):
    """A running game without its history, in a form that another process can open."""

    source: str
    rules: Settings
    position: Json
    version: int
    bots: tuple[BotSeat | None, ...]

    @classmethod
    def of(cls, match: Match) -> Snapshot:
        edition, bots = match.edition, match.room.bots
        return cls(
            edition.source, edition.house_rules.settings, write_position(match.played.table), match.version, bots
        )

    def game(self) -> Game:
        record = Record.begin(read_position(self.position, _edition(self.source, self.rules)))
        record.version, record.bots = self.version, self.bots
        return Game(record)


@lru_cache(maxsize=32)
def _edition(source: str, rules: Settings) -> Edition:
    return with_house_rules(carried_edition(json.loads(source)), dict(rules))


def hint_for(snapshot: Snapshot, seat: int, seconds: float, _progress: Progress) -> dict[str, Any]:
    from passgo.analysis.coaching.hints import hint_within  # noqa: PLC0415 - only a worker needs it

    view = snapshot.game().view(seat)
    return hint_within(view, None if is_built_in(view.edition) else seconds).to_dict()


def experts_move(snapshot: Snapshot, playouts: int, seconds: float, _progress: Progress) -> tuple[int, str] | None:
    """With a box whose games are slow to play out, it makes only the playouts that fit in the time.

    None if it is ready to roll on a real board.
    """
    from passgo.analysis.coaching.odds import playouts_within  # noqa: PLC0415 - only a worker needs it

    game = snapshot.game()
    view = game.view(game.actor)
    if not is_built_in(view.edition):
        playouts = playouts_within(seconds, sight_of(view), playouts)
    move = next_bot_move(game, playouts)
    if move is None:
        return None
    game.apply(move.action, move.seat)  # so that an illegal one fails here
    return move.seat, str(move.action)


def review_of(game: Game, seconds: float, report: Progress) -> bytes:
    """The review as JSON, with the board at each moment that it speaks of."""
    from passgo.analysis.coaching.review import review_record  # noqa: PLC0415 - only a worker needs it

    record, until = record_of(game), time.monotonic() + seconds

    def progress(done: int) -> None:
        report(done)
        if done < record.version and time.monotonic() > until:
            raise Diverged(_TOO_LONG)  # the review keeps what it has

    found = review_record(record, progress)
    moments = {0, *found.versions, *(mistake.version for mistake in found.mistakes)}
    moments |= {habit.version for habit in found.habits}
    return json.dumps(found.to_dict() | {"boards": _boards(record, moments)}, separators=(",", ":")).encode()


def trial_of(source: str, seconds: float, report: Progress) -> bytes:
    """A box's balance trial, as a `shapes.TrialReport` in JSON."""
    from passgo.analysis.simulation.trial import GAMES, play_trial  # noqa: PLC0415 - only a worker needs it
    from passgo.words import trial  # noqa: PLC0415

    report(0)
    own, usual = play_trial(_edition(source, ()), GAMES, seconds, report)
    rows = [{"label": label, "own": here, "built_in": there} for label, here, there in trial.comparison(own, usual)]
    findings = [finding._asdict() for finding in trial.findings(own, usual)]
    told = {
        "verdict": trial.verdict(own, usual),
        "findings": findings,
        "rows": rows,
        "method": trial.method(own, GAMES),
    }
    return json.dumps(told).encode()


def _boards(record: Record, versions: set[int]) -> dict[int, Json]:
    boards = {}
    with contextlib.suppress(Diverged):
        for version, (table, _) in enumerate(replay(record)):
            if version in versions:
                view = View(table, None)
                seen = view.to_dict()
                del seen["resume"]
                boards[version] = {"view": seen, "rents": rents(view)}
    return boards
