"""Lines in and lines out, at a terminal or through a pipe. No text is ever read as markup."""

import sys
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import TypeVar

from rich.cells import set_cell_size
from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from passgo.core.errors import PassgoError
from passgo.core.notation import MAX_LENGTH
from passgo.core.text import tidy

Answer = TypeVar("Answer")

PIPE_WIDTH = 80
_LEAVING = ("q", "quit", "exit")
_BACKING_OUT = ("back", "cancel")
_YES = ("1", "y", "yes")
_NO = ("2", "n", "no", *_BACKING_OUT)


class Cancelled(Exception):
    """The player backed out of a question."""


class Screen:
    """Prints lines and asks questions. It is `interactive` when a person, not a script, is at both ends."""

    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self.redraws = self.interactive and self.console.is_terminal and not self.console.is_dumb_terminal
        # Shows what a line such as "card 9" asks for, and says whether it was such a line.
        self.look_up: Callable[[str], bool] = lambda _line: False
        self._typed_ahead: str | None = None

    @property
    def width(self) -> int:
        return max(self.console.width, 30) if self.interactive else PIPE_WIDTH

    @property
    def height(self) -> int:
        return max(self.console.height, 10)

    def wrap(self, text: Text | str, hang: int = 0) -> list[Text]:
        """Breaks text into lines, those after the first indented by `hang`. A pipe gets whole lines."""
        text = Text(text) if isinstance(text, str) else text
        if not self.interactive or text.cell_len <= self.width:
            return [text]
        head, rest = text[:hang], text[hang:]
        first, *later = rest.wrap(self.console, self.width - max(hang, head.cell_len), overflow="fold")
        return [head + first, *(Text(" " * hang) + line for line in later)]

    def show(self, lines: Iterable[Text]) -> None:
        for line in lines:
            line.rstrip()
            self.console.print(line)

    def say(self, text: Text | str = "", style: str = "") -> None:
        self.show(self.wrap(Text(text, style) if isinstance(text, str) else text))

    def page(self, lines: Sequence[Text], last_prompt: str | None = None) -> None:
        """Prints the lines, and waits after each screenful. It waits after the last only if given a prompt."""
        size = self.height - 1 if self.interactive else len(lines) + 1
        for start in range(0, len(lines), size):
            self.show(lines[start : start + size])
            prompt = "Enter for more, q to skip" if start + size < len(lines) else last_prompt
            if prompt and not self.wait(prompt):
                return

    def refuse(self, error: PassgoError) -> None:
        self.say(str(error), "bold red")

    def clear(self) -> None:
        if self.redraws:
            self.console.clear()
        else:
            self.say()

    def wipe(self) -> None:
        """Erases the screen line by line, because some terminals keep a cleared screen in their scrollback."""
        for row in range(self.height):
            self.console.control(Control.move_to(0, row), Control((ControlType.ERASE_IN_LINE, 2)))

    def read(self, prompt: Text | str = "> ") -> str:
        """Reads one line. Raises EOFError when the input ends, or the player quits."""
        line = self._read(prompt)
        if line.lower() in _LEAVING:
            raise EOFError
        return line

    def _read(self, prompt: Text | str) -> str:
        if self._typed_ahead is not None:
            line, self._typed_ahead = self._typed_ahead, None
            return line
        self.console.print(prompt, end="")
        line = _next_line()
        if not self.interactive:
            self.say(line)
        return line

    def wait(self, prompt: str) -> bool:
        """Waits for Enter, and says whether to read on: as in any pager, q says no.

        A word typed here is kept for the next question. A number, a yes or a no is not: it would answer
        a question that has not been seen.
        """
        line = self._read(Text.assemble((prompt, "reverse"), " "))
        is_word = len(line) > 1 and not line.strip("[].").isdecimal()
        self._typed_ahead = line if is_word and yes_or_no(line) is None else None
        return line.lower() not in (*_LEAVING, "n", "no")

    def ask(
        self, prompt: str, understand: Callable[[str], Answer], choices: Sequence[Text] = (), *, spends: bool = False
    ) -> Answer:
        """Asks until `understand` raises no PassgoError. Things can be looked up in the meantime.

        Where the answer `spends`, a line that could be either an answer or a look-up is a look-up.
        """
        while True:
            self.say(prompt, "bold")
            self.show(self.numbered(choices))
            line = self.read()
            if line.lower() in _BACKING_OUT:
                raise Cancelled
            if spends and self._looked_up(line):
                continue
            try:
                return understand(line)
            except PassgoError as error:
                if not self._looked_up(line):
                    self.refuse(error)

    def ask_for(self, question: str, understand: Callable[[str], Answer], choices: Sequence[Text] = ()) -> Answer:
        """Like `ask`, where Enter backs out."""

        def unless_empty(line: str) -> Answer:
            if not line:
                raise Cancelled
            return understand(line)

        return self.ask(f"{question} (Enter goes back.)", unless_empty, choices)

    def confirm(self, prompt: str) -> bool:
        """Asks for a yes or a no. A person is asked until they give one; from a script, all else is a no."""
        while True:
            self.say(prompt, "bold")
            self.show(self.numbered([Text("Yes"), Text("No")]))
            line = self.read()
            answer = line.lower().rstrip(".!")
            if answer in _YES or answer in _NO or not self.interactive:
                return answer in _YES
            if not self._looked_up(line):
                self.refuse(PassgoError('Type "yes" or "no".'))

    def _looked_up(self, line: str) -> bool:
        try:
            return self.look_up(line)
        except PassgoError as error:
            self.refuse(error)
            return True

    def numbered(self, labels: Sequence[Text]) -> list[Text]:
        """Numbers the choices from 1, and puts as many on a line as fit."""
        entries = [Text.assemble((f"[{number}]", "bold cyan"), " ", label) for number, label in enumerate(labels, 1)]
        return [line for row in packed(entries, self.width) for line in self.wrap(row, 4)]


def yes_or_no(line: str) -> bool | None:
    """True for "yes" and False for "no". One letter is neither, since it may be a stray key."""
    return {"yes": True, "no": False}.get(line.lower().rstrip(".!"))


def fit(text: str, width: int) -> str:
    """The text, cut or padded to exactly that many columns, whatever the script."""
    return set_cell_size(text, max(width, 0))


def fitted(text: Text, width: int) -> Text:
    """Like `fit`, for styled text."""
    text = text.copy()
    text.truncate(width, overflow="crop", pad=True)
    return text


def packed(entries: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """Puts as many entries on each line as fit. One that is too wide has a line to itself."""
    lines: list[Text] = []
    for entry in entries:
        if lines and lines[-1].cell_len + len(gap) + entry.cell_len <= width:
            lines[-1] += Text(gap) + entry
        else:
            lines.append(entry)
    return lines


def in_columns(entries: Sequence[Text], columns: int, width: int) -> list[Text]:
    """Lays entries out down the first column, then the next."""
    rows = ceil(len(entries) / columns)
    column_width = (width + 1) // columns - 1
    return [Text(" ").join(fitted(entry, column_width) for entry in entries[row::rows]) for row in range(rows)]


def _next_line() -> str:
    """Reads and tidies a line of input. An endless line is read to its end without being kept."""
    try:
        line = rest = sys.stdin.readline(MAX_LENGTH + 2)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
    except OSError:  # the terminal has gone
        raise EOFError from None
    if not line:
        raise EOFError
    if len(line.rstrip("\r\n")) > MAX_LENGTH:
        return "(a line too long to read)"
    return tidy(line).lstrip("\ufffd")
