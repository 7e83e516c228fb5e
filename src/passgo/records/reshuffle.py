"""Giving a game in progress new dice and a new order for all that lies face down."""

from typing import NamedTuple

from passgo.core.chance import Chance, derive_seed, seeded
from passgo.core.player import HINDSIGHT
from passgo.core.table import Table


class Reshuffle(NamedTuple):
    """It came after `version` moves. It is no move itself, so the game's version and events stay as they were."""

    version: int
    seed: int

    def dice(self) -> Chance:
        """They owe nothing to the shuffles, so they can be checked without playing the game again."""
        return self._chance("dice")

    def applied_to(self, table: Table) -> Table:
        """A copy of the table in which all that no seat has seen is dealt again.

        A move that can be taken back turns nothing up, so the tables on either side of one get the same order.
        """
        dealt = table.rules.sight(table, HINDSIGHT).sample(self._chance("shuffles"))
        dealt.chance = self.dice()
        return dealt

    def _chance(self, purpose: str) -> Chance:
        return seeded(derive_seed(self.seed, f"{purpose} from {self.version}"))
