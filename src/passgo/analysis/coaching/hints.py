"""The best action for the player who has to decide, with a reason and the win chance of each choice."""

from dataclasses import dataclass
from typing import Any

from passgo.analysis.coaching.odds import Gap
from passgo.analysis.coaching.reasons import Reason, explain, only_choice, verdict_on
from passgo.analysis.coaching.weighing import Choice, Weighing
from passgo.api.view import View, sight_of
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.words.advice import what_was_guessed, why_no_hint, worded
from passgo.words.reasons import about_as_good

_SHARE_OF_TIME_FOR_THE_REASON = 0.25


@dataclass(frozen=True)
class Option:
    """One choice, and how often it wins."""

    action: Action
    label: str
    chance: float


@dataclass(frozen=True)
class Hint:
    """Advice on one decision. `options` are in order of their chances, the best first.

    On a real board, `guessed` says what the advice had to guess. In any other game it is None.
    """

    options: tuple[Option, ...]
    reason: str
    guessed: str | None

    @property
    def best(self) -> Action:
        return self.options[0].action

    def to_dict(self) -> dict[str, Any]:
        """What the server's hint route gives."""
        options = [{"action": str(o.action), "label": o.label, "chance": round(o.chance, 3)} for o in self.options]
        return {"best": str(self.best), "reason": self.reason, "guessed": self.guessed, "options": options}


def hint(view: View) -> Hint:
    """Finds the best action for the actor's view, by playing each choice out. It knows only what the view shows.

    Raises `PassgoError` for any other view, and where a real board is only asked what happened.
    """
    if not isinstance(view, View):
        raise PassgoError(f"A hint needs a view, as in hint(game.view(game.actor)), not {quote(view)}.")
    return hint_within(view, None)


def hint_within(view: View, seconds: float | None) -> Hint:
    """Gives a hint. If that would take much more than `seconds`, it plays fewer games."""
    if refusal := why_no_hint(view):
        raise PassgoError(refusal)
    for_reason = seconds and seconds * _SHARE_OF_TIME_FOR_THE_REASON
    weighing = Weighing(sight_of(view), "hint", seconds=seconds and seconds * (1 - _SHARE_OF_TIME_FOR_THE_REASON))
    options = tuple(Option(c.action, worded(view, c.action), c.chance) for c in weighing.choices if c.action)
    reason = reason_for_best(weighing, for_reason)
    text, (best, *others) = reason.text, weighing.choices
    if others and reason.verdict != "close" and verdict_on(_gap(best, others[0])) == "close":
        text = f"{text} {about_as_good(view, others[0].action, best.action)}"
    return Hint(options, text, what_was_guessed(view))


def reason_for_best(weighing: Weighing, seconds: float | None = None) -> Reason:
    """Says why the best choice is the best."""
    best, *others = weighing.choices
    if not others:
        return only_choice(weighing.search, best.action)
    other = _alternative(best, others)
    return explain(weighing.search, best.candidate.plan, other.candidate.plan, _gap(best, other), seconds)


def _alternative(best: Choice, others: list[Choice]) -> Choice:
    """The choice to set the best against. It is the next, unless that would hide why the best is worth making at all.

    A bid is not explained by another bid that does as well, nor a deal by a house that could be built too.
    """
    runner_up = others[0]
    if _kind(runner_up) == _kind(best):
        if verdict_on(_gap(best, runner_up)) != "close":
            return runner_up
    elif _kind(best) < verbs.FIRST_ASIDE:
        return runner_up
    answers = (other for other in others if _kind(best) != _kind(other) < verbs.FIRST_ASIDE)
    beaten = (other for other in others if verdict_on(_gap(best, other)) == "clear")
    return next(answers, None) or next(beaten, runner_up)


def _kind(choice: Choice) -> int:
    verb = verbs.PASS if choice.action is None else choice.action.code
    return verbs.RIDE if verb == verbs.FREE_RIDE else verb


def _gap(best: Choice, other: Choice) -> Gap:
    """It is as large as the options show it."""
    return Gap(best.chance - other.chance, other.behind.error)
