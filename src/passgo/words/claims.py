"""What a reason can claim about two choices, the better and the worse, as facts. `words.reasons` words them.

A `seat` or a `space` is its number. A `Rough` figure is an estimate from playouts, and every other figure is exact.
"""

from dataclasses import dataclass
from typing import Literal, NewType

Rough = NewType("Rough", int)
# How the two choices' chances compare: clearly apart, much the same, or apart by no more than luck could explain.
Verdict = Literal["clear", "close", "unsure"]
# `rent` is all that a player's properties charge, added up.
Asset = Literal["cash", "experience", "chips", "rent"]
# `rent` is what a player collects less what they pay.
Income = Literal["rent", "salary", "salary-and-cards", "chips", "experience"]
Fate = Literal["completes", "keeps", "blocks", "breaks", "withholds"]


# From the position that each choice leaves.


@dataclass(frozen=True)
class OnlyChoice:
    """No other action is listed, though the player may be able to offer a deal."""

    may_deal: bool


@dataclass(frozen=True)
class OutOfReach:
    """The player cannot raise the price, bid or debt that is waiting."""


@dataclass(frozen=True)
class Wins:
    """The better choice wins the game at once."""


@dataclass(frozen=True)
class Loses:
    """The worse choice wins the game at once for `seat`."""

    seat: int


@dataclass(frozen=True)
class Gift:
    """Accepting brings this cash, and the player gives nothing."""

    cash: int


@dataclass(frozen=True)
class Change:
    """What each choice at once adds to a seat's asset. The better may do so by completing a colour."""

    asset: Asset
    seat: int
    better: int
    worse: int
    completes: str | None = None


@dataclass(frozen=True)
class Colour:
    """What the better choice does to a seat's whole colour, and the worse does not.

    It `completes` or `keeps` the player's own. It `blocks` a rival's by getting its last property, `breaks` it up, or
    `withholds` what would complete it. `rent` is how much better off that should leave the player, if that is clear.
    `points` are what a blocked rival would score for the property, in a game that has them.
    """

    fate: Fate
    seat: int
    colour: str
    rent: Rough | None = None
    points: int | None = None


@dataclass(frozen=True)
class Trade:
    """What a deal does to the player's Experience and to that of `seat`. It `is_better`, or else the worse choice."""

    is_better: bool
    mine: int
    seat: int
    theirs: int


@dataclass(frozen=True)
class HigherRent:
    """The better choice raises what the player charges on a space. A throw of seat `near` could reach it."""

    space: int
    before: int
    after: int
    near: int | None


@dataclass(frozen=True)
class CanWait:
    """The worse choice spends `cost` on a space that no rival's next throw can reach."""

    space: int
    cost: int


@dataclass(frozen=True)
class Settles:
    """The better choice raises enough to pay the debt, and the worse leaves the player `short`."""

    debt: int
    short: int


@dataclass(frozen=True)
class CashLeft:
    """Both choices pay the debt, and leave the player this much cash."""

    better: int
    worse: int


@dataclass(frozen=True)
class LeavesJail:
    """The better choice leaves Jail now, and the worse needs doubles. On the `last_try` it otherwise costs the bail."""

    last_try: bool


@dataclass(frozen=True)
class FreeTry:
    """It is the last try for doubles, and a miss costs only the bail that the worse choice pays for certain."""

    bail: int


# From how their playouts went. A `share` is a number of games in ten.


@dataclass(frozen=True)
class Ends:
    """The better choice ends the game with this `lead`, and the worse would finish with the lead `otherwise`."""

    lead: Rough
    otherwise: Rough | None


@dataclass(frozen=True)
class PlaysOn:
    """The worse choice ends the game with the player this far `behind`."""

    behind: Rough


@dataclass(frozen=True)
class Earns:
    """The better choice brings this much more income later. It leaves `cash` more now, where that is worth telling."""

    income: Income
    amount: Rough
    cash: int


@dataclass(frozen=True)
class SetsBack:
    """A rival finishes with this much less Experience after the better choice."""

    seat: int
    amount: Rough


@dataclass(frozen=True)
class PoorReturn:
    """The worse choice leaves `cost` less cash now, and earns less than that `back` in the player's remaining `turns`.

    `back` is None where it is not clear of noise. `spends` says that the better choice leaves cash as it is.
    """

    cost: int
    back: Rough | None
    turns: Rough
    spends: bool


@dataclass(frozen=True)
class GoodBuy:
    """The better choice gets the property on sale for less than the `rent` that it leaves the player better off by."""

    space: int
    price: Rough
    rent: Rough


@dataclass(frozen=True)
class BadBuy:
    """The worse choice gets the property on sale for more than it earns `back` in the player's remaining `turns`."""

    space: int
    price: Rough
    back: Rough | None
    turns: Rough


@dataclass(frozen=True)
class Cheaper:
    """Both choices get the property on sale: the better for `price`, and the worse for `otherwise`."""

    space: int
    price: Rough
    otherwise: Rough


@dataclass(frozen=True)
class RivalsBargain:
    """After the worse choice a rival gets the property on sale, for less than the `rent` that it is worth to them.

    `seat` is None if it is not usually the same rival.
    """

    space: int
    seat: int | None
    price: Rough
    rent: Rough


@dataclass(frozen=True)
class RivalOverpays:
    """After the better choice a rival pays more than the list price for the property on sale."""

    space: int
    seat: int | None
    price: Rough


@dataclass(frozen=True)
class RivalPays:
    """After the better choice, rivals pay this much `more` for the property on sale."""

    space: int
    more: Rough


@dataclass(frozen=True)
class LaterColour:
    """In how many games a seat has a whole colour at the end, after each choice."""

    seat: int
    colour: str
    better: Rough
    worse: Rough


@dataclass(frozen=True)
class Ruin:
    """In how many games the player goes bankrupt, after each choice."""

    better: Rough
    worse: Rough


@dataclass(frozen=True)
class Threat:
    """The better choice picks `seat`, who wins `share` of the games, and the worse picks `other`."""

    seat: int
    share: Rough
    other: int
    others_share: Rough


@dataclass(frozen=True)
class KeepsCard:
    """The worse choice uses up a card that is played by `verb`. After the better, it is played in `share` of games."""

    verb: int
    share: Rough


AboutResult = OnlyChoice | OutOfReach | Wins | Loses | Ends | PlaysOn
AboutPosition = Gift | Change | Colour | Trade | HigherRent | CanWait | Settles | CashLeft | LeavesJail | FreeTry
AboutSale = GoodBuy | BadBuy | Cheaper | RivalsBargain | RivalOverpays | RivalPays
AboutLater = Earns | SetsBack | PoorReturn | LaterColour | Ruin | Threat | KeepsCard
Claim = AboutResult | AboutPosition | AboutSale | AboutLater
