"""Reasons in Millionaire, where all is weighed in money."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from passgo.analysis.coaching.reasons.base import CERTAINTY, GameReasons, decided_colours
from passgo.analysis.coaching.reasons.contrast import Contrast, Finding, Side
from passgo.analysis.coaching.reasons.millionaire_sales import is_a_sale, sales
from passgo.core import verbs
from passgo.core.board import spaces_in
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words import claims

_RAISING = (verbs.MORTGAGE, verbs.SELL)
_IMPROVING = (verbs.BUILD, verbs.FREE_HOUSE, verbs.REDEEM, verbs.TAKE)
# What is saved on these may only be put off.
_DEFERRED = ("bail", "build", "redeem")
# Under the rule of net worth, what these cost still counts for the player.
_INVESTMENTS = ("buy", "auction", "build", "redeem")
# The choices that bear on the salary. After any other it differs only by way of some larger cause.
_MOVING = (verbs.UPGRADE, verbs.BAIL, verbs.JAIL_FREE, verbs.CHOOSE)
# The least part of a gain in rent that is put down to a colour, where the choice decides one at once.
_CREDIT_FOR_A_COLOUR = 0.6
_LANDINGS_A_TURN = 7 / 6  # with doubles
_ALL_INCOME = ("rent", "salary", "bonus", "card", "pot")
_INCOMES: dict[claims.Income, tuple[str, ...]] = {
    "rent": ("rent",),
    "salary": ("salary", "bonus"),
    "salary-and-cards": ("salary", "bonus", "card"),
}


class MillionaireReasons(GameReasons):
    def findings(self, contrast: Contrast) -> Iterator[Finding]:
        yield from _colours(contrast)
        yield from _ruin(contrast)
        yield from _rents(contrast)
        if is_a_sale(contrast):
            yield from sales(contrast)
        else:
            yield from _cash(contrast)
            yield from _income(contrast)


def _sight(contrast: Contrast) -> MillionaireSight:
    return cast(MillionaireSight, contrast.sight)


def _landings(contrast: Contrast) -> float:
    """How often one player can be expected to land on one space before the end."""
    now = contrast.search.sampled(0).turns
    rounds = contrast.better.mean(lambda trial: int(trial.table.turns - now)).mean / (1 + len(contrast.rivals))
    return rounds * _LANDINGS_A_TURN / len(contrast.edition.spaces)


def _rent_lead(contrast: Contrast) -> float:
    """What the better choice's rent does to the lead. What the player collects, the rivals pay."""
    return contrast.flow_gain(contrast.seat, "rent").mean * (1 + 1 / len(contrast.rivals))


def _colours(contrast: Contrast) -> Iterator[Finding]:
    rent, lead = contrast.flow_gain(contrast.seat, "rent"), _rent_lead(contrast)
    cost = max(0, -_cash_saved(contrast))
    figure = rent.rough() if rent.is_above() and rent.rough() > cost else None
    for claim, _, share in decided_colours(contrast):
        if isinstance(claim, claims.Colour):
            yield Finding(replace(claim, rent=figure), CERTAINTY * max(share, _CREDIT_FOR_A_COLOUR) * lead)
        else:
            yield Finding(claim, share * lead)


def _ruin(contrast: Contrast) -> Iterator[Finding]:
    better, worse = (side.mean(lambda trial: trial.table.players[contrast.seat].out) for side in contrast.sides)
    safer = -contrast.gain(lambda trial: trial.table.players[contrast.seat].out)
    if safer.is_above() and better.in_ten() < worse.in_ten():
        worth = safer.mean * contrast.clear_lead
        yield Finding(claims.Ruin(better.in_ten(), worse.in_ten()), worth)


def _rents_after(contrast: Contrast, side: Side | None) -> dict[int, int]:
    """What the player charges on each property once a choice is made, or else now."""
    sight = _sight(contrast)
    owns, mortgaged, levels = sight.mine(), sight.mortgaged(), {}
    if side is not None:
        owns = side.outcome.owns[contrast.seat]
        levels = {event["space"]: event["level"] for event in side.outcome.of_kind("buildings")}
        for event in side.outcome.of_kind("paid"):
            if event["reason"] in ("mortgage", "redeem"):
                mortgaged ^= 1 << event["space"]
    streets = map(sight.figures.street, spaces_in(owns & ~mortgaged))
    return {s.number: s.rent(levels.get(s.number, sight.level(s)), s.colour_is_within(owns)) for s in streets}


def _rents(contrast: Contrast) -> Iterator[Finding]:
    """Finds rents that change at once, as far as the playouts bear that out."""
    sight, action = contrast.sight, contrast.better.action
    if any(side.verb in (verbs.BUY, verbs.BID) or side.outcome.buys for side in contrast.sides):
        return
    if is_a_sale(contrast) and not any(side.verb in _RAISING for side in contrast.sides):
        return
    now, after, otherwise = (_rents_after(contrast, side) for side in (None, *contrast.sides))
    better, worse = (sum(rents.values()) - sum(now.values()) for rents in (after, otherwise))
    played_out = contrast.flow_gain(contrast.seat, "rent")
    rent = min((better - worse) * _landings(contrast) * len(contrast.rivals), played_out.mean + played_out.noise)
    worth = CERTAINTY * rent
    if action is not None and action.code in _IMPROVING and not worse:
        space = action.number
        if after.get(space, 0) > now.get(space, 0):
            near = (seat for seat in _in_turn_order(contrast) if sight.edition.in_range(sight.at(seat)) >> space & 1)
            yield Finding(claims.HigherRent(space, now.get(space, 0), after[space], next(near, None)), worth)
    else:
        yield Finding(claims.Change("rent", contrast.seat, better, worse), worth)


def _in_turn_order(contrast: Contrast) -> list[int]:
    """The rivals who are free to move, the next to do so first."""
    sight = contrast.sight
    free = [seat for seat in contrast.rivals if not sight.in_jail(seat)]
    return sorted(free, key=lambda seat: (seat - sight.turn()) % sight.count)


def _cash_saved(contrast: Contrast) -> int:
    """How much more cash the better choice leaves. What is raised by a mortgage or a sale is no gain."""
    if any(side.verb in _RAISING for side in contrast.sides):
        return 0
    return contrast.better.outcome.cash() - contrast.worse.outcome.cash()


def _is_really_saved(contrast: Contrast, saved: int) -> bool:
    """Whether the cash counts towards the goal, and is not spent on the same thing a moment later."""
    better, worse = (side.outcome for side in contrast.sides)

    def on(reasons: tuple[str, ...]) -> int:
        return better.tally.flow(contrast.seat, reasons) - worse.tally.flow(contrast.seat, reasons)

    if contrast.edition.house_rules.net_worth and (on(_INVESTMENTS) or better.owns != worse.owns):
        return False
    return on(_DEFERRED) <= 0 or contrast.flow_gain(contrast.seat, *_DEFERRED).mean >= saved / 2


def _cash(contrast: Contrast) -> Iterator[Finding]:
    """Finds cash that the better choice has now, and that the worse does not make up for."""
    saved, better, worse = _cash_saved(contrast), contrast.better, contrast.worse
    if saved <= 0:
        return
    if not _is_really_saved(contrast, saved):
        works = worse.action if worse.verb in _IMPROVING and not better.outcome.events else None
        if works is not None and not contrast.sight.rivals_reach() >> works.number & 1:
            yield Finding(claims.CanWait(works.number, saved), saved)
        return
    back = -contrast.later_gain(*_ALL_INCOME)
    trades = worse.verb in (verbs.UPGRADE, verbs.BUILD, verbs.REDEEM) or better.outcome.owns != worse.outcome.owns
    worth = saved - max(0, back.mean)
    if trades and back.is_below(saved) and contrast.games_end():
        figure = back.rough() if back.is_above() and back.rough() < saved else None
        turns = contrast.turns_left(worse).rough()
        yield Finding(claims.PoorReturn(saved, figure, turns, not better.outcome.cash()), CERTAINTY * worth)
    else:
        yield Finding(claims.Change("cash", contrast.seat, better.outcome.cash(), worse.outcome.cash()), worth)


def _income(contrast: Contrast) -> Iterator[Finding]:
    """Finds later income that is more than the better choice costs."""
    cost, best = max(0, -_cash_saved(contrast)), 0.0
    for income, reasons in _INCOMES.items():
        if income != "rent" and not any(side.verb in _MOVING for side in contrast.sides):
            continue
        gain = contrast.later_gain(*reasons)
        # Cards are named only where they add a good deal.
        if gain.is_above() and gain.rough() > cost and (income != "salary-and-cards" or gain.mean > 2 * best):
            best = max(best, gain.mean)
            yield Finding(claims.Earns(income, gain.rough(), -cost), gain.mean)
