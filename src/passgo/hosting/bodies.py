"""What requests may carry."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from passgo.core.limits import MAX_MONEY, MAX_NAME, MAX_PLAYERS, MIN_PLAYERS
from passgo.hosting.limits import MAX_CHAT_LINE, MAX_LISTED, MAX_VERSION

SeatNumber = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Name = Annotated[str, Field(max_length=10 * MAX_NAME, description=f"1 to {MAX_NAME} characters, once tidied.")]
Piece = Annotated[str, Field(max_length=32, pattern="^[a-z0-9-]+$", description="The page's id for a playing piece.")]
Entropy = Annotated[
    str,
    Field(min_length=1, max_length=128, description="Random text, chosen after seeing `dice.commitment`."),
]
Pace = Annotated[int, Field(ge=0, le=10_000, description="The milliseconds that a bot waits before a roll.")]
Clock = Annotated[int, Field(ge=1, le=3600, description="The seconds that a person has for each decision.")]
Level = Annotated[str, Field(max_length=40, examples=["steady"])]
OwnToken = Annotated[
    str,
    Field(
        pattern="^[A-Za-z0-9_-]{22,200}$",
        description="A token for the seat: one that the device has here already, or 128 random bits or more.",
    ),
]
Secret = Annotated[str, Field(max_length=200)]
Box = Annotated[dict[str, Any], Field(description="The whole of an edition file, as JSON.")]
ActionText = Annotated[str, Field(max_length=4000, examples=["roll"])]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class NewGame(Body):
    edition: str = Field("", max_length=200, description="The name of one on offer.", examples=["millionaire"])
    box: Box | None = Field(None, description="An edition of your own, in place of `edition`.")
    players: list[Name | None] = Field(
        min_length=MIN_PLAYERS,
        max_length=MAX_PLAYERS,
        description='A name, "bot:LEVEL", or null for an open seat.',
        examples=[["Ana", None, "bot:steady"]],
    )
    first: SeatNumber | None = None
    rules: dict[str, Any] | None = Field(None, description="House rules.")
    pieces: list[Piece | None] | None = Field(None, max_length=MAX_PLAYERS)
    pace: Pace = 0
    courtesy: bool = Field(False, description="Bots hold their roll for a person who has just become able to build.")
    clock: Clock | None = None
    hints: bool | None = Field(None, description="By default they are on, unless a seat is open.")
    over_days: bool = Field(False, description="For friends who are not there at the same time. Otherwise it is live.")
    turn_days: Literal[1, 3] | None = Field(None, description="Over days, how long a turn may take. Null is any time.")
    real_board: bool = Field(False, description="The players have the board, and tell their throws and cards.")


class WithBox(Body):
    box: Box


class Copying(WithBox):
    titles: list[Annotated[str, Field(max_length=200)]] = Field(
        [], max_length=MAX_LISTED, description="Those that the copy should not have."
    )


class Owned(Body):
    id: str = Field(max_length=200)
    token: Secret


class Listing(Body):
    games: list[Owned] = Field(max_length=MAX_LISTED)


class Trial(Body):
    seat: SeatNumber
    action: ActionText


class Typed(Body):
    text: str = Field(max_length=100, examples=["7.5k"])


class Act(Trial):
    version: int = Field(description="The version that the action answers.")


class Asking(Body):
    seat: SeatNumber
    version: int = Field(description="The version that the hint is for.")


class GoBack(Body):
    version: int = Field(description="That of one of the game's `decisions`.")


class Settings(Body):
    """What is left out stays as it is. A `clock` of null turns it off."""

    pace: Pace | None = None
    paused: bool | None = None
    courtesy: bool | None = None
    clock: Clock | None = None


class Hold(Body):
    seat: SeatNumber
    on: bool


class BidLimit(Body):
    """A `limit` of 0 leaves the auction, and null has the player asked again."""

    seat: SeatNumber
    limit: Annotated[int, Field(ge=0, le=MAX_MONEY)] | None
    version: int | None = Field(None, description="The version that was seen. It is refused in a later auction.")


class BestBid(Body):
    """The highest that a person has bid aloud. `seat` is null if none of them bids."""

    seat: SeatNumber | None
    amount: int = Field(0, ge=0, le=MAX_MONEY)


class Ready(Body):
    entropy: Entropy | None = None


class Join(Ready):
    name: Name
    piece: Piece | None = None
    token: OwnToken | None = None


class Occupant(Body):
    bot: Level | None
    piece: Piece | None = None


class Claim(Body):
    code: Secret
    token: OwnToken | None = None


class Chat(Body):
    seat: SeatNumber
    text: str = Field(min_length=1, max_length=MAX_CHAT_LINE)


class Hello(Body):
    """A socket's first message. The token is not in the URL, which proxies log."""

    token: Secret | None = None
    since: Annotated[int, Field(ge=-1, le=MAX_VERSION)] | None = None


def build_validators(model: type[Body] = Body) -> None:
    """Builds every body's validator now. Otherwise each waits for its first use, so that the site starts sooner."""
    model.model_config["defer_build"] = False
    model.model_rebuild()
    for subclass in model.__subclasses__():
        build_validators(subclass)
