"""Carrying out a typed line."""

import re

from passgo.cli.terminal import auctions, deals
from passgo.cli.terminal.going_back import go_back
from passgo.cli.terminal.lookups import Lookups
from passgo.cli.terminal.menus import go_bankrupt
from passgo.cli.terminal.picks import PICKS, pick_and_play, play_on_space
from passgo.cli.terminal.screen import Cancelled, yes_or_no
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.take_back import take_back
from passgo.cli.terminal.typed import find_player, find_space, plain, read_action, split_verb, wants_a_player
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.core.text import quote

ON_OWN_PROPERTY = (verbs.BUILD, verbs.SELL, verbs.MORTGAGE, verbs.REDEEM, verbs.FREE_HOUSE)
# The verbs that "yes" and "no" stand for, by the kind of decision.
_YES_AND_NO = {
    "buy": (verbs.BUY, verbs.PASS),
    "deal": (verbs.ACCEPT, verbs.DECLINE),
    "veto": (verbs.VETO, verbs.PASS),
    "ride": (verbs.RIDE, verbs.PASS),
}
_BID_LIMIT = re.compile(r"(?i)(?:bid )?up to(?: (.*))?")


class Commands:
    """Reads a line as a look-up, a command of the terminal's own, or an action of the game, in that order."""

    def __init__(self, session: Session, lookups: Lookups) -> None:
        self.session, self.lookups = session, lookups

    def run(self, asked: int, line: str) -> None:
        """Carries out a line that was typed at the prompt of seat `asked`."""
        speaker, line = self._speaker(line)
        seat = asked if speaker is None else speaker
        if self.lookups.show(seat, line) or self._run_command(seat, speaker, line):
            return
        if (answer := yes_or_no(line)) is not None:
            self._answer(seat, answer)
        elif (typed := split_verb(line)) and not self._is_name_of_space(line):
            self._act(seat, *typed)
        else:
            self._take_as_name(seat, line)

    def switch_waiting(self) -> None:
        """Has every bot's roll wait for the people, or stop waiting."""
        session = self.session
        session.waits_for_bots = not session.waits_for_bots
        waiting = "The bots will wait for you before they roll."
        session.news.append(waiting if session.waits_for_bots else "The bots will just roll.")
        raise Cancelled

    def _run_command(self, seat: int, speaker: int | None, line: str) -> bool:
        """Runs the line if it is a command, and says whether it was."""
        session = self.session
        match plain(line):
            case "board":
                if not self.lookups.display.show_whole_board():
                    raise Cancelled  # which has the screen drawn again
            case "wait" | "pause":
                self.switch_waiting()
            case "take back" | "takeback" | "undo":
                take_back(session, speaker)
            case "go back":
                go_back(session)
            case "counter":
                deals.counter(session, seat)
            case "leave" | "leave auction" | "leave the auction":
                auctions.leave(session, seat)
            case "rejoin":
                auctions.rejoin(session, speaker)
            case _ if limit := _BID_LIMIT.fullmatch(line):
                auctions.bid_up_to(session, seat, limit[1] or "")
            case _:
                return False
        return True

    def _speaker(self, line: str) -> tuple[int | None, str]:
        """Splits "Bo: build 9" into the person who speaks up, if one is named, and the rest."""
        session = self.session
        name, colon, rest = line.rpartition(":")
        if not colon or (split_verb(name) and not self._is_name_of_player(name)):
            return None, line
        speaker = find_player(session.names, name)
        if speaker not in session.people:
            raise PassgoError(f"{session.names[speaker]} is a bot, and plays for itself.")
        return speaker, rest.strip()

    def _answer(self, seat: int, yes: bool) -> None:
        view = self.session.game.view(seat)
        if view.decision is None or view.decision.kind not in _YES_AND_NO:
            raise PassgoError('That needs more than a yes or a no. Type a number from the list, or "help".')
        for_yes, for_no = _YES_AND_NO[view.decision.kind]
        open_verbs = {action.code for action in view.legal_actions()}
        if for_yes == verbs.RIDE and verbs.RIDE not in open_verbs and verbs.FREE_RIDE in open_verbs:
            for_yes = verbs.FREE_RIDE
        self._act(seat, for_yes if yes else for_no, "")

    def _act(self, seat: int, code: int, rest: str) -> None:
        """Plays a verb with what followed it, and asks for whatever is missing."""
        session, view = self.session, self.session.game.view(seat)
        if code == verbs.OFFER and ">" not in rest:
            deals.guide_deal(session, seat, re.sub(r"(?i)^with ", "", rest))
        elif not rest and verbs.FORMS[code][1]:
            self._complete(seat, code)
        elif code == verbs.BID:
            auctions.bid(session, seat, rest)
        elif code == verbs.TAKE_BACK:
            raise PassgoError('Only the latest action can be taken back. Type "take back" alone.')
        else:
            self._play(seat, read_action(view, code, rest))

    def _complete(self, seat: int, code: int) -> None:
        """For a verb that was typed alone: lists the spaces that it can take, or says what is wrong."""
        session, view = self.session, self.session.game.view(seat)
        form, blanks = verbs.FORMS[code]
        legal = [action for action in view.legal_actions() if action.code == code]
        if legal and code in PICKS and not wants_a_player(view):
            pick_and_play(session, seat, legal)
            return
        if legal:
            raise PassgoError(f'Say more: "{form} {" ".join(blanks)}".')
        if code in ON_OWN_PROPERTY and (owns := view.players[seat].owns):
            session.check(seat, Action(code, owns[0]))  # for the reason
        raise PassgoError(f"You cannot {form} now.")

    def _play(self, seat: int, action: Action) -> None:
        """Plays a typed action. Only a person is asked to confirm one: a script would lose a line to the question."""
        session, decision = self.session, self.session.game.view(seat).decision
        if action.code == verbs.WITHDRAW and decision and decision.other in session.people:
            seat = decision.other
        if session.screen.interactive and action.code == verbs.BANKRUPT:
            go_bankrupt(session, seat)
        elif session.screen.interactive and action.code == verbs.OFFER:
            deals.confirm_and_offer(session, seat, action)
        else:
            play_on_space(session, seat, action)

    def _take_as_name(self, seat: int, line: str) -> None:
        """A name alone picks that player if one is wanted, and otherwise shows that space's card."""
        if wants_a_player(self.session.game.view(seat)) and self._is_name_of_player(line):
            self._act(seat, verbs.CHOOSE, line)
            return
        if line.lower() in ("y", "n"):
            raise PassgoError('One letter may be a stray key, so type "yes" or "no" in full.')
        try:
            number = find_space(self.session.edition, line)
        except PassgoError:
            raise PassgoError(f'{quote(line)} is not an action. Type a number from the list, or "help".') from None
        self.lookups.card(seat, str(number))

    def _is_name_of_player(self, text: str) -> bool:
        return plain(text) in map(plain, self.session.names)

    def _is_name_of_space(self, line: str) -> bool:
        """Whether a line that starts with a verb is really a name, such as "Ride Share" on someone's own board."""
        return " " in line and any(plain(space.name) == plain(line) for space in self.session.edition.spaces)
