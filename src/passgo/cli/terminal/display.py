"""One screenful: the board, the news, and what is being asked."""

from collections.abc import Sequence

from rich.text import Text

from passgo.cli.terminal.board import NARROWEST_RING, Board
from passgo.cli.terminal.session import Session
from passgo.words.story import without_open_offer, without_settled_bids

_KEPT_LINES = 100


class Display:
    """Lays out each screen, and remembers the news that has been told."""

    def __init__(self, session: Session) -> None:
        self.session, self.screen = session, session.screen
        self._told: list[Text] = []
        self._board_is_cut = False

    def draw(self, footer: Sequence[Text], *, board_wanted: bool = True) -> None:
        """Draws the board, the news and the footer. A pipe gets the board only when it is wanted."""
        screen, news = self.screen, self._take_news()
        if not screen.interactive:
            screen.clear()
            screen.show([*(self._board().draw(screen.width) if board_wanted else []), *news, *footer])
            return
        room = screen.height - len(footer) - 1  # the last line is the prompt's
        board = self._board_within(room, news)
        news = self._fitting(news, max(0, room - len(board)))
        screen.clear()
        screen.page([*board, *news, *footer])

    def show_whole_board(self) -> bool:
        """Prints the whole board if the last screen had no room for it, and says whether it did."""
        if self._board_is_cut:
            self.screen.page(self._board().draw(self.screen.width))
        return self._board_is_cut

    def tell(self) -> None:
        """Prints the news alone, for when nobody has anything to decide."""
        news = self._take_news()
        self._told = [*self._told, *news][-_KEPT_LINES:]
        self.screen.show(news)

    def page_paragraphs(self, paragraphs: Sequence[str]) -> None:
        self.screen.page(self._wrapped(paragraphs))

    def _board(self) -> Board:
        return Board(self.session.game.view(self.session.listener), self.session.tokens)

    def _board_within(self, room: int, news: Sequence[Text]) -> list[Text]:
        """As much of the board as the room allows.

        A ring is worth keeping even if the news must then have a screen of its own. Columns give way to the news.
        """
        session, width, board = self.session, self.screen.width, self._board()
        if width < NARROWEST_RING:
            room -= len(news)
        lines = board.draw(width)
        self._board_is_cut = len(lines) > room
        if not self._board_is_cut:
            return lines
        seat = session.record.table.current.seat if session.listener is None else session.listener
        lines = board.draw_ahead(width, room, seat)
        return lines if len(lines) <= room or news else []

    def _wrapped(self, paragraphs: Sequence[str]) -> list[Text]:
        return [line for words in paragraphs for line in self.screen.wrap(self.session.tokens.highlighted(words), 2)]

    def _fitting(self, news: list[Text], room: int) -> list[Text]:
        """The latest lines that fit under the board. News that is too long gets the screen to itself first."""
        if len(news) > room:
            self.screen.clear()
            self.screen.page(news, "Enter for the board")
        return self._latest(news, room)

    def _latest(self, news: list[Text], room: int) -> list[Text]:
        """The last lines of all that has been told, those from before this news dimmed."""
        older = [Text(line.plain, "dim") for line in self._told]
        self._told = [*self._told, *news][-_KEPT_LINES:]
        lines = [*older, *news][-room:] if room else []
        while lines and lines[0].plain.startswith(" "):  # the tail of a paragraph whose start has gone
            lines.pop(0)
        return [Text(), *lines] if len(lines) < room else lines

    def _take_news(self) -> list[Text]:
        """What has happened since the last screen, as lines. It is told only once."""
        session = self.session
        news, decision = without_settled_bids(session.news), session.game.view(None).decision
        is_asked = decision is not None and decision.kind == "deal" and decision.seat in session.people
        told = session.story(without_open_offer(news) if is_asked else news)
        session.news.clear()
        return self._wrapped(told)
