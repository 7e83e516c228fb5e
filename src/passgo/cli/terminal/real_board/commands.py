"""Carrying out a line that is typed at a real board. What is the same in any game is left to `Commands`."""

import re
from functools import partial

from passgo.cli.terminal import questions
from passgo.cli.terminal.commands import ON_OWN_PROPERTY, Commands
from passgo.cli.terminal.menus import Option, options_for
from passgo.cli.terminal.real_board import aloud, cards, corrections, counting, told
from passgo.cli.terminal.real_board.joining import set_up
from passgo.cli.terminal.real_board.keeping import keep, unkept_note
from passgo.cli.terminal.real_board.take_back import take_back, take_back_label
from passgo.cli.terminal.typed import plain, read_action, split_verb
from passgo.core import verbs
from passgo.core.actions import Action, Transfer
from passgo.core.errors import PassgoError
from passgo.words.spaces import owner_of

_TAKING_BACK = ("take back", "takeback", "undo")
_STARTS_WITH_A_FIGURE = re.compile(r"[-+−]?\d")


class BankerCommands(Commands):
    """Reads dice, cards, chips, results and corrections, and then whatever any game takes."""

    def run(self, asked: int, line: str) -> None:
        if self._run_for_the_table(line):
            return
        speaker, words = self._speaker(line)
        seat = self.person_for(asked) if speaker is None else speaker
        if self.lookups.show(seat, words) or self._run_own(asked, seat, words) or self._tell(words):
            return
        super().run(self._owner_meant(seat, line) if speaker is None else seat, line)

    def run_after_the_end(self, line: str) -> None:
        if not (self._run_for_the_table(line) or self.lookups.show(0, line)):
            raise PassgoError("The game is over.")

    def offer_menu(self, asked: int) -> None:
        """Lists all that can be done in place of typing the dice."""
        session, options = self.session, list[Option]()
        for seat in sorted(session.people_still_in(), key=lambda seat: seat != asked):
            for option in options_for(session, seat, answering=seat == asked, dealing=False):
                options.append(option._replace(label=f"{session.tokens.short_name(seat)}: {option.label}"))
        if aloud.may_deal(session):
            options.append(Option("Deal...", partial(aloud.deal, session, self.person_for(asked))))
        options.append(Option("Correct...", partial(corrections.correct, session)))
        if label := take_back_label(session):
            options.append(Option(label, partial(take_back, session)))
        if unkept_note(session):
            options.append(Option("Keep your box...", partial(keep, session)))
        options.append(Option("Set up a game in the middle...", partial(set_up, session)))
        labels = [option.label for option in options]
        options[questions.choose(session.screen, "What else? (Enter goes back.)", labels, None)].take()

    def switch_waiting(self) -> None:
        raise PassgoError("On a real board every roll waits, until you type its dice.")

    def _run_for_the_table(self, line: str) -> bool:
        """Runs the line if it is a command that needs no seat, and says whether it was. Its text may hold a colon."""
        session, (word, _, rest) = self.session, line.partition(" ")
        match word.lower():
            case _ if plain(line) in _TAKING_BACK:
                take_back(session)
            case _ if plain(line) == "board":
                self.lookups.display.show_whole_board()
            case _ if plain(line) in ("set up", "setup", "join"):
                set_up(session)
            case "correct" | "fix":
                corrections.correct(session, rest)
            case "amend":
                session.tell(Action.parse(line))
            case "keep" if rest.lower().endswith(".toml") or not cards.is_drawing(session):
                keep(session, rest)
            case _:
                return False
        return True

    def _run_own(self, asked: int, seat: int, line: str) -> bool:
        """Runs the line if it starts with a word that only a real board has, or reads differently."""
        session, (word, _, rest) = self.session, line.partition(" ")
        match word.lower():
            case _ if plain(line) in _TAKING_BACK:
                take_back(session)
            case "menu" | "more" if not rest:
                self.offer_menu(asked)
            case "roll" | "throw" if len(rest.split()) == 2 and not session.screen.interactive:
                session.tell(Action.parse(line))  # a script that has lost its place is told so
            case "roll" | "r" | "throw" if rest or self._kind() in ("roll", "throw"):
                self._tell_dice(rest)
            case "draw":
                cards.draw(session, rest)
            case "count" if self._kind() == "count" and session.screen.interactive:
                counting.count(session, rest)
            case "count":
                session.tell(Action.parse(line))
            case "sold":
                aloud.tell_result(session, rest)
            case "unsold":
                aloud.tell_result(session, line)
            case "agree" if ">" in rest:
                session.apply(seat, Action(verbs.AGREE, transfers=self._terms(seat, rest)))
            case "agree" | "deal" | "trade" | "offer" if ">" not in rest:
                aloud.deal(session, seat, rest)
            case _:
                return False
        return True

    def _tell(self, line: str) -> bool:
        """Takes a line with no verb as what the game is waiting to be told, and says whether it was that."""
        session, kind = self.session, self._kind()
        if kind == "count" and (plain(line) in ("", "none") or _STARTS_WITH_A_FIGURE.match(line)):
            counting.count(session, line)
        elif told.looks_like_dice(line) or (kind in ("roll", "throw") and not any(map(str.isalpha, line))):
            self._tell_dice(line)
        elif kind == "draw" and plain(line) != "go back":
            cards.draw(session, line)
        elif kind == "auction" and not split_verb(line) and aloud.is_result(session, line):
            aloud.tell_result(session, line)
        else:
            return False
        return True

    def _tell_dice(self, typed: str) -> None:
        self.session.tell(told.read_dice(verbs.THROW if self._kind() == "throw" else verbs.ROLL, typed))

    def _terms(self, seat: int, typed: str) -> tuple[Transfer, ...]:
        return read_action(self.session.game.view(seat), verbs.OFFER, typed).transfers

    def _kind(self) -> str | None:
        decision = self.session.game.view(None).decision
        return None if decision is None else decision.kind

    def person_for(self, asked: int) -> int:
        """Whose words these are. At a bot's prompt they are a person's, if any is playing."""
        people = self.session.people_still_in()
        return asked if asked in people or not people else people[0]

    def _owner_meant(self, seat: int, line: str) -> int:
        """Only its owner can build on a property or mortgage it, so "build 9" needs no name."""
        typed, view = split_verb(line), self.session.game.view(seat)
        if typed is None or typed[0] not in ON_OWN_PROPERTY or not typed[1] or self._is_name_of_space(line):
            return seat
        owner = owner_of(view, read_action(view, *typed).number)
        return owner.seat if owner and owner.seat in self.session.people else seat

    def _act(self, seat: int, code: int, rest: str) -> None:
        if seat not in self.session.people:
            raise PassgoError(f"{self.session.names[seat]} is a bot, and plays for itself.")
        super()._act(seat, code, rest)
