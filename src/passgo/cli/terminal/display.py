"""One screenful: the board, the news, and what is being asked."""

from collections.abc import Sequence

from rich.text import Text

from passgo.cli.terminal.board import Board
from passgo.cli.terminal.session import Session
from passgo.words.story import without_open_offer, without_settled_bids

_KEPT_LINES = 100


class Display:
    """Lays out each screen, and remembers the news that has been told."""

    def __init__(self, session: Session) -> None:
        self.session, self.screen = session, session.screen
        self._told: list[Text] = []

    def draw(self, footer: Sequence[Text], *, board_wanted: bool = True) -> None:
        """Draws the board, the news and the footer. A pipe gets the board only when it is wanted."""
        screen, session = self.screen, self.session
        news = self._take_news()
        board = []
        if board_wanted or screen.interactive:
            board = Board(session.game.view(session.listener), session.tokens).draw(screen.width)
        if screen.interactive:
            news = self._fitting(news, max(0, screen.height - len(board) - len(footer) - 1))
        screen.clear()
        screen.show([*board, *news, *footer])

    def tell(self) -> None:
        """Prints the news alone, for when nobody has anything to decide."""
        news = self._take_news()
        self._told = [*self._told, *news][-_KEPT_LINES:]
        self.screen.show(news)

    def page(self, lines: Sequence[Text], last_prompt: str | None = None) -> None:
        """Prints the lines, and waits after each screenful. It waits after the last only if given a prompt."""
        size = self.screen.height - 1 if self.screen.interactive else len(lines) + 1
        for start in range(0, len(lines), size):
            self.screen.show(lines[start : start + size])
            prompt = "Enter for more, q to skip" if start + size < len(lines) else last_prompt
            if prompt and not self.screen.wait(prompt):
                return

    def page_paragraphs(self, paragraphs: Sequence[str]) -> None:
        self.page(self._wrapped(paragraphs))

    def _wrapped(self, paragraphs: Sequence[str]) -> list[Text]:
        return [line for words in paragraphs for line in self.screen.wrap(self.session.tokens.highlighted(words), 2)]

    def _fitting(self, news: list[Text], room: int) -> list[Text]:
        """The latest lines that fit under the board. News that is too long gets the screen to itself first."""
        if len(news) > room:
            self.screen.clear()
            self.page(news, "Enter for the board")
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
