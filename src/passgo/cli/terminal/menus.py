"""The numbered choices for a seat. The first always moves the game on.

Scripts answer by number, so a new kind of choice goes at the end: see `later_options`.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.text import Text

from passgo.api.view import View
from passgo.cli.terminal import auctions, deals
from passgo.cli.terminal.picks import pick_and_play, pick_for
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.take_back import possible_take_back, take_back, take_back_label
from passgo.cli.terminal.typed import wants_a_player
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.words.prompts import LEAVE_AUCTION, choice

_FIRST = (verbs.ROLL, verbs.BANKRUPT, verbs.BUY, verbs.VETO, verbs.PASS)


class Option(NamedTuple):
    """One numbered choice. An empty line takes it if it is `on_enter`."""

    label: str
    take: Callable[[], None]
    note: str = ""
    on_enter: bool = False

    def text(self) -> Text:
        note = "Enter" if self.on_enter else self.note
        return Text.assemble(self.label, (f" ({note})" if note else "", "dim"))


def options_for(session: Session, seat: int, *, answering: bool, dealing: bool = True) -> list[Option]:
    """What the rules let the seat do now. It is offered the waiting decision's answers only if it is `answering`."""
    view = session.game.view(seat)
    decision = view.decision
    assert decision is not None
    options: list[Option] = []
    for code, group in _by_verb(view).items():
        if code < verbs.FIRST_ASIDE and not answering:
            continue
        if code == verbs.BID:
            options += _bidding(session, view, seat, group[0])
        elif len(group) == 1 or wants_a_player(view):
            options += [_direct(session, view, seat, action) for action in group]
        else:
            if answering and not options:  # so that 1 moves the game on
                options.append(_direct(session, view, seat, group[0]))
            options.append(Option(f"{pick_for(view, group[0]).label}...", partial(pick_and_play, session, seat, group)))
    if dealing and session.may_offer(seat):
        options.append(Option("Deal...", partial(deals.guide_deal, session, seat)))
    proposer = decision.other if decision.kind == "deal" else None
    if proposer is not None and proposer != seat and proposer in session.people:
        withdraw = partial(session.apply, proposer, actions.WITHDRAW)
        options.append(Option(f"{session.names[proposer]} withdraws it", withdraw))
    return options


def later_options(session: Session, seat: int, *, answering: bool) -> list[Option]:
    """The choices that end the menu: a counter-offer, and ways to change one's mind."""
    options = bargaining_options(session, seat, answering=answering)
    if offer := possible_take_back(session):
        options.append(Option(take_back_label(session, offer, seat), partial(take_back, session, offer.seat)))
    return options


def bargaining_options(session: Session, seat: int, *, answering: bool) -> list[Option]:
    """A counter-offer, and leaving or rejoining an auction."""
    view, options = session.game.view(seat), []
    if answering and session.may_counter(seat):
        options.append(Option("Counter...", partial(deals.counter, session, seat)))
    if answering and auctions.in_auction(view) and verbs.BID not in _by_verb(view):
        options.append(_leaving(session, seat))
    for other in auctions.answered_for(session):
        options.append(Option(auctions.rejoin_label(session, other), partial(auctions.rejoin, session, other)))
    return options


def go_bankrupt(session: Session, seat: int) -> None:
    """Declares the seat bankrupt, after a yes."""
    session.check(seat, actions.BANKRUPT)
    if not session.screen.confirm(f"Go bankrupt? {session.names[seat]} leaves the game for good."):
        raise Cancelled
    session.apply(seat, actions.BANKRUPT)


def _by_verb(view: View) -> dict[int, list[Action]]:
    """The legal actions in groups, those that move the game on first. What a real board is told is not among them."""
    groups: dict[int, list[Action]] = {}
    for action in sorted(view.legal_actions(), key=lambda action: action.code not in _FIRST):
        if action.code not in verbs.ONLY_ON_A_REAL_BOARD and (action.code != verbs.ROLL or action == actions.ROLL):
            groups.setdefault(action.code, []).append(action)
    return groups


def _direct(session: Session, view: View, seat: int, action: Action) -> Option:
    """The choice that plays this one action."""
    label, consequence, _ = choice(view, action)
    if action.code == verbs.BANKRUPT:
        return Option(label, partial(go_bankrupt, session, seat), consequence)
    return Option(label, partial(session.apply, seat, action), consequence, on_enter=action.code == verbs.ROLL)


def _bidding(session: Session, view: View, seat: int, lowest: Action) -> list[Option]:
    bids = [_direct(session, view, seat, bid)._replace(note="") for bid in auctions.ready_bids(view, lowest)]
    return [*bids, Option("Bid up to...", partial(auctions.bid_up_to, session, seat)), _leaving(session, seat)]


def _leaving(session: Session, seat: int) -> Option:
    return Option(LEAVE_AUCTION.label, partial(auctions.leave, session, seat), LEAVE_AUCTION.consequence)
