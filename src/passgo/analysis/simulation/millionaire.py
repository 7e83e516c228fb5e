"""What a survey of Millionaire adds: whether upgrading a mover pays."""

from collections import Counter, defaultdict

from passgo.analysis.simulation.survey import Event, Ledger, Survey
from passgo.core.table import Table
from passgo.rules.millionaire.edition import MillionaireEdition

# Both are measured for each level of mover.
UPGRADE_RETURN, MOVER_WINS = "upgrade-return", "mover-wins"


class MillionaireLedger(Ledger[MillionaireEdition]):
    def __init__(self, edition: MillionaireEdition) -> None:
        super().__init__(edition)
        # By the mover's level: what was paid for it, and the salary that it added for those who paid.
        self.upgrades_paid, self.extra_salary = Counter[int](), Counter[int]()
        self._bought = defaultdict[int, set[int]](set)  # by seat: the levels that it paid for and still has
        self._previous: Event = {"kind": "started"}

    def read_own(self, event: Event) -> None:
        if event["kind"] == "mover":
            self._bought[event["seat"]].discard(event["level"] + 1)
        elif event["kind"] == "paid" and event["reason"] in ("salary", "bonus"):
            self._salary(event["payee"], event["reason"])
        self._previous = event

    def add_own(self, survey: Survey, table: Table) -> None:
        if not table.over:
            return
        for level in range(1, self.edition.top_mover + 1):
            seats = [player.seat for player in table.players if player.mover == level]
            survey.observe_wins(MOVER_WINS, level, table, seats)
            survey.observe(UPGRADE_RETURN, level, self.extra_salary[level], self.upgrades_paid[level])

    def _salary(self, seat: int, reason: str) -> None:
        salaries = self.edition.salaries
        for level in self._bought[seat]:
            self.extra_salary[level] += salaries[level - 1] - salaries[level - 2]
        # An upgrade that is paid for comes straight before the salary that pays for it.
        if reason == "salary" and self._previous["kind"] == "mover":
            self._bought[seat].add(self._previous["level"])
            self.upgrades_paid[self._previous["level"]] += self.edition.upgrade_cost
