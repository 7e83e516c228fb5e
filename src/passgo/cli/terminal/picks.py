"""Picking a space from a list that is too long for numbered choices."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.text import Text

from passgo.api.view import View
from passgo.cli.terminal.screen import Cancelled, fit, in_columns
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.tokens import band_style
from passgo.cli.terminal.typed import find_space, split_list, split_verb
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.words.phrases import money
from passgo.words.prompts import choice
from passgo.words.spaces import space_status

# For each verb that takes a space: its place in a menu, and its question.
PICKS = {
    verbs.RIDE: ("Ride", "Ride to which space?"),
    verbs.FREE_RIDE: ("Play Free Ride", "Ride to which space?"),
    verbs.CHOOSE: ("Pick a space", "Move to which space?"),
    verbs.BUILD: ("Build", "Build where? Several will do."),
    verbs.MORTGAGE: ("Mortgage", "Mortgage which? Several will do."),
    verbs.SELL: ("Sell", "Sell which? Several will do."),
    verbs.REDEEM: ("Pay off a mortgage", "Pay off which? Several will do."),
    verbs.FREE_HOUSE: ("Play Free House", "Build where?"),
    verbs.TAKE: ("Play Take", "Take which?"),
    verbs.SWAP: ("Play Swap", "Give which of yours?"),
}
_SEVERAL = (verbs.BUILD, verbs.MORTGAGE, verbs.SELL, verbs.REDEEM)


def pick_and_play(session: Session, seat: int, actions: Sequence[Action]) -> None:
    """`actions` are all of one verb."""
    view, code = session.game.view(seat), actions[0].code
    notes = {action.number: _note(view, action) for action in actions}
    numbers = _pick(session, seat, PICKS[code][1], notes, code)
    if code == verbs.SWAP:
        theirs = {action.other: space_status(view, action.other) for action in actions}
        session.apply(seat, Action(code, numbers[0], _pick(session, seat, "For which of theirs?", theirs, code)[0]))
        return
    for number in numbers:
        session.apply(seat, Action(code, number))


def list_spaces(session: Session, notes: Mapping[int, str]) -> None:
    """Under their numbers on the board, so that a space has one number everywhere."""
    screen, edition = session.screen, session.edition
    columns = max(1, screen.width // (39 if len(notes) <= 2 * (screen.height - 4) else 26))
    room = (screen.width + 1) // columns - 6 - max(map(cell_len, notes.values()), default=0)
    entries = []
    for number, note in notes.items():
        space = edition.spaces[number]
        name = fit(space.name, min(max(room, 10), 24))
        entries.append(Text.assemble((f"{number:>2}", band_style(edition, space)), f" {name} {note}"))
    screen.show(in_columns(entries, columns, screen.width))


def _note(view: View, action: Action) -> str:
    cost, status = choice(view, action).cost, space_status(view, action.number)
    price = f"{'+' * (cost < 0)}{money(view.edition, abs(cost))}" if cost else ""
    return price if action.code in _SEVERAL else ", ".join(filter(None, [price, status]))


def _pick(session: Session, seat: int, question: str, notes: Mapping[int, str], code: int) -> list[int]:
    def understand(line: str) -> list[int]:
        if (typed := split_verb(line)) and typed[0] == code and typed[1]:
            line = typed[1]
        if not line:
            raise Cancelled
        parts = split_list(line) if code in _SEVERAL else [line]
        numbers = [find_space(session.edition, part, notes) for part in parts]
        if numbers and code != verbs.SWAP:
            session.check(seat, Action(code, numbers[0]))  # for the reason
        if not numbers or numbers[0] not in notes:
            raise PassgoError("That is not one of the spaces listed.")
        return numbers

    list_spaces(session, notes)
    return session.screen.ask(f"{question} (Number or name; Enter goes back.)", understand)
