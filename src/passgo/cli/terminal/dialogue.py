"""Asking the people at the keyboard, until one of them acts."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from passgo.api.bot_turns import BotMove
from passgo.cli.terminal.auctions import ProxyBidder
from passgo.cli.terminal.commands import Commands
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.lookups import held_cards
from passgo.cli.terminal.menus import Option, options_for
from passgo.cli.terminal.screen import Cancelled, fit
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import as_number
from passgo.core import verbs
from passgo.core.errors import PassgoError
from passgo.words.deals import deal_warnings
from passgo.words.prompts import question
from passgo.words.spaces import colour_holders, space_summary


class Dialogue:
    def __init__(self, session: Session, display: Display, proxy: ProxyBidder) -> None:
        self.session, self.display, self.proxy, self.screen = session, display, proxy, session.screen
        self.commands = Commands(session, display, proxy)
        self.out_of_turn: int | None = None  # has the keyboard, though it is not their decision

    def ask(self, seat: int, bot_roll: BotMove | None = None) -> None:
        """Returns once something has changed. `bot_roll` is a roll that is being held back for the people."""
        session, version = self.session, self.session.record.version
        if self.out_of_turn is not None and self._has_business(self.out_of_turn):
            seat = self.out_of_turn
        else:
            self.out_of_turn = None
        options = self._options(seat, bot_roll)
        asking = [*self._question(seat), *self.screen.numbered([option.text() for option in options])]
        self.display.draw(asking, board_wanted=options[0].on_enter)
        while session.record.version == version:
            try:
                self._answer(seat, options, bot_roll, self.screen.read(self._prompt(seat)))
            except Cancelled:
                return
            except PassgoError as error:
                if session.record.version == version:
                    self.screen.refuse(error)
                else:  # the first of several was played
                    session.news.append(str(error))
            if session.record.version == version:
                self.screen.show([Text(), *asking])

    def _answer(self, seat: int, options: Sequence[Option], bot_roll: BotMove | None, line: str) -> None:
        number = as_number(line.strip("[]."))
        if not line or (bot_roll and line.lower() in ("roll", "r")):
            if not options[0].on_enter:
                raise PassgoError(f'Enter only rolls. Type a number from 1 to {len(options)}, or "help".')
            options[0].take()
        elif number is None:
            self.commands.run(seat, line)
        elif 1 <= number <= len(options):
            options[number - 1].take()
        else:
            raise PassgoError(f'The choices run from 1 to {len(options)}. For a space, name the action: "card 9".')

    def _options(self, seat: int, bot_roll: BotMove | None) -> list[Option]:
        session = self.session
        options = options_for(session, self.proxy, seat)
        if bot_roll is not None:
            label = f"Let {session.names[bot_roll.seat]} roll"
            options.insert(0, Option(label, partial(session.apply, *bot_roll), on_enter=True))
        elif seat != session.game.actor:
            options.insert(0, Option("Done", partial(self._hand_to, None), on_enter=True))
        if options[0].on_enter:
            others = [other for other in session.people if other != seat and self._has_business(other)]
            options += [Option(f"{self._short_name(other)}...", partial(self._hand_to, other)) for other in others]
            if len(session.people) < len(session.names):
                label = "Don't wait for me" if session.waits_for_bots else "Make bots wait"
                options.append(Option(label, self.commands.switch_waiting))
        return options

    def _has_business(self, seat: int) -> bool:
        legal = self.session.game.legal_actions(seat)
        return seat != self.session.game.actor and (
            self.session.may_offer(seat) or any(action.code >= verbs.FIRST_ASIDE for action in legal)
        )

    def _hand_to(self, seat: int | None) -> None:
        self.out_of_turn = seat
        raise Cancelled

    def _question(self, seat: int) -> list[Text]:
        session, view = self.session, self.session.game.view(seat)
        decision = view.decision
        assert decision is not None
        words = question(view) if seat == decision.seat else f"Anything before {session.names[decision.seat]} rolls?"
        asked = Text.assemble(session.tokens.name(seat), ": ", (words, "bold"))
        if decision.kind == "roll" and (cards := held_cards(session.edition, view.players[seat])):
            asked.append(f" You hold {cards}.")
        elif decision.kind == "roll":
            asked.append('  Type "help" or "rules" at any time.', "dim")
        lines = self.screen.wrap(asked)
        if decision.kind in ("buy", "auction") and decision.space is not None:
            lines += self.screen.wrap(f"{space_summary(view, decision.space)} {colour_holders(view, decision.space)}")
        if decision.kind == "deal" and decision.action and (warnings := deal_warnings(view, decision.action)):
            lines += self.screen.wrap(Text(" ".join(warnings), "bold yellow"))
        return lines

    def _prompt(self, seat: int) -> Text:
        return Text.assemble((self._short_name(seat), self.session.tokens.style(seat)), "> ")

    def _short_name(self, seat: int) -> str:
        return fit(self.session.names[seat], 16).rstrip()
