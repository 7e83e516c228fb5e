"""One game, played on from each agent's step to the next."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from passgo.api.bots import Bot
from passgo.api.game import Game, record_of
from passgo.api.view import View
from passgo.bots.playing import asking_order
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.notation import parse
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.core.turns import Roll
from passgo.envs.encoding import Encoding
from passgo.envs.menu import WAIT
from passgo.envs.offers import is_time_to_deal
from passgo.envs.question import Question

# Under a house rule a seat can mortgage and redeem for ever, and must not hold up another's roll by it.
ACTS_IN_A_WINDOW = 100
# Actions in a row with no agent asked. Beyond it a bot is going round in circles.
MAX_UNASKED = 10_000


class Options(NamedTuple):
    offers: bool
    out_of_turn: bool
    skip_forced: bool
    max_steps: int | None


class Episode:
    """A game and whom it waits for. Seats without a bot are agents; `question` is None once it has ended for all."""

    def __init__(self, game: Game, encoding: Encoding, options: Options, bots: Mapping[int, Bot]) -> None:
        self.game = game
        self.question: Question | None = None
        self.ended = _ended_seats(record_of(game).table)
        self.cut_off = False
        self.latest = 0  # the number of moves before the last step
        self._encoding, self._options, self._bots = encoding, options, bots
        self._agents = set(range(record_of(game).table.count)) - set(bots)
        self._steps = 0
        self._unchanged: dict[int, Question] = {}  # by seat: after a declined offer, its choices are as they were
        self._acts = Counter[int]()  # out of turn since the last roll, by seat

    def sight(self, seat: int) -> Sight:
        table = record_of(self.game).table
        return table.rules.sight(table, seat)

    def asked(self) -> Question:
        if self.question is None:
            raise IllegalAction("The episode has ended. Call reset().")
        return self.question

    def step(self, index: object) -> None:
        question = self.asked()
        checked = question.checked(index)
        self.latest = record_of(self.game).version
        self._steps += 1
        self._answer(question, checked)
        self.play_on()
        if self._steps == self._options.max_steps and self.question is not None:
            self._cut_off()

    def play_on(self) -> None:
        """Plays bots and forced moves until an agent has a choice to make."""
        for _ in range(MAX_UNASKED):
            if (question := self.question) is None:
                if self._agents <= self.ended:
                    return
                self._ask_next()
            elif self._options.skip_forced and question.forced is not None:
                self._answer(question, question.forced)
            else:
                return
        self._cut_off()

    def _cut_off(self) -> None:
        self.cut_off, self.question = True, None

    def _answer(self, question: Question, index: int) -> None:
        entry, self.question = question.legal[index], None
        if isinstance(entry, Action):
            self._apply(question.seat, entry)
        elif entry == WAIT:
            self._acts[question.seat] = ACTS_IN_A_WINDOW
        else:
            self.question = question.after_pick(self.sight(question.seat), index)

    def _apply(self, seat: int, action: Action) -> None:
        record = record_of(self.game)
        if action.code == verbs.ROLL:
            self._acts.clear()
        elif seat != record.table.actor:
            self._acts[seat] += 1
        record.apply(seat, action)
        if action.code not in (verbs.OFFER, verbs.DECLINE):
            self._unchanged.clear()
            self.ended = _ended_seats(record.table)

    def _ask_next(self) -> None:
        """Has the next bot act, or puts a question to the next agent. Before a roll the others come first."""
        table = record_of(self.game).table
        if isinstance(table.decision, Roll):
            for seat in asking_order(table.actor, table.count):
                may_act = seat not in self.ended and self._acts.get(seat, 0) < ACTS_IN_A_WINDOW
                if may_act and self._interjects(seat):
                    return
        if table.actor in self._bots:
            self._bot_acts(table.actor, self._bots[table.actor].choose, must=True)
        else:
            self.question = self._question_for(table.actor)

    def _interjects(self, seat: int) -> bool:
        """Asks a seat out of turn, and says whether a bot acted or an agent now has a question."""
        if seat in self._bots:
            interject = getattr(self._bots[seat], "interject", None)
            return interject is not None and self._bot_acts(seat, interject, must=False)
        if self._options.out_of_turn and (question := self._question_for(seat)).forced is None:
            self.question = question
        return self.question is not None

    def _question_for(self, seat: int) -> Question:
        sight = self.sight(seat)
        if not is_time_to_deal(sight):
            return Question(self._encoding, sight, offers=False)
        if seat not in self._unchanged:
            self._unchanged[seat] = Question(self._encoding, sight, self._options.offers)
        return self._unchanged[seat]

    def _bot_acts(self, seat: int, decide: Callable[[View], Action | str | None], must: bool) -> bool:
        """Plays what a bot decides, and says whether it acted. Out of turn it need not."""
        try:
            action = decide(self.game.view(seat))
            if action is None and not must:
                return False
            chosen = action if isinstance(action, Action) else parse(action)
            if chosen.code == verbs.TAKE_BACK:
                raise IllegalAction("A bot cannot take an action back.")
            self._apply(seat, chosen)
        except IllegalAction as refusal:
            # Not an IllegalAction, which would say that the agent's step had changed nothing.
            raise PassgoError(f"The opponent in seat {seat} gave an illegal action. {refusal}") from None
        return True


def _ended_seats(table: Table) -> set[int]:
    if table.still_in == table.count and not table.over:
        return set()
    return {player.seat for player in table.players if table.over or player.out}
