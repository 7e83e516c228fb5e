"""Starting, playing and saving a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from passgo.api.event import Event
from passgo.api.read_only import protect_shared_objects
from passgo.api.view import View
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.events import Log
from passgo.core.notation import parse
from passgo.core.player import seat_or_none
from passgo.core.text import quote
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import find_edition
from passgo.inputs import arguments
from passgo.inputs.files import FilePath, as_path
from passgo.positions.reading import edition_of, read_position
from passgo.positions.writing import standalone_position
from passgo.records import saves
from passgo.records.record import Record, SetUp

COMPILED: bool = play.COMPILED
"""Whether the compiled core is in use."""

if not COMPILED:
    protect_shared_objects()


class Game:
    """One game, secrets included. Get one from `new_game`, `from_position` or `load`."""

    __slots__ = ("_record",)

    def __init__(self, record: Record) -> None:
        self._record = record

    @property
    def actor(self) -> int | None:
        """The seat that must decide now; None once the game is over."""
        return seat_or_none(self._record.table.actor)

    @property
    def version(self) -> int:
        """How many actions have been applied, take-backs included."""
        return self._record.version

    @property
    def over(self) -> bool:
        return self._record.table.over

    @property
    def winners(self) -> list[int]:
        """The seats that have won: none until the end, and several if the win is shared."""
        return list(self._record.table.winners)

    @property
    def scores(self) -> list[int]:
        """By seat: cash in Millionaire (or net worth, by that house rule), and in Millennials the secret Experience."""
        return self._record.table.scores()

    def legal_actions(self, seat: int | None = None) -> list[Action]:
        """What the seat (by default the actor) may do now. Offers are not listed, and of the bids only the lowest."""
        return play.legal_actions(self._record.table, self._seat_or_actor(seat))

    def apply(self, action: Action | str, seat: int | None = None) -> list[Event]:
        """Plays an action for the seat (by default the actor), and returns the new events, secrets included.

        Raises IllegalAction with the reason, and changes nothing, if the rules do not allow it.
        "take-back" undoes the seat's latest action that still stands, and on a real board anyone's. It is never among
        the legal actions.
        """
        try:
            seat = self._seat_or_actor(seat)
        except PassgoError as error:
            raise IllegalAction(str(error)) from None
        move = self._record.apply(seat, action if isinstance(action, Action) else parse(action))
        return [Event(facts) for facts in move.events]

    def events(self, seat: int | None) -> list[Event]:
        """The events so far, as the seat may know them. None is a spectator."""
        return [Event(facts) for facts in self._record.events(self._seat_or_spectator(seat))]

    def view(self, seat: int | None) -> View:
        """All that the seat may know, and nothing else. None is a spectator."""
        return View(self._record.table, self._seat_or_spectator(seat))

    def position(self) -> dict[str, Any]:
        """The whole state, secrets included, as a JSON-ready dict that `from_position` continues from."""
        return standalone_position(self._record.table)

    def clone(self) -> Game:
        """An independent copy, with the same history and the same dice to come."""
        return Game(self._record.clone())

    def at(self, version: int, *, seed: int | None = None) -> Game:
        """An independent game as it stood after `version` actions, with its history so far.

        Given a `seed`, the dice to come are new, and all that no seat had seen is shuffled again.
        """
        version = arguments.whole_number(version, "The version", 0, self.version)
        return Game(self._record.at(version, None if seed is None else arguments.seed_or_random(seed)))

    def save(self, path: FilePath) -> None:
        """Writes the game as one JSON file. If that fails, the file is left as it was."""
        saves.save(self._record, as_path(path))

    def __copy__(self) -> Game:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, object]) -> Game:
        return self.clone()

    def __reduce__(self) -> tuple[Callable[[dict[str, Any]], Game], tuple[dict[str, Any]]]:
        return _unpickle, (saves.to_document(self._record),)

    def __repr__(self) -> str:
        table = self._record.table
        state = "over" if table.over else f"turn {table.turns}"
        return f"<Game of {table.edition.name}, {table.count} players, {state}>"

    def _repr_html_(self) -> str:
        """The board, for a notebook. It is a spectator's, since notebooks get shared."""
        return self.view(None)._repr_html_()

    def _seat_or_spectator(self, seat: object) -> int | None:
        return None if seat is None else arguments.whole_number(seat, "The seat", 0, self._record.table.count - 1)

    def _seat_or_actor(self, seat: object) -> int:
        checked = self._seat_or_spectator(seat)
        return self._record.table.actor if checked is None else checked


def _unpickle(document: dict[str, Any]) -> Game:
    """Stored pickles name this function, so it must stay here."""
    return Game(saves.from_document(document))


def record_of(game: Game) -> Record:
    """Gives the game's record, for passgo's own interfaces, which need to know the moves and who is a bot."""
    return game._record  # noqa: SLF001


def new_game(
    edition: FilePath | Edition,
    players: int | Sequence[str],
    *,
    seed: int | None = None,
    first: int | None = None,
    rules: Mapping[str, object] | None = None,
    real_board: bool = False,
) -> Game:
    """Sets up a game of "millionaire", "millennials" or an edition file, for two to four names or that many players.

    `seed` (0 to 2**64 - 1) fixes all dice and shuffles. `first` is the seat that starts; left out, Millionaire
    throws for it and Millennials draws lots. `rules` are house rules, such as {"round_limit": 20}.
    With `real_board` the program has no dice and no decks: the players tell it what happened, and seat 0 starts
    unless `first` is given.
    """
    if not isinstance(real_board, bool):
        raise PassgoError(f"real_board must be True or False, not {quote(real_board)}.")
    found, names = with_house_rules(find_edition(edition), rules), arguments.player_names(players)
    if first is not None:
        first = arguments.whole_number(first, "The seat that starts", 0, len(names) - 1)
    return Game(Record.deal(found, names, SetUp(arguments.seed_or_random(seed), first, real_board)))


def from_position(position: Mapping[str, Any], *, seed: int | None = None, dice: Iterable[int] = ()) -> Game:
    """Starts from any position. `dice` are single faces, used in order before the seeded ones.

    A position from `Game.position` carries its own dice to come, which `seed` and `dice` replace.
    """
    seed = None if seed is None else arguments.seed_or_random(seed)
    table = read_position(position, edition_of(position), seed=seed, dice=arguments.dice_faces(dice), log=Log(True))
    return Game(Record.begin(table))


def load(path: FilePath) -> Game:
    """Opens a saved game where it stopped."""
    return Game(saves.load(as_path(path)))
