"""Quick auctions: ready-made raises, and bidding on a player's behalf."""

from passgo.api.view import View
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import read_amount
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError


def lowest_bid(view: View) -> Action | None:
    return next((action for action in view.legal_actions() if action.code == verbs.BID), None)


def ready_bids(view: View) -> list[Action]:
    """The bids that the menu offers."""
    lowest = lowest_bid(view)
    amounts = terminal_game(view.edition).suggested_bids(view, lowest.number) if lowest else []
    return [Action(verbs.BID, amount) for amount in amounts]


class ProxyBidder:
    """How high each person has said they will go in this auction. One who has left it has a limit of nothing."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._limits: dict[int, int] = {}

    def answer(self, seat: int) -> Action | None:
        if seat not in self._limits:
            return None
        bid = lowest_bid(self.session.game.view(seat))
        return bid if bid is not None and bid.number <= self._limits[seat] else actions.PASS

    def forget(self) -> None:
        self._limits.clear()

    def leave(self, seat: int, _rest: str = "") -> None:
        self._check_bidding(seat)
        self._limits[seat] = 0
        self.session.apply(seat, actions.PASS)

    def bid_up_to(self, seat: int, amount: str = "") -> None:
        self._check_bidding(seat)
        session = self.session

        def understand(line: str) -> int:
            if not line:
                raise Cancelled
            limit = read_amount(session.edition, line)
            session.check(seat, Action(verbs.BID, limit))
            return limit

        question = "Outbid the others for you, up to how much? (Enter goes back.)"
        self._limits[seat] = understand(amount) if amount else session.screen.ask(question, understand)
        session.apply(seat, self.answer(seat) or actions.PASS)

    def _check_bidding(self, seat: int) -> None:
        decision = self.session.game.view(seat).decision
        if decision is None or decision.kind != "auction":
            raise PassgoError("There is no auction now.")
        self.session.check(seat, actions.PASS)
