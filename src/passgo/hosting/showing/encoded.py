"""States as JSON. After a change a whole table is shown nearly the same thing, so each part is encoded only once."""

from collections.abc import Mapping

from pydantic_core import to_json

from passgo.hosting.attendance import Presence
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.showing import shapes, state

_SECONDS_FRESH = 0.25  # a state tells how long is left of each wait


class EncodedStates:
    """The states of one match at one moment, for any visitor."""

    def __init__(self, match: Match, presence: Presence, limits: Limits, now: float) -> None:
        self._match, self._presence, self._limits, self._now = match, presence, limits, now
        self._for_everyone = _members(state.for_everyone(match, presence, limits, now))
        self._latest_move: bytes | None = None
        self._by_visitor: dict[str | None, bytes] = {}
        self._by_seat: dict[int | None, bytes] = {}

    def is_fresh(self, match: Match, now: float) -> bool:
        return match is self._match and 0 <= now - self._now < _SECONDS_FRESH

    def latest_move(self) -> bytes:
        """A state's `moves`, for someone who is one move behind, as nearly everyone is."""
        if self._latest_move is None:
            since = self._match.version - 1
            self._latest_move = to_json(state.told(self._match, since, self._match.played.moves(since)))
        return self._latest_move

    def state(self, visitor: str | None, seat: int | None, moves: bytes) -> bytes:
        """What `state.state` gives."""
        if visitor not in self._by_visitor:
            own = state.for_visitor(self._match, visitor, self._presence, self._limits, self._now)
            self._by_visitor[visitor] = _members(own)
        if seat not in self._by_seat:
            self._by_seat[seat] = _members(state.for_seat(self._match, seat))
        return b'{%b,%b,%b,"moves":%b}' % (self._for_everyone, self._by_visitor[visitor], self._by_seat[seat], moves)


def as_update(encoded_state: bytes, chat: list[shapes.Line]) -> bytes:
    return b'{"type":"state","chat":%b,%b' % (to_json(chat), encoded_state[1:])


def _members(part: Mapping[str, object]) -> bytes:
    """A JSON object without its braces."""
    return to_json(part)[1:-1]
