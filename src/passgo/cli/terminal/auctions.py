"""Bidding: ready-made raises, typed amounts, and having the bids made for a person."""

from passgo.api.view import View
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import thousands_reminder
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.hosting.amounts import read_amount
from passgo.words.phrases import money

_LEFT = 0  # the bid limit of someone who has left the auction


def in_auction(view: View) -> bool:
    return view.decision is not None and view.decision.kind == "auction"


def ready_bids(view: View, lowest: Action) -> list[Action]:
    """The bids that the menu offers."""
    return [Action(verbs.BID, amount) for amount in terminal_game(view.edition).suggested_bids(view, lowest.number)]


def bid(session: Session, seat: int, typed: str) -> None:
    """Bids a typed amount."""
    amount = _read_bid(session, seat, typed)
    _confirm(session, typed, amount, "Bid")
    session.apply(seat, Action(verbs.BID, amount))


def bid_up_to(session: Session, seat: int, typed: str = "") -> None:
    """Has the lowest bid made for the seat, now and each time that it is outbid, up to a limit."""
    _check_bidding(session, seat)

    def understand(line: str) -> int:
        if not line:
            raise Cancelled
        limit = _read_bid(session, seat, line)
        _confirm(session, line, limit, "Bid up to")
        return limit

    question = "Outbid the others for you, up to how much? (Enter goes back.)"
    limit = understand(typed) if typed else session.screen.ask(question, understand)
    session.match.set_bid_limit(seat, limit)
    session.apply(seat, session.match.bid_within_limit() or actions.PASS)


def leave(session: Session, seat: int) -> None:
    """Passes for the seat until the auction ends, or the seat rejoins it."""
    _check_bidding(session, seat)
    session.match.set_bid_limit(seat, _LEFT)
    session.apply(seat, actions.PASS)


def answered_for(session: Session) -> list[int]:
    """The people who have left the auction in hand, or are having their bids made."""
    return [seat for seat in session.people if session.match.bid_limit(seat) is not None]


def rejoin_label(session: Session, seat: int) -> str:
    name = session.names[seat]
    return f"{name} rejoins" if session.match.bid_limit(seat) == _LEFT else f"Stop bidding for {name}"


def rejoin(session: Session, seat: int | None = None) -> None:
    """Calls off a Leave or a limit, so that the person is asked again. With no seat, it is the only such person's."""
    seats = [each for each in answered_for(session) if seat in (None, each)]
    if not seats:
        who = "Nobody has" if seat is None else f"{session.names[seat]} has not"
        raise PassgoError(f"{who} left an auction that is still going on.")
    if len(seats) > 1:
        raise PassgoError(f'Say who, as in "{session.names[seats[0]]}: rejoin".')
    session.match.set_bid_limit(seats[0], None)
    session.news.append(f"{session.names[seats[0]]} will be asked again in this auction.")
    raise Cancelled


def _check_bidding(session: Session, seat: int) -> None:
    if not in_auction(session.game.view(seat)):
        raise PassgoError('There is no auction now. To stop playing, type "quit".')
    session.check(seat, actions.PASS)


def _read_bid(session: Session, seat: int, typed: str) -> int:
    """Reads an amount that the seat may bid now."""
    amount = read_amount(session.edition, typed)
    if refusal := session.record.why_not(seat, Action(verbs.BID, amount)):
        reminder = thousands_reminder(session.edition, amount)
        raise PassgoError(f"{reminder} {refusal}" if reminder else refusal)
    return amount


def _confirm(session: Session, typed: str, amount: int, what: str) -> None:
    """Shows a person how their amount was read, unless they typed it just as it would be shown."""
    understood = money(session.edition, amount)
    if not session.screen.interactive or typed.casefold() == understood.casefold():
        return
    if not session.screen.confirm(f"{what} {understood}?"):
        raise Cancelled
