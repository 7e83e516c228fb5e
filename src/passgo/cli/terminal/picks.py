"""Picking a space from a list that is too long for numbered choices."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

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
from passgo.words.phrases import joined, money
from passgo.words.prompts import choice, question
from passgo.words.spaces import mortgage_note, owner_of, space_status
from passgo.words.trips import arrival_note, better_way, is_trip, trip, ways_to

_SHORT_LIST = 8
_SHORTEST_NAME = 12


class Pick(NamedTuple):
    """How a verb that takes a space appears in a menu, and how the space is asked for."""

    label: str
    question: str
    several: bool = False


PICKS = {
    verbs.RIDE: Pick("Ride", "Ride to which space?"),
    verbs.FREE_RIDE: Pick("Play Free Ride", "Ride to which space?"),
    verbs.CHOOSE: Pick("Pick a space", "Move to which space?"),
    verbs.BUILD: Pick("Build", "Build where? Several will do.", several=True),
    verbs.MORTGAGE: Pick("Mortgage", "Mortgage which? Several will do.", several=True),
    verbs.SELL: Pick("Sell", "Sell which? Several will do.", several=True),
    verbs.REDEEM: Pick("Pay off a mortgage", "Pay off which? Several will do.", several=True),
    verbs.FREE_HOUSE: Pick("Play Free House", "Build where?"),
    verbs.TAKE: Pick("Play Take", "Take which?"),
    verbs.SWAP: Pick("Play Swap", "Give which of yours?"),
}


def pick_for(view: View, action: Action) -> Pick:
    """How the action's verb is offered now. `choose` names a property, where it is no trip."""
    if action.code == verbs.CHOOSE and not is_trip(view, action):
        return Pick("Pick another", question(view))
    return PICKS[action.code]


def pick_and_play(session: Session, seat: int, actions: Sequence[Action]) -> None:
    """Lists these actions, which are all of one verb, and plays what is picked."""
    view, code = session.game.view(seat), actions[0].code
    if is_trip(view, actions[0]):
        _list_trips(session, view, actions)
    else:
        list_spaces(session, {action.number: _note(view, action) for action in actions})
    numbers = _ask(session, seat, pick_for(view, actions[0]).question, {action.number for action in actions}, code)
    if code == verbs.SWAP:
        theirs = {action.other: _holding(view, action.other) for action in actions}
        list_spaces(session, theirs)
        (other,) = _ask(session, seat, "For which of theirs?", theirs, code)
        play_on_space(session, seat, Action(code, numbers[0], other))
    else:
        for number in numbers:
            play_on_space(session, seat, Action(code, number))


def play_on_space(session: Session, seat: int, action: Action) -> None:
    """Plays an action. A person is first warned of a ride that leaves too little for what is there."""
    session.check(seat, action)
    if session.screen.interactive and action.code == verbs.RIDE:
        action = _better_ride(session, session.game.view(seat), action)
    session.apply(seat, action)


def list_spaces(session: Session, notes: Mapping[int, str]) -> None:
    """Lists spaces with a note on each, under their numbers on the board, so that a space has one number everywhere."""
    if notes:
        session.screen.page(_SpaceList(session, notes).lines(notes))


class _SpaceList:
    """Lays out spaces and their notes: in two columns if they fit, and else one to a line."""

    def __init__(self, session: Session, notes: Mapping[int, str]) -> None:
        self.screen, self.edition, self.notes = session.screen, session.edition, notes
        longest_name = max(cell_len(self.edition.spaces[number].name) for number in notes)
        beside_name = len("00  ") + max(map(cell_len, notes.values()))
        # A long list gives up the ends of its names, to stay on one screen.
        needed = min(longest_name, _SHORTEST_NAME) if len(notes) > _SHORT_LIST else longest_name
        self.columns = 2 if 2 * (needed + beside_name) < self.screen.width else 1
        room = (self.screen.width + 1) // self.columns - 1 - beside_name
        self.name_width = min(longest_name, max(needed, room))

    def lines(self, numbers: Iterable[int]) -> list[Text]:
        entries = []
        for number in numbers:
            space = self.edition.spaces[number]
            band = (f"{number:>2}", band_style(self.edition, space))
            entries.append(Text.assemble(band, f" {fit(space.name, self.name_width)} {self.notes[number]}"))
        if self.columns > 1:
            return in_columns(entries, self.columns, self.screen.width)
        return [line for entry in entries for line in self.screen.wrap(entry, 3)]


def _list_trips(session: Session, view: View, actions: Sequence[Action]) -> None:
    """Lists where a player could go, the nearest first, under a heading for each fare."""
    assert view.seat is not None
    player, edition = view.players[view.seat], view.edition

    def heading(action: Action) -> str:
        fare, salaries, _ = trip(view, action)
        if fare:
            return f"Fare {money(edition, fare)}, leaves {money(edition, player.cash - fare)}:"
        return ("", "With your salary:", "With your salary twice:")[salaries]

    spaces = _SpaceList(session, {action.number: _arrival(session, view, action) for action in actions})
    nearest_first = sorted(actions, key=lambda action: edition.distance(player.at, action.number))
    lines = []
    for words, group in groupby(nearest_first, heading):
        if words:
            lines.append(Text(words, "bold"))
        lines += spaces.lines(action.number for action in group)
    session.screen.page(lines)


def _arrival(session: Session, view: View, action: Action) -> str:
    """What would be asked for on arrival, and by whom."""
    note, owner = arrival_note(view, action), owner_of(view, action.number)
    return note if owner is None or owner.seat == view.seat else f"{note} {session.tokens.short_name(owner.seat)}"


def _better_ride(session: Session, view: View, ride: Action) -> Action:
    """The ride as it is, or the Free Ride in its place, once the player knows what it would leave them."""
    if trip(view, ride).arrival.affordable:
        return ride
    screen = session.screen
    label, consequence, _ = choice(view, ride)
    screen.say(better_way(view, ride) or f"{label}: {consequence}.", "bold yellow")
    better = ways_to(view, ride.number)[0]
    if better != ride and screen.confirm("Play your Free Ride instead?"):
        return better
    if not screen.confirm("Pay for the ride all the same?"):
        raise Cancelled
    return ride


def _note(view: View, action: Action) -> str:
    """What an action would cost or raise, and what else would come of it."""
    if action.code in (verbs.TAKE, verbs.SWAP):
        return _holding(view, action.number)
    _, consequence, cost = choice(view, action)
    if not cost:
        return consequence
    return joined(f"{'costs' if cost > 0 else 'raises'} {money(view.edition, abs(cost))}", consequence)


def _holding(view: View, number: int) -> str:
    """Whose a property is, and any mortgage that would go with it."""
    owner, mortgage = owner_of(view, number), mortgage_note(view, number)
    return f"{owner.name}'s. {mortgage}" if owner and mortgage else space_status(view, number)


def _ask(session: Session, seat: int, asking: str, listed: Collection[int], code: int) -> list[int]:
    """Asks for one of the listed spaces, or for several where the verb allows it."""

    def understand(line: str) -> list[int]:
        if (typed := split_verb(line)) and typed[0] == code and typed[1]:
            line = typed[1]
        if not line:
            raise Cancelled
        parts = split_list(line) if PICKS[code].several else [line]
        numbers = [find_space(session.edition, part, listed) for part in parts]
        if numbers and code != verbs.SWAP:
            session.check(seat, Action(code, numbers[0]))  # for the reason
        if not numbers or numbers[0] not in listed:
            raise PassgoError("That is not one of the spaces listed.")
        return numbers

    return session.screen.ask(f"{asking} (Number or name; Enter goes back.)", understand, spends=True)
