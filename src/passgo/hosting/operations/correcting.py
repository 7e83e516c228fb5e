"""Putting right a game on a real board, and keeping what it taught in a box. Each change is all played, or none is."""

import itertools
from collections.abc import Callable, Collection
from functools import partial

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.editions.library import carried_edition, is_built_in
from passgo.editions.schema import MAX_NAME
from passgo.hosting import acting, boxes
from passgo.hosting.caller import Caller
from passgo.hosting.correcting import bodies
from passgo.hosting.correcting.cards import plan_card
from passgo.hosting.correcting.chips import plan_count
from passgo.hosting.correcting.facts import Entered, Payment, plan_corrections
from passgo.hosting.correcting.figures import plan_figures
from passgo.hosting.correcting.form import correction_form
from passgo.hosting.correcting.plans import Plan, Refused, cause_of, finding
from passgo.hosting.match import Match, set_history
from passgo.hosting.refusals import Conflict
from passgo.hosting.showing.edition import describe
from passgo.hosting.showing.shapes.correcting import CorrectionForm, KeptBox, Outcome
from passgo.records.record import Record
from passgo.words.keeping import title_for_own

# Against the rate limit, where an action costs 1.
_COST_OF_A_FORM = 2


async def get_correction_form(caller: Caller, game: str) -> CorrectionForm:
    """All that can be corrected now. A real board holds no secret, so anyone who may watch may read it."""
    match = await caller.read(game)
    caller.spend(game, _COST_OF_A_FORM)
    return await caller.host.thinker.briefly(partial(correction_form, _on_real_board(match).clone()))


async def correct_position(caller: Caller, game: str, body: bodies.Corrections) -> Outcome:
    """Corrects any number of facts together, and makes a payment. With `check_only` it changes nothing."""
    entered = [Entered(each.what, each.about, each.value) for each in body.facts]
    payment = Payment(body.payment.payer, body.payment.payee, body.payment.amount) if body.payment else None
    plan = partial(plan_corrections, seat=body.seat, entered=entered, payment=payment)
    return await _carry_out(caller, game, body, plan, check_only=body.check_only)


async def correct_figures(caller: Caller, game: str, body: bodies.PrintedFigures) -> Outcome:
    """Plays on with the figures that are printed in the players' box, and puts right what was just charged."""
    boxes.encoded(body.figures)
    plan = partial(plan_figures, seat=body.seat, entered=body.figures, put_right=body.put_right)
    return await _carry_out(caller, game, body, plan, whole_history=True)


async def tell_card(caller: Caller, game: str, body: bodies.UnknownCard) -> Outcome:
    """Plays a card that the deck lacks, from what it does."""
    boxes.encoded(body.card)
    return await _carry_out(caller, game, body, partial(plan_card, seat=body.seat, entered=body.card))


async def count_chips(caller: Caller, game: str, body: bodies.CountedChips) -> Outcome:
    """Counts everyone's chips, which ends the game."""
    return await _carry_out(caller, game, body, partial(plan_count, seat=body.seat, hands=body.hands))


async def keep_in_box(caller: Caller, body: bodies.Keeping) -> KeptBox:
    """Gives the box with the game's changes in it. The game is not changed, and the box is not kept here."""
    edition = _on_real_board(await caller.read(body.game)).table.edition
    boxes.spend_on_box(caller, len(edition.source) if body.box is None else len(boxes.encoded(body.box)))
    return await caller.host.thinker.briefly(partial(_kept, edition, body))


def _kept(edition: Edition, body: bodies.Keeping) -> KeptBox:
    from passgo.hosting.correcting import keeping  # noqa: PLC0415 - the site starts sooner without it

    box = keeping.new_box(edition, _free_title(edition.unamended(), body.titles)) if body.box is None else body.box
    kept = keeping.kept_in(box, edition, body.kept)
    boxes.encoded(kept.box)
    shown = describe(boxes.require_playable(carried_edition(kept.box)))
    return {"content": kept.box, "edition": shown, "kept": kept.marks, "left_out": kept.left_out}


def _free_title(edition: Edition, taken: Collection[str]) -> str:
    title = title_for_own(edition) if is_built_in(edition) else edition.title
    endings = (f" ({number})" if number > 1 else "" for number in itertools.count(1))
    titles = (title[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in titles if each not in taken)


def _on_real_board(match: Match) -> Record:
    if not match.played.table.real_board:
        raise PassgoError("Only a game on a real board can be corrected.")
    return match.played


async def _carry_out(
    caller: Caller,
    game: str,
    body: bodies.Putting,
    make_plan: Callable[[Record], Plan],
    *,
    whole_history: bool = False,
    check_only: bool = False,
) -> Outcome:
    """Makes the plan without holding up other games, and plays it if the game is still where it was."""
    seen = await caller.read(game)
    _require_current(caller, seen, body)
    caller.spend(game, _COST_OF_A_FORM)
    record = _on_real_board(seen).clone()
    if whole_history:
        caller.spend_on_moves(seen, 0)
        set_history(record, await caller.host.matches.moves(seen, 0))
    try:
        plan = await caller.host.thinker.briefly(partial(make_plan, record))
    except Refused as refusal:
        return {"findings": refusal.findings, "note": ""}
    except PassgoError as refusal:
        return {"findings": [finding([], cause_of(refusal))], "note": ""}

    def edit(match: Match) -> None:
        _require_current(caller, match, body)
        edition = match.edition_in_play
        for seat, action in plan.steps:
            if seat == body.seat:
                acting.act(match, caller.visitor, seat, action, match.version, caller.now(), caller.host.limits)
            else:  # one device tells what another player, or a bot, drew or holds
                acting.play(match, seat, parse(action), caller.now(), caller.host.limits)
        boxes.admit_amendments(caller, edition, match.edition_in_play)

    if plan.steps and not check_only:
        await caller.change(game, edit, whole_history=whole_history)
    return {"findings": [], "note": plan.note}


def _require_current(caller: Caller, match: Match, body: bodies.Putting) -> None:
    match.room.require_seat(caller.visitor, body.seat)
    if body.version != match.version:
        raise Conflict("The game has moved on, so nothing was changed. Have another look.")
