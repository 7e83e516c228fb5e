"""Answers that are given for a person: the only one there is, or a bid within the limit that they have set."""

from passgo.core import actions, play, verbs
from passgo.core.actions import Action
from passgo.core.deals import Deal
from passgo.core.debts import Debt
from passgo.core.purchase import Buy, on_sale
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict
from passgo.records.record import Move
from passgo.records.take_back import is_take_back
from passgo.rules.millionaire.auction import Auction

# Of the list price. Where people watch each bid go by, the least raise would take too long.
_BRISK_RAISE = 0.04


def forced_answer(match: Match, seat: int, *, at_once: bool = False) -> Action | None:
    """C13: the seat's one action, where there is no real choice.

    An answer that is given `at_once` leaves no moment in which to offer a deal, so fewer of those are forced.
    """
    table = match.played.table
    if table.real_board:  # the players may know better, and correct the figure that forces it
        return None
    # A roll is the player's own moment, and a debtor may prefer a deal to their one way out.
    if seat != table.actor or match.before_roll or isinstance(table.decision, Debt):
        return None
    if match.last_move and is_take_back(match.last_move):  # they may want to take back more
        return None
    if at_once and isinstance(table.decision, Buy) and table.players[seat].owns and play.may_offer(table, seat):
        return None
    legal = play.legal_actions(table, seat)
    return legal[0] if len(legal) == 1 else None


def waiting_for(match: Match) -> tuple[int, ...]:
    """The people who have something to decide. Over days an auction asks every bidder for a limit at once."""
    room, actor = match.room, match.actor
    if actor is None:
        return ()
    table = match.played.table
    asked = {actor}
    if isinstance(auction := table.decision, Auction):
        if room.over_days:
            able = [player.seat for player in table.players if player.cash >= auction.lowest_bid(table)]
            asked |= {seat for seat in able if seat != auction.bidder and not table.players[seat].out}
        asked -= set(room.bid_limits)
    if room.over_days and forced_answer(match, actor):
        asked.discard(actor)
    return tuple(seat for seat in sorted(asked) if room.seats[seat].bot is None)


def in_auction(match: Match) -> bool:
    return not match.over and isinstance(match.played.table.decision, Auction)


def set_bid_limit(match: Match, seat: int, limit: int | None) -> None:
    """Has the seat's bids made for it, up to `limit`. 0 leaves the auction, and None has the player asked again."""
    others = {other: most for other, most in match.room.bid_limits.items() if other != seat}
    if limit is None:
        match.room.bid_limits = others
    elif in_auction(match):
        match.room.bid_limits = others | {seat: limit}
        match.room.unanswered = 0
    else:
        raise Conflict("There is no auction now.")


def has_bid_limit(match: Match) -> bool:
    """Whether an auction is waiting for someone who has set a limit."""
    return match.actor in match.room.bid_limits and in_auction(match)


def bid_within_limit(match: Match, *, brisk: bool = True) -> Action:
    """The actor's next bid, or a pass once the bidding is past their limit or their cash."""
    table = match.played.table
    auction = table.decision
    assert isinstance(auction, Auction)
    lowest = auction.lowest_bid(table)
    step = lowest - auction.bid
    most = min(match.room.bid_limits[table.actor], table.players[table.actor].cash)
    if lowest > most:
        return actions.PASS
    steps = max(1, round(_BRISK_RAISE * int(on_sale(table).price) / int(step))) if brisk else 1
    return Action(verbs.BID, min(auction.bid + steps * step, most - most % step))


def end_bid_limits(match: Match, move: Move) -> None:
    """After a move: a limit lasts through a deal, and never carries over to the next auction."""
    if not match.room.bid_limits or isinstance(match.played.table.decision, Deal):
        return
    if not in_auction(match) or opens_auction(move):
        match.room.bid_limits = {}


def require_same_auction(match: Match, version: int) -> None:
    """Refuses a limit that was chosen at `version`, if another auction may have opened since."""
    since = match.played.moves(version)
    if len(since) != match.version - version or any(map(opens_auction, since)):
        raise Conflict("That auction is over.")


def opens_auction(move: Move) -> bool:
    return any(event["kind"] == "auction" for event in move.events)
