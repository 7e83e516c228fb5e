"""A game on a real board, from where it stands until the players leave."""

from rich.text import Text

from passgo.cli.terminal.loop import AutomaticMove, Loop
from passgo.cli.terminal.parting import last_screen
from passgo.cli.terminal.real_board import aloud
from passgo.cli.terminal.real_board.dialogue import BankerDialogue
from passgo.cli.terminal.real_board.display import BankerDisplay
from passgo.cli.terminal.real_board.keeping import unkept_note
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.core.errors import PassgoError


class BankerLoop(Loop):
    """Nothing here has to pause: every roll waits for a person's throw, and any action can be taken back."""

    dialogue: BankerDialogue

    def __init__(self, session: Session) -> None:
        display = BankerDisplay(session)
        super().__init__(session, display, BankerDialogue(session, display))

    def run(self) -> None:
        while not self.game.over or self._is_reopened():
            version = self.session.record.version
            self._step()
            self._tidy_up(version)

    def _step(self) -> None:
        assert self.game.actor is not None
        if move := self._automatic_move():
            self._play(move)
        else:
            self.dialogue.ask(self.game.actor)

    def _automatic_move(self) -> AutomaticMove | None:
        return None if aloud.is_auction_aloud(self.session) else super()._automatic_move()

    def _tell_if_unwatched(self) -> None:
        """Someone throws for the bots, so there is always a prompt to come."""

    def _is_reopened(self) -> bool:
        """Shows the result, and says whether the players then took the end back."""
        session, screen = self.session, self.session.screen
        self.display.draw([*last_screen(session), *self._last_words()])
        while self.game.over:
            if not (line := screen.read()):
                return False
            try:
                self.dialogue.commands.run_after_the_end(line)
            except Cancelled:
                self.display.tell()
            except PassgoError as error:
                screen.refuse(error)
            if self.game.over:
                screen.show(self._last_words())
        return True

    def _last_words(self) -> list[Text]:
        unkept, wrap = unkept_note(self.session), self.session.screen.wrap
        leaving = wrap(Text('Enter leaves. If something was entered wrongly, type "take back".', "dim"))
        return [*wrap(Text(unkept, "bold yellow")), *leaving] if unkept else leaving
