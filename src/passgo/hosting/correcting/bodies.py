"""What the requests of a real board's corrections, and of the score sheet, may carry."""

from typing import Annotated, Any

from pydantic import Field

from passgo.core.limits import MAX_PLAYERS, MAX_SPACES, MIN_PLAYERS
from passgo.hosting.bodies import Body, Box, Name, SeatNumber
from passgo.hosting.limits import MAX_LISTED
from passgo.positions.schema import MAX_PIECES

TypedAmount = Annotated[str, Field(max_length=100, description="As it was typed.", examples=["7.5k"])]
Chips = Annotated[list[Annotated[int, Field(ge=-999, le=999)]], Field(max_length=MAX_PIECES)]


class Putting(Body):
    seat: SeatNumber = Field(description="Any seat that the token holds.")
    version: int = Field(description="That of the form which was filled in.")


class EnteredFact(Body):
    what: str = Field(max_length=40)
    about: str = Field("", max_length=4)
    value: str = Field(max_length=2000)


class EnteredPayment(Body):
    """Null is the bank."""

    payer: SeatNumber | None
    payee: SeatNumber | None
    amount: TypedAmount


class Corrections(Putting):
    facts: list[EnteredFact] = Field([], max_length=5 * MAX_SPACES, description="In the order they were entered.")
    payment: EnteredPayment | None = None
    check_only: bool = False


class PrintedFigures(Putting):
    figures: dict[str, Any] = Field(description="Part of a box.", examples=[{"board": {"5": {"price": "20"}}}])
    put_right: bool = Field(True, description="Whether what was just charged for that space follows the new figure.")


class UnknownCard(Putting):
    card: dict[str, Any] = Field(examples=[{"effects": [{"do": "collect", "amount": 30}]}])


class CountedChips(Putting):
    hands: list[Chips] = Field(max_length=MAX_PLAYERS, description="The values of each seat's chips.")


class Keeping(Body):
    game: str = Field(max_length=200)
    box: Box | None = Field(None, description="The box to keep the changes in. Without one, a new one is made.")
    kept: list[Annotated[str, Field(max_length=40)]] = Field([], max_length=1000, description="As last answered.")
    titles: list[Annotated[str, Field(max_length=200)]] = Field(
        [], max_length=MAX_LISTED, description="Those that a new box should not have."
    )


class ScoredPlayer(Body):
    name: Name = ""
    owns: list[Annotated[int, Field(ge=0, lt=MAX_SPACES)]] = Field([], max_length=MAX_SPACES)
    chips: Chips = Field([])
    cash: TypedAmount = ""


class Scoring(Body):
    edition: str = Field("", max_length=200, description="The name of one on offer.", examples=["millennials"])
    box: Box | None = Field(None, description="An edition of your own, in place of `edition`.")
    players: list[ScoredPlayer] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    deeds: dict[str, Any] = Field({}, description="Printed figures that differ.", examples=[{"5": {"experience": 2}}])
