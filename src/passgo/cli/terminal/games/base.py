"""What a game has to supply to be played in the terminal."""

from abc import ABC, abstractmethod

from passgo.api.view import PlayerView, View
from passgo.core.board import Property
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError


class TerminalGame(ABC):
    """One game's marks, figures and help. It has no state of its own."""

    key: tuple[str, ...]
    """The lines that explain the marks on the board."""

    who_starts: str | None = None
    """The question to ask, if the players settle who starts."""

    hints_tell_secrets = False
    """Whether a hint depends on something that the other players must not see."""

    @abstractmethod
    def help(self, edition: Edition) -> list[tuple[str, str]]:
        """The commands that only this game has: what to type, and what it does."""

    @abstractmethod
    def real_board_help(self, edition: Edition, name: str) -> list[tuple[str, str]]:
        """The same, on a real board. `name` is a player's, for examples."""

    @abstractmethod
    def race(self, view: View) -> str:
        """The heading over the players: what ends the game."""

    @abstractmethod
    def standing(self, view: View, player: PlayerView) -> str:
        """The few characters that follow a player's cash on the board."""

    @abstractmethod
    def pieces(self, player: PlayerView) -> str:
        """What a player has besides cash, properties and cards, in words."""

    @abstractmethod
    def final_score(self, view: View, player: PlayerView, score: int) -> str:
        """A player's result, and what it is made of."""

    def marks(self, view: View, space: Property) -> str:
        """What stands or lies on a property, as the key explains it."""
        return ""

    def suggested_bids(self, view: View, lowest: int) -> list[int]:
        """The amounts that an auction's menu offers, from the lowest legal bid up."""
        return [lowest]

    def chips(self, view: View, player: PlayerView) -> str:
        """A player's chips in words, from a view that may see them."""
        raise PassgoError(f"There are no chips in {view.edition.title}.")
