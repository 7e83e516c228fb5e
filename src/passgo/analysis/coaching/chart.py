"""Everyone's win chance at the end of each turn, and the turns that moved it most."""

from bisect import bisect_right

from passgo.analysis.coaching.findings import Moment
from passgo.analysis.coaching.luck import DIGITS
from passgo.analysis.coaching.occasions import Step, cannot_afford
from passgo.analysis.coaching.odds import Games, win_chances
from passgo.api.view import View
from passgo.core import verbs
from passgo.core.events import Facts, as_seen_by
from passgo.core.notation import parse
from passgo.core.player import HINDSIGHT, NOBODY
from passgo.core.table import Table
from passgo.records.record import Move, Record
from passgo.words.narrator import Narrator
from passgo.words.review import whole_percent
from passgo.words.story import in_context, paragraphs, without_settled_bids

GAMES = Games(72, 1000)  # for each turn's chances
MOMENTS = 5
LEAST_SWING = 0.08
# What a real table settles by itself, with no choice on record to judge.
_OFF_RECORD = (verbs.CORRECT, verbs.AMEND, verbs.AGREE, verbs.SOLD, verbs.UNSOLD)


class Chart:
    """Follows a game step by step. `off_record` adds up what corrections and business done aloud gave each seat."""

    def __init__(self, record: Record, first: Table) -> None:
        # Once a game is over its chips are turned up, so the chart can know them. Until then they are secrets.
        self.watcher = HINDSIGHT if record.table.over else NOBODY
        self.chances: list[list[float]] = []
        self.turns: list[int] = []
        self.versions: list[int] = []
        self.off_record = [0.0] * first.count
        self._swings: list[Moment] = []
        self._seen = 0  # it seeds the playouts, so that a take-back changes none of them
        self._turn = first.turns
        self._events: list[Facts] = []
        self._before_off_record: list[float] | None = None
        # Who goes first is luck like any other, so a game that was dealt starts even.
        dealt = record.beginning.set_up is not None
        self.start = [1 / first.count] * first.count if dealt else self._chances(first, "start")

    @property
    def latest(self) -> list[float]:
        return self.chances[-1] if self.chances else self.start

    def see(self, step: Step) -> None:
        version, table, move = step
        self._follow_off_record(table, move)
        if table.turns != self._turn or move is None:
            self._close_turn(table, version)
        if move is not None:
            events = [event if self.watcher == HINDSIGHT else as_seen_by(event, None) for event in move.events]
            if cannot_afford(table, parse(move.action)):
                events[0] = {**events[0], "short": True}
            self._events += events
            self._seen += 1

    def moments(self) -> list[Moment]:
        biggest = sorted(self._swings, key=lambda moment: -abs(moment.swing))[:MOMENTS]
        return sorted(biggest, key=lambda moment: moment.version)

    def around(self, version: int, seat: int) -> tuple[float, float]:
        """A seat's chance before and after the turn in which the action after `version` was played."""
        index, points = bisect_right(self.versions, version), [self.start, *self.chances]
        return points[index][seat], points[min(index + 1, len(self.chances))][seat]

    def _chances(self, table: Table, purpose: str) -> list[float]:
        if table.over:
            return [(seat in table.winners) / len(table.winners) for seat in range(table.count)]
        return win_chances(table.rules.sight(table, self.watcher), GAMES.of(table.edition), purpose)

    def _follow_off_record(self, table: Table, move: Move | None) -> None:
        """Measures each run of such moves as one, on the same games before and after."""
        is_off_record = move is not None and parse(move.action).code in _OFF_RECORD
        if is_off_record and self._before_off_record is None:
            self._before_off_record = self._chances(table, "off record")
        elif not is_off_record and self._before_off_record is not None:
            for seat, after in enumerate(self._chances(table, "off record")):
                self.off_record[seat] += after - self._before_off_record[seat]
            self._before_off_record = None

    def _close_turn(self, table: Table, version: int) -> None:
        chances = self._chances(table, f"turn at {self._seen}")
        # As the chart shows them, so that a swing is the difference of two figures on the screen.
        points = [whole_percent(now) - whole_percent(then) for now, then in zip(chances, self.latest, strict=True)]
        seat = max(range(table.count), key=lambda seat: (abs(points[seat]), points[seat]))
        if abs(points[seat]) >= 100 * LEAST_SWING and self._events:
            narrator = Narrator(table.edition, [player.name for player in table.players])
            story = " ".join(paragraphs(narrator, in_context(without_settled_bids(self._events), View(table, None))))
            self._swings.append(Moment(self._turn, version, seat, round(points[seat] / 100, DIGITS), story))
        self.chances.append(chances)
        self.turns.append(self._turn)
        self.versions.append(version)
        self._turn, self._events = table.turns, []
