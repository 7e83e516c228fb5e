"""The banker's screen. The board is on the table, so it shows the cash, the news and what to do with the cardboard."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from passgo.api.view import PlayerView, View
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.panel import house_rule_lines, player_line, race
from passgo.cli.terminal.screen import fitted, packed
from passgo.cli.terminal.session import Session
from passgo.words import real_board
from passgo.words.phrases import place_name
from passgo.words.real_board import Line
from passgo.words.shapes import News
from passgo.words.story import without_settled_bids

_BESIDE_A_NAME = 24  # a player's letter, cash and standing
_WIDEST_PLAYER = 44


class BankerDisplay(Display):
    """The newest lines are always on the screen with the question, so that no key is spent on turning a page."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        if session.record.version:  # in a resumed game, the last move's chores are done: nobody should do them again
            notes = [item for item in session.news if isinstance(item, str)]
            session.news[:] = [item for item in session.news if not isinstance(item, str)]
            self._latest(self._take_news(), 0)
            session.news += notes

    def draw(self, footer: Sequence[Text], *, board_wanted: bool = True) -> None:
        screen, news = self.screen, self._take_news()
        ledger = self._ledger() if board_wanted or screen.interactive else []
        if screen.interactive:
            room = screen.height - len(ledger) - len(footer) - 2  # a gap, and the prompt
            latest = self._latest(news, max(0, room))
            screen.clear()
            if len(news) > room:  # it runs off the top, so the cash goes under it
                screen.show([*news, *ledger, *footer])
            else:
                screen.show([*ledger, *latest, Text(), *footer])
        else:
            screen.clear()
            screen.show([*news, *ledger, *footer])

    def show_whole_board(self) -> bool:
        self.screen.page(self._board().draw(self.screen.width))
        return True

    def _ledger(self) -> list[Text]:
        """Everyone's cash, and where their piece stands."""
        view, tokens, width = self.session.game.view(None), self.session.tokens, self.screen.width
        column = min(width, _WIDEST_PLAYER, _BESIDE_A_NAME + max(map(cell_len, self.session.names)))
        players = [player_line(view, tokens, player, column) + _where(view, player) for player in view.players]
        heading = packed([race(view), *house_rule_lines(view, tokens)], width)
        return [fitted(line, width) for line in heading + players]

    def _take_news(self) -> list[Text]:
        """A line for each thing that has happened. What asks for the players' hands stands out."""
        session, lines = self.session, list[Text]()
        for told in _in_lines(session, without_settled_bids(session.news)):
            text = session.tokens.highlighted(told.text)
            if told.kind == "dice" and self.screen.interactive:
                lines.append(Text())
            if told.kind in ("move", "chore"):
                text = Text.assemble(("-> ", "bold yellow"), text, style="bold")
            lines += self.screen.wrap(text, 3)
        session.news.clear()
        return lines


def _in_lines(session: Session, news: Sequence[News]) -> Iterator[Line]:
    view, record = session.game.view(None), session.record
    bots = [seat for seat, bot in enumerate(record.bots) if bot]
    runs = [(kind, list(run)) for kind, run in groupby(news, _kind_of)]
    for place, (kind, run) in enumerate(runs):
        events = [item for item in run if not isinstance(item, str)]
        later = [item for _, others in runs[place + 1 :] for item in others if not isinstance(item, str)]
        if kind == "text":
            yield from (Line("note", None, str(item)) for item in run)
        elif kind == "took-back":
            moves = [record.moves(event["number"] - 1)[0] for event in events]
            yield from real_board.taken_back(view, bots, [(move.action, move.events) for move in moves])
        elif all(event["kind"] != "took-back" for event in later):
            yield from real_board.news(view, bots, events, later)


def _kind_of(item: News) -> str:
    if isinstance(item, str):
        return "text"
    return "took-back" if item["kind"] == "took-back" else "play"


def _where(view: View, player: PlayerView) -> Text:
    if player.out:
        return Text()
    if player.jail is not None:
        return Text(f" in {view.edition.jail_name}")
    visiting = ", just visiting" if player.at == view.edition.jail else ""
    return Text(f" {place_name(view.edition, player.at)}{visiting}")
