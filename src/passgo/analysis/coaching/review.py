"""Why a game went as it did: win chances turn by turn, the swings, dice against decisions, and mistakes."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from passgo.analysis.coaching.judging import Judgement, chosen_in, judge
from passgo.analysis.coaching.likeness import likeness_in
from passgo.analysis.coaching.odds import ROUNDS, Games, is_learned, win_chances
from passgo.api.view import View
from passgo.bots.policy import Policy
from passgo.core.events import Facts, as_seen_by
from passgo.core.notation import parse
from passgo.core.player import HINDSIGHT, NOBODY
from passgo.core.table import Table
from passgo.core.text import counted, listed
from passgo.records.record import Move, Record
from passgo.records.replay import Diverged, replay_standing
from passgo.words.advice import worded
from passgo.words.narrator import Narrator
from passgo.words.prompts import question
from passgo.words.story import in_context, paragraphs, without_settled_bids

GAMES = Games(144, 1000)  # for each turn's chances
MOMENTS = 5
LEAST_SWING = 0.08

Progress = Callable[[int], None]


@dataclass(frozen=True)
class Mistake:
    """A costly choice, made after `version` actions. `better` is None where it was better to do nothing."""

    seat: int
    turn: int
    version: int
    played: str
    better: str | None
    cost: float
    question: str
    played_label: str
    better_label: str


@dataclass(frozen=True)
class Moment:
    """A turn that moved `seat`'s chance by `swing`."""

    turn: int
    version: int
    seat: int
    swing: float
    story: str


@dataclass
class Luck:
    """How a player got from their `par` to their last chance. The three add up to the difference."""

    dice: float = 0.0
    own_choices: float = 0.0
    others_choices: float = 0.0


@dataclass
class Review:
    """What a review found.

    `chances`, `turns` and `versions` have an entry for the end of each turn. `notice` says why some are missing.
    Chances allow for the bot that each seat `plays_like`. `par` is what `start` would be among equals.
    Each rests on `playouts` that ran for `rounds` before the learned estimate took over, or to the end if that is None.
    """

    players: list[str]
    winners: list[int]
    plays_like: list[str]
    playouts: int
    rounds: int | None
    notice: str | None = None
    par: list[float] = field(default_factory=list)
    start: list[float] = field(default_factory=list)
    chances: list[list[float]] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    versions: list[int] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    luck: list[Luck] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def method(self) -> str:
        easy = [name for name, level in zip(self.players, self.plays_like, strict=True) if level == "easy"]
        bots = "steady bots" if not easy else "easy bots" if len(easy) == len(self.players) else None
        bots = bots or f"bots that play most alike: easy for {listed(easy)}, otherwise steady"
        games = counted(self.playouts, "game")
        if self.rounds is None:
            return f"Each chance comes from {games} played out by {bots}."
        return (
            f"Each chance comes from {games} played on for {counted(self.rounds, 'round')} by {bots}."
            " An estimate that was learned from whole games says how they would end."
        )

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"method": self.method}


def review(record: Record, progress: Progress | None = None) -> Review:
    """Reviews a game, leaving out what was taken back.

    `progress` is told how many actions are done. It may raise, to stop the work.
    """
    reviewer = _Reviewer(record)
    try:
        for version, table, move in replay_standing(record):
            reviewer.see(version, table, move)
            if progress is not None:
                progress(version)
    except Diverged as difference:
        reviewer.review.notice = (
            "This game can no longer be replayed to its end, because the rules have been corrected since or the file"
            f" was changed, so the review stops there. {difference}"
        )
    return reviewer.summed_up()


class _Reviewer:
    """Builds a review from a game's tables and moves, seen one at a time."""

    def __init__(self, record: Record) -> None:
        table = record.table
        names = [player.name for player in table.players]
        likeness = likeness_in(record)
        self.policies = likeness.policies()
        games, rounds = GAMES.of(table.edition), ROUNDS if is_learned(table.edition) else None
        self.review = Review(names, list(table.winners), likeness.levels(), games, rounds, luck=[Luck() for _ in names])
        self.narrator = Narrator(table.edition, names)
        # Once a game is over its chips are turned up, so the chart can know them. Until then they are secrets.
        self.watcher = HINDSIGHT if table.over else NOBODY
        self.turn = 0
        self.judged = 0  # it seeds the playouts, so that a take-back changes none of them
        self.latest: list[float] = []
        self.events: list[Facts] = []

    def see(self, version: int, table: Table, move: Move | None) -> None:
        if not self.judged:
            self.turn = table.turns
            self.review.par = self._chances(table, None)
            self.review.start = self.latest = self._chances(table, self.policies)
        elif table.turns != self.turn or move is None:
            self._close_turn(table, version)
        if move is not None:
            self.events += [event if self.watcher == HINDSIGHT else as_seen_by(event, None) for event in move.events]
            chosen, sight = chosen_in(parse(move.action)), table.rules.sight(table, move.seat)
            judgement = judge(sight, chosen, f"action {self.judged}") if chosen else None
            self.judged += 1
            if judgement is not None:
                self._count(judgement, table, move, version)

    def summed_up(self) -> Review:
        review = self.review
        biggest = sorted(review.moments, key=lambda moment: -abs(moment.swing))[:MOMENTS]
        review.moments = sorted(biggest, key=lambda moment: moment.turn)
        review.mistakes.sort(key=lambda mistake: -mistake.cost)
        for luck, first, last in zip(review.luck, review.par, self.latest, strict=False):
            luck.own_choices, luck.others_choices = round(luck.own_choices, 4), round(luck.others_choices, 4)
            luck.dice = round(last - first - luck.own_choices - luck.others_choices, 4)
        return review

    def _chances(self, table: Table, policies: list[Policy] | None) -> list[float]:
        if table.over:
            return [(seat in table.winners) / len(table.winners) for seat in range(table.count)]
        sight = table.rules.sight(table, self.watcher)
        return win_chances(sight, self.review.playouts, f"turn at {self.judged}", policies)

    def _close_turn(self, table: Table, version: int) -> None:
        review, chances = self.review, self._chances(table, self.policies)
        swings = [now - before for now, before in zip(chances, self.latest, strict=True)]
        seat = max(range(table.count), key=lambda seat: (round(abs(swings[seat]), 4), swings[seat]))
        if abs(swings[seat]) >= LEAST_SWING:
            events = in_context(without_settled_bids(self.events), View(table, None))
            story = " ".join(paragraphs(self.narrator, events))
            review.moments.append(Moment(self.turn, version, seat, round(swings[seat], 4), story))
        review.chances.append(chances)
        review.turns.append(self.turn)
        review.versions.append(version)
        self.turn, self.latest, self.events = table.turns, chances, []

    def _count(self, judgement: Judgement, table: Table, move: Move, version: int) -> None:
        """Books a choice's cost. What a player throws away falls to the others, in proportion to their chances."""
        rivals = [rival.seat for rival in table.opponents(table.players[move.seat])]
        total = sum(self.latest[seat] for seat in rivals)
        self.review.luck[move.seat].own_choices -= judgement.cost
        for seat in rivals:
            share = self.latest[seat] / total if total else 1 / len(rivals)
            self.review.luck[seat].others_choices += judgement.cost * share
        if judgement.mistake:
            view, better = View(table, move.seat), judgement.better
            mistake = Mistake(
                seat=move.seat,
                turn=table.turns,
                version=version,
                played=move.action,
                better=better and str(better),
                cost=round(judgement.cost, 4),
                question=question(view) if move.seat == table.actor else "Out of turn.",
                played_label=worded(view, parse(move.action)),
                better_label="Do nothing" if better is None else worded(view, better),
            )
            self.review.mistakes.append(mistake)
