"""What a player can look up at any prompt."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from passgo.analysis.coaching.hints import hint
from passgo.api.view import PlayerView, View
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.help import help_topics
from passgo.cli.terminal.screen import fit
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.tokens import band_style
from passgo.cli.terminal.typed import as_number, find_player, find_space
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import counted, listed
from passgo.editions.house_rules import in_force
from passgo.words.cards import card_title
from passgo.words.phrases import money
from passgo.words.reminder import rules_reminder
from passgo.words.spaces import mortgage_note, space_card

_RECENT_TURNS = 8
_HINTED = 8


class Lookups:
    """Shows things, and never plays. Each look-up takes the seat that asks, and the rest of the line."""

    def __init__(self, session: Session, display: Display) -> None:
        self.session, self.display, self.screen = session, display, session.screen

    def show(self, seat: int, line: str) -> bool:
        """Shows what the line asks for if it is a look-up, and says whether it was."""
        word, _, rest = line.partition(" ")
        look_up = {
            **dict.fromkeys(("help", "h", "?"), self.help),
            **dict.fromkeys(("card", "space", "look", "info"), self.card),
            **dict.fromkeys(("players", "status"), self.players),
            **dict.fromkeys(("log", "history"), self.log),
            "rules": self.rules,
            "hint": self.hint,
            "chips": self.chips,
        }.get(word.lower())
        if look_up is not None:
            look_up(seat, rest)
        return look_up is not None

    def help(self, _seat: int, _rest: str) -> None:
        self._topics(help_topics(self.session))

    def rules(self, _seat: int, _rest: str) -> None:
        edition = self.session.edition
        house_rules = [("House rule", f"{label}. {explanation}") for label, explanation in in_force(edition)]
        self._topics(rules_reminder(edition) + house_rules)

    def card(self, seat: int, rest: str) -> None:
        """Shows the card of the named space, or else of the one at stake, or of the one that the seat stands on."""
        view, edition = self.session.game.view(None), self.session.edition
        at_stake = view.decision.space if view.decision else None
        here = view.players[seat].at if at_stake is None else at_stake
        number = find_space(edition, rest) if rest else here
        heading, *lines = space_card(view, number)
        self.screen.say(Text(f" {number} {heading} ", band_style(edition, edition.spaces[number])))
        for line in lines:
            self.screen.say(self.session.tokens.highlighted(line))

    def hint(self, seat: int, _rest: str) -> None:
        session = self.session
        if session.record.preferences.hints is False:
            raise PassgoError("Hints were turned off for this game.")
        if self.screen.interactive:
            self.screen.say("Thinking...", "dim")
        advice = hint(session.game.view(seat))
        lines = [f"{advice.options[0].label}. {advice.reason}", *filter(None, [advice.guessed])]
        lines.append("Your chance of winning:")
        lines += [f"{option.chance:5.0%}  {option.label}" for option in advice.options[:_HINTED]]
        if rest := advice.options[_HINTED:]:
            lines.append(f"{rest[0].chance:5.0%}  or less, for {counted(len(rest), 'other choice')}")
        if terminal_game(session.edition).hints_tell_secrets and session.listener != seat and not session.real_board:
            self._show_privately(session.names[seat], "\n".join(lines), "hint")
        else:
            self.screen.page([line for words in lines for line in self.screen.wrap(Text(words), 7)])

    def players(self, _seat: int, _rest: str) -> None:
        self.display.page_paragraphs([self._holdings(player) for player in self.session.game.view(None).players])

    def log(self, _seat: int, rest: str) -> None:
        """Tells the latest turns, or as many as are asked for, or all."""
        session = self.session
        turns = session.story(session.record.events(session.listener))
        wanted = len(turns) if rest.lower() == "all" else as_number(rest) or _RECENT_TURNS
        self.display.page_paragraphs(turns[-wanted:])

    def chips(self, seat: int, rest: str) -> None:
        session, screen = self.session, self.screen
        seat = find_player(session.names, rest) if rest else seat
        view = session.game.view(seat)
        player = view.players[seat]
        if session.real_board and player.chips is None:
            screen.say(f"{player.name} has {terminal_game(session.edition).pieces(player)}, to be counted at the end.")
            return
        hand = f"{player.name}: {terminal_game(session.edition).chips(view, player)}."
        face_up = session.edition.house_rules.chips_face_up or session.real_board
        if seat not in session.people and not face_up:
            raise PassgoError(f"{player.name}'s chips are secret.")
        if session.listener == seat or face_up:
            screen.say(hand)
        else:
            self._show_privately(player.name, hand, "chips")

    def _show_privately(self, name: str, secret: str, what: str) -> None:
        """Shows a secret on the alternate screen, which has no scrollback, and wipes it however this ends."""
        screen = self.screen
        if not screen.redraws:
            raise PassgoError("Chips stay face down here: only a terminal can show a secret and then hide it again.")
        if screen.read(f"Only {fit(name, 20).rstrip()} should look. Enter shows the {what}. "):
            return
        with screen.console.screen(hide_cursor=False):
            screen.clear()
            try:
                screen.say(secret, "bold")
                screen.read(f"Enter hides the {what}. ")
            finally:
                screen.wipe()

    def _holdings(self, player: PlayerView) -> str:
        """Where a player is, and all that they have."""
        edition, view = self.session.edition, self.session.game.view(None)
        bot = self.session.record.bots[player.seat]
        who = f"{player.name} ({bot.level} bot)" if bot else player.name
        if player.out:
            return f"{who} is out."
        where = f"in {edition.jail_name}" if player.jail is not None else f"on {edition.spaces[player.at].name}"
        has = f"{money(edition, player.cash)} and {terminal_game(edition).pieces(player)}"
        owns = listed(_numbered(view, number) for number in player.owns)
        told = f"{who} is {where} with {has}. Owns {owns or 'nothing'}."
        cards = held_cards(edition, player)
        return f"{told} Holds {cards}." if cards else told

    def _topics(self, topics: Sequence[tuple[str, str]]) -> None:
        width = max(len(heading) for heading, _ in topics) + 2
        entries = [Text.assemble((fit(heading, width), "bold cyan"), words) for heading, words in topics]
        self.screen.page([line for entry in entries for line in self.screen.wrap(entry, width)])


def held_cards(edition: Edition, player: PlayerView) -> str:
    """The cards that a player is keeping, as "Veto and Free House x2"."""
    titles = Counter(card_title(card) for name in player.cards if (card := edition.card(name)))
    return listed(title if count == 1 else f"{title} x{count}" for title, count in titles.items())


def _numbered(view: View, number: int) -> str:
    """A property with its number on the board, and any mortgage."""
    name, mortgage = view.edition.spaces[number].name, mortgage_note(view, number)
    return f"{name} ({number}. {mortgage})" if mortgage else f"{name} ({number})"
