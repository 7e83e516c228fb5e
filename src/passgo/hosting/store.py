"""Where matches are kept, as hosting is given it: SQL on the server, IndexedDB on the site.

A store only keeps rows. Just one of them, the `GameRow`, is ever rewritten, so a late action costs what an early one
did. Any method may raise `Unavailable`.
"""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from passgo.hosting.match import Match
from passgo.hosting.room import Line
from passgo.records.record import Move


class GameRow(NamedTuple):
    """A match as it stands, without its history."""

    id: str
    edition: str  # the digest of the edition's source
    revision: int
    version: int
    room: str  # JSON
    position: str | None  # JSON; None until play starts
    due: float | None  # when a bot or a clock next acts, for whichever process is alive then
    updated: float


class Change(NamedTuple):
    """All that one change to a match adds to the store."""

    match: Match
    row: GameRow
    replaces: int | None  # the revision that it was made from; None for a new match, whose edition must be kept too
    beginning: str | None  # JSON, given once, when play starts
    moves: list[Move]  # the last of them has the version `row.version`
    chat: list[Line]  # lines older than the latest `CHAT_KEPT` may be dropped


class Store(Protocol):
    @property
    def shared(self) -> bool:
        """Whether other processes may be hosting the same matches."""

    async def write(self, change: Change) -> bool:
        """Stores all of it for good, or nothing. False if the stored revision is not `change.replaces`."""

    async def delete(self, game: str) -> None: ...

    async def row(self, game: str) -> GameRow | None: ...

    async def rows(self, ids: Collection[str], /) -> list[GameRow]:
        """Those of the games that exist, in any order."""

    async def edition(self, digest: str) -> str:
        """The source of an edition that a stored match has."""

    async def beginning(self, game: str) -> str | None: ...

    async def moves(self, game: str, since: int, until: int) -> list[Move]:
        """In order, those whose version is above `since` and at most `until`."""

    async def chat(self, game: str, until: int) -> list[Line]:
        """In order, the lines that are kept, up to number `until`."""
