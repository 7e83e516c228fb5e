"""What a survey of Millennials adds: where Experience comes from."""

from collections import Counter

from passgo.analysis.simulation.survey import Event, Ledger, Survey
from passgo.core.table import Table
from passgo.rules.millennials.edition import Destination, MillennialsEdition

EXPERIENCE_RETURN = "experience-return"
# These two are measured for each of SOURCES.
WINNER_SOURCE, LOSER_SOURCE = "winner-source", "loser-source"
SOURCES = ("destinations", "pairs", "visiting", "hosting", "cards", "jail")


class MillennialsLedger(Ledger[MillennialsEdition]):
    def __init__(self, edition: MillennialsEdition) -> None:
        super().__init__(edition)
        self.hosted = Counter[int]()  # by space: the value of the chips that its owners took from visits
        self.chips = Counter[tuple[int, str]]()  # their value, by seat and source
        self._jailed: set[int] = set()
        self._cause: Event = {"kind": "started"}  # the latest event that was not a chip

    def read_own(self, event: Event) -> None:
        if event["kind"] == "chip":
            self._chip(event["seat"], event["value"])
            return
        if event["kind"] == "chip-moved":
            self.chips[event["giver"], "cards"] -= event["value"]
            if event["taker"] is not None:
                self.chips[event["taker"], "cards"] += event["value"]
        elif event["kind"] == "jailed":
            self._jailed.add(event["seat"])
        elif event["kind"] == "freed":
            self._jailed.discard(event["seat"])
        self._cause = event

    def add_own(self, survey: Survey, table: Table) -> None:
        places = self.edition.destinations
        gained = {place.number: self.hosted[place.number] + _score(table, place) for place in places}
        self.add_returns(survey, EXPERIENCE_RETURN, gained)
        if table.over:
            self._add_sources(survey, table)

    def _add_sources(self, survey: Survey, table: Table) -> None:
        points = self.chips.copy()
        for place in self.edition.destinations:
            if owner := table.owner(place):
                points[owner.seat, "destinations"] += place.experience
                points[owner.seat, "pairs"] += _score(table, place) - place.experience
        losers = [seat for seat in range(table.count) if seat not in table.winners]
        for topic, seats in ((WINNER_SOURCE, list(table.winners)), (LOSER_SOURCE, losers)):
            for source in SOURCES:
                survey.observe(topic, source, sum(points[seat, source] for seat in seats), len(seats))

    def _chip(self, seat: int, value: int) -> None:
        cause = self._cause
        if cause["kind"] == "freed" or seat in self._jailed:
            source = "jail"
        elif cause["kind"] != "paid" or cause["reason"] != "visit":
            source = "cards"
        elif seat == cause["payer"]:
            source = "visiting"
        else:
            source = "hosting"
            self.hosted[cause["space"]] += value
        self.chips[seat, source] += value


def _score(table: Table, place: Destination) -> int:
    """What it scores for its owner."""
    owner = table.owner(place)
    if owner is None:
        return 0
    return place.experience_among(owner.owns)
