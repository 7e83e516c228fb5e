"""The last thing on the screen: the final scores, or how to come back."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from rich.text import Text

from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.going_back import why_not_go_back
from passgo.cli.terminal.session import Session
from passgo.words.standings import standings


def last_screen(session: Session) -> list[Text]:
    """What goes under the board of a finished game: the scores, and what can be done with its file."""
    session.news += session.make_sure_saved()
    lines = _final_scores(session)
    if session.unsaved is None:
        path = session.file.path
        if why_not_go_back(session.record) is None:
            lines.append(Text.assemble("To try again: ", (_playcommand_on("--go-back --resume", session), "bold")))
        lines.append(Text.assemble("To see why: ", (command_on("review", path), "bold")))
    return lines


def say_how_to_resume(session: Session) -> None:
    """Looks that the file really holds the game, and only then says so."""
    screen = session.screen
    screen.say()
    for notice in session.make_sure_saved():
        screen.say(notice)
    if session.game.over:
        return
    screen.say("The game is saved. To continue it:" if session.unsaved is None else "To continue from the last save:")
    command = _playcommand_on("--resume", session)
    screen.show([Text(f"  {command}", "bold")])  # never wrapped, so that it can be pasted


def _final_scores(session: Session) -> list[Text]:
    """Everyone's result, the winners first, with whatever decided between them."""
    view, scores = session.game.view(None), session.game.scores
    lines = [Text("Final scores (practice)" if session.record.preferences.practice else "Final scores", "bold")]
    for standing in standings(view, session.record.standing_events(None)):
        seat = standing.seat
        score = terminal_game(session.edition).final_score(view, view.players[seat], scores[seat])
        result = ". ".join([score, " ".join(standing.notes)]) if standing.notes else score
        won = " (winner)" if standing.won else ""
        lines += session.screen.wrap(Text.assemble("  ", session.tokens.name(seat), (won, "bold"), f": {result}"), 4)
    return lines


def _playcommand_on(flags: str, session: Session) -> str:
    """A saved game loads no code, so the command names any custom bot again."""
    command, players = command_on(f"play {flags}", session.file.path), session.custom_bots.players_option(session.game)
    return command if players is None else f"{command} --players {_quoted(players)}"


def command_on(words: str, path: Path) -> str:
    """A command on the file that can be pasted into this system's shell."""
    program = "passgo" if shutil.which("passgo") else f"{_quoted(sys.executable)} -m passgo"
    return f"{program} {words} {_quoted(str(path.absolute()))}"


def _quoted(word: str) -> str:
    if os.name == "nt":
        return word if all(letter.isalnum() or letter in ":\\._-" for letter in word) else f'"{word}"'
    encoding = sys.stdout.encoding or "utf-8"
    if word.isprintable() and word.encode(encoding, "replace").decode(encoding) == word:
        return shlex.quote(word)
    # What the terminal cannot show is spelt as bytes, in the shell's $'...' form.
    return f"$'{''.join(map(_escaped, os.fsencode(word)))}'"


def _escaped(byte: int) -> str:
    character = chr(byte)
    return character if character == "/" or (character.isascii() and character.isalnum()) else f"\\{byte:03o}"
