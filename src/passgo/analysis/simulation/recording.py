"""Playing a game with its moves noted: for a user's bot, for its events, or to save it."""

import random
import tempfile
import traceback
from dataclasses import dataclass
from pathlib import Path

from passgo.analysis.simulation.bots import BotFailed, UsersBot
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.series import FIRST_SEAT, USERS_OWN, Noted
from passgo.bots.policy import Policy
from passgo.bots.roster import LEVELS
from passgo.core.actions import Action
from passgo.core.chance import derive_seed
from passgo.core.errors import PassgoError
from passgo.core.events import Log
from passgo.core.table import Table
from passgo.inputs import files
from passgo.records import saves
from passgo.records.record import BotSeat, Record, SetUp


@dataclass(frozen=True)
class Fault:
    """The failure of a user's bot, in a form that a worker can send back. `save` is the game up to that moment."""

    number: int
    words: str
    traceback: str
    save: bytes


@dataclass(frozen=True)
class Played:
    """A game as it ended, was cut off, or stood when a bot failed."""

    number: int
    table: Table
    moves: list[tuple[int, Action]]
    failure: BotFailed | None


class Recorder:
    """Plays single games of a plan. Making one loads the users' bots."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.series = plan, plan.series()
        self._makers = {bot: spec.maker() for bot, spec in enumerate(plan.bots) if spec.level == USERS_OWN}

    @property
    def has_users_bots(self) -> bool:
        return bool(self._makers)

    def play(self, number: int, log: Log) -> Played:
        """Plays one game. Moves are noted as they are made, so even a bot that does not repeat leaves a true save."""
        table, moves = self.series.deal(number, log), list[tuple[int, Action]]()
        try:
            self.series.play_out(table, [Noted(policy, moves) for policy in self._policies(number, table)])
        except BotFailed as failure:
            return Played(number, table, moves, failure)
        return Played(number, table, moves, None)

    def record(self, played: Played) -> Record:
        """Makes the noted moves again, to give the game its history."""
        series, number = self.series, played.number
        seating = series.seating(number)
        if series.start is None:
            record = Record.deal(series.edition, seating.names, SetUp(series.game_seed(number), FIRST_SEAT))
        else:
            record = Record.begin(series.deal(number, Log(True)))
        record.bots = tuple(
            BotSeat(series.levels[bot], series.bot_seed(number, bot)) if series.levels[bot] in LEVELS else None
            for bot in seating.bots
        )
        for seat, action in played.moves:
            record.apply(seat, action)
        return record

    def fault(self, played: Played, failure: BotFailed) -> Fault:
        label = self.plan.labels[self.series.seating(played.number).bots[failure.seat]]
        where = f"game {played.number} of seed {self.plan.seed}, in seat {failure.seat}"
        trace = "".join(traceback.format_exception(failure.__cause__)) if failure.__cause__ else ""
        save = saves.encode(saves.to_document(self.record(played)))
        return Fault(played.number, f"The bot {label} failed in {where}: {failure}", trace, save)

    def _policies(self, number: int, table: Table) -> list[Policy]:
        policies = self.series.policies(number).copy()
        if self._makers:
            random.seed(derive_seed(self.plan.seed, f"random {number}"))
        for seat, bot in enumerate(self.series.seating(number).bots):
            if bot in self._makers:
                policies[seat] = UsersBot(self._makers[bot], self.series.bot_seed(number, bot), seat).policy(table)
        return policies


def refusal_for(fault: Fault) -> PassgoError:
    """Saves the game in which a bot failed, and gives the error that tells its user."""
    error = PassgoError(f"{fault.words} {_keep(fault)}")
    if fault.traceback:
        error.add_note(fault.traceback)
    return error


def _keep(fault: Fault) -> str:
    """Saves in the current folder, or failing that the temporary one, and says where. No file is overwritten."""
    for folder in (Path(), Path(tempfile.gettempdir())):
        try:
            path = _unused_path(folder, f"failed-game-{fault.number}")
            files.write_atomically(path, fault.save)
        except (OSError, PassgoError):
            continue
        return f"The game up to that moment is saved in {files.shown(path)}"
    return "The game could not be saved, in this folder or in the temporary one."


def _unused_path(folder: Path, stem: str) -> Path:
    path, copy = folder / f"{stem}.json", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem}-{copy}.json"
    return path
