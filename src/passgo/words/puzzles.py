"""A position as a question, its answers, and how good one was."""

from passgo.api.view import View
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.text import counted
from passgo.words.advice import worded
from passgo.words.prompts import choice, question
from passgo.words.shapes import Choice


def puzzle_question(view: View) -> str:
    """Asks the seat whose view it is, in turn or out of it."""
    decision = view.decision
    assert decision is not None
    player = view.players[decision.seat]
    if decision.seat != view.seat:
        return f"{player.name} is about to roll. Do you do anything first?"
    if decision.kind == "roll" and player.jail is None:
        return "You are about to roll. Do you do anything first?"
    return question(view)


def answer_in_words(view: View, action: Action | None, *, leaves_auction: bool) -> Choice:
    if action is None:
        return Choice("Do nothing")
    if leaves_auction:
        return Choice("Pass", "and leave the auction")
    if action.code == verbs.OFFER:
        return Choice(worded(view, action))
    return choice(view, action)._replace(label=worded(view, action))


def verdict(grade: str, behind: float, *, is_close: bool) -> str:
    """`behind` is in win chance. Unless it `is_close`, an answer that is not worse only could not be shown to be."""
    if grade == "best":
        return "Right: that is the best choice."
    if grade == "worse":
        return f"There is a better choice. Yours gives up {counted(round(100 * behind), 'point')} of win chance."
    return "Right: that is as good as the best." if is_close else "Good enough: no choice is clearly better."
