"""The numbered games of one run, and their tally. It is compiled, so that it adds next to nothing to a game."""

from __future__ import annotations

from collections.abc import Callable
from itertools import permutations
from typing import Final, final

from mypy_extensions import i64

from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.variations import VARIATIONS, policy_named
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.chance import derive_seed, seeded
from passgo.core.edition import Edition
from passgo.core.events import SILENT, Log
from passgo.core.sight import Sight
from passgo.core.table import Table

# A win is counted in twelfths, so that one shared by two, three or four is exact, in whatever order it is added.
TWELFTHS: Final = 12
FIRST_SEAT: Final = 0
TURN_LIMIT: Final = "turn-limit"
ACTION_LIMIT: Final = "action-limit"
# The level of a user's bot.
USERS_OWN: Final = ""
# These use no chance, so one policy serves every game.
_PREDICTABLE: Final = ("easy", "steady", *VARIATIONS)

# A game's number, turns, actions, ending, winning seats and scores.
Outcome = tuple[int, int, int, str, tuple[int, ...], list[int]]


def seat_orders(count: int) -> list[tuple[int, ...]]:
    """Every way to seat the bots, each as the bot in each seat.

    Any round of `count` games is a rotation, and between rounds the neighbours change.
    """
    circles = [(0, *rest) for rest in permutations(range(1, count))]
    orders: list[tuple[int, ...]] = []
    for circle in circles:
        orders += [circle[count - step :] + circle[: count - step] for step in range(count)]
    return orders


def _origin(seed: int, purpose: str) -> i64:
    """Where a run's seeds start. The hash puts runs far apart, and `seeded` mixes neighbours within one.

    With 61 bits, adding a game's number still leaves a machine word.
    """
    return derive_seed(seed, purpose) >> 3


@final
class Seating:
    """The bots' numbers, names and policies for one game, all by seat."""

    def __init__(self, bots: tuple[int, ...], names: tuple[str, ...], policies: list[Policy]) -> None:
        self.bots: Final = bots
        self.names: Final = tuple([names[bot] for bot in bots])
        self.policies: Final = [policies[bot] for bot in bots]


@final
class Series:
    """Deals and seeds a run's games. A game depends on the seed and its own number, and on no other game.

    With a `start`, each game is a sample of that sight, the bots keep their seats, and turns are counted from there.
    """

    def __init__(
        self,
        edition: Edition,
        names: tuple[str, ...],
        levels: tuple[str, ...],
        seed: int,
        turns: i64,
        actions: i64,
        start: Sight | None,
    ) -> None:
        self.edition: Final = edition
        self.levels: Final = levels
        self.start: Final = start
        self.turns_before: Final[i64] = 0 if start is None else start.sample(seeded(0)).turns - 1
        self.max_turns: Final = turns
        self.max_actions: Final = actions
        self._game_seeds: Final = _origin(seed, "games")
        self._bot_seeds: Final = [int(_origin(seed, f"bot {bot}")) for bot in range(len(levels))]
        self._afresh: Final = [level != USERS_OWN and level not in _PREDICTABLE for level in levels]
        self._any_afresh: Final = any(self._afresh)
        kept = [policy_named(level, edition, seeded(0)) if level in _PREDICTABLE else Policy() for level in levels]
        orders = seat_orders(len(levels)) if start is None else [tuple(range(len(levels)))]
        self._seatings: Final = [Seating(order, names, kept) for order in orders]

    def seating(self, number: i64) -> Seating:
        return self._seatings[number % len(self._seatings)]

    def game_seed(self, number: i64) -> i64:
        return self._game_seeds + number

    def bot_seed(self, number: i64, bot: i64) -> i64:
        return self._bot_seeds[bot] + number

    def deal(self, number: i64, log: Log) -> Table:
        start, chance = self.start, seeded(self.game_seed(number))
        if start is None:
            return play.set_up(self.edition, self.seating(number).names, chance, FIRST_SEAT, log)
        table = start.sample(chance)
        table.log = log
        return table

    def policies(self, number: i64) -> list[Policy]:
        """The policy for each seat, with a blank for a user's bot. The list may be shared."""
        seating = self.seating(number)
        if not self._any_afresh:
            return seating.policies
        policies = seating.policies.copy()
        for seat, bot in enumerate(seating.bots):
            if self._afresh[bot]:
                policies[seat] = policy_named(self.levels[bot], self.edition, seeded(self.bot_seed(number, bot)))
        return policies

    def play_out(self, table: Table, policies: list[Policy]) -> i64:
        return play_on(table, policies, self.turns_before + self.max_turns, self.max_actions)


@final
class Tally:
    """Counts games as they are played. Wins are in twelfths."""

    def __init__(self, series: Series, keeps_outcomes: bool) -> None:
        self.series: Final = series
        self.keeps_outcomes: Final = keeps_outcomes
        self.outcomes: Final[list[Outcome]] = []
        self.actions: i64 = 0
        self.by_bot: Final = [0] * len(series.levels)
        self.by_seat: Final = [0] * len(series.levels)
        self.by_length: Final[list[int]] = []
        self.by_ending: Final[dict[str, int]] = {}

    def play(self, start: i64, stop: i64) -> None:
        """Plays and counts games among built-in bots, with no events."""
        series = self.series
        for number in range(start, stop):
            table = series.deal(number, SILENT)
            self.add(number, table, series.play_out(table, series.policies(number)))

    def add(self, number: i64, table: Table, actions: i64) -> None:
        """Counts a game that is over or was cut off."""
        turns, limit = table.turns - self.series.turns_before, self.series.max_turns
        ending: str | None = table.ending
        if ending is None:
            ending = TURN_LIMIT if turns > limit else ACTION_LIMIT
            turns = min(turns, limit)
        bots = self.series.seating(number).bots
        for seat in table.winners:
            share = TWELFTHS // len(table.winners)
            self.by_seat[seat] += share
            self.by_bot[bots[seat]] += share
        while len(self.by_length) <= turns:
            self.by_length.append(0)
        self.by_length[turns] += 1
        self.by_ending[ending] = self.by_ending.get(ending, 0) + 1
        self.actions += actions
        if self.keeps_outcomes:
            self.outcomes.append((number, turns, actions, ending, table.winners, table.scores()))


# Only compiled code can subclass a compiled class, so the two policies that wrap others are here.


@final
class Proxy(Policy):
    """Lets a user's bot sit in the same loop as the built-in ones."""

    def __init__(self, choice: Callable[[], Action], aside: Callable[[], Action | None], interjects: bool) -> None:
        self._choice: Final = choice
        self._aside: Final = aside
        self.interjects = interjects

    def choose(self, sight: Sight) -> Action:
        return self._choice()

    def interject(self, sight: Sight) -> Action | None:
        return self._aside()


@final
class Noted(Policy):
    """Plays as another policy does, and notes each move."""

    def __init__(self, policy: Policy, moves: list[tuple[int, Action]]) -> None:
        self._policy: Final = policy
        self._moves: Final = moves
        self.interjects = policy.interjects

    def choose(self, sight: Sight) -> Action:
        action = self._policy.choose(sight)
        self._moves.append((sight.seat, action))
        return action

    def interject(self, sight: Sight) -> Action | None:
        action = self._policy.interject(sight)
        if action is not None:
            self._moves.append((sight.seat, action))
        return action
