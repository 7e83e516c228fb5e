"""The numbered choices for a seat. The first always moves the game on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text

from passgo.api.view import View
from passgo.cli.terminal.auctions import ProxyBidder, ready_bids
from passgo.cli.terminal.deals import guide_deal
from passgo.cli.terminal.picks import PICKS, pick_and_play
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.words.prompts import choice

_FIRST = (verbs.ROLL, verbs.BANKRUPT, verbs.BUY, verbs.VETO, verbs.PASS)


class Option(NamedTuple):
    label: str
    take: Callable[[], None]
    note: str = ""
    on_enter: bool = False

    def text(self) -> Text:
        note = "Enter" if self.on_enter else self.note
        return Text.assemble(self.label, (f" ({note})" * bool(note), "dim"))


def options_for(session: Session, proxy: ProxyBidder, seat: int) -> list[Option]:
    view = session.game.view(seat)
    decision, legal = view.decision, view.legal_actions()
    assert decision is not None
    by_verb: dict[int, list[Action]] = {}
    for action in sorted(legal, key=lambda action: action.code not in _FIRST):
        by_verb.setdefault(action.code, []).append(action)
    options: list[Option] = []
    for code, group in by_verb.items():
        if code == verbs.BID:
            options += _bidding(session, proxy, view, seat)
        elif len(group) == 1 or decision.kind.startswith("choose-pay"):
            options += [_direct(session, view, seat, action) for action in group]
        else:
            if not options and seat == decision.seat:
                options.append(_direct(session, view, seat, group[0]))
            options.append(Option(f"{PICKS[code][0]}...", partial(pick_and_play, session, seat, group)))
    if session.may_offer(seat):
        options.append(Option("Deal...", partial(guide_deal, session, seat)))
    if decision.kind == "deal" and decision.other is not None and decision.other in set(session.people) - {seat}:
        options.append(_withdrawal(session, decision.other))
    return options


def go_bankrupt(session: Session, seat: int) -> None:
    session.check(seat, actions.BANKRUPT)
    if not session.screen.confirm(f"Go bankrupt? {session.names[seat]} leaves the game for good."):
        raise Cancelled
    session.apply(seat, actions.BANKRUPT)


def _direct(session: Session, view: View, seat: int, action: Action) -> Option:
    label, consequence, _ = choice(view, action)
    if action.code == verbs.BANKRUPT:
        return Option(label, partial(go_bankrupt, session, seat), consequence)
    return Option(label, partial(session.apply, seat, action), consequence, action.code == verbs.ROLL)


def _withdrawal(session: Session, proposer: int) -> Option:
    return Option(f"{session.names[proposer]} withdraws it", partial(session.apply, proposer, actions.WITHDRAW))


def _bidding(session: Session, proxy: ProxyBidder, view: View, seat: int) -> Sequence[Option]:
    return [
        *(_direct(session, view, seat, bid)._replace(note="") for bid in ready_bids(view)),
        Option("Bid up to...", partial(proxy.bid_up_to, seat)),
        Option("Leave", partial(proxy.leave, seat)),
    ]
