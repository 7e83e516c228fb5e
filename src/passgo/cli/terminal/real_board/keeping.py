"""Keeping in an edition file what the game has learnt of the players' box."""

import itertools
import os
from pathlib import Path

from passgo.cli.terminal.parting import command_on
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import KeptBox, Session
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import counted
from passgo.editions.boxes import write_box
from passgo.editions.ids import make_id
from passgo.editions.library import content_of, is_built_in, read_file
from passgo.hosting.correcting.keeping import changes_to_keep, kept_in, new_box
from passgo.inputs.files import as_path, shown, write_atomically
from passgo.words.keeping import change_in_words, title_for_own


def unkept_note(session: Session) -> str | None:
    """Says so if the game has figures or cards that no file has been given."""
    kept = session.kept_box.marks if session.kept_box else ()
    unkept = [change for change in changes_to_keep(session.edition) if change.mark not in kept]
    if not unkept:
        return None
    return f'Type "keep" to have {counted(len(unkept), "change")} to your box ready for the next game.'


def remind_to_keep(session: Session) -> None:
    session.news += filter(None, [unkept_note(session)])


def keep(session: Session, typed: str = "") -> None:
    """Writes the changes to a new edition file or, after a yes, into one that exists."""
    screen, edition = session.screen, session.edition
    changes = changes_to_keep(edition)
    if not changes:
        raise PassgoError('There is nothing to keep: no figure has been corrected, and no card added. See "help".')
    if typed:
        _write(session, as_path(typed.strip("\"'")))
    else:
        for change in changes:
            screen.say(f"  {change_in_words(edition, *change)}")
        usual = session.kept_box.path if session.kept_box else _free_path(edition)
        question = f"Keep {'these' if len(changes) > 1 else 'this'} in which edition file? (Enter: {shown(usual)})"
        screen.ask(question, lambda line: _write(session, as_path(line.strip("\"'")) if line else usual))
    raise Cancelled  # which has the screen drawn again


def _write(session: Session, path: Path) -> None:
    edition, screen = session.edition, session.screen
    if not path.name.lower().endswith(".toml"):
        raise PassgoError(f"The name of an edition file ends in .toml, and {shown(path)} does not.")
    if _is_taken(path):
        kept = kept_in(content_of(read_file(path)), edition)
        question = f"{shown(path)} exists. Write it again with these changes? Any comments of yours in it will go."
        if not screen.interactive:
            raise PassgoError(f"{shown(path)} already exists. Keep the changes under another name.")
        if not screen.confirm(question):
            raise Cancelled
    else:
        kept = kept_in(new_box(edition, _title(edition)), edition)
    write_atomically(path, write_box(kept.box).encode(), private=False)
    session.kept_box = KeptBox(path, kept.marks)
    session.news += [f"That file has no place for this: {change}" for change in kept.left_out]
    session.news.append(f"Kept. Next time: {command_on('play --real-board', path)}")


def _title(edition: Edition) -> str:
    return title_for_own(edition) if is_built_in(edition.unamended()) else edition.title


def _free_path(edition: Edition) -> Path:
    stem = make_id(_title(edition))
    paths = (Path(f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml") for number in itertools.count(1))
    return next(path for path in paths if not _is_taken(path))


def _is_taken(path: Path) -> bool:
    return os.path.lexists(path)
