"""Self-play: games of the bots, noted as features before some of their rolls."""

import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from passgo.bots.learned.estimate import WIN
from passgo.bots.learned.features import Survey
from passgo.bots.learned.network import MOST_INPUT, UNIT
from passgo.bots.learned.notebook import BITS, IN_A_WORD, Column, Notebook
from passgo.bots.playing import play_on
from passgo.bots.playout import MAX_ACTIONS, MAX_TURNS
from passgo.bots.policy import Policy, RandomPolicy
from passgo.bots.roster import GAMES, steady_for
from passgo.bots.search import share_of_win
from passgo.bots.trading import exchange
from passgo.core import actions, play
from passgo.core.board import spaces_in
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.events import SILENT
from passgo.core.limits import MAX_PLAYERS
from passgo.core.player import HINDSIGHT, NOBODY
from passgo.core.table import Table
from passgo.editions.house_rules import with_house_rules

Floats = NDArray[np.float32]

PLAYERS = (2, 3, 4, 4, 4, 4, 4, 4, 4)
WITH_HOUSE_RULES = 0.15  # of the games
# In hundredths of the edition's own starting cash.
STARTING_CASH = (50, 75, 125, 150, 200)
# The turns from one noted position to the next.
STRIDES = (1, 1, 2, 3, 5)
# After this share of the noted positions, something happens that the bots would not do.
UPSETS = 0.1


@dataclass
class Positions:
    """Noted positions, game by game and in order.

    `goes_on` says that the bots played on from it to the next one. Failing that, `result` is how its game ended,
    or all zeros if it was upset there.
    """

    tables: Floats
    seats: Floats
    present: Floats
    goes_on: NDArray[np.bool_]
    result: Floats

    @classmethod
    def of(cls, notebook: Notebook, stops: dict[int, list[float]]) -> "Positions":
        """`stops` has the result at each position from which play does not lead to the next."""
        present = (np.array(notebook.present)[:, None] >> np.arange(MAX_PLAYERS) & 1).astype(bool)
        rows = _floats(notebook.seats).reshape(present.sum(), -1)
        seats = np.zeros((*present.shape, rows.shape[1]), np.float32)
        seats[present] = rows
        goes_on, result = np.ones(len(present), bool), np.zeros(present.shape, np.float32)
        goes_on[list(stops)], result[list(stops)] = False, list(stops.values())
        tables = _floats(notebook.tables).reshape(len(present), -1)
        return cls(tables, seats, present.astype(np.float32), goes_on, result)


class SelfPlay:
    """Has `steady` play one edition with two to four players, now and then by house rules."""

    def __init__(self, edition: Edition, seed: int) -> None:
        self.luck = random.Random(seed)
        self.bots = GAMES[edition.game]
        self.plain = self.bots.make_survey(edition)
        self.varied = [self.bots.make_survey(self._varied(edition)) for _ in range(24)]
        self.random = RandomPolicy(seeded(seed))
        self.games = 0

    def _varied(self, edition: Edition) -> Edition:
        rules: dict[str, int] = {rule: True for rule in self.plain.house_rules() if self.luck.random() < 0.4}
        if self.luck.random() < 0.4:
            rules["starting_cash"] = edition.starting_cash * self.luck.choice(STARTING_CASH) // 100
        return with_house_rules(edition, rules)

    def positions(self, count: int) -> Positions:
        """Plays games until at least this many positions are noted."""
        notebook, stops = Notebook(), dict[int, list[float]]()
        while len(notebook.present) < count:
            survey = self.luck.choice(self.varied) if self.luck.random() < WITH_HOUSE_RULES else self.plain
            self._play(survey, notebook, stops)
        return Positions.of(notebook, stops)

    def new_table(self, survey: Survey, count: int) -> Table:
        return play.set_up(survey.edition, ("",) * count, seeded(self.luck.getrandbits(60)), NOBODY, SILENT)

    def _play(self, survey: Survey, notebook: Notebook, stops: dict[int, list[float]]) -> None:
        luck, count = self.luck, self.luck.choice(PLAYERS)
        table = self.new_table(survey, count)
        policies: list[Policy] = [steady_for(survey.edition)] * count
        sight = table.rules.sight(table, luck.choice((*range(count), *range(count), HINDSIGHT, NOBODY)))
        reader, noted, draw = None, notebook.present, luck.random
        self.games += 1
        while not table.over and table.turns < MAX_TURNS:
            # A search reads positions with what was known a little earlier, so training does too.
            if reader is None or draw() < 0.5:
                reader = survey.reader(sight)
            notebook.note(reader, sight)
            if draw() < UPSETS:
                stops[len(noted) - 1] = [0.0] * MAX_PLAYERS
                self._upset(table)
            else:
                play_on(table, policies, table.turns + STRIDES[int(draw() * len(STRIDES))] - 1, MAX_ACTIONS)
        result = [share_of_win(table, seat) / WIN for seat in range(count)]
        stops.setdefault(len(noted) - 1, result + [0.0] * (MAX_PLAYERS - count))

    def _upset(self, table: Table) -> None:
        """Leads the game where the bots would not, since a search asks about just such positions."""
        kind = self.luck.random()
        if kind < 0.5:
            self._force_a_deal(table)
        else:
            policy = self.random if kind < 0.8 else self.bots.easy
            play_on(table, [policy] * table.count, table.turns, MAX_ACTIONS)

    def _force_a_deal(self, table: Table) -> None:
        """One player buys a property from another at a random price, or gives them cash."""
        buyer, seller = self.luck.sample([player for player in table.players if not player.out], 2)
        wanted = seller.owns & buyer.keys if self.luck.random() < 0.5 else 0
        space = table.edition.spaces[self.luck.choice(spaces_in(wanted or seller.owns) or [0])]
        price = int(min(buyer.cash, table.edition.starting_cash // 2) * self.luck.random() ** 2)
        offer = exchange(buyer.seat, seller.seat, 0, space.bit & seller.owns, price)
        if offer.transfers and play.why_not(table, buyer.seat, offer) is None:
            play.apply(table, buyer.seat, offer)
            play.apply(table, seller.seat, actions.ACCEPT)


def _floats(column: Column) -> Floats:
    words = np.array(column.words(), np.int64)
    features = np.empty((len(words), IN_A_WORD), np.float32)
    for place in range(IN_A_WORD):
        features[:, place] = (words >> BITS * place).astype(np.int16) & (1 << BITS) - 1
    features -= MOST_INPUT
    features /= UNIT
    return features.ravel()[: column.count]
