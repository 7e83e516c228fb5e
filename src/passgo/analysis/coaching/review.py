"""Why a game went as it did: win chances turn by turn, the swings, luck against skill, mistakes and habits."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from passgo.analysis.coaching.chart import GAMES, Chart
from passgo.analysis.coaching.findings import Choices, Habit, Mistake, Review
from passgo.analysis.coaching.habits import Habits, Pattern
from passgo.analysis.coaching.judging import Loss, mistake_in
from passgo.analysis.coaching.likeness import likeness_in
from passgo.analysis.coaching.luck import DIGITS, Accounts, ledger
from passgo.analysis.coaching.occasions import Occasion, Step, occasions
from passgo.analysis.coaching.odds import CHANCE_ROUNDS, is_learned, search_from
from passgo.analysis.coaching.reasons import Reason, explain
from passgo.api.game import Game, record_of
from passgo.api.view import View
from passgo.core import verbs
from passgo.core.errors import PassgoError
from passgo.core.player import HINDSIGHT
from passgo.core.text import quote
from passgo.records.record import Record
from passgo.records.replay import Diverged, replay_standing
from passgo.words import review as words
from passgo.words.advice import worded
from passgo.words.cards import KEPT
from passgo.words.habits import WAYS, habit_text, habit_title
from passgo.words.prompts import question

Progress = Callable[[int], None]

_NO_REPLAY = (
    "This game can no longer be replayed to its end, because the rules have been corrected since or the file"
    " was changed, so the review stops there. {}"
)


def review(game: Game) -> Review:
    """Reviews a game, finished or not: win chances turn by turn, luck against skill, mistakes and habits.

    The same game always gets the same review. What was taken back is left out.
    """
    if not isinstance(game, Game):
        raise PassgoError(f"A review is of a game, not {quote(game)}. passgo.load opens a saved one.")
    return review_record(record_of(game))


def review_record(record: Record, progress: Progress | None = None) -> Review:
    """Reviews a record. `progress` is told how many actions are done. It may raise Diverged, to stop the work there."""
    table = record.table
    games, rounds = GAMES.of(table.edition), CHANCE_ROUNDS if is_learned(table.edition) else None
    steps, notice = steps_of(record)
    names, levels = [player.name for player in table.players], likeness_in(record).levels()
    found = Review(names, list(table.winners), levels, games, words.method(games, rounds), words.BASELINE, notice)
    if not steps:
        return found
    reviewer = _Reviewer(record, steps)
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        reviewer.see(step)
        try:
            if progress is not None:
                progress(step.version)
        except Diverged as stop:
            found.notice = str(stop)
            if following is not None:
                reviewer.see(following._replace(move=None))
            break
    reviewer.sum_up(found)
    return found


def steps_of(record: Record) -> tuple[list[Step], str | None]:
    """The game's steps as far as it still replays, and a notice if that is not to its end."""
    steps: list[Step] = []
    try:
        steps.extend(Step(*step) for step in replay_standing(record))
    except Diverged as difference:
        if steps:
            steps[-1] = steps[-1]._replace(move=None)
        return steps, _NO_REPLAY.format(difference)
    return steps, None


class _Reviewer:
    """Judges a game's steps one at a time, and then adds them up."""

    def __init__(self, record: Record, steps: Sequence[Step]) -> None:
        first = steps[0].table
        self.chart = Chart(record, first)
        self.habits = [Habits(seat) for seat in range(first.count)]
        self.mistakes: list[Loss] = []
        self.reasons: dict[Loss, Reason] = {}
        self.seen: list[Step] = []
        self.occasions: dict[int, list[Occasion]] = defaultdict(list)
        for occasion in occasions(steps):
            self.occasions[occasion.version].append(occasion)

    def see(self, step: Step) -> None:
        self.chart.see(step)
        self.seen.append(step)
        for occasion in self.occasions[step.version] if step.move else []:
            loss = mistake_in(occasion, f"action {len(self.seen)}")
            if loss is not None and any(_is_repeated(loss, earlier) for earlier in self.mistakes):
                loss = None
            self.habits[occasion.seat].see(occasion, loss)
            if loss is not None:
                self.mistakes.append(loss)

    def sum_up(self, found: Review) -> None:
        chart, accounts = self.chart, Accounts(len(self.habits))
        accounts.off_record = chart.off_record
        patterns = [habits.patterns() for habits in self.habits]
        for seat, own in enumerate(patterns):
            accounts.book(seat, own, [loss for loss in self.mistakes if loss.occasion.seat == seat])
        scale = accounts.scale(chart.start, chart.latest)

        found.start, found.chances, found.turns, found.versions = (
            chart.start,
            chart.chances,
            chart.turns,
            chart.versions,
        )
        found.moments = chart.moments()
        found.luck = accounts.luck(chart.start, chart.latest)
        found.ledger = list(map(ledger, found.luck, chart.start, chart.latest))
        notes = [words.HOW_TO_READ]
        notes += [words.OFF_RECORD] if any(row.off_record for row in found.ledger) else []
        notes += [words.SCALED_DOWN] if scale < 1 else []
        found.luck_note = " ".join(notes)
        found.choices = [Choices(each.choices_made, round(accounts.costs[each.seat], DIGITS)) for each in self.habits]
        found.mistakes = sorted(map(self._mistake, self.mistakes), key=lambda mistake: -mistake.cost)
        habits = [self._habit(pattern, scale) for own in patterns for pattern in own if pattern.is_habit]
        found.habits = sorted(habits, key=lambda habit: -habit.cost)

    def _mistake(self, loss: Loss) -> Mistake:
        occasion, better, cost = loss.occasion, loss.better.action, loss.cost.size
        table, seat, played = occasion.table, occasion.seat, occasion.played
        assert played is not None
        view = View(table, seat)
        secrets = self.chart.watcher == HINDSIGHT and _holdings(view) != _holdings(View(table, HINDSIGHT))
        before, after = self.chart.around(occasion.version, seat)
        return Mistake(
            seat=seat,
            turn=table.turns,
            version=occasion.version,
            played=str(played),
            better=better and str(better),
            cost=round(cost, DIGITS),
            question=question(view) if seat == table.actor else "Out of turn.",
            played_label=worded(view, played),
            better_label="Do nothing" if better is None else worded(view, better),
            reason=self._reason(loss).text,
            on_chart=words.on_chart(cost, before, after, foreseen=occasion.is_usual, secrets=secrets),
        )

    def _habit(self, pattern: Pattern, scale: float) -> Habit:
        seat, worst = pattern.seat, pattern.costliest.occasion
        edition, reason = worst.table.edition, self._reason(pattern.costliest)
        evidence = self.habits[seat].evidence(pattern, self._cards_left(seat), self._whole_since(seat))
        return Habit(
            seat=seat,
            about=WAYS[pattern.way].about,
            cost=round(scale * pattern.sure_cost, DIGITS),
            title=habit_title(edition, pattern.way),
            text=habit_text(edition, evidence),
            turn=worst.table.turns,
            version=worst.version,
            reason=reason.text if reason.claim and reason.verdict == "clear" else None,
        )

    def _reason(self, loss: Loss) -> Reason:
        """One loss may be a mistake and the costliest time of two habits, and a reason is dear to find."""
        if loss not in self.reasons:
            self.reasons[loss] = explain(
                search_from(loss.occasion.sight, "reason"), loss.better, loss.played, loss.cost
            )
        return self.reasons[loss]

    def _cards_left(self, seat: int) -> Counter[int]:
        """The kept cards that a seat held at the end, or as it went bankrupt, by verb."""
        last = next(step.table.players[seat] for step in reversed(self.seen) if not step.table.players[seat].out)
        return Counter({verb: last.holding(verb) for verb in KEPT})

    def _whole_since(self, seat: int) -> dict[int, int]:
        """The turn in which a seat first held each of its whole colours, by the colour's set of spaces."""
        since: dict[int, int] = {}
        for (_, before, _), (_, table, _) in pairwise([self.seen[0], *self.seen]):
            for first in table.edition.colours:
                if table.players[seat].whole & first.bit:
                    since.setdefault(first.colour_spaces, before.turns)
        return since


def _holdings(view: View) -> object:
    return view.to_dict()["players"]


def _is_repeated(loss: Loss, earlier: Loss) -> bool:
    """Whether both are rolls that left the same thing undone. That is one mistake, however many rolls it stood for."""
    better, occasion = loss.better.action, loss.occasion
    standing = better is not None and better.code >= verbs.FIRST_ASIDE and occasion.kind == "roll"
    same = (occasion.seat, occasion.played, better)
    return standing and same == (earlier.occasion.seat, earlier.occasion.played, earlier.better.action)
