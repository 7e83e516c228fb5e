"""An auction that people hold aloud, and the bots' say in it.

People tell their best bid, and any bot that would go higher outbids it. So no bot's limit is ever shown.
"""

from bisect import bisect_left

from passgo.api.bots import bot, hurried, is_custom
from passgo.api.view import View
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.chance import derive_seed
from passgo.core.errors import IllegalAction
from passgo.core.player import NOBODY
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict
from passgo.rules.millionaire.auction import Auction
from passgo.words.real_board import bots_bid

# A custom bot runs in a process of its own, and cannot be asked so many times.
_FOR_A_CUSTOM_BOT = "steady"


def is_opening(match: Match) -> bool:
    """Whether an auction is waiting in which nobody has bid or passed in turn."""
    auction = match.played.table.decision
    return isinstance(auction, Auction) and not (auction.bid or auction.passes)


def result(match: Match, bidder: int | None, amount: int) -> Action:
    """The `sold` or `unsold` that the people's best bid leads to. With no `bidder`, none of them bids any more."""
    table = match.played.table
    auction = table.decision
    if table.over or not isinstance(auction, Auction):
        raise Conflict("There is no auction now.")
    if bidder is None:
        bidder, amount = auction.bidder, auction.bid
    as_told = Action(verbs.UNSOLD) if bidder == NOBODY else Action(verbs.SOLD, bidder, amount)
    if refusal := match.played.why_not(table.actor, as_told):
        raise IllegalAction(refusal)
    step, limits = auction.lowest_bid(table) - auction.bid, _limits(match, auction)
    if all(limit < amount + step for seat, limit in limits.items() if seat != bidder):
        return as_told
    keenest = max(limits, key=limits.__getitem__)
    to_beat = max([amount, *(limit for seat, limit in limits.items() if seat != keenest)])
    return Action(verbs.SOLD, keenest, min(limits[keenest], to_beat + step))


def why_not_over(match: Match, told: Action) -> str | None:
    """Refuses a result that a bot would outbid, or that has one pay more than it would bid."""
    auction, winner = match.played.table.decision, told.number if told.code == verbs.SOLD else None
    assert isinstance(auction, Auction)
    is_standing = (winner, told.other) == (auction.bidder, auction.bid)
    if not is_standing and winner is not None and told.other > _limits(match, auction).get(winner, told.other):
        return f"{match.name(winner)} does not bid that much."
    due = result(match, winner, told.other)
    if due == told:
        return None
    return f"{bots_bid(View(match.played.table, None), due.number, due.other)} The auction is not over."


def _limits(match: Match, auction: Auction) -> dict[int, int]:
    """By seat, the most that each bot would bid from the cash that it has."""
    table = match.played.table
    step = auction.lowest_bid(table) - auction.bid

    def limit(seat: int) -> int:
        bids = range(step, table.players[seat].cash + 1, step)
        return step * bisect_left(bids, True, key=lambda amount: not _would_bid(match, seat, amount, step))

    return {seat: limit(seat) for seat, each in enumerate(match.room.seats) if each.bot and not table.players[seat].out}


def _would_bid(match: Match, seat: int, amount: int, step: int) -> bool:
    """Asks the bot, on a copy of the table. It plays nothing out, as it is asked many times while people wait."""
    table, seated = match.played.table.clone(), match.room.seats[seat]
    player = table.players[seat]
    rival = table.next_after(player).seat if amount > step else NOBODY
    table.ask(Auction(seat, rival, amount - step, 0), player)
    level = seated.bot if seated.bot and not is_custom(seated.bot) else _FOR_A_CUSTOM_BOT
    thinker = bot(level, seed=derive_seed(seated.seed, f"{match.version} {amount}"))
    return hurried(thinker, 0).choose(View(table, seat)).code == verbs.BID
