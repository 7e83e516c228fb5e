"""What a player can look up at any prompt."""

from collections.abc import Sequence

from rich.text import Text

from passgo.analysis.coaching.hints import hint
from passgo.api.view import PlayerView
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.games import terminal_game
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
from passgo.words.spaces import space_card

_RECENT_TURNS = 8
_HINTED = 8
_HELP_FIRST = [
    ("1, 2, 3...", "Take a numbered choice. Enter rolls, and never spends."),
    ("roll, buy, pass", "Or type any action. A space goes by number or name."),
]
_HELP_LAST = [
    ("hint", "The best action, why, and your win chance with each choice."),
    ("deal", "Put an offer together, step by step."),
    ("NAME: ACTION", "Someone else at this keyboard acts, out of turn."),
    ("wait", "Stop before each bot's roll, to build or deal. Again: don't."),
    ("card 9", "A space's card. Its name alone will do."),
    ("players", "What everyone holds."),
    ("log, log all", "What has happened."),
    ("rules, board", "The rules on one screen; the board again."),
    ("quit", "Or Ctrl-C. The game is saved after every action."),
]


class Lookups:
    """Each takes the seat that asks, and the rest of the line."""

    def __init__(self, session: Session, display: Display) -> None:
        self.session, self.display, self.screen = session, display, session.screen

    def help(self, _seat: int, _rest: str) -> None:
        edition = self.session.edition
        self._topics(_HELP_FIRST + terminal_game(edition).help(edition) + _HELP_LAST)

    def rules(self, _seat: int, _rest: str) -> None:
        edition = self.session.edition
        house_rules = [("House rule", f"{label}. {explanation}") for label, explanation in in_force(edition)]
        self._topics(rules_reminder(edition) + house_rules)

    def card(self, seat: int, rest: str) -> None:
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
        if self.screen.interactive:
            self.screen.say("Thinking...", "dim")
        advice = hint(session.game.view(seat))
        lines = [f"{advice.options[0].label}. {advice.reason}", "Your chance of winning:"]
        lines += [f"{option.chance:5.0%}  {option.label}" for option in advice.options[:_HINTED]]
        if rest := advice.options[_HINTED:]:
            lines.append(f"{rest[0].chance:5.0%}  or less, for {counted(len(rest), 'other choice')}")
        if terminal_game(session.edition).hints_tell_secrets and session.listener != seat:
            self._show_privately(session.names[seat], "\n".join(lines), "hint")
        else:
            self.display.page([line for words in lines for line in self.screen.wrap(Text(words), 7)])

    def players(self, _seat: int, _rest: str) -> None:
        session = self.session
        told = [self._holdings(player) for player in session.game.view(None).players]
        self.display.page([line for words in told for line in self.screen.wrap(session.tokens.highlighted(words), 2)])

    def log(self, _seat: int, rest: str) -> None:
        session = self.session
        told = session.story(session.record.events(session.listener))
        told = told if rest.lower() == "all" else told[-(as_number(rest) or _RECENT_TURNS) :]
        self.display.page([line for words in told for line in self.screen.wrap(session.tokens.highlighted(words), 2)])

    def chips(self, seat: int, rest: str) -> None:
        session, screen = self.session, self.screen
        seat = find_player(session.names, rest) if rest else seat
        view = session.game.view(seat)
        player = view.players[seat]
        hand = f"{player.name}: {terminal_game(session.edition).chips(view, player)}."
        face_up = session.edition.house_rules.chips_face_up
        if seat not in session.people and not face_up:
            raise PassgoError(f"{player.name}'s chips are secret.")
        if session.listener == seat or face_up:
            screen.say(hand)
        else:
            self._show_privately(player.name, hand, "chips")

    def _show_privately(self, name: str, secret: str, what: str) -> None:
        """The alternate screen has no scrollback, and is wiped however this ends."""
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
        edition, bot = self.session.edition, self.session.record.bots[player.seat]
        who = player.name + (f" ({bot.level} bot)" if bot else "")
        if player.out:
            return f"{who} is out."
        has = [money(edition, player.cash), terminal_game(edition).pieces(player)]
        where = "in Jail" if player.jail is not None else f"on {edition.spaces[player.at].name}"
        owns = listed(f"{edition.spaces[number].name} ({number})" for number in player.owns)
        cards = held_cards(edition, player)
        return f"{who} is {where} with {listed(has)}. Owns {owns or 'nothing'}." + f" Holds {cards}." * bool(cards)

    def _topics(self, topics: Sequence[tuple[str, str]]) -> None:
        width = max(len(heading) for heading, _ in topics) + 2
        entries = [Text.assemble((fit(heading, width), "bold cyan"), words) for heading, words in topics]
        self.display.page([line for entry in entries for line in self.screen.wrap(entry, width)])


def held_cards(edition: Edition, player: PlayerView) -> str:
    titles = [card_title(card) for name in player.cards if (card := edition.card(name))]
    return listed(title + f" x{titles.count(title)}" * (titles.count(title) > 1) for title in dict.fromkeys(titles))
