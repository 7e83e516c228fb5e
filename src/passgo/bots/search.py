"""Judging plans by playing them out on games sampled from a sight, until a learned estimate can say how they stand."""

from __future__ import annotations

from math import isqrt
from typing import Final, final

from mypy_extensions import i64

from passgo.bots.arithmetic import size_of_gap
from passgo.bots.learned.estimate import WIN, Estimate, Gauge
from passgo.bots.learned.features import THROWS
from passgo.bots.playout import MAX_TURNS, TRIPS, Dice, Plan, Playout
from passgo.bots.policy import Policy
from passgo.bots.trading import Trader
from passgo.core import verbs
from passgo.core.chance import Chance
from passgo.core.events import SILENT, Log
from passgo.core.sight import Sight
from passgo.core.table import Table

POINT: Final = WIN // 100
# A glance is averaged over this many games if the plan may lead to a card, and if it ends the game.
GLANCES: Final = 4
ENDINGS: Final = 24
# A race gives up once its playouts have run this many actions each, as they do where games hardly ever end.
ACTIONS_EACH: Final = 400


@final
class Effort:
    """How hard a search works. Chances are out of WIN."""

    def __init__(
        self,
        *,
        rounds: i64 = 1,  # that a playout runs before the estimate takes over
        multiple: i64 = 1,  # of `expert`'s usual number of playouts, where they are cut short
        batch: i64 = THROWS,  # the games that a race plays between two looks at how it stands
        window: i64 = 3 * POINT // 2,  # a plan that is further than this behind at a glance is not played out
        finalists: i64 = 3,  # the most that are
        alike: i64 = 1,  # and the most of them that are asides of one verb
        hunch: i64 = POINT // 5,  # how much worse than doing nothing an aside may look, and still be played out
        negligible: i64 = POINT // 5,  # a gain that is not worth more playouts
        worth_asking: i64 = POINT // 2,  # nobody is bothered with an offer that gains less at a glance
        bluff: i64 = POINT // 2,  # the most that is risked on a bid that is meant only to make a rival pay more
    ) -> None:
        self.rounds: Final = rounds
        self.multiple: Final = multiple
        self.batch: Final = batch
        self.window: Final = window
        self.finalists: Final = finalists
        self.alike: Final = alike
        self.hunch: Final = hunch
        self.negligible: Final = negligible
        self.worth_asking: Final = worth_asking
        self.bluff: Final = bluff


@final
class Candidate:
    """A plan and how it did in each sampled game so far, out of WIN.

    `merits` are what a race goes by. For a playout in full they are wins blurred by the margin: a narrow loss says
    more for a plan than a rout, so fewer playouts do.
    """

    def __init__(self, plan: Plan, glance: i64 = 0, rough: bool = False) -> None:
        self.plan: Final = plan
        self.glance: Final = glance  # its chance by the estimate alone, where there is one
        self.rough: Final = rough  # the glance ended the game, so it rests on a few guesses at the secrets
        self.wins: Final[list[int]] = []
        self.merits: Final[list[int]] = []


@final
class Search:
    """Plays out games from one sight. They are numbered, and a number always brings the same secrets and dice.

    Without an `estimate`, every playout runs to the end.
    """

    def __init__(self, sight: Sight, steady: Trader, estimate: Estimate | None, chance: Chance, effort: Effort) -> None:
        self.sight: Final = sight
        self.steady: Final = steady
        self.effort: Final = effort
        self.gauge: Final = None if estimate is None else Gauge(estimate, sight)
        self.policies: Final[list[Policy]] = [steady] * sight.count
        self.actions: i64 = 0  # played so far
        self._chance: Final = Chance(chance.word(), chance.word(), chance.word(), 1)
        self._dice: Final = Dice(chance.word())
        self._sampled: Final[list[Table]] = []

    def sampled(self, game: i64) -> Table:
        """A sampled game before anything is played on it. It must be left as it is."""
        while len(self._sampled) <= game:
            self._sampled.append(self.sight.sample(self._chance))
        return self._sampled[game]

    def sight_of(self, seat: i64) -> Sight:
        """What another seat would see, in one of the games that this seat cannot tell from the real one."""
        table = self.sampled(0)
        return table.rules.sight(table, seat)

    def play(self, plan: Plan | None, game: i64, rounds: i64, log: Log = SILENT) -> Table:
        """Carries out a plan on a sampled game, and gives the table as the playout left it.

        That is before a roll, once play has come round this many times, or else at the end of the game.
        """
        table = self.sampled(game).clone()
        table.log = log
        playout = Playout(table, self.policies, self._dice, game)
        if plan is not None:
            playout.open_with(self.sight.seat, plan)
        playout.play_until(MAX_TURNS if self.gauge is None else rounds * table.count)
        self.actions += playout.actions
        return table

    def chances_at(self, table: Table) -> list[int]:
        """Each seat's chance where a playout stopped."""
        if table.over or self.gauge is None:
            return [share_of_win(table, seat) for seat in range(table.count)]
        return self.gauge.chances(table.rules.sight(table, self.sight.seat))

    def glance(self, plan: Plan) -> Candidate:
        """Sizes a plan up by the estimate alone, as it stands before the next roll."""
        seat, action = self.sight.seat, plan.action
        if self.gauge is None:
            return Candidate(plan)
        if action is None or plan.lets_dice_roll():
            return Candidate(plan, self.gauge.chances(self.sight)[seat])
        games: i64 = 1
        total: i64 = 0
        game: i64 = 0
        rough = False
        while game < games:
            table = self.play(plan, game, 0)
            total += self.chances_at(table)[seat]
            if table.over:
                games, rough = ENDINGS, True
            elif action.code in TRIPS or action.code == verbs.CHOOSE:
                games = max(games, GLANCES)
            game += 1
        return Candidate(plan, total // games, rough)

    def play_out(self, candidates: list[Candidate], games: i64) -> None:
        """Plays each candidate out on this many more games."""
        seat, margin = self.sight.seat, self.steady.clear_lead(self.sight)
        for candidate in candidates:
            first: i64 = len(candidate.wins)
            for game in range(first, first + games):
                table = self.play(candidate.plan, game, self.effort.rounds)
                chance = self.chances_at(table)[seat]
                candidate.wins.append(chance)
                if self.gauge is None:
                    candidate.merits.append(merit(table, seat, margin))
                else:
                    candidate.merits.append(chance)

    def edge(self, candidate: Candidate, other: Candidate, games: i64) -> i64:
        """How much better the candidate is: at a glance, or over this many playouts of each if that is close."""
        gap = candidate.glance - other.glance
        if not games or size_of_gap(gap, 0) > self.effort.window:
            return gap
        for each in (candidate, other):
            self.play_out([each], games - len(each.wins))
        return (sum(candidate.wins) - sum(other.wins)) // games

    def race(self, candidates: list[Candidate], playouts: i64) -> Candidate:
        """Finds the best candidate. The first is the usual choice, and stands unless another is likely to be better.

        Those that fall behind drop out, so the playouts go to the close calls.
        """
        usual, running, effort = candidates[0], candidates, self.effort
        most_actions = self.actions + playouts * ACTIONS_EACH
        while len(running) > 1 and playouts >= len(running) and self.actions < most_actions:
            batches = 1 + len(running[0].merits) // (3 * effort.batch)  # they grow with the games so far
            games = min(batches * effort.batch, playouts // len(running))
            self.play_out(running, games)
            playouts -= games * len(running)
            leader = leader_of(running)
            running = [each for each in running if each is leader or may_gain(each, leader, effort.negligible)]
        leader = leader_of(running)
        if len(usual.merits) < len(leader.merits):  # it dropped out on the way
            return leader
        gain, error = difference(leader.merits, usual.merits)
        if self.gauge is None:  # playouts in full are noisy, and `steady` is a fair guess
            return leader if gain > error else usual
        return leader if 4 * gain > error + len(usual.merits) * effort.negligible // 2 else usual

    def win_chances(self, games: i64) -> list[int]:
        """Plays out games as they stand, and gives each seat's total, out of WIN for each game."""
        wins = [0] * self.sight.count
        for game in range(games):
            for seat, chance in enumerate(self.chances_at(self.play(None, game, self.effort.rounds))):
                wins[seat] += chance
        return wins


def merit(table: Table, seat: i64, margin: i64) -> i64:
    """How well a playout went, out of WIN: half for the win itself, and half for the size of the lead."""
    if table.players[seat].out:
        return 0
    lead: int = min(margin, lead_of(table, seat))
    closeness = WIN * max(0, lead + int(margin)) // (2 * int(margin))  # from 0 for a clear loss to WIN for a clear win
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
    """The one that has done best, or the first of several."""
    return max(candidates, key=lambda candidate: sum(candidate.merits))


def may_gain(candidate: Candidate, leader: Candidate, negligible: i64) -> bool:
    """Whether it may yet prove better than the leader by enough to matter."""
    gain, error = difference(candidate.merits, leader.merits)
    return gain + 2 * error > negligible * len(candidate.merits)


def difference(results: list[int], others: list[int]) -> tuple[int, int]:
    """The sum of the differences game by game, and the standard error of that sum."""
    count = min(len(results), len(others))
    total = squares = 0
    for index in range(count):
        step = results[index] - others[index]
        total += step
        squares += step * step
    return total, isqrt((squares * count - total * total) // max(1, count - 1))
