"""Hosting's store, over the page's IndexedDB. `docs/site.md` describes the format.

Each change also stores what the page needs to list the game and to draw it before this Python has loaded.
"""

import json
from collections.abc import Collection
from typing import Any

from pydantic_core import to_json

from passgo.core.errors import PassgoError
from passgo.hosting import stored
from passgo.hosting.attendance import Presence
from passgo.hosting.room import Line
from passgo.hosting.showing import state
from passgo.hosting.showing.edition import describe
from passgo.hosting.store import Change, GameRow
from passgo.records.record import Move
from passgo.records.take_back import is_take_back
from passgo.site.owner import LIMITS, VISITOR
from passgo.site.page import Page

# Raise it whenever an older version would misread a game, or would drop part of it on writing it back.
# A tab of that version then leaves the game alone.
FORMAT_VERSION = 2

# A move as it is stored: its seat, its action, and its events as JSON.
StoredMove = tuple[int, str, str]


class NewerGame(PassgoError):
    def __init__(self) -> None:
        super().__init__("This game was kept by a newer version of passgo. Close passgo's tabs, and open it again.")


def move_from(move: StoredMove) -> Move:
    seat, action, events = move
    return Move(seat, action, json.loads(events))


def _changes_box(move: Move) -> bool:
    """Whether it is an amendment on a real board, or takes one back."""
    action = move.events[0]["action"] if is_take_back(move) else move.action
    return str(action).startswith("amend")


class BrowserStore:
    """Rooms, positions and events are stored as text, because JavaScript would round their largest numbers."""

    shared = True  # with any other tab

    def __init__(self, page: Page) -> None:
        self._page = page
        self._previewed: set[str] = set()  # the games whose preview can be added to, as last read or written

    async def write(self, change: Change) -> bool:
        row, match = change.row, change.match
        summary = state.summary(stored.listed_game(row, match.edition), VISITOR, LIMITS)
        game = row._asdict() | {"format_version": FORMAT_VERSION, "summary": summary}
        del game["due"]  # nothing happens in a game that is not open
        written: bool = await self._page.call(
            "write",
            {
                "replaces": change.replaces,
                "game": game,
                "source": match.edition.source if change.beginning else None,
                "beginning": change.beginning,
                "moves": [(seat, action, to_json(events).decode()) for seat, action, events in change.moves],
                "preview": None if match.over else await self._preview(change),
            },
        )
        if written and match.over:  # it has no preview now, and on a real board may yet go on
            self._previewed.discard(row.id)
        elif written:
            self._previewed.add(row.id)
        return written

    async def _preview(self, change: Change) -> dict[str, object]:
        """The state, with the new moves in words. The first for each version of the page has the whole story."""
        match, moves = change.match, change.moves
        seats = match.room.held_by(VISITOR)
        present = Presence(watching=seats, present=seats, stopped_watching={}, acting_host=VISITOR)
        shown = to_json(state.state(match, VISITOR, None, [], present, LIMITS, change.row.updated)).decode()
        since = match.version - len(moves)
        if match.id in self._previewed and not change.beginning and not any(map(_changes_box, moves)):
            return {"state": shown, "moves": state.told(match, since, moves)}
        story = state.told(match, -1, await stored.moves_between(self, match.id, 0, since) + moves)
        return {"state": shown, "moves": story, "board": to_json(describe(match.edition_in_play)).decode()}

    async def delete(self, game: str) -> None:
        await self._page.call("delete", game)

    async def row(self, game: str) -> GameRow | None:
        found: dict[str, Any] | None = await self._page.call("row", game)
        if found is None:
            return None
        if found["format_version"] > FORMAT_VERSION:
            raise NewerGame
        if found["previewed"]:
            self._previewed.add(game)
        else:
            self._previewed.discard(game)
        return GameRow._make(found.get(field) for field in GameRow._fields)

    async def rows(self, games: Collection[str]) -> list[GameRow]:
        return [row for game in games if (row := await self.row(game))]

    async def edition(self, digest: str) -> str:
        source: str = await self._page.call("edition", digest)
        return source

    async def beginning(self, game: str) -> str | None:
        document: str | None = await self._page.call("beginning", game)
        return document

    async def moves(self, game: str, since: int, until: int) -> list[Move]:
        return [move_from(move) for move in await self._page.call("moves", game, since, until)]

    async def chat(self, game: str, until: int) -> list[Line]:
        """People at one device have no chat."""
        return []
