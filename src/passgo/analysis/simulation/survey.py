"""What the events of a sample of games say about the board, for the report."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from passgo.analysis.simulation.estimates import Estimate, Ratio
from passgo.analysis.simulation.series import TWELFTHS
from passgo.core.edition import Edition
from passgo.core.table import Table

Event = dict[str, Any]
E = TypeVar("E", bound=Edition)

# What a ratio measures. These are the topics of every game, and each game has more of its own.
Topic = str
CASH_RETURN, BUYER_WINS, HOLDER_WINS = "cash-return", "buyer-wins", "holder-wins"
# What it is measured for: a space's number, a colour's name, or whatever a game's own topic calls for.
Subject = int | str

_COSTS = ("buy", "auction", "build")
_REFUNDS = ("sell", "sell-building")
_EARNINGS = ("rent", "visit")


@dataclass
class Survey:
    """The totals of all the games that were surveyed."""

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

    def observe(self, topic: Topic, subject: Subject, top: int, bottom: int) -> None:
        """Adds one game's two totals to a ratio, unless it did not come up."""
        if top or bottom:
            self.ratios[topic, subject].observe(top, bottom)

    def observe_wins(self, topic: Topic, subject: Subject, table: Table, seats: list[int]) -> None:
        """Adds how much of the win went to these seats, over how many they are."""
        won = sum(TWELFTHS // len(table.winners) for seat in seats if seat in table.winners)
        self.observe(topic, subject, won, TWELFTHS * len(seats))


class Ledger(Generic[E]):
    """One game's events, totalled by space. Each game subclasses it for what it alone has."""

    def __init__(self, edition: E) -> None:
        self.edition = edition
        self.landings: list[int] = []
        self.jailings = 0
        self.spent = Counter[int]()  # paid to the bank for a property and its buildings, less refunds
        self.earned = Counter[int]()  # in rent or visit fees
        self.first_buyers: dict[int, int] = {}
        self.first_holders: dict[str, int] = {}  # of a whole colour, other than from a bankruptcy
        self._owns = Counter[int]()

    def read(self, events: list[Event]) -> None:
        for event in events:
            match event["kind"]:
                case "moved" if event["by"] != "swap":
                    self.landings.append(event["space"])
                case "paid":
                    self._paid(event)
                case "deed":
                    self._deed(event)
                case "jailed":
                    self.jailings += 1
            self.read_own(event)

    def add_to(self, survey: Survey, table: Table) -> None:
        """Adds this game, which stopped at `table`. Only a finished one says what goes with winning."""
        survey.games += 1
        survey.landings.update(self.landings)
        survey.jailings += self.jailings
        self.add_returns(survey, CASH_RETURN, self.earned)
        if table.over:
            for number, seat in self.first_buyers.items():
                survey.observe_wins(BUYER_WINS, number, table, [seat])
            for colour, seat in self.first_holders.items():
                survey.observe_wins(HOLDER_WINS, colour, table, [seat])
        self.add_own(survey, table)

    def add_returns(self, survey: Survey, topic: Topic, gained: Mapping[int, int]) -> None:
        """Adds what each property and each colour gained, over what was spent on it."""
        for space in self.edition.properties:
            survey.observe(topic, space.number, gained[space.number], self.spent[space.number])
        for first in self.edition.colours:
            gain = sum(gained[number] for number in first.group)
            cost = sum(self.spent[number] for number in first.group)
            survey.observe(topic, first.colour, gain, cost)

    def read_own(self, event: Event) -> None:
        """Totals what only this game has. It is given every event."""
        raise NotImplementedError

    def add_own(self, survey: Survey, table: Table) -> None:
        """Adds this game's own topics."""
        raise NotImplementedError

    def _paid(self, event: Event) -> None:
        reason = event["reason"]
        if reason in _EARNINGS:
            self.earned[event["space"]] += event["amount"]
        elif reason in _COSTS:
            self.spent[event["space"]] += event["amount"]
        elif reason in _REFUNDS:
            self.spent[event["space"]] -= event["amount"]

    def _deed(self, event: Event) -> None:
        space, giver, taker = self.edition.property_at(event["space"]), event["giver"], event["taker"]
        if giver is not None:
            self._owns[giver] &= ~space.bit
        if taker is None:
            return
        self._owns[taker] |= space.bit
        self.first_buyers.setdefault(space.number, taker)
        if event["reason"] != "bankruptcy" and space.colour_is_within(self._owns[taker]):
            self.first_holders.setdefault(space.colour, taker)
