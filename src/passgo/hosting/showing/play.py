"""The game itself: the board as all see it, a seat's choices, and the moves in words."""

from collections.abc import Sequence
from typing import cast

from passgo.api.decision import Decision
from passgo.api.view import PlayerView, View, sight_of
from passgo.core import play, verbs
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.deals import Deal
from passgo.core.errors import IllegalAction
from passgo.core.events import Facts, as_seen_by
from passgo.core.notation import parse
from passgo.hosting.answers import forced_answer
from passgo.hosting.holds import why_no_hold
from passgo.hosting.match import Match
from passgo.hosting.real_board import why_bots_object
from passgo.hosting.showing import shapes
from passgo.hosting.showing.banker import banker
from passgo.hosting.showing.ending import ending
from passgo.hosting.showing.games import showing_for
from passgo.records.record import Move
from passgo.words.deals import deal_terms, deal_warnings, offer_lapsed
from passgo.words.moves import move_label
from passgo.words.narrator import Narrator
from passgo.words.prompts import choice, out_of_reach, question, why_forced
from passgo.words.spaces import rent_notes
from passgo.words.story import in_context
from passgo.words.trips import is_better_than_paying, is_trip, trip

_WAITING: shapes.Play = {
    "version": 0,
    "started": False,
    "actor": None,
    "over": False,
    "winners": [],
    "question": "Waiting for everyone to sit down.",
    "rents": {},
    "rent_notes": {},
    "bank": None,
    "deal": None,
    "ending": None,
    "banker": None,
}


class _StillView(View):
    """A stored match never changes, so what many choices ask of its views is worked out once."""

    def __init__(self, match: Match, seat: int | None) -> None:
        super().__init__(match.played.table, seat)
        if "decision" not in match.shown:
            spectator = View(match.played.table, None)
            match.shown["players"], match.shown["decision"] = spectator.players, spectator.decision
        self._shown = match.shown

    @property
    def players(self) -> tuple[PlayerView, ...]:
        """As a spectator sees them, for every seat: no choice is worded from face-down chips."""
        players: tuple[PlayerView, ...] = self._shown["players"]
        return players

    @property
    def decision(self) -> Decision | None:
        decision: Decision | None = self._shown["decision"]
        return decision


def in_plain_sight(match: Match) -> shapes.Play:
    """The part of a state that is the same for everyone."""
    if match.record is None:
        return _WAITING
    game = match.game
    view = _StillView(match, None)
    return {
        "version": match.version,
        "started": True,
        "actor": game.actor,
        "over": game.over,
        "winners": game.winners,
        "question": question(view),
        "rents": rents(view),
        "rent_notes": rent_notes(view),
        "bank": showing_for(match.edition).bank(sight_of(view)),
        "deal": _deal(view),
        "ending": ending(match.record) if game.over else None,
        "banker": banker(match, view) if match.real_board else None,
    }


def rents(view: View) -> dict[str, int]:
    """What each owned space costs a visitor now."""
    sight, showing = sight_of(view), showing_for(view.edition)
    return {str(number): showing.rent(sight, number) for number in spaces_in(sight.owned())}


def _deal(view: View) -> shapes.Deal | None:
    deal = sight_of(view).decision()
    if not isinstance(deal, Deal):
        return None
    return {
        "transfers": [cast(shapes.Transfer, transfer.to_dict()) for transfer in deal.offer.transfers],
        "proposer": deal.proposer,
        "words": deal_terms(view, deal.offer.transfers),
        "warnings": deal_warnings(view, deal.offer),
    }


def options(match: Match, seat: int) -> shapes.Options:
    """What the seat can do now, in words."""
    if match.record is None:
        return {
            "choices": [],
            "may_offer": False,
            "may_counter": False,
            "may_hold": False,
            "forced": None,
            "forced_why": None,
            "hopeless": False,
            "limit": None,
            "take_back": None,
        }
    view, table = _StillView(match, seat), match.record.table
    legal = view.legal_actions()
    forced = forced_answer(match, seat) if len(legal) == 1 else None
    return {
        "choices": [_choice(view, action) for action in legal],
        "may_offer": play.may_offer(table, seat),
        "may_counter": play.may_counter(table, seat),
        "may_hold": why_no_hold(match, seat) is None,
        "forced": str(forced) if forced else None,
        "forced_why": why_forced(view, forced) if forced else None,
        "hopeless": seat == table.actor and out_of_reach(view) is not None,
        "limit": match.room.bid_limits.get(seat),
        "take_back": _take_back(match, seat),
    }


def _take_back(match: Match, seat: int) -> shapes.TakeBack | None:
    move = match.played.to_take_back(seat)
    return {"label": move_label(match.edition_in_play, _names(match), move.action, move.events)} if move else None


def _choice(view: View, action: Action) -> shapes.Choice:
    label, consequence, cost = choice(view, action)
    return {
        "action": str(action),
        "verb": action.verb,
        "number": action.number,
        "other": action.other,
        "label": label,
        "consequence": consequence,
        "cost": cost,
        "trip": _trip(view, action) if is_trip(view, action) else None,
        "better": is_better_than_paying(view, action),
    }


def _trip(view: View, action: Action) -> shapes.Trip:
    fare, _, arrival = trip(view, action)
    return {"fare": fare, "kind": arrival.kind, "price": arrival.price, "affordable": arrival.affordable}


def check(match: Match, seat: int, text: str) -> shapes.Check:
    """Whether an action is legal. It applies nothing, so it can tell nothing of the dice or the cards to come."""
    view = match.game.view(seat)
    try:
        action = parse(text)
        refusal = match.played.why_not(seat, action) or why_bots_object(match, seat, action)
    except IllegalAction as error:
        refusal = str(error)
    if refusal is not None:
        return {"legal": False, "detail": refusal, "words": None, "warnings": []}
    if action.code == verbs.TAKE_BACK and (undone := _take_back(match, seat)):
        return {"legal": True, "detail": None, "words": f"Take back {undone['label']}", "warnings": []}
    if action.code not in (verbs.OFFER, verbs.AGREE):
        return {"legal": True, "detail": None, "words": choice(view, action).label, "warnings": []}
    words = deal_terms(view, action.transfers)
    return {"legal": True, "detail": None, "words": words, "warnings": deal_warnings(view, action)}


def told(match: Match, since: int, moves: Sequence[Move]) -> list[shapes.Move]:
    """The moves in words. `moves` are those after `since`. Below zero, the set-up comes first."""
    if match.record is None:
        return []
    opening = match.record.beginning.events if since < 0 else []
    texts = iter(_texts(match, [*opening, *(event for move in moves for event in move.events)]))

    def tell(version: int, seat: int | None, action: str | None, events: list[Facts]) -> shapes.Move:
        worded = [as_seen_by(event, None) | {"text": next(texts)} for event in events]
        if excuse := match.room.excuses.get(version):
            worded[0] |= {"excuse": excuse, "text": f'{worded[0]["text"]} "{excuse}"'}
        if seat is not None and version in match.room.lapsed:
            worded[0] |= {"lapsed": True, "text": offer_lapsed(match.name(seat))}
        return {"version": version, "seat": seat, "action": action, "events": cast(list[shapes.Event], worded)}

    set_up = [tell(0, None, None, opening)] if since < 0 else []
    return set_up + [tell(version, *move) for version, move in enumerate(moves, max(since, 0) + 1)]


def _texts(match: Match, events: Sequence[Facts]) -> list[str | None]:
    """Words each of the events that led to the match's position, as a spectator knows them."""
    narrator = Narrator(match.edition_in_play, _names(match))
    news = in_context([as_seen_by(event, None) for event in events], View(match.played.table, None))
    return [item if isinstance(item, str) else narrator.tell(item) for item in news]


def _names(match: Match) -> list[str]:
    return [player.name for player in match.played.table.players]
