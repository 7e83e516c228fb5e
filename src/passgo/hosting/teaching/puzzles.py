"""Puzzles: opening one that a browser has kept, and the jobs that mark an answer and find another."""

from passgo.analysis.puzzles.answers import answers_to, kind_of, leaves_auction
from passgo.api.view import View, sight_of
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.core.text import listed, quote
from passgo.editions.library import BUILT_IN, built_in, carried_edition
from passgo.hosting import boxes
from passgo.hosting.showing.edition import describe
from passgo.hosting.showing.shapes.teaching import Answer, Marked, MarkedAnswer, PuzzleSearch, Question
from passgo.hosting.teaching import bodies
from passgo.hosting.teaching.steps import known_position, still_of
from passgo.hosting.thinker import Progress
from passgo.positions.reading import read_position
from passgo.words.deals import deal_warnings
from passgo.words.puzzles import answer_in_words, puzzle_question, verdict
from passgo.words.shapes import Choice

WAIT = "wait"

_ON_A_SPACE = (
    *(verbs.RIDE, verbs.FREE_RIDE, verbs.BUILD, verbs.SELL, verbs.MORTGAGE),
    *(verbs.REDEEM, verbs.FREE_HOUSE, verbs.TAKE),
)
_CHOOSING_A_SPACE = ("choose-space", "lose-property", "swap-property")
_STAGES_OF_MARKING = 5


class Puzzle:
    """A seat's question, and the answers to it by their text. It refuses a position that asks nothing."""

    def __init__(self, body: bodies.Puzzle) -> None:
        edition = built_in_named(body.position.get("edition")) if body.box is None else carried_edition(body.box)
        table = read_position(body.position, boxes.require_playable(edition), seed=0)
        boxes.require_playable(table.edition)  # a real board may have amended it
        if table.over or body.seat >= table.count or table.decision.is_told():
            raise PassgoError("That seat has nothing to choose in this position.")
        self.view = View(table, body.seat)
        self.sight = sight_of(self.view)
        played = None if body.played in (None, WAIT) else parse(str(body.played))
        self.answers = {_text(answer): answer for answer in answers_to(self.sight, played)}
        if len(self.answers) < 2:
            raise PassgoError("That seat has nothing to choose in this position.")

    def require_answer(self, text: str) -> None:
        if text not in self.answers:
            raise PassgoError(f"{quote(text)} is not one of the answers to this puzzle.")

    def question(self) -> Question:
        view, decision = self.view, self.view.decision
        offer = decision.action if decision and decision.kind == "deal" else None
        return {
            **still_of(view),
            "edition": describe(view.edition),
            "question": puzzle_question(view),
            "warnings": deal_warnings(view, offer) if offer else [],
            "answers": [self._shown(answer) for answer in self.answers.values()],
        }

    def in_words(self, answer: Action | None) -> Choice:
        return answer_in_words(self.view, answer, leaves_auction=leaves_auction(self.sight, answer))

    def _shown(self, answer: Action | None) -> Answer:
        label, consequence, cost = self.in_words(answer)
        space = self._space(answer) if answer else None
        return {"action": _text(answer), "label": label, "consequence": consequence, "cost": cost, "space": space}

    def _space(self, answer: Action) -> int | None:
        if answer.code == verbs.SWAP:
            return answer.other
        chooses_one = answer.code == verbs.CHOOSE and kind_of(self.sight) in _CHOOSING_A_SPACE
        return answer.number if chooses_one or answer.code in _ON_A_SPACE else None


def built_in_named(name: object) -> Edition:
    """Never a file, as a position's edition can be elsewhere: the name comes from a browser."""
    if not isinstance(name, str) or name not in BUILT_IN:
        raise PassgoError(f"There is no built-in edition {quote(name)}. Choose {listed(BUILT_IN, 'or')}.")
    return built_in(name)


def mark(body: bodies.Answering, seconds: float, _progress: Progress) -> Marked:
    """A job: grades an answer, and gives the chance of each."""
    from passgo.analysis.coaching.reasons import verdict_on  # noqa: PLC0415 - only a worker needs it
    from passgo.analysis.puzzles.marking import Marking  # noqa: PLC0415

    puzzle = Puzzle(body)
    marking = Marking(puzzle.sight, puzzle.answers.values(), seconds / _STAGES_OF_MARKING)
    given = puzzle.answers[body.answer]
    compared = [given, *(answer for text, answer in puzzle.answers.items() if text == body.played)]
    for answer in compared:
        marking.look_at(answer)
    ranked = marking.ranked()
    compared += [each for each in ranked if marking.grade(each) == "worse" and not marking.is_rough(each)] + ranked
    grade, behind = marking.grade(given), marking.behind(given)
    answers: list[MarkedAnswer] = [
        {
            "action": _text(answer),
            "label": puzzle.in_words(answer).label,
            "chance": round(marking.chance(answer), 3),
            "rough": marking.is_rough(answer),
        }
        for answer in ranked
    ]
    shown = {each["action"]: round(100 * each["chance"]) / 100 for each in answers}  # so that words and figures agree
    return {
        "grade": grade,
        "verdict": verdict(grade, shown[_text(ranked[0])] - shown[body.answer], is_close=verdict_on(behind) == "close"),
        "reason": marking.reason(next(each for each in compared if each != marking.best)),
        "answers": answers,
    }


def seek(body: bodies.Seeking, seconds: float, _progress: Progress) -> PuzzleSearch:
    """A job: finds a puzzle in games between bots."""
    from passgo.analysis.puzzles.finding import find_puzzle  # noqa: PLC0415 - only a worker needs it

    found = find_puzzle(built_in_named(body.edition), body.seed, body.recent, seconds)
    if found is None:
        return {"found": None}
    seat = found.table.actor
    return {"found": {"position": known_position(found.table, seat), "seat": seat, "topic": found.topic}}


def _text(answer: Action | None) -> str:
    return WAIT if answer is None else str(answer)
