"""One game at one terminal: who sits there, what they have yet to be told, and where it is saved."""

from collections.abc import Sequence
from pathlib import Path

from passgo.api.game import Game, record_of
from passgo.cli.terminal.screen import Screen
from passgo.cli.terminal.tokens import Tokens
from passgo.core import play, verbs
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.events import as_seen_by
from passgo.editions.house_rules import in_force
from passgo.words.advice import why_declined
from passgo.words.narrator import Narrator, Told
from passgo.words.story import paragraphs, with_movers


class Session:
    def __init__(self, screen: Screen, game: Game, path: Path) -> None:
        self.screen, self.game, self.path = screen, game, path
        self.record = record_of(game)
        self.edition = self.record.table.edition
        self.names = [player.name for player in game.view(None).players]
        self.tokens = Tokens(self.names)
        self.narrator = Narrator(self.edition, self.names)
        self.people = [seat for seat, bot in enumerate(self.record.bots) if bot is None]
        # Several people share the screen, so it shows only what a spectator may know.
        self.listener = self.people[0] if len(self.people) == 1 else None
        self.news: list[Told | str] = [*self._since_a_person_acted()]
        if rules := in_force(self.edition):
            self.news.insert(0, f"House rules: {'; '.join(label for label, _ in rules)}.")
        self.unsaved: PassgoError | None = None
        self.waits_for_bots = False

    def people_still_in(self) -> list[int]:
        players = self.game.view(None).players
        return [seat for seat in self.people if not players[seat].out]

    def story(self, news: Sequence[Told | str]) -> list[str]:
        """`news` runs up to the present."""
        movers = [player.mover for player in self.game.view(None).players]
        return paragraphs(self.narrator, with_movers(news, movers))

    def may_offer(self, seat: int) -> bool:
        return play.may_offer(self.record.table, seat)

    def check(self, seat: int, action: Action) -> None:
        """Raises IllegalAction if `apply` would."""
        if refusal := play.why_not(self.record.table, seat, action):
            raise IllegalAction(refusal)

    def apply(self, seat: int, action: Action) -> None:
        bot = self.record.bots[seat]
        excuse = why_declined(self.game.view(seat), bot.level) if bot and action.code == verbs.DECLINE else None
        self.news += [as_seen_by(event.to_dict(), self.listener) for event in self.game.apply(action, seat)]
        if excuse:
            self.news.append(f'"{excuse}"')
        self.save()

    def save(self) -> None:
        """A full disk does not end the game: it is said once, and tried again after every action."""
        try:
            self.game.save(self.path)
        except PassgoError as error:
            if self.unsaved is None:
                self.news.append(f"The game is NOT being saved. {error}")
            self.unsaved = error
        else:
            if self.unsaved is not None:
                self.news.append("The game is being saved again.")
            self.unsaved = None

    def _since_a_person_acted(self) -> list[Told]:
        moves = self.record.moves()
        acted = [index for index, move in enumerate(moves) if move.seat in self.people]
        batches = [move.events for move in moves[acted[-1] if acted else 0 :]]
        events = [event for batch in ([] if acted else [self.record.beginning.events]) + batches for event in batch]
        return [as_seen_by(event, self.listener) for event in events]
