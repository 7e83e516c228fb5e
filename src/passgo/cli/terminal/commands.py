"""Carrying out a typed line."""

import re
from collections.abc import Callable

from passgo.cli.terminal.auctions import ProxyBidder
from passgo.cli.terminal.deals import confirm_and_offer, guide_deal
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.lookups import Lookups
from passgo.cli.terminal.menus import go_bankrupt
from passgo.cli.terminal.picks import PICKS, pick_and_play
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import find_player, find_space, plain, read_action, split_verb
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.words.deals import deal_warnings

Command = Callable[[int, str], None]

_ON_OWN_PROPERTY = (verbs.BUILD, verbs.SELL, verbs.MORTGAGE, verbs.REDEEM, verbs.FREE_HOUSE)


class Commands:
    def __init__(self, session: Session, display: Display, proxy: ProxyBidder) -> None:
        self.session = session
        self.lookups = lookups = Lookups(session, display)
        self._commands: dict[str, Command] = {
            r"help|h|\?": lookups.help,
            "rules": lookups.rules,
            "hint": lookups.hint,
            "card|space|look|info": lookups.card,
            "players|status": lookups.players,
            "log|history": lookups.log,
            "chips": lookups.chips,
            "board": _redraw,
            "wait|pause": self.switch_waiting,
            "(?:bid )?up to": proxy.bid_up_to,
            "leave(?: the auction)?": proxy.leave,
        }

    def run(self, seat: int, line: str) -> None:
        seat, line = self._speaker(seat, line)
        for pattern, command in self._commands.items():
            if match := re.fullmatch(f"(?:{pattern})(?: (.*))?", line, re.IGNORECASE):
                command(seat, match[1] or "")
                return
        if typed := split_verb(line):
            self._act(seat, *typed)
        else:
            self._look_up(seat, line)

    def switch_waiting(self, _seat: int = 0, _rest: str = "") -> None:
        session = self.session
        session.waits_for_bots = not session.waits_for_bots
        session.news.append(f"The bots will {'wait for you before they' if session.waits_for_bots else 'just'} roll.")
        raise Cancelled

    def _speaker(self, seat: int, line: str) -> tuple[int, str]:
        """Another person may speak up, as in "Bo: build 9"."""
        session = self.session
        name, colon, rest = line.rpartition(":")
        if not colon or (split_verb(name) and plain(name) not in map(plain, session.names)):
            return seat, line
        speaker = find_player(session.names, name)
        if speaker not in session.people:
            raise PassgoError(f"{session.names[speaker]} is a bot, and plays for itself.")
        return speaker, rest.strip()

    def _act(self, seat: int, code: int, rest: str) -> None:
        session, view = self.session, self.session.game.view(seat)
        legal = [action for action in view.legal_actions() if action.code == code]
        choosing_player = view.decision is not None and view.decision.kind.startswith("choose-pay")
        if code == verbs.OFFER and ">" not in rest:
            guide_deal(session, seat, re.sub(r"(?i)^with ", "", rest))
        elif not rest and legal and code in PICKS and not choosing_player:
            pick_and_play(session, seat, legal)
        elif not rest and verbs.FORMS[code][1]:
            form, blanks = verbs.FORMS[code]
            if not legal and code in _ON_OWN_PROPERTY and (owns := view.players[seat].owns):
                session.check(seat, Action(code, owns[0]))  # for the reason
            raise PassgoError(f'Say more: "{form} {" ".join(blanks)}".' if legal else f"You cannot {form} now.")
        else:
            self._play(seat, read_action(view, code, rest))

    def _play(self, seat: int, action: Action) -> None:
        """A script means what it says, and would lose a line to a question."""
        session, view = self.session, self.session.game.view(seat)
        if action.code == verbs.WITHDRAW and view.decision and view.decision.other in session.people:
            seat = view.decision.other
        session.check(seat, action)
        if session.screen.interactive and action.code == verbs.BANKRUPT:
            go_bankrupt(session, seat)
        elif session.screen.interactive and action.code == verbs.OFFER and deal_warnings(view, action):
            confirm_and_offer(session, seat, action)
        else:
            session.apply(seat, action)

    def _look_up(self, seat: int, line: str) -> None:
        """A name alone picks that player if one is wanted, and otherwise shows that space's card."""
        decision = self.session.game.view(seat).decision
        if decision and decision.kind.startswith("choose-pay") and plain(line) in map(plain, self.session.names):
            self._act(seat, verbs.CHOOSE, line)
            return
        try:
            number = find_space(self.session.edition, line)
        except PassgoError:
            raise PassgoError(f'{quote(line)} is not an action. Type a number from the list, or "help".') from None
        self.lookups.card(seat, str(number))


def _redraw(_seat: int, _rest: str) -> None:
    raise Cancelled
