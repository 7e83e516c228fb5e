"""Seats that are played by bots of the host's own. Hosting knows them by level, and never where their code is."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from passgo.api.bot_turns import BotMove, move_for, seats_in_turn, seats_out_of_turn
from passgo.api.bots import bot, is_custom
from passgo.api.view import View
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.hosting.absence import STAND_IN
from passgo.hosting.match import Match
from passgo.hosting.matches import Matches
from passgo.hosting.refusals import Conflict, Unavailable
from passgo.hosting.thinker import Thinker
from passgo.records.record import BotSeat


class CustomBots(Protocol):
    """The bots that whoever started this host has loaded."""

    @property
    def levels(self) -> Collection[str]: ...

    async def ask(self, seated: BotSeat, view: View) -> Action | None:
        """The bot's legal action, or None if it is out of turn and waits. A bot that fails is a `PassgoError`."""


@dataclass(frozen=True)
class CustomSeats:
    """Asks custom bots for their moves. Whatever becomes of one, its game goes on, and the table is told."""

    bots: CustomBots | None
    matches: Matches
    thinker: Thinker

    async def out_of_turn(self, match: Match) -> BotMove | None:
        if not any(seat.bot and is_custom(seat.bot) for seat in match.room.seats):
            return None
        return await self._first_move(match, seats_out_of_turn(match.game))

    async def in_turn(self, match: Match) -> BotMove | None:
        return await self._first_move(match, seats_in_turn(match.game))

    async def _first_move(self, match: Match, seats: Iterable[int]) -> BotMove | None:
        """The move of the first of these seats that has a custom bot and wants to act."""
        for seat in seats:
            seated = match.room.bots[seat]
            if seated and is_custom(seated.level) and (action := await self._ask(match, seat, seated)):
                return move_for(match.game, seat, action)
        return None

    async def _ask(self, match: Match, seat: int, seated: BotSeat) -> Action | None:
        view = match.draft().game.view(seat)
        if self.bots is None or seated.level not in self.bots.levels:
            return await self._stand_in(match, seated, view)
        try:
            return await self.bots.ask(seated, view)
        except Unavailable:
            raise
        except PassgoError:
            # For good, or a bot that hangs would hold the table up at every move.
            await self.matches.change(match.id, partial(_replace, seat, seated))
            raise Conflict("The seat has changed hands.") from None

    async def _stand_in(self, match: Match, seated: BotSeat, view: View) -> Action | None:
        """Plays for a bot that is not loaded here. The seat stays the bot's, in case it comes back."""
        notice = f"The {seated.level} bot is not loaded here, so {STAND_IN} plays in its place."
        if not any(line.seat is None and line.text == notice for line in match.chat):
            await self.matches.change(match.id, lambda draft: draft.say(notice))
            raise Conflict("The table has been told, and the move is still to be chosen.")
        stand_in = bot(STAND_IN)
        return await self.thinker.briefly(
            partial(stand_in.choose if view.seat == view.actor else stand_in.interject, view)
        )


def _replace(seat: int, seated: BotSeat, match: Match) -> None:
    if match.room.bots[seat] == seated:
        match.room.change_seat(seat, bot=STAND_IN)
        match.say(f"The {seated.level} bot has failed, so {STAND_IN} plays on for {match.name(seat)}.")
