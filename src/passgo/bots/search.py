"""Judging actions by playing them out: on games sampled from a sight, each with the same dice for every action."""

from __future__ import annotations

from math import isqrt
from typing import Final, final

from mypy_extensions import i64

from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.sight import Sight
from passgo.core.table import Table

WIN: Final = 1200  # it divides by any number of winners
FIRST_BATCH: Final = 48
# A playout stops here, so that an edition whose games never end cannot hang a bot.
MAX_TURNS: Final = 400
MAX_ACTIONS: Final = 8000
# A gain of less than one win in this many games is not worth more playouts.
NEGLIGIBLE: Final = 200


@final
class Candidate:
    """An action and how its playouts went, in the order of the sampled games. Both lists are out of WIN.

    `merits` are wins blurred by the margin: a narrow loss says more for an action than a rout, so fewer playouts do.
    """

    def __init__(self, action: Action, waits: bool = False) -> None:
        self.action: Final = action
        self.waits: Final = waits  # out of turn: it stands for not taking the action
        self.wins: Final[list[int]] = []
        self.merits: Final[list[int]] = []


@final
class Search:
    """Plays out games from one sight, with `policy` in every seat. A final lead of `margin` is a clear win."""

    def __init__(self, sight: Sight, policy: Policy, margin: i64, chance: Chance) -> None:
        self.sight: Final = sight
        self.policies: Final = [policy] * sight.count
        self.margin: Final = margin
        self.chance: Final = chance

    def sample(self) -> Table:
        chance = self.chance
        return self.sight.sample(Chance(chance.word(), chance.word(), chance.word(), 1))

    def play_out(self, candidates: list[Candidate], games: i64) -> None:
        """Samples this many more games, and plays every candidate out on each."""
        seat = self.sight.seat
        for _ in range(games):
            sampled = self.sample()
            for candidate in candidates:
                table = sampled.clone()
                if not candidate.waits:
                    play.apply(table, seat, candidate.action)
                play_on(table, self.policies, table.turns + MAX_TURNS, MAX_ACTIONS)
                candidate.wins.append(share_of_win(table, seat))
                candidate.merits.append(merit(table, seat, self.margin))

    def race(self, candidates: list[Candidate], playouts: i64) -> Candidate:
        """Finds the best candidate. The first is the usual choice, and stands unless another is likely to be better.

        Those that fall clearly behind drop out, so the playouts go to the close calls.
        """
        usual, running = candidates[0], candidates
        games: i64 = FIRST_BATCH
        while len(running) > 1 and playouts >= len(running):
            games = min(games, playouts // len(running))
            self.play_out(running, games)
            playouts -= games * len(running)
            games = len(usual.merits) // 2 + FIRST_BATCH // 2  # batches grow with the games so far
            leader = leader_of(running)
            running = [each for each in running if each is usual or in_contention(each, leader, usual)]
            if len(running) == 2 and ahead(leader, usual, 3):
                break
        leader = leader_of(running)
        return leader if ahead(leader, usual, 1) else usual

    def win_chances(self, games: i64, policies: list[Policy]) -> list[int]:
        """Plays out games with these policies, and gives each seat's total, out of WIN for each game."""
        wins = [0] * self.sight.count
        for _ in range(games):
            table = self.sample()
            play_on(table, policies, table.turns + MAX_TURNS, MAX_ACTIONS)
            for seat in range(len(wins)):
                wins[seat] += share_of_win(table, seat)
        return wins


def merit(table: Table, seat: i64, margin: i64) -> i64:
    """How well a playout went, out of WIN: half for the win itself, and half for the size of the lead."""
    if table.players[seat].out:
        return 0
    lead = min(margin, lead_of(table, seat))
    closeness = WIN * max(0, lead + margin) // (2 * margin)  # from 0 for a clear loss to WIN for a clear win
    return (share_of_win(table, seat) + closeness) // 2


def lead_of(table: Table, seat: i64) -> i64:
    """The seat's score less that of its best rival."""
    rivals = table.opponents(table.players[seat])
    if not rivals:
        return 1 << 60
    best = table.rules.score(table, rivals[0])
    for rival in rivals[1:]:
        best = max(best, table.rules.score(table, rival))
    return table.rules.score(table, table.players[seat]) - best


def share_of_win(table: Table, seat: i64) -> i64:
    """The seat's part of the win, out of WIN. A game that was cut off is shared by those still in."""
    if not table.over:
        return 0 if table.players[seat].out else WIN // table.still_in
    return WIN // len(table.winners) if seat in table.winners else 0


def leader_of(candidates: list[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: sum(candidate.merits))


def in_contention(candidate: Candidate, leader: Candidate, usual: Candidate) -> bool:
    """Whether it may yet prove as good as the leader, and better than the usual choice by enough to matter."""
    if ahead(leader, candidate, 2):
        return False
    gain, error = difference(candidate.merits, usual.merits)
    return gain + 2 * error > WIN * len(candidate.merits) // NEGLIGIBLE


def ahead(candidate: Candidate, other: Candidate, standard_errors: i64) -> bool:
    """Whether the candidate leads the other by more than this many standard errors."""
    gain, error = difference(candidate.merits, other.merits)
    return gain > standard_errors * error


def difference(results: list[int], others: list[int]) -> tuple[int, int]:
    """The sum of the differences game by game, and the standard error of that sum."""
    count = min(len(results), len(others))
    total = squares = 0
    for index in range(count):
        step = results[index] - others[index]
        total += step
        squares += step * step
    return total, isqrt((squares * count - total * total) // max(1, count - 1))
