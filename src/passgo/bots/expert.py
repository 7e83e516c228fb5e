"""`expert`: it plays out `steady`'s choice and the likely alternatives, and takes the one that wins most."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.policy import Policy
from passgo.bots.search import Candidate, Search
from passgo.bots.shortlist import shortlist
from passgo.bots.trading import Trader
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.sight import Sight

# At most, for one decision. Without the compiled engine a playout is far slower, so it makes fewer.
PLAYOUTS: Final[int] = 4800 if play.COMPILED else 192


@final
class Expert(Policy):
    def __init__(self, steady: Trader, chance: Chance, playouts: i64) -> None:
        self.interjects = steady.interjects
        self.steady: Final = steady
        self.chance: Final = chance
        self.playouts: Final = playouts

    def choose(self, sight: Sight) -> Action:
        options = shortlist(self.steady, sight, True)
        if len(options) == 1:
            return options[0]
        search = Search(sight, self.steady, self.steady.clear_lead(sight), self.chance)
        return search.race([Candidate(action) for action in options], self.playouts).action

    def interject(self, sight: Sight) -> Action | None:
        return self.steady.interject(sight)
