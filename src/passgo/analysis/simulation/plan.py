"""All that decides what a run's games are. It is plain data, which any worker can be sent."""

import json
from dataclasses import dataclass
from functools import lru_cache

from passgo.analysis.simulation.bots import BotSpec
from passgo.analysis.simulation.series import Series
from passgo.analysis.simulation.starts import Start
from passgo.core.edition import Edition
from passgo.core.house_rules import Settings
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition


@dataclass(frozen=True)
class Plan:
    edition_source: str
    house_rules: Settings
    bots: tuple[BotSpec, ...]
    seed: int
    max_turns: int
    max_actions: int
    wants_rows: bool = False
    surveyed: int = 0  # the games before this number are played with their events, for the report
    start: Start | None = None

    def __setstate__(self, state: dict[str, object]) -> None:
        if "entrants" in state:  # pickled by release 0.1.0
            state["bots"] = state.pop("entrants")
        vars(self).update(state)

    @property
    def edition(self) -> Edition:
        return _edition(self.edition_source, self.house_rules)

    @property
    def labels(self) -> list[str]:
        return [spec.label for spec in self.bots]

    def series(self) -> Series:
        names = tuple(spec.player_name for spec in self.bots)
        levels = tuple(spec.level for spec in self.bots)
        start = None if self.start is None else self.start.sight(self.edition)
        edition = self.edition if start is None else start.edition  # a real board's may have been amended
        return Series(edition, names, levels, self.seed, self.max_turns, self.max_actions, start)


@lru_cache(maxsize=8)
def _edition(source: str, house_rules: Settings) -> Edition:
    return with_house_rules(carried_edition(json.loads(source)), dict(house_rules))
