"""Games that need more than the compiled loop: with users' bots, with their events, or to be saved."""

import random
import traceback
from dataclasses import dataclass

from passgo.analysis.simulation.guests import Guest, Misplay
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.series import FIRST_SEAT, GUEST, Noted
from passgo.bots.policy import Policy
from passgo.core.actions import Action
from passgo.core.chance import derive_seed
from passgo.core.events import Log
from passgo.core.table import Table
from passgo.records import saves
from passgo.records.record import BotSeat, Record, SetUp


@dataclass(frozen=True)
class Fault:
    """A user's bot has failed. `save` is the game up to that moment."""

    number: int
    words: str
    traceback: str
    save: bytes


@dataclass(frozen=True)
class Played:
    number: int
    table: Table
    moves: list[tuple[int, Action]]
    misplay: Misplay | None


class Watcher:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.series = plan, plan.series()
        self._makers = {bot: entrant.maker() for bot, entrant in enumerate(plan.entrants) if entrant.level == GUEST}

    @property
    def has_guests(self) -> bool:
        return bool(self._makers)

    def play(self, number: int, log: Log) -> Played:
        """Moves are noted as they are made, so that even a bot that does not repeat leaves a true save."""
        table, moves = self.series.deal(number, log), list[tuple[int, Action]]()
        try:
            self.series.play_out(table, [Noted(policy, moves) for policy in self._policies(number, table)])
        except Misplay as misplay:
            return Played(number, table, moves, misplay)
        return Played(number, table, moves, None)

    def record(self, played: Played) -> Record:
        series, number = self.series, played.number
        seating = series.seating(number)
        record = Record.deal(series.edition, seating.names, SetUp(series.game_seed(number), FIRST_SEAT))
        record.bots = tuple(
            None if bot in self._makers else BotSeat(series.levels[bot], series.bot_seed(number, bot))
            for bot in seating.bots
        )
        for seat, action in played.moves:
            record.apply(seat, action)
        return record

    def fault(self, played: Played, misplay: Misplay) -> Fault:
        label = self.plan.labels[self.series.seating(played.number).bots[misplay.seat]]
        where = f"game {played.number} of seed {self.plan.seed}, in seat {misplay.seat}"
        trace = "".join(traceback.format_exception(misplay.__cause__)) if misplay.__cause__ else ""
        save = saves.encode(saves.to_document(self.record(played)))
        return Fault(played.number, f"The bot {label} failed in {where}: {misplay}", trace, save)

    def _policies(self, number: int, table: Table) -> list[Policy]:
        policies = self.series.policies(number).copy()
        if self._makers:
            random.seed(derive_seed(self.plan.seed, f"random {number}"))
        for seat, bot in enumerate(self.series.seating(number).bots):
            if bot in self._makers:
                policies[seat] = Guest(self._makers[bot], self.series.bot_seed(number, bot), table, seat).policy()
        return policies
