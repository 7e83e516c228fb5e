"""What the terminal shows and asks differently for each game."""

from passgo.cli.terminal.games.base import TerminalGame
from passgo.cli.terminal.games.millennials import Millennials
from passgo.cli.terminal.games.millionaire import Millionaire
from passgo.core.edition import Edition

_GAMES: dict[str, TerminalGame] = {"millionaire": Millionaire(), "millennials": Millennials()}


def terminal_game(edition: Edition) -> TerminalGame:
    """The terminal's side of the game that this edition plays."""
    return _GAMES[edition.game]
