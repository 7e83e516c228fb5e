"""What a game must be able to say."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from passgo.api.decision import Decision
from passgo.api.view import PlayerView, View
from passgo.core.actions import Action
from passgo.core.board import Space
from passgo.words.shapes import Arrival, Choice, News, Told


class GameWords(ABC):
    """The words of one edition, with its figures and house rules. A `number` is a space's."""

    # What a property is called.
    deed: ClassVar[str] = "property"
    # What a property that nobody owns is called.
    unowned: ClassVar[str]
    # Whether the most cash wins among equal scores.
    cash_breaks_ties: ClassVar[bool] = False

    # The rules.

    @abstractmethod
    def aim(self) -> str:
        """Says how the game is won."""

    @abstractmethod
    def motto(self) -> str:
        """Gives the aim in the few words that fit the middle of the board."""

    @abstractmethod
    def pitch(self) -> str:
        """Gives the line on the lid of the box."""

    @abstractmethod
    def salary(self) -> str:
        """Says how much GO pays."""

    @abstractmethod
    def reminder(self, rolling: str, jail: str) -> list[tuple[str, str]]:
        """Gives the rules by topic, given what all games say about rolling and Jail."""

    @abstractmethod
    def tips(self) -> dict[str, str]:
        """Gives the game's own tips, keyed as `words.tips` describes."""

    def laying_out(self) -> list[str]:
        """Says how to set out the game's own cardboard, on a real board."""
        return []

    def mover_levels(self) -> int:
        """Gives how many levels of mover a card's figures may go by."""
        return 1

    # Spaces.

    @abstractmethod
    def summary(self, number: int) -> str:
        """Says what a property is good for, to someone who is about to buy it."""

    def figures(self, number: int) -> list[str]:
        """Gives all that is printed on a property's card."""
        return [self.summary(number)]

    def purpose(self, space: Space) -> str:
        """Says what a space does that is neither a property nor of a kind that all games have."""
        return "Nothing happens here."

    def condition(self, view: View, number: int) -> list[str]:
        """Says what lies or stands on a property now."""
        return []

    @abstractmethod
    def toll(self, view: View, number: int) -> str:
        """Says in a word and a figure what another player's property costs whoever stops there."""

    def mortgaged(self, view: View) -> int:
        """Gives the set of mortgaged spaces."""
        return 0

    def mortgage_note(self, number: int) -> str:
        """Says what comes with a property if it is mortgaged. It is empty in a game without mortgages."""
        return ""

    def with_mortgage(self, name: str, number: int) -> str:
        """Adds its mortgage to the name of a mortgaged property."""
        return name

    def rent_note(self, view: View, number: int) -> str:
        """Says why a property's rent is not the one at the top of its card, if it is not."""
        return ""

    # Decisions.

    @abstractmethod
    def question(self, view: View, decision: Decision) -> str:
        """Asks a decision of a kind that only this game has."""

    @abstractmethod
    def choice(self, view: View, player: PlayerView, action: Action) -> Choice:
        """Words an action that only this game has, other than a ride."""

    def after_buying(self, view: View, number: int) -> str:
        """Says what else buying a property would do."""
        return ""

    def after_passing(self) -> str:
        """Says what becomes of a property that is not bought."""
        return ""

    @abstractmethod
    def out_of_reach(self, view: View, decision: Decision) -> str | None:
        """Says that raising everything would not cover the price, bid or debt that is waiting, if it would not."""

    @abstractmethod
    def why_only_pass(self, view: View, decision: Decision) -> str | None:
        """Says why a player must pass, in a decision of a kind that only this game has."""

    def fare(self, origin: int, action: Action) -> int:
        """Gives what a trip costs."""
        return 0

    @abstractmethod
    def salary_of(self, player: PlayerView) -> int:
        """Gives what GO would pay the player now."""

    @abstractmethod
    def arrival(self, view: View, player: PlayerView, space: Space, cash: int) -> Arrival:
        """Says what a player with this much cash would find on a property, or on a space of the game's own."""

    def deal_winners(self, view: View, offer: Action) -> list[PlayerView]:
        """Gives the players whom a deal would take to the goal."""
        return []

    # Advice.

    @abstractmethod
    def untold(self, view: View) -> list[str]:
        """Names the game's own face-down pieces, of which a real board has not told."""

    # What has happened.

    @abstractmethod
    def in_context(self, news: Sequence[News], view: View) -> list[News]:
        """Adds to events the facts that they do not store, working back from the position that they led to."""

    def is_doubled(self, rent: Told) -> bool:
        """Tells whether a payment of rent was doubled."""
        return False

    @abstractmethod
    def sale(self, number: int) -> str:
        """Names the move `sell`, as in "the sale of Yoga Studio"."""

    @abstractmethod
    def score(self, score: int) -> str:
        """Writes a final score."""
