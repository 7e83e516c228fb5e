"""All that decides what a run's games are. It is plain data, which any worker can be sent."""

import json
from dataclasses import dataclass
from functools import lru_cache

from passgo.analysis.simulation.entrants import Entrant
from passgo.analysis.simulation.series import Series
from passgo.core.edition import Edition
from passgo.core.house_rules import Settings
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition


@dataclass(frozen=True)
class Plan:
    edition_source: str
    house_rules: Settings
    entrants: tuple[Entrant, ...]
    seed: int
    max_turns: int
    max_actions: int
    wants_rows: bool = False
    surveyed: int = 0  # the games before this number are played with their events, for the report

    @property
    def edition(self) -> Edition:
        return _edition(self.edition_source, self.house_rules)

    @property
    def labels(self) -> list[str]:
        return [entrant.label for entrant in self.entrants]

    def series(self) -> Series:
        names = tuple(entrant.player_name for entrant in self.entrants)
        levels = tuple(entrant.level for entrant in self.entrants)
        return Series(self.edition, names, levels, self.seed, self.max_turns, self.max_actions)


@lru_cache(maxsize=8)
def _edition(source: str, house_rules: Settings) -> Edition:
    return with_house_rules(carried_edition(json.loads(source)), dict(house_rules))
