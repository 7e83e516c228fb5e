"""Asking the people at the keyboard, until one of them acts."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text

from passgo.cli.terminal.commands import Commands
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.going_back import go_back, why_not_go_back
from passgo.cli.terminal.lookups import Lookups, held_cards
from passgo.cli.terminal.menus import Option, later_options, options_for
from passgo.cli.terminal.screen import Cancelled, yes_or_no
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import as_number
from passgo.core import verbs
from passgo.core.errors import PassgoError
from passgo.words.deals import deal_warnings
from passgo.words.prompts import question
from passgo.words.spaces import colour_holders, space_summary


class Pause(NamedTuple):
    """A stop for `seat`, before a move that needs no person. Enter takes `go_on`, which plays that move."""

    seat: int
    question: str
    go_on: Option
    for_take_back: bool = False
    other_way_on: Option | None = None


class Dialogue:
    """Shows a question with its menu, and carries out the answers."""

    def __init__(self, session: Session, display: Display) -> None:
        self.session, self.display, self.screen = session, display, session.screen
        self.lookups = Lookups(session, display)
        self.commands = Commands(session, self.lookups)
        self.out_of_turn: int | None = None  # has the keyboard, though it is not their decision

    def ask(self, seat: int, pause: Pause | None = None) -> None:
        """Asks for the seat's decision, or for anything that it wants to do in a pause.

        It returns once the game has changed, or the screen has to be drawn again.
        """
        session, version = self.session, self.session.record.version
        if self.out_of_turn is not None and self._has_business(self.out_of_turn):
            seat = self.out_of_turn
        else:
            self.out_of_turn = None
        answering = pause is None and seat == session.game.actor
        options = self._options(seat, pause, answering)
        asking = self._question(seat, pause) + self._menu(options)
        self.screen.look_up = partial(self.lookups.show, seat)
        self.display.draw(asking, board_wanted=any(option.on_enter for option in options))
        while session.record.version == version:
            try:
                self._answer(seat, options, pause, self.screen.read(self._prompt(seat)))
            except Cancelled:
                return
            except PassgoError as error:
                if session.record.version == version:
                    self.screen.refuse(error)
                else:  # the first of several was played
                    session.news.append(str(error))
            if session.record.version == version:
                self.screen.show([Text(), *asking])

    def _menu(self, options: Sequence[Option]) -> list[Text]:
        return self.screen.numbered([option.text() for option in options])

    def _answer(self, seat: int, options: Sequence[Option], pause: Pause | None, line: str) -> None:
        number = as_number(line.strip("[]."))
        # In a pause, and out of turn, the question is "Anything before...?"
        nothing_first = (pause is not None or self.out_of_turn is not None) and yes_or_no(line) is False
        if not line or nothing_first or (pause is not None and line.lower() in ("roll", "r")):
            if not options[0].on_enter:
                raise PassgoError(f'Enter only rolls. Type a number from 1 to {len(options)}, or "help".')
            options[0].take()
        elif pause is not None and yes_or_no(line):
            raise PassgoError('Type the number of what you want to do, or "help".')
        elif number is None:
            self.commands.run(seat, line)
        elif 1 <= number <= len(options):
            options[number - 1].take()
        else:
            raise PassgoError(f'The choices run from 1 to {len(options)}. For a space, name the action: "card 9".')

    def _options(self, seat: int, pause: Pause | None, answering: bool) -> list[Option]:
        session = self.session
        options = options_for(session, seat, answering=answering)
        if pause is not None:
            options.insert(0, pause.go_on._replace(on_enter=True))
        elif not answering:
            options.insert(0, Option("Done", partial(self._hand_to, None), on_enter=True))
        before_roll = options[0].on_enter
        if before_roll:
            others = [other for other in session.people if other != seat and self._has_business(other)]
            options += [
                Option(f"{session.tokens.short_name(other)}...", partial(self._hand_to, other)) for other in others
            ]
        # A pause that only offers a take-back keeps its menu short.
        unhurried = before_roll and (pause is None or not pause.for_take_back)
        if unhurried and len(session.people) < len(session.names):
            label = "Don't wait for me" if session.waits_for_bots else "Make bots wait"
            options.append(Option(label, self.commands.switch_waiting))
        options += later_options(session, seat, answering=answering)
        if pause is not None and pause.other_way_on is not None:
            options.append(pause.other_way_on)
        if unhurried and self.screen.interactive and why_not_go_back(session.record) is None:
            options.append(Option("Go back...", partial(go_back, session)))
        return options

    def _has_business(self, seat: int) -> bool:
        """Whether the seat could build, deal or the like, though the decision is another's."""
        session = self.session
        if seat == session.game.actor:
            return False
        legal = session.game.legal_actions(seat)
        return session.may_offer(seat) or any(action.code >= verbs.FIRST_ASIDE for action in legal)

    def _hand_to(self, seat: int | None) -> None:
        self.out_of_turn = seat
        raise Cancelled

    def _question(self, seat: int, pause: Pause | None) -> list[Text]:
        """The question, and under it what the player should know before answering."""
        session, view = self.session, self.session.game.view(seat)
        decision = view.decision
        assert decision is not None
        if pause is not None:
            words = pause.question
        elif seat != decision.seat:
            verb = "rolls" if decision.kind == "roll" else "answers"
            words = f"Anything before {session.names[decision.seat]} {verb}?"
        else:
            words = question(view)
        asked = Text.assemble(session.tokens.name(seat), ": ", (words, "bold"))
        if decision.kind == "roll" and (cards := held_cards(session.edition, view.players[seat])):
            asked.append(f" You hold {cards}.")
        elif decision.kind == "roll":
            reminder = Text.assemble(('  Type "help" or "rules" at any time.', "dim"))
            if asked.cell_len + reminder.cell_len <= self.screen.width:
                asked += reminder
        lines = self.screen.wrap(asked)
        if pause is None and decision.kind in ("buy", "auction") and decision.space is not None:
            lines += self.screen.wrap(f"{space_summary(view, decision.space)} {colour_holders(view, decision.space)}")
        if decision.kind == "deal" and decision.action and (warnings := deal_warnings(view, decision.action)):
            lines += self.screen.wrap(Text(" ".join(warnings), "bold yellow"))
        return lines

    def _prompt(self, seat: int) -> Text:
        tokens = self.session.tokens
        return Text.assemble((tokens.short_name(seat), tokens.style(seat)), "> ")
