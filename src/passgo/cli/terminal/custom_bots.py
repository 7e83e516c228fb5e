"""Users' own bots in the terminal. They run in this process, so a debugger and Ctrl-C reach them."""

import contextlib
import copy
import sys
from collections.abc import Sequence
from pathlib import Path

from passgo.analysis.simulation.bots import BotFailed, UsersBot
from passgo.analysis.simulation.custom import as_typed, by_level
from passgo.api.bot_turns import BotMove, move_for, seats_in_turn, seats_out_of_turn
from passgo.api.bots import is_custom
from passgo.api.game import Game, record_of
from passgo.cli.terminal.players import PlayerEntry
from passgo.core.errors import PassgoError
from passgo.inputs.files import shown
from passgo.records.record import BotSeat


class CustomBotFailed(PassgoError):
    """It stops the game, which is saved as it stood."""


class CustomBots:
    """The bots that --players named. Making this loads them."""

    def __init__(self, players: Sequence[PlayerEntry] = ()) -> None:
        self._specs = by_level(player.custom for player in players if player.custom)
        with contextlib.redirect_stdout(sys.stderr):
            self._makers = {level: spec.maker() for level, spec in self._specs.items()}
        self._seated: dict[int, UsersBot] = {}

    def afresh(self) -> "CustomBots":
        """The same bots for another game, of which they remember nothing."""
        twin = copy.copy(self)
        twin._seated = {}  # noqa: SLF001
        return twin

    def require_all_of(self, game: Game, path: Path) -> None:
        """Refuses to play on without one. A saved game never says where its code is."""
        record = record_of(game)
        for player, bot in zip(record.table.players, record.bots, strict=True):
            if bot and is_custom(bot.level) and bot.level not in self._makers:
                raise PassgoError(
                    f"{player.name} is played by {bot.level}, and a saved game loads no code. Name that bot again, "
                    f"or another for its seat: passgo play --resume {shown(path)} --players {self.players_option(game)}"
                )

    def players_option(self, game: Game) -> str | None:
        """What --players must be for the game to go on as it is. None if the save alone is enough."""
        record = record_of(game)
        if not any(bot and is_custom(bot.level) for bot in record.bots):
            return None
        seats = zip(record.table.players, record.bots, strict=True)
        return ",".join(f"bot:{self._named(bot)}" if bot else player.name.replace(",", " ") for player, bot in seats)

    def out_of_turn(self, game: Game) -> BotMove | None:
        return self._first_move(game, seats_out_of_turn(game))

    def in_turn(self, game: Game) -> BotMove | None:
        return self._first_move(game, seats_in_turn(game))

    def _first_move(self, game: Game, seats: list[int]) -> BotMove | None:
        return next(filter(None, (self._move(game, seat) for seat in seats)), None)

    def _named(self, bot: BotSeat) -> str:
        if bot.level in self._specs:
            return as_typed(self._specs[bot.level])
        return f"FILE.py:{bot.level.split()[-1]}" if is_custom(bot.level) else bot.level

    def _move(self, game: Game, seat: int) -> BotMove | None:
        record = record_of(game)
        seated = record.bots[seat]
        if seated is None or seated.level not in self._makers:
            return None
        # A real board is shown as an ordinary game, in which a plain roll is legal.
        table = record_of(game.view(seat).sample(0)).table if record.table.real_board else record.table
        try:
            with contextlib.redirect_stdout(sys.stderr):
                if seat not in self._seated:
                    self._seated[seat] = UsersBot(self._makers[seated.level], seated.seed, seat)
                action = self._seated[seat].act(table)
        except BotFailed as failure:
            raise CustomBotFailed(
                f"The bot {self._specs[seated.level].label} failed in seat {seat}: {failure}"
            ) from None
        return action and move_for(game, seat, action)
