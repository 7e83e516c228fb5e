"""Playing until the game ends or the players leave, through any games that they go back to."""

from passgo.cli.terminal.custom_bots import CustomBotFailed
from passgo.cli.terminal.dialogue import Dialogue
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.going_back import WentBack, go_back
from passgo.cli.terminal.loop import Loop
from passgo.cli.terminal.parting import say_how_to_resume
from passgo.cli.terminal.real_board.loop import BankerLoop
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.core.errors import PassgoError


def play_until_stopped(session: Session, *, going_back: bool = False) -> None:
    """Plays to the end of the game or of the input. With `going_back`, it first asks where to play from."""
    try:
        while True:
            try:
                if going_back:
                    going_back = False
                    go_back(session)
                _loop_for(session).run()
                break
            except Cancelled:
                continue
            except WentBack as change:
                session = change.session
    except (EOFError, KeyboardInterrupt, CustomBotFailed) as stop:
        say_how_to_resume(session)
        if not isinstance(stop, EOFError) and session.unsaved is None:
            raise
    if session.unsaved is not None:
        raise PassgoError(f"The latest actions were not saved. {session.unsaved}")


def _loop_for(session: Session) -> Loop:
    if session.real_board:
        return BankerLoop(session)
    display = Display(session)
    return Loop(session, display, Dialogue(session, display))
