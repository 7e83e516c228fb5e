"""Editing a box: what it may hold, and what is wrong with a draft. The draft itself stays in the browser."""

from functools import partial

from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.editions.boxes import review_box
from passgo.editions.ids import make_id
from passgo.editions.library import BUILT_IN, carried_edition
from passgo.editions.problems import Problem
from passgo.hosting import bodies, boxes
from passgo.hosting.caller import Caller
from passgo.hosting.showing.edition import describe
from passgo.hosting.showing.form import form_for
from passgo.hosting.showing.shapes.editing import BoxForm, CheckedBox, Finding


async def get_form(game: str) -> BoxForm:
    """The fields, kinds of space and card effects that a box of this game may have."""
    if game not in BUILT_IN:
        raise PassgoError(f"There is no game {quote(game)}. Choose {listed(BUILT_IN, 'or')}.")
    return form_for(game)


async def check_draft(caller: Caller, body: bodies.WithBox) -> CheckedBox:
    """Finds all that is wrong with a box, however half made it is. A sound one is named after its title."""
    boxes.admit(caller, body.box)
    return await caller.host.thinker.briefly(partial(_checked, body.box))


def _checked(draft: boxes.Content) -> CheckedBox:
    review = review_box(draft | {"name": make_id(str(draft.get("title", "")), taken=BUILT_IN)})
    findings = [_finding(problem, warning=False) for problem in review.problems]
    findings += [_finding(slip, warning=True) for slip in review.warnings]
    if review.box is None:
        return {"findings": findings, "box": None, "edition": None}
    try:
        edition = boxes.require_playable(carried_edition(review.box))
    except PassgoError as refusal:
        whole_box: Finding = {"path": [], "message": str(refusal), "warning": False}
        return {"findings": [whole_box, *findings], "box": None, "edition": None}
    return {"findings": findings, "box": review.box, "edition": describe(edition)}


def _finding(problem: Problem, *, warning: bool) -> Finding:
    return {"path": list(problem.path), "message": problem.message, "warning": warning}
