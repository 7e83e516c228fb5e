"""What the banker asks. Dice and chips are typed where other prompts have a menu, so no number means two things."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from passgo.cli.terminal.dialogue import Dialogue, Pause
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.menus import Option, bargaining_options, options_for
from passgo.cli.terminal.real_board import aloud, cards, corrections
from passgo.cli.terminal.real_board.commands import BankerCommands
from passgo.cli.terminal.real_board.take_back import take_back, take_back_label
from passgo.cli.terminal.real_board.told import looks_like_dice
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import as_number
from passgo.core import verbs
from passgo.core.errors import PassgoError
from passgo.words.prompts import question
from passgo.words.real_board import auction_question

_EXAMPLES = {"roll": "3 4", "throw": "3 4", "count": "3 1 1 -2"}


class BankerDialogue(Dialogue):
    """Whoever is at the keyboard speaks for the whole table, so it is never handed over."""

    commands: BankerCommands

    def __init__(self, session: Session, display: Display) -> None:
        super().__init__(session, display)
        self.commands = BankerCommands(session, self.lookups)

    @property
    def _kind(self) -> str:
        decision = self.session.game.view(None).decision
        assert decision is not None
        return decision.kind

    def _options(self, seat: int, pause: Pause | None, answering: bool) -> list[Option]:
        session = self.session
        if self._kind in _EXAMPLES:
            return [Option("More", partial(self.commands.offer_menu, seat), on_enter=True)]
        if self._kind == "draw":
            return cards.options(session)
        if aloud.is_auction_aloud(session):
            winners = [
                Option(f"{session.tokens.short_name(each)}...", partial(aloud.tell_winner, session, each))
                for each in session.people_still_in()
            ]
            options = [*winners, Option("Nobody", partial(aloud.tell_result, session, "unsold"))]
        else:
            options = options_for(session, seat, answering=True, dealing=False)
            options += bargaining_options(session, seat, answering=True)
        if aloud.may_deal(session):
            options.append(Option("Deal...", partial(aloud.deal, session, self.commands.person_for(seat))))
        options.append(Option("Correct...", partial(corrections.correct, session)))
        if label := take_back_label(session):
            options.append(Option(label, partial(take_back, session)))
        return options

    def _menu(self, options: Sequence[Option]) -> list[Text]:
        if self._kind not in _EXAMPLES:
            return super()._menu(options)
        session = self.session
        words = [*self._open_verbs(), *["deal"] * aloud.may_deal(session), "correct"]
        words.append("take back" if session.record.version else "set up (to join in the middle)")
        return self.screen.wrap(Text(f"Or: {', '.join(words)}, help. Enter for a menu.", "dim"))

    def _open_verbs(self) -> list[str]:
        """What any of the people could type in place of the dice."""
        session = self.session
        codes = {action.code for seat in session.people for action in session.game.legal_actions(seat)}
        codes -= {verbs.ROLL, *verbs.ONLY_ON_A_REAL_BOARD}
        return [verbs.FORMS[code][0].removeprefix("play ").replace("-", " ") for code in sorted(codes)]

    def _answer(self, seat: int, options: Sequence[Option], pause: Pause | None, line: str) -> None:
        number = as_number(line.strip("[]."))
        if self._kind in _EXAMPLES and (line or not self.screen.interactive):
            self.commands.run(seat, line)
        elif number is not None and number > len(options) and looks_like_dice(line):
            self.commands.run(seat, line)  # to be told what has to come first
        elif not line and self._kind not in _EXAMPLES:
            raise PassgoError(f'Type a number from 1 to {len(options)}, or "help".')
        else:
            super()._answer(seat, options, pause, line)

    def _question(self, seat: int, pause: Pause | None) -> list[Text]:
        session, kind = self.session, self._kind
        if aloud.is_auction_aloud(session):
            return self._auction_question()
        if kind not in (*_EXAMPLES, "draw"):
            return super()._question(seat, pause)
        for_bot = "" if seat in session.people else " (a bot: play for it)"
        asked = Text.assemble(session.tokens.name(seat), f"{for_bot}: ", (question(session.game.view(seat)), "bold"))
        asked.append(f" (Such as {_EXAMPLES[kind]})" if kind in _EXAMPLES else " (Number or words)", "dim")
        return self.screen.wrap(asked)

    def _auction_question(self) -> list[Text]:
        asked = auction_question(self.session.game.view(None))
        return self.screen.wrap(Text.assemble((asked, "bold"), f' Such as "{aloud.example_result(self.session)}".'))

    def _prompt(self, seat: int) -> Text:
        return Text("> ") if aloud.is_auction_aloud(self.session) else super()._prompt(seat)
