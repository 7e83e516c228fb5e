"""The game from where it stands to its end."""

from functools import partial
from typing import NamedTuple

from passgo.api.bot_turns import BotMove, next_bot_move
from passgo.api.view import View
from passgo.cli.terminal.auctions import answered_for, in_auction
from passgo.cli.terminal.custom_bots import CustomBotFailed
from passgo.cli.terminal.dialogue import Dialogue, Pause
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.menus import Option
from passgo.cli.terminal.parting import last_screen
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.take_back import possible_take_back
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.words.prompts import why_forced


class AutomaticMove(NamedTuple):
    """A move that needs no person: a bot's, a bid within a limit, or an answer that is `forced`."""

    seat: int
    action: Action
    forced: bool = False


class OrderedRoll(NamedTuple):
    """A roll that a person has asked for in advance, when `choices` were what they could do."""

    seat: int
    choices: frozenset[Action]


class Loop:
    """Plays what needs no person, and asks the people for the rest."""

    def __init__(self, session: Session, display: Display, dialogue: Dialogue) -> None:
        self.session, self.game = session, session.game
        self.display, self.dialogue = display, dialogue
        self._ordered_roll: OrderedRoll | None = None
        self._roll_is_held = False  # a roll that waits goes on waiting if "wait" is switched off
        self._told_why: set[int] = set()  # who has been told, in this auction, why they can only pass

    def run(self) -> None:
        while not self.game.over:
            version = self.session.record.version
            self._step()
            self._tidy_up(version)
        if not self.session.people_still_in():
            self.display.tell()
        self.display.draw(last_screen(self.session))

    def _step(self) -> None:
        actor, move = self.game.actor, self._automatic_move()
        assert actor is not None
        if move is None and self._roll_is_ordered(actor):
            self._ordered_roll = None
            self.session.apply(actor, actions.ROLL)
        elif move is None:
            self._ask(actor)
        elif pause := self._pause_for_business(move) or self._pause_for_take_back(move):
            self._ask(pause.seat, pause)
        else:
            self._play(move)

    def _ask(self, seat: int, pause: Pause | None = None) -> None:
        self._ordered_roll = None
        self.dialogue.ask(seat, pause)

    def _automatic_move(self) -> AutomaticMove | None:
        session, actor = self.session, self.game.actor
        assert actor is not None
        if move := self._bots_move():
            return AutomaticMove(*move)
        if bid := session.match.bid_within_limit():
            return AutomaticMove(actor, bid)
        if not session.screen.interactive:  # a script has a line for every decision
            return None
        answer = session.match.forced_answer(actor)
        return answer and AutomaticMove(actor, answer, forced=True)

    def _bots_move(self) -> BotMove | None:
        game, custom = self.game, self.session.custom_bots
        try:
            return custom.out_of_turn(game) or next_bot_move(game) or custom.in_turn(game)
        except CustomBotFailed:
            self.display.tell()
            raise

    def _play(self, move: AutomaticMove) -> None:
        session, view = self.session, self.game.view(move.seat)
        if move.forced and move.seat not in self._told_why:
            why = why_forced(view, move.action)
            session.news.append(why if session.listener == move.seat else f"{session.names[move.seat]}: {why}")
            if in_auction(view):
                self._told_why.add(move.seat)
        session.apply_automatically(move.seat, move.action)

    def _tidy_up(self, since: int) -> None:
        session = self.session
        kinds = {event["kind"] for move in session.record.moves(since) for event in move.events}
        if not in_auction(self.game.view(None)):
            self._told_why.clear()
        if "rolled" in kinds:
            self.dialogue.out_of_turn = None
            self._roll_is_held = False
        if "turn" in kinds:
            self._tell_if_unwatched()

    def _tell_if_unwatched(self) -> None:
        """Tells the news as it comes, once no person has a prompt left to read it at."""
        if not self.session.people_still_in() and not possible_take_back(self.session):
            self.display.tell()

    def _pause_for_business(self, move: AutomaticMove) -> Pause | None:
        """Holds a bot's roll if the people have asked for that, or one of them can newly build or play a card."""
        session = self.session
        people = session.people_still_in()
        holds = session.match.holds
        if move.action.code != verbs.ROLL or not people:
            return None
        self._roll_is_held = self._roll_is_held or session.waits_for_bots
        if not holds and not self._roll_is_held:
            return None
        roller = session.names[move.seat]
        question = " ".join([f"Anything before {roller} rolls?", *(hold.text for hold in holds)])
        seat = holds[0].seat if holds else people[0]
        return Pause(seat, question, Option(f"Let {roller} roll", partial(self._play, move)))

    def _pause_for_take_back(self, move: AutomaticMove) -> Pause | None:
        """Holds a move that would make a person's latest action final.

        Where a person's roll comes after the bots, the Enter that lets them play makes that roll too,
        so that the pause takes the place of the next prompt and costs no key.
        """
        session = self.session
        offer = possible_take_back(session) if session.screen.interactive else None
        if offer is None or offer.seat == move.seat:
            return None
        verb = "rolls" if move.action.code == verbs.ROLL else "plays"
        question = f"Anything before {session.names[move.seat]} {verb}?"
        go_on = Option("Go on", partial(self._play, move))
        roller = self._next_to_roll()
        if roller is None:
            return Pause(offer.seat, question, go_on, for_take_back=True)
        then = "roll" if roller == offer.seat else f"{session.tokens.short_name(roller)} rolls"
        first = "Finish the auction" if in_auction(self.game.view(None)) else "Let the bots play"
        only = go_on._replace(label="Go on, but don't roll")
        and_roll = Option(f"{first}, then {then}", partial(self._play_then_roll, move, roller))
        return Pause(offer.seat, question, and_roll, for_take_back=True, other_way_on=only)

    def _next_to_roll(self) -> int | None:
        """The person whose roll is the next thing that anyone is sure to be asked for, if there is one."""
        session, view, table = self.session, self.game.view(None), self.session.record.table
        people = session.people_still_in()
        if _before_roll(view):
            turn = table.current.seat
        elif in_auction(view) and set(people) <= set(answered_for(session)):
            turn = table.current.seat if table.rolls_again else table.current.seat + 1
        else:
            return None
        seat = min(people, key=lambda person: (person - turn) % table.count, default=None)
        # In Jail, a roll is a real choice.
        return None if seat is None or view.players[seat].jail is not None else seat

    def _play_then_roll(self, move: AutomaticMove, roller: int) -> None:
        self._ordered_roll = OrderedRoll(roller, frozenset(self.game.legal_actions(roller)))
        self._play(move)

    def _roll_is_ordered(self, seat: int) -> bool:
        """Whether the seat has asked for this roll in advance, and has been given no new choice since."""
        ordered, view = self._ordered_roll, self.game.view(seat)
        if ordered is None or ordered.seat != seat or not _before_roll(view) or view.players[seat].jail is not None:
            return False
        return set(view.legal_actions()) <= ordered.choices | {actions.ROLL}


def _before_roll(view: View) -> bool:
    return view.decision is not None and view.decision.kind == "roll"
