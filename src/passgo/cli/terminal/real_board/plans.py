"""Playing the several actions that one entry comes to."""

from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.core import actions
from passgo.core.actions import Action
from passgo.hosting.correcting.plans import Plan

# The events that may be different when a move is played again with another figure.
_NEW = ("amended", "paid", "excused")


def carry_out(session: Session, plan: Plan) -> None:
    """Plays a plan, so that one take-back undoes it all. One that plays earlier moves again leaves them their own."""
    steps = [(seat, Action.parse(action)) for seat, action in plan.steps]
    replays = any(action == actions.TAKE_BACK for _, action in steps)
    told = len(session.news)
    for place, (seat, action) in enumerate(steps):
        (session.apply_automatically if place and not replays else session.apply)(seat, action)
    if replays:  # the cardboard is already where it belongs
        session.news[told:] = [item for item in session.news[told:] if isinstance(item, str) or item["kind"] in _NEW]
    if plan.note:
        session.news.append(plan.note)
    if not steps:
        raise Cancelled
