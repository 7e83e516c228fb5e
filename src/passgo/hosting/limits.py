"""The stated limits and waits. `docs/limits.md` lists them."""

from __future__ import annotations

import math
import os
from collections.abc import Hashable
from dataclasses import dataclass, fields

from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.hosting.clock import Clock
from passgo.hosting.refusals import TooMany

MAX_CHAT_LINE = 300
CHAT_KEPT = 100
MAX_SOCKET_MESSAGE = 1 << 10
MAX_VERSION = 2**31 - 1
MAX_LISTED = 200
TRIALS_KEPT = 100


@dataclass(frozen=True)
class Limits:
    """Limits of size, rate and time. The environment can set each one, as PASSGO_ and its name in capitals."""

    body_bytes: float = 64 << 10
    upload_bytes: float = 8 << 20
    actions_in_game: float = 20_000
    change_burst: float = 5_000
    changes_per_second: float = 200
    game_burst: float = 1_000
    games_per_second: float = 10
    chat_burst: float = 20
    chats_per_second: float = 1
    thought_burst: float = 30
    thoughts_per_second: float = 0.5
    expert_workers: float = 2
    bot_seconds: float = 10
    bot_loading_seconds: float = 120
    hint_workers: float = 2
    review_workers: float = 1
    trial_workers: float = 1
    puzzle_workers: float = 1
    hints_waiting: float = 16
    reviews_waiting: float = 16
    trials_waiting: float = 8
    puzzles_waiting: float = 16
    expert_seconds: float = 3
    hint_seconds: float = 10
    puzzle_seconds: float = 4
    trial_seconds: float = 10
    review_seconds: float = 300
    review_bytes: float = 32 << 20
    sockets: float = 10_000
    sockets_per_address: float = 4_000
    sockets_per_token: float = 10
    spectators: float = 100
    games_in_memory: float = 2_000
    idle_seconds: float = 300
    ping_seconds: float = 10
    sweep_seconds: float = 2
    hold_seconds: float = 45
    offer_seconds: float = 90
    present_seconds: float = 10
    gone_seconds: float = 30
    stalling_seconds: float = 180
    keep_days: float = math.inf

    @classmethod
    def from_environment(cls) -> Limits:
        names = {field.name: f"PASSGO_{field.name.upper()}" for field in fields(cls)}
        return cls(**{field: _positive(name) for field, name in names.items() if name in os.environ})


def _positive(variable: str) -> float:
    try:
        number = float(os.environ[variable])
    except ValueError:
        number = 0
    if not 0 < number < 1e12:
        raise PassgoError(f"{variable} must be a number above zero, not {quote(os.environ[variable])}.")
    return number


class Rate:
    """A rate limit: a bucket for each key, which holds `burst` and refills at `per_second`."""

    def __init__(self, clock: Clock, burst: float, per_second: float, what: str) -> None:
        self._clock = clock
        self._burst, self._per_second, self._what = burst, per_second, what
        self._full_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable, cost: float = 1) -> None:
        """Takes from the key's bucket, or raises `TooMany`."""
        now = self._clock.monotonic()
        owed = max(0, self._full_at.get(key, now) - now) * self._per_second + cost
        if owed > max(self._burst, cost):
            raise TooMany(f"That is too many {self._what} too quickly. Wait a moment and try again.")
        self._full_at[key] = now + owed / self._per_second

    def forget_full_buckets(self) -> None:
        now = self._clock.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
