"""What the events of a sample of games say about the board."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal

from passgo.analysis.simulation.estimates import Estimate, Ratio
from passgo.analysis.simulation.ledger import Ledger
from passgo.analysis.simulation.series import TWELFTHS
from passgo.core.events import Facts
from passgo.core.table import Table
from passgo.rules.millennials.edition import Destination
from passgo.rules.millionaire.edition import MillionaireEdition

Topic = Literal[
    "cash-return", "experience-return", "buyer-wins", "holder-wins",
    "upgrade-return", "mover-wins", "winner-source", "loser-source",
]  # fmt: skip
# A space's number, a mover's level, or the name of a colour or of a source of Experience.
Subject = int | str
SOURCES = ("destinations", "pairs", "visiting", "hosting", "cards", "jail")


@dataclass
class Survey:
    games: int = 0
    landings: Counter[int] = field(default_factory=Counter)
    jailings: int = 0
    ratios: defaultdict[tuple[Topic, Subject], Ratio] = field(default_factory=lambda: defaultdict(Ratio))

    def add(self, other: "Survey") -> None:
        self.games += other.games
        self.landings += other.landings
        self.jailings += other.jailings
        for key, ratio in other.ratios.items():
            self.ratios[key].add(ratio)

    def ratio(self, topic: Topic, subject: Subject) -> Ratio:
        return self.ratios.get((topic, subject), Ratio())

    def estimate(self, topic: Topic, subject: Subject) -> Estimate | None:
        return self.ratio(topic, subject).estimate()

    def study(self, table: Table, events: list[Facts]) -> None:
        ledger = Ledger(table.edition, events)
        self.games += 1
        self.landings.update(ledger.landings)
        self.jailings += ledger.jailings
        self._returns(table, ledger)
        if not table.over:
            return
        self._owning(table, ledger)
        if isinstance(table.edition, MillionaireEdition):
            self._movers(table, ledger, table.edition)
        else:
            self._experience(table, ledger)

    def _observe(self, topic: Topic, subject: Subject, top: int, bottom: int) -> None:
        if top or bottom:
            self.ratios[topic, subject].observe(top, bottom)

    def _wins(self, topic: Topic, subject: Subject, table: Table, seats: list[int]) -> None:
        won = sum(TWELFTHS // len(table.winners) for seat in seats if seat in table.winners)
        self._observe(topic, subject, won, TWELFTHS * len(seats))

    def _returns(self, table: Table, ledger: Ledger) -> None:
        gains: dict[Topic, dict[int, int]] = {"cash-return": ledger.earned}
        if places := [space for space in table.edition.properties if isinstance(space, Destination)]:
            gains["experience-return"] = {p.number: ledger.hosted[p.number] + _points(table, p) for p in places}
        for topic, gained in gains.items():
            for subject, numbers in _subjects(table):
                self._observe(
                    topic, subject, sum([gained[n] for n in numbers]), sum([ledger.spent[n] for n in numbers])
                )

    def _owning(self, table: Table, ledger: Ledger) -> None:
        for number, seat in ledger.first_buyers.items():
            self._wins("buyer-wins", number, table, [seat])
        for colour, seat in ledger.first_holders.items():
            self._wins("holder-wins", colour, table, [seat])

    def _movers(self, table: Table, ledger: Ledger, edition: MillionaireEdition) -> None:
        for level in range(1, edition.top_mover + 1):
            self._wins("mover-wins", level, table, [player.seat for player in table.players if player.mover == level])
            self._observe("upgrade-return", level, ledger.extra_salary[level], ledger.upgrades_paid[level])

    def _experience(self, table: Table, ledger: Ledger) -> None:
        points = ledger.chips.copy()
        for place in table.edition.properties:
            if isinstance(place, Destination) and (owner := table.owner(place)):
                points[owner.seat, "destinations"] += place.experience
                points[owner.seat, "pairs"] += _points(table, place) - place.experience
        losers = [seat for seat in range(table.count) if seat not in table.winners]
        for source in SOURCES:
            self._observe("winner-source", source, sum(points[s, source] for s in table.winners), len(table.winners))
            self._observe("loser-source", source, sum(points[seat, source] for seat in losers), len(losers))


def _subjects(table: Table) -> list[tuple[Subject, tuple[int, ...]]]:
    """Each property and each colour, with its spaces."""
    alone: list[tuple[Subject, tuple[int, ...]]] = [(p.number, (p.number,)) for p in table.edition.properties]
    return alone + [(first.colour, first.group) for first in table.edition.colours]


def _points(table: Table, place: Destination) -> int:
    """What it scores for its owner."""
    owner = table.owner(place)
    if owner is None:
        return 0
    return place.pair_experience if place.colour_is_within(owner.owns) else place.experience
