"""Going back to an earlier decision against bots, in a practice game of its own."""

from rich.text import Text

from passgo.api.game import Game
from passgo.cli.terminal.save_file import SaveFile, save_beside
from passgo.cli.terminal.screen import Cancelled, fit
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import as_number
from passgo.core.errors import PassgoError
from passgo.hosting import practice
from passgo.inputs.arguments import seed_or_random
from passgo.inputs.files import shown
from passgo.records.record import Record


class WentBack(Exception):
    """Play moves to another session, which has the practice game."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session


def why_not_go_back(record: Record) -> str | None:
    """Why nobody can go back in this game; None if a person can."""
    if refusal := practice.why_no_going_back(record.bots.count(None)):
        return refusal
    has_decided = any(record.bots[move.seat] is None for _, move in record.standing_moves())
    return None if has_decided else "There is no earlier decision to go back to."


def go_back(session: Session) -> None:
    """Asks for one of the person's decisions, and raises WentBack with the game as it stood before it."""
    if refusal := why_not_go_back(session.record):
        raise PassgoError(refusal)
    version = _ask_which(session)
    notices = session.make_sure_saved()
    if session.unsaved is not None:
        raise PassgoError(f"Going back would lose this game, which is not saved. {session.unsaved}")
    game = Game(practice.go_back(session.record, version, seed_or_random(None)))
    path = save_beside(session.file.path, game, "-practice")
    later = Session(session.screen, game, SaveFile(path), session.custom_bots.afresh())
    later.waits_for_bots = session.waits_for_bots
    later.news += [
        *notices,
        f"You have gone back, and the dice are new. This game is saved in {shown(path)}, "
        f"and the one that you left is kept in {shown(session.file.path)}.",
    ]
    raise WentBack(later)


def _ask_which(session: Session) -> int:
    """Lists the latest decisions, or all of them on request, and gives the version of the one that is picked."""
    screen, decisions = session.screen, practice.past_decisions(session.record)
    lines = [
        Text.assemble((f"{number:>3} ", "bold cyan"), fit(f"Turn {each.turn}: {each.label}", screen.width - 5))
        for number, each in enumerate(decisions, 1)
    ]
    latest = lines[-(screen.height - 5) :]

    def understand(line: str) -> int | None:
        if not line:
            raise Cancelled
        if line.lower() == "all":
            screen.page(lines)
            return None
        number = as_number(line)
        if number is None or not 1 <= number <= len(decisions):
            raise PassgoError(f"Type a number from 1 to {len(decisions)}.")
        return decisions[number - 1].version

    screen.show(latest)
    more = '"all" lists them all; ' if len(latest) < len(lines) else ""
    question = f"Play again from just before which, as practice with new dice? ({more}Enter cancels.)"
    while (version := screen.ask(question, understand)) is None:
        pass
    return version
