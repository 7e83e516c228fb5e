"""What requests for replays and puzzles may carry."""

from typing import Annotated, Any

from pydantic import Field

from passgo.hosting.bodies import ActionText, Body, Box, Level, Pace, SeatNumber
from passgo.hosting.limits import MAX_VERSION

MAX_MOMENTS = 40
MAX_RECENT = 20

Version = Annotated[int, Field(ge=0, le=MAX_VERSION)]


class SeatAt(Body):
    seat: SeatNumber
    version: Version = Field(description="The number of actions that had been played.")


class PlayingOn(SeatAt):
    bot: Level = Field("steady", description="It plays the other people's seats. Bots keep their own.")
    pace: Pace = 0


class Moments(Body):
    moments: list[SeatAt] = Field(min_length=1, max_length=MAX_MOMENTS)


class Puzzle(Body):
    position: dict[str, Any]
    seat: SeatNumber
    box: Box | None = Field(None, description="The position's edition, unless that is a built-in one.")
    played: ActionText | None = Field(None, description="What was chosen in the game, if it is from one.")


class Answering(Puzzle):
    answer: ActionText = Field(description='The `action` of one of the answers. Out of turn, "wait" is one.')


class Seeking(Body):
    edition: str = Field(max_length=200, description="A built-in one.", examples=["millionaire"])
    seed: int = Field(ge=0, lt=2**32)
    recent: list[Annotated[str, Field(max_length=60)]] = Field(
        [], max_length=MAX_RECENT, description="The topics of the latest puzzles, earliest first."
    )
