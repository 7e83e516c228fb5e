"""The claims that any game can make, and that need no weighing: they outweigh all others, or are all that is left."""

from passgo.analysis.coaching.odds import ROUNDS, playouts
from passgo.analysis.coaching.reasons.contrast import WHOLE_GAME, Contrast, Side
from passgo.analysis.coaching.reasons.estimates import Estimate
from passgo.analysis.coaching.reasons.games import reasons_for
from passgo.bots.learned.estimate import WIN
from passgo.core import verbs
from passgo.core.choices import ChoosePlayer
from passgo.core.deals import Deal
from passgo.core.debts import Debt
from passgo.core.events import Log
from passgo.core.jail import JAIL_ROLLS
from passgo.core.targets import ChooseOpponent
from passgo.words import claims
from passgo.words.claims import Claim, Verdict

_GAMES_FOR_A_THREAT = playouts(72)
_GAMES_FOR_A_CARD = 36
_OFTEN = 0.25


def decisive(contrast: Contrast, verdict: Verdict) -> Claim | None:
    """Finds a claim beside which no other matters."""
    return _result(contrast, verdict) or _gift(contrast) or _free_try(contrast) or _threat(contrast)


def last_resort(contrast: Contrast) -> Claim | None:
    """Finds a plain difference between the choices, for when none that can be weighed is large enough."""
    return _settles(contrast) or _leaves_jail(contrast) or _keeps_card(contrast)


def _result(contrast: Contrast, verdict: Verdict) -> Claim | None:
    game, seat = reasons_for(contrast.edition), contrast.seat
    better, worse = (side.outcome.winners if game.shows_result(contrast, side) else () for side in contrast.sides)
    if better == (seat,):
        return claims.Wins()
    if verdict == "clear" and len(worse) == 1 and seat not in worse and not contrast.better.outcome.ends:
        return claims.Loses(worse[0])
    return None


def _gift(contrast: Contrast) -> Claim | None:
    deal, seat = contrast.sight.decision(), contrast.seat
    if not isinstance(deal, Deal) or contrast.better.verb != verbs.ACCEPT:
        return None
    only_cash_to_player = all(t.taker == seat and not t.spaces and not t.jail_cards for t in deal.offer.transfers)
    cash = contrast.better.outcome.cash()
    return claims.Gift(cash) if only_cash_to_player and cash > 0 else None


def _is_last_try(contrast: Contrast) -> bool:
    return contrast.search.sampled(0).players[contrast.seat].jail + 1 == JAIL_ROLLS


def _free_try(contrast: Contrast) -> Claim | None:
    if (contrast.better.verb, contrast.worse.verb) != (verbs.ROLL, verbs.BAIL) or not _is_last_try(contrast):
        return None
    return claims.FreeTry(contrast.edition.bail) if contrast.edition.bail else None


def _leaves_jail(contrast: Contrast) -> Claim | None:
    if contrast.worse.verb != verbs.ROLL or not contrast.better.outcome.of_kind("freed"):
        return None
    last_try = _is_last_try(contrast)
    return None if last_try and contrast.better.verb == verbs.BAIL else claims.LeavesJail(last_try)


def _threat(contrast: Contrast) -> Claim | None:
    """A card that harms a rival is best aimed at the likelier winner, and one that helps at the less likely."""
    search, better, worse = contrast.search, contrast.better.action, contrast.worse.action
    harms = _harms(contrast)
    if harms is None or better is None or worse is None or not better.code == worse.code == verbs.CHOOSE:
        return None
    stops = [search.chances_at(search.play(contrast.better.plan, game, ROUNDS)) for game in range(_GAMES_FOR_A_THREAT)]
    chosen, other = (Estimate.of(stop[each.number] / WIN for stop in stops).in_ten() for each in (better, worse))
    ahead = Estimate.of(stop[better.number] - stop[worse.number] for stop in stops)
    if chosen != other and (ahead.is_above() if harms else ahead.is_below()):
        return claims.Threat(better.number, chosen, worse.number, other)
    return None


def _harms(contrast: Contrast) -> bool | None:
    """Whether the card that is waiting harms the rival who is chosen, or helps them. None if it may do either."""
    decision = contrast.sight.decision()
    if isinstance(decision, ChoosePlayer):
        return not decision.paying
    chips = contrast.better.outcome.chips[contrast.seat]
    if isinstance(decision, ChooseOpponent) and chips and decision.effect.terms.chip != "worst":
        return chips > 0
    return None


def _settles(contrast: Contrast) -> Claim | None:
    debt, worse = contrast.sight.decision(), contrast.worse.outcome
    if not isinstance(debt, Debt) or not contrast.better.outcome.settles or worse.settles:
        return None
    return claims.Settles(debt.amount, debt.amount - contrast.sight.my_cash() - worse.cash())


def _keeps_card(contrast: Contrast) -> Claim | None:
    verb, seat = contrast.worse.verb, contrast.seat
    if verb is None or not _plays_card(contrast.worse) or contrast.better.verb == verb:
        return None
    held = contrast.sight.holding(seat, verb)
    names = {card.name for card in contrast.edition.all_cards() if card.played_by == verb}

    def plays_them_all(game: int) -> bool:
        log = Log(True)
        contrast.search.play(contrast.better.plan, game, WHOLE_GAME, log)
        return sum(e["kind"] == "played" and e["seat"] == seat and e["card"] in names for e in log.events) >= held

    share = Estimate.of(map(plays_them_all, range(min(_GAMES_FOR_A_CARD, len(contrast.better.trials)))))
    return claims.KeepsCard(verb, share.in_ten()) if share.mean >= _OFTEN and share.is_above() else None


def _plays_card(side: Side) -> bool:
    return bool(side.outcome.of_kind("played"))
