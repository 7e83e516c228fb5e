"""A match at one keyboard, with no store, timers or tokens. The terminal plays through it."""

import math

from passgo.core.actions import Action
from passgo.hosting import acting, answers, holds, real_board, seating, spoken_auctions
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.room import Hold, Room
from passgo.records.record import Move, Record

_KEYBOARD = "keyboard"
_NO_LIMITS = Limits(actions_in_game=math.inf)
_NOW = 0  # nothing here waits by the clock


class LocalMatch:
    """Plays on the record itself. With `courtesy`, a bot's roll waits for a person who can newly build."""

    def __init__(self, record: Record, *, courtesy: bool) -> None:
        room = Room(seats=seating.seats_of(record, _KEYBOARD), host=_KEYBOARD, courtesy=courtesy)
        self._match = Match("", record.edition, room, record)
        holds.update(self._match, _NOW, _NO_LIMITS)

    def play(self, seat: int, action: Action) -> Move:
        """Plays a person's or a bot's action. Raises IllegalAction, and changes nothing, if the rules refuse it."""
        move = acting.play(self._match, seat, action, _NOW, _NO_LIMITS)
        holds.update(self._match, _NOW, _NO_LIMITS)
        return move

    @property
    def holds(self) -> tuple[Hold, ...]:
        """Whom the next roll should wait for, and why. Playing the roll ends them."""
        return self._match.room.holds if self._match.before_roll else ()

    def forced_answer(self, seat: int) -> Action | None:
        return answers.forced_answer(self._match, seat, at_once=True)

    def bid_limit(self, seat: int) -> int | None:
        return self._match.room.bid_limits.get(seat)

    def set_bid_limit(self, seat: int, limit: int | None) -> None:
        """0 leaves the auction, and None has the player asked again."""
        answers.set_bid_limit(self._match, seat, limit)

    def bid_within_limit(self) -> Action | None:
        """The actor's next bid or pass, if they have set a limit. Nobody watches it rise, so it rises by the least."""
        return answers.bid_within_limit(self._match, brisk=False) if answers.has_bid_limit(self._match) else None

    def is_told_by_person(self, move: Move) -> bool:
        """On a real board, whether a person entered the move. They do for a bot's dice and cards too."""
        return real_board.is_told_by_person(self._match, move)

    def is_auction_opening(self) -> bool:
        return not self._match.over and spoken_auctions.is_opening(self._match)

    def auction_result(self, bidder: int | None, amount: int = 0) -> Action:
        """On a real board, what the people's best bid leads to once the bots have had their say. It plays nothing."""
        return spoken_auctions.result(self._match, bidder, amount)
