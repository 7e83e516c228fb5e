"""The last thing on the screen: the final scores, or how to come back."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from rich.text import Text

from passgo.api.view import PlayerView
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.session import Session


def final_scores(session: Session) -> list[Text]:
    """Everyone's result, the winners first."""
    game, view = session.game, session.game.view(None)
    scores, winners = game.scores, game.winners

    def rank(player: PlayerView) -> tuple[bool, bool, int, int]:
        return player.seat not in winners, player.out, -scores[player.seat], -player.cash

    lines = [Text("Final scores", "bold")]
    for player in sorted(view.players, key=rank):
        score = terminal_game(session.edition).final_score(view, player, scores[player.seat])
        won = " (winner)" if player.seat in winners else ""
        line = Text.assemble("  ", session.tokens.name(player.seat), (won, "bold"), f": {score}")
        lines += session.screen.wrap(line, 4)
    return lines


def how_to_review(session: Session) -> list[Text]:
    if session.unsaved is not None:
        return []
    return [Text.assemble("To see why: ", (_command("review", session.path), "bold"))]


def say_how_to_resume(session: Session) -> None:
    screen = session.screen
    screen.say()
    screen.say("The game is saved. To continue it:" if session.unsaved is None else "To continue from the last save:")
    screen.show([Text(f"  {resume_command(session.path)}", "bold")])  # never wrapped, so that it can be pasted


def resume_command(path: Path) -> str:
    return _command("play --resume", path)


def _command(words: str, path: Path) -> str:
    program = "passgo" if shutil.which("passgo") else f"{_quoted(sys.executable)} -m passgo"
    return f"{program} {words} {_quoted(str(path.absolute()))}"


def _quoted(word: str) -> str:
    if os.name == "nt":
        return word if all(letter.isalnum() or letter in ":\\._-" for letter in word) else f'"{word}"'
    encoding = sys.stdout.encoding or "utf-8"
    if word.isprintable() and word.encode(encoding, "replace").decode(encoding) == word:
        return shlex.quote(word)
    escaped = (
        chr(byte) if chr(byte).isascii() and chr(byte).isalnum() else f"\\{byte:03o}" for byte in os.fsencode(word)
    )
    return "$'" + "".join(escaped).replace("\\057", "/") + "'"
