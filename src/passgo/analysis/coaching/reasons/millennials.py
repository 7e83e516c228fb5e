"""Reasons in Millennials, where all is weighed in Experience."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from passgo.analysis.coaching.reasons.base import CERTAINTY, GameReasons, decided_colours, fate_of
from passgo.analysis.coaching.reasons.contrast import Contrast, Finding, Side, Trial
from passgo.analysis.coaching.reasons.estimates import Estimate
from passgo.bots.search import lead_of
from passgo.core import verbs
from passgo.core.debts import Debt
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millennials.table import millennials
from passgo.words import claims

# Cash scores nothing, so it counts for this part of the Experience that it could buy at list prices.
_USE_OF_CASH = 0.25
# A longer game gives everyone more. So a gain is a reason only if this much of it shows in the lead.
_NOT_JUST_LONGER = 0.5
# The least that is told as "about 1".
_NEARLY_ONE = 0.6


class MillennialsReasons(GameReasons):
    def findings(self, contrast: Contrast) -> Iterator[Finding]:
        yield from _ending(contrast)
        yield from _destinations(contrast)
        yield from _chips(contrast)
        yield from _cash(contrast)
        yield from _later(contrast)
        yield from _colours(contrast)

    def shows_result(self, contrast: Contrast, side: Side) -> bool:
        sight = cast(MillennialsSight, contrast.sight)
        seen = all(sight.chips(seat) is not None or not sight.chip_count(seat) for seat in range(sight.count))
        return seen and not side.outcome.chips


def _figures(contrast: Contrast) -> MillennialsEdition:
    return cast(MillennialsEdition, contrast.edition)


def _experience(contrast: Contrast, owns: int) -> int:
    return _figures(contrast).experience_of(owns)


def _worth_of_chip(contrast: Contrast) -> float:
    chips = _figures(contrast).chips
    return sum(chips) / len(chips)


def _weight(contrast: Contrast, seat: int) -> float:
    """What a point for this seat does to the player's lead over the average rival."""
    return 1 if seat == contrast.seat else -1 / len(contrast.rivals)


def _colours(contrast: Contrast) -> Iterator[Finding]:
    """Finds colours that are decided later. One that is made or broken at once is told by its Experience."""
    for claim, first, share in decided_colours(contrast):
        owns = contrast.sight.owns(claim.seat)
        points = _experience(contrast, owns | first.colour_spaces) - _experience(contrast, owns)
        worth = share * points * abs(_weight(contrast, claim.seat))
        if isinstance(claim, claims.LaterColour):
            yield Finding(claim, worth)
        elif claim.fate == "blocks":
            yield Finding(replace(claim, points=points), CERTAINTY * worth)


def _ending(contrast: Contrast) -> Iterator[Finding]:
    """Finds that one choice ends the game and the other does not, with the margin that makes that good or bad."""
    if contrast.better.outcome.ends == contrast.worse.outcome.ends:
        return

    def lead(trial: Trial) -> int:
        return lead_of(trial.table, contrast.seat)

    def usually_wins(side: Side) -> bool:
        return side.mean(lambda trial: contrast.seat in trial.table.winners).mean > 0.5

    better, worse = (side.mean(lead) for side in contrast.sides)
    if contrast.worse.outcome.ends:
        if worse.is_below() and worse.rough() and not usually_wins(contrast.worse):
            yield Finding(claims.PlaysOn(claims.Rough(-worse.rough())), math.inf)
    elif better.is_above() and better.rough() and usually_wins(contrast.better):
        yield Finding(claims.Ends(better.rough(), None), math.inf)
    elif worse.rough() < better.rough() < 0 and not usually_wins(contrast.better):
        is_clear = better.is_below() and contrast.gain(lead).is_above() and contrast.games_end()
        yield from [Finding(claims.Ends(better.rough(), worse.rough()), math.inf)] if is_clear else []


def _destinations(contrast: Contrast) -> Iterator[Finding]:
    """Finds Experience that changes hands at once, unless the playouts show that it does not stay there."""
    figures = _figures(contrast)

    def change(side: Side, seat: int) -> int:
        return figures.experience_of(side.outcome.owns[seat]) - figures.experience_of(contrast.sight.owns(seat))

    def at_the_end(seat: int) -> Estimate:
        return contrast.gain(lambda t: _weight(contrast, seat) * _experience(contrast, t.table.players[seat].owns))

    changes = {seat: [change(side, seat) for side in contrast.sides] for seat in (contrast.seat, *contrast.rivals)}
    trade = _trade(contrast, changes)
    for seat, (better, worse) in changes.items():
        lasting = at_the_end(seat)
        worth = min(_weight(contrast, seat) * (better - worse), lasting.mean + lasting.noise)
        whole = (c.colour for c in figures.colours if len(c.group) > 1 and fate_of(contrast, seat, c) == "completes")
        completes = next(whole, None) if better > 0 else None
        yield Finding(trade or claims.Change("experience", seat, better, worse, completes), CERTAINTY * worth)


def _trade(contrast: Contrast, changes: dict[int, list[int]]) -> claims.Trade | None:
    """Tells both sides of a deal between two, if each side's Experience changes and the balance favours the advice."""
    deals = [index for index, side in enumerate(contrast.sides) if side.verb in (verbs.OFFER, verbs.ACCEPT)]
    parties = [seat for seat in contrast.rivals if any(changes[seat])]
    if len(deals) != 1 or len(parties) != 1 or any(change[1 - deals[0]] for change in changes.values()):
        return None
    mine, theirs, is_better = changes[contrast.seat][deals[0]], changes[parties[0]][deals[0]], deals == [0]
    favours = mine > theirs if is_better else mine < theirs
    return claims.Trade(is_better, mine, parties[0], theirs) if mine and favours else None


def _chips(contrast: Contrast) -> Iterator[Finding]:
    """Finds chips that are taken at once. The one for leaving Jail comes sooner or later, and so is no reason."""
    if any(side.outcome.of_kind("freed") or side.outcome.ends for side in contrast.sides):
        return
    better, worse = (side.outcome.chips for side in contrast.sides)
    net = contrast.lead(lambda seat: better[seat] - worse[seat])
    for seat in (contrast.seat, *contrast.rivals):
        chips = min(net, _weight(contrast, seat) * (better[seat] - worse[seat]))
        if chips > 0:
            claim = claims.Change("chips", seat, better[seat], worse[seat])
            yield Finding(claim, CERTAINTY * chips * _worth_of_chip(contrast))


def _cash_saved(contrast: Contrast) -> int:
    """How much more cash the better choice leaves. What is raised for a debt counts only once that is paid."""
    if isinstance(contrast.sight.decision(), Debt) and not all(side.outcome.settles for side in contrast.sides):
        return 0
    return contrast.better.outcome.cash() - contrast.worse.outcome.cash()


def _cash(contrast: Contrast) -> Iterator[Finding]:
    figures, everything = _figures(contrast), contrast.edition.all_properties
    if not any(side.outcome.ends for side in contrast.sides):
        rate = _USE_OF_CASH * _experience(contrast, everything) / max(1, int(figures.price_of(everything)))
        better, worse = (side.outcome.cash() for side in contrast.sides)
        claim: claims.Claim = claims.Change("cash", contrast.seat, better, worse)
        if isinstance(contrast.sight.decision(), Debt):
            short = contrast.sight.need() - contrast.sight.my_cash()
            claim = claims.CashLeft(better - short, worse - short)
        yield Finding(claim, rate * _cash_saved(contrast))


def _later(contrast: Contrast) -> Iterator[Finding]:
    """Finds what the player or a rival has more or less of when the game ends."""
    if not contrast.games_end():
        return
    seat, saved = contrast.seat, max(0, _cash_saved(contrast))

    def score_gain(whose: int) -> Estimate:
        return contrast.gain(lambda trial: trial.table.scores()[whose])

    gains = {each: score_gain(each) for each in (seat, *contrast.rivals)}
    net = contrast.lead(lambda each: gains[each].mean)
    chips = contrast.gain(lambda trial: len(millennials(trial.table).hands[seat]))
    from_chips = chips.mean * _worth_of_chip(contrast)
    # Where cash is saved, what it goes on to earn is the fuller reason.
    worth = min(net, gains[seat].mean) * (CERTAINTY if saved else 1)
    if net < _NOT_JUST_LONGER * gains[seat].mean:
        worth = 0
    if chips.is_above() and chips.mean >= _NEARLY_ONE and from_chips >= _NEARLY_ONE * gains[seat].mean > 0:
        yield Finding(claims.Earns("chips", chips.rough(), saved), worth)
    elif gains[seat].is_above() and gains[seat].mean >= _NEARLY_ONE:
        yield Finding(claims.Earns("experience", gains[seat].rough(), saved), worth)
    for rival in contrast.rivals:
        loss = -gains[rival]
        if loss.is_above() and loss.mean >= _NEARLY_ONE and net >= _NOT_JUST_LONGER * loss.mean / len(contrast.rivals):
            yield Finding(claims.SetsBack(rival, loss.rough()), min(net, loss.mean / len(contrast.rivals)))
