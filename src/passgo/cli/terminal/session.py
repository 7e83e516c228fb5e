"""One game at one terminal: who sits there, what they have yet to be told, and where it is saved."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from passgo.api.game import Game, record_of
from passgo.cli.terminal.custom_bots import CustomBots
from passgo.cli.terminal.save_file import SaveFile
from passgo.cli.terminal.screen import Screen
from passgo.cli.terminal.tokens import Tokens
from passgo.core import play, verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.events import as_seen_by
from passgo.editions.house_rules import in_force
from passgo.hosting.local import LocalMatch
from passgo.inputs.files import shown
from passgo.words.advice import why_declined
from passgo.words.narrator import Narrator
from passgo.words.real_board import laying_out
from passgo.words.shapes import News
from passgo.words.story import in_context, paragraphs


class KeptBox(NamedTuple):
    """An edition file that the players have had written, and the marks of the changes that are in it."""

    path: Path
    marks: list[str]


class Session:
    """Every action goes through here, to be played, added to the news and saved."""

    def __init__(self, screen: Screen, game: Game, file: SaveFile, custom_bots: CustomBots) -> None:
        self.screen, self.game, self.file, self.custom_bots = screen, game, file, custom_bots
        self.record = record_of(game)
        # A script has a line for each decision, so no roll waits for it unasked.
        self.match = LocalMatch(self.record, courtesy=screen.interactive)
        self.real_board = self.record.table.real_board
        self.names = [player.name for player in game.view(None).players]
        self.tokens = Tokens(self.names)
        self.people = [seat for seat, bot in enumerate(self.record.bots) if bot is None]
        # Several people share the screen, so it shows only what a spectator may know.
        self.listener = self.people[0] if len(self.people) == 1 and not self.real_board else None
        self.news: list[News] = [*self._about_the_game(), *self._since_a_person_acted()]
        self.automatic: set[int] = set()  # the versions at which a move was played that no person chose
        self.waits_for_bots = False
        self.kept_box: KeptBox | None = None
        self.unsaved: PassgoError | None = None
        self._opened_finished = game.over
        self._last_whole = game.clone()  # Ctrl-C can stop `game` halfway through an action

    @property
    def edition(self) -> Edition:
        """On a real board it changes whenever the players amend their box."""
        return self.record.table.edition

    def people_still_in(self) -> list[int]:
        players = self.game.view(None).players
        return [seat for seat in self.people if not players[seat].out]

    def story(self, news: Sequence[News]) -> list[str]:
        """Tells news that runs up to the present, in paragraphs."""
        return paragraphs(Narrator(self.edition, self.names), in_context(news, self.game.view(self.listener)))

    def may_offer(self, seat: int) -> bool:
        return play.may_offer(self.record.table, seat)

    def may_counter(self, seat: int) -> bool:
        return play.may_counter(self.record.table, seat)

    def check(self, seat: int, action: Action) -> None:
        """Raises IllegalAction if `apply` would."""
        if refusal := self.record.why_not(seat, action):
            raise IllegalAction(refusal)

    def apply(self, seat: int, action: Action) -> None:
        """Plays an action and saves the game. A bot that declines an offer says why."""
        bot = self.record.bots[seat]
        excuse = why_declined(self.game.view(seat), bot.level) if bot and action.code == verbs.DECLINE else None
        move = self.match.play(seat, action)
        self._last_whole, self._opened_finished = self.game.clone(), False
        self.news += [as_seen_by(event, self.listener) for event in move.events]
        if excuse:
            self.news.append(f'"{excuse}"')
        self.news += self.save()

    @property
    def teller(self) -> int:
        """On a real board, the seat in whose name the table tells what has happened: whoever is asked."""
        return self.game.actor or 0

    def tell(self, action: Action) -> None:
        self.apply(self.teller, action)

    def apply_automatically(self, seat: int, action: Action) -> None:
        """Plays a bot's action, or one that is made for a person."""
        self.automatic.add(self.record.version)
        self.apply(seat, action)

    def make_sure_saved(self) -> list[str]:
        """Saves the game unless its file holds all of it already. Gives what the players should be told."""
        if self._opened_finished:  # nothing was played, and the file may be one that can be read only once
            return []
        beyond = self.file.moves_beyond(self._last_whole)
        if beyond is None:
            return self.save()
        self.unsaved = None
        return ["This game has been played further somewhere else, and its file has those moves too."] if beyond else []

    def save(self) -> list[str]:
        """Saves the game, and gives what the players should be told.

        A full disk does not end the game: it is said once, and tried again after every action.
        """
        path, was_unsaved = self.file.path, self.unsaved is not None
        try:
            self.file.save(self._last_whole)
        except PassgoError as error:
            self.unsaved = error
            return [] if was_unsaved else [f"The game is NOT being saved. {error}"]
        self.unsaved = None
        if self.file.path != path:
            return [
                f"{shown(path)} has been changed somewhere else, and is left as it is. "
                f"This game is now saved in {shown(self.file.path)}."
            ]
        return ["The game is being saved again."] if was_unsaved else []

    def _about_the_game(self) -> list[str]:
        notes = ["This is a practice game."] if self.record.preferences.practice else []
        if self.real_board and self.record.beginning.set_up and not self.record.version:
            notes += laying_out(self.edition)
        if rules := in_force(self.edition):
            notes.append(f"House rules: {'; '.join(label for label, _ in rules)}.")
        return notes

    def _since_a_person_acted(self) -> list[News]:
        """The events from a person's latest move on, or from the very start if none has moved."""
        moves = self.record.moves()
        by_people = [version for version, move in enumerate(moves) if move.seat in self.people]
        events = [] if by_people else list(self.record.beginning.events)
        for move in moves[max(by_people, default=0) :]:
            events += move.events
        return [as_seen_by(event, self.listener) for event in events]
