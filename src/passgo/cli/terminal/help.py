"""What `help` lists: only what can be typed at this table."""

from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.session import Session
from passgo.hosting.practice import why_no_going_back


def help_topics(session: Session) -> list[tuple[str, str]]:
    """Each topic is what to type, and what it does."""
    topics = _on_a_real_board(session) if session.real_board else _at_the_keyboard(session)
    if session.record.preferences.hints is not False:
        topics.append(("hint", "The best action, why, and your win chance with each choice."))
    return [
        *topics,
        ("card 9", "A space's card. Its name alone will do."),
        ("players", "What everyone holds."),
        ("log, log all", "What has happened."),
        ("rules, board", "The rules on one screen; the board again."),
        ("quit", "Or Ctrl-C. It tells you how to continue later."),
    ]


def _on_a_real_board(session: Session) -> list[tuple[str, str]]:
    edition, name = session.edition, session.names[0]
    place = edition.properties[-1]
    return [
        ("3 4, or 34", "The dice that you threw. Enter there lists all else."),
        ("1, buy, yes, no", "Take a numbered choice, or type any action."),
        *terminal_game(edition).real_board_help(edition, name),
        ("deal", "Enter a deal that you agreed aloud."),
        ("take back", "Or undo. Anything, as often as you like."),
        ("correct", f'Put anything right, by menus or as "correct owner {place.number} {name}".'),
        ("correct price", "Or any other figure that your box prints differently."),
        ("keep", "Write your box's figures and cards to a file, for next time."),
        ("set up", "Enter a game that is already under way."),
    ]


def _at_the_keyboard(session: Session) -> list[tuple[str, str]]:
    edition = session.edition
    topics = [
        ("1, 2, 3...", "Take a numbered choice. Enter rolls, and never spends."),
        ("buy, yes, no", "Or type any action. A space goes by number or name."),
        *terminal_game(edition).help(edition),
        ("deal, counter", "Put an offer together, step by step."),
        ("take back", "Or undo. Not after dice, a card or another player's move."),
    ]
    if why_no_going_back(len(session.people)) is None:
        topics.append(("go back", "Play again from an earlier decision, as practice."))
    if len(session.people) > 1:
        topics.append(("NAME: ACTION", "Someone else at this keyboard acts, out of turn."))
    if len(session.people) < len(session.names):
        topics.append(("wait", "Stop before each bot's roll, to build or deal. Again: don't."))
    return topics
