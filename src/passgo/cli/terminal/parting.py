"""The last thing on the screen: the final scores, or how to come back."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from rich.text import Text

from passgo.cli.terminal.lookups import experience_in_words
from passgo.cli.terminal.session import Session
from passgo.rules.millennials.edition import MillennialsEdition


def final_scores(session: Session) -> list[Text]:
    game, edition = session.game, session.edition
    scores, lines = game.scores, [Text("Final scores", "bold")]
    for player in sorted(game.view(None).players, key=lambda p: (p.out, -scores[p.seat], -p.cash)):
        score = "bankrupt" if player.out else edition.money(player.cash)
        if edition.house_rules.net_worth and not player.out:
            score = f"worth {edition.money(scores[player.seat])}, with {score} in cash"
        if isinstance(edition, MillennialsEdition):
            score = f"{experience_in_words(edition, player)}; {score}"
        won = " (winner)" * (player.seat in game.winners)
        lines += session.screen.wrap(
            Text.assemble("  ", session.tokens.name(player.seat), (won, "bold"), f": {score}"), 4
        )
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
