"""TOML as people type it: amounts and names without quotes, curly quotes, keys with spaces, braces over lines.

Every value comes out as text, so `150.000` cannot become 150.0 before anyone has asked what was meant.
"""

import json
import re
import tomllib
from typing import Any

from passgo.core.text import tidy
from passgo.editions.problems import BadEdition, Problem

MAX_NESTING = 8

_GAP = re.compile(r"(?:[^\S\n]|\u200b|\ufeff)+")
_COMMENT = re.compile(r"#[^\n]*")
_STRING = re.compile(r'''"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*\'''', re.DOTALL)
# An editor that curls quotes may have curled only one of a pair.
_CURLY = re.compile(r"""(?!"[^“”"\n]*")[“”„"]([^“”„"\n]*)[“”"]|[\u2018’]([^\n]{0,400}?)[\u2018’](?=\s*[,=.\]}#\n])""")
_BARE_KEY = re.compile(r"""[^\s.=\[\]{}#,"“”][^.=\[\]{}#,"“”\n]*""")
_REST_OF_LINE = re.compile(r'[^#="\n]+')
# Inside brackets a comma ends a value, unless it has digits hard against it on both sides.
_BARE_VALUE = re.compile(r'[^,\[\]{}#="\n]+(?:(?<=[0-9]),[0-9][^,\[\]{}#="\n]*+(?!=))*')
_THOUSANDS = re.compile(r"\D*[0-9]{1,3}(?:,[0-9]{3}){1,2}\D*")
_ZERO_AFTER_COMMA = re.compile(r",0[0-9]")
_PLACE = re.compile(r"(.*?)\s*\(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


def parse(text: str) -> dict[str, Any]:
    """Parses the text, or raises BadEdition with the line that is at fault."""
    if text.startswith(("{\\rtf", "PK\x03\x04")):
        raise BadEdition([Problem((), "It was saved by a word processor. Save it as plain text.")])
    if text.lstrip().startswith("{"):
        raise BadEdition([Problem((), 'It is JSON, not an edition. A saved game opens with "passgo play --resume".')])
    text = re.sub(r"\r\n?|[\u2028\u2029\x85]", "\n", text) + "\n"
    text = re.sub(r"(?m)^ *```\w* *$", "", text)  # copied with an example
    try:
        return tomllib.loads(_Mender(text).mended())
    except tomllib.TOMLDecodeError as error:
        raise BadEdition([_syntax_problem(text, str(error))]) from None


def _syntax_problem(text: str, error: str) -> Problem:
    found = _PLACE.fullmatch(error)
    if found is None or found[2] is None:
        return Problem((), "It is not valid TOML: a bracket or a quote is never closed.")
    line = tidy(text.split("\n")[int(found[2]) - 1][:100])
    if re.match("Cannot|Duplicate", found[1]):
        return Problem((f"line {found[2]}",), f"gives something that was given before: {line}")
    return Problem((f"line {found[2]}",), f"is not valid TOML, so look at its quotes, commas and brackets: {line}")


class _Mender:
    """Rewrites the text as strict TOML, with every line in its place.

    What it cannot make out it leaves for the parser to refuse.
    """

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.out: list[str] = []
        self.brackets: list[tuple[str, int]] = []  # those that are open, each with where it opened
        self.wants_value = False
        self.dots = 0
        self.joined = 0  # line ends within braces, which TOML forbids, and so are put after them

    def mended(self) -> str:
        while self.at < len(self.text):
            self._step()
        return "".join(self.out)

    def _step(self) -> None:
        if self._take(_GAP):
            self._gap()
        elif self.text[self.at] == "\n" and self.brackets and not self._in_list():
            self.at, self.joined = self.at + 1, self.joined + 1
            self._gap()
        elif self._take(_COMMENT):
            pass
        elif found := self._take(_STRING):
            self.out.append(found[0])
        elif found := self._take(_CURLY):
            self.out.append(_quoted(found[1] or found[2] or ""))
        elif not self.wants_value and (found := self._take(_BARE_KEY)):
            self.out.append(_quoted(found[0].strip()))
        elif self.wants_value and self.text[self.at] not in "[{" and (value := self._bare_value()):
            self.out.append(value)
        else:
            self._punctuation(self.text[self.at])

    def _gap(self) -> None:
        if self.out[-1:] != [" "]:
            self.out.append(" ")

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def _punctuation(self, mark: str) -> None:
        if mark in '"“”':
            raise self._refusal("is not valid TOML: it has a quote that is never closed.")
        if mark in "[{" and self.wants_value:
            self.brackets.append((mark, self.at))
        elif mark in "]}" and self.brackets:
            self.brackets.pop()
            self._drop_last_comma()
        self.dots = self.dots + 1 if mark == "." else 0
        if max(len(self.brackets), self.dots) > MAX_NESTING:
            raise self._refusal(f"is too deeply nested: the limit is {MAX_NESTING} levels.")
        self.wants_value = mark == "=" or self._in_list()
        self.out.append(mark)
        if mark == "\n" and not self.brackets:
            self.out.append("\n" * self.joined)
            self.joined = 0
        self.at += 1

    def _drop_last_comma(self) -> None:
        last = -2 if self.out[-1] == " " else -1
        if self.out[last] == ",":
            self.out[last] = ""

    def _in_list(self) -> bool:
        return bool(self.brackets) and self.brackets[-1][0] == "["

    def _bare_value(self) -> str | None:
        found = self._take(_BARE_VALUE if self.brackets else _REST_OF_LINE)
        if found is None:
            return None
        value = found[0].strip()
        if re.match(r"#[^\s#]", self.text[self.at : self.at + 2]) and not re.search("[0-9]", value):
            raise self._refusal('has a "#", which starts a comment. If it is part of the text, put the text in quotes.')
        values = self._amounts_in(value) if self._in_list() and "," in value else [value]
        return ",".join(map(_quoted, values))

    def _amounts_in(self, run: str) -> list[str]:
        """Splits digits and commas into amounts. In a list 150,000 is one and 7,15,30 three; 10,500 is refused."""
        if not _THOUSANDS.fullmatch(run) and not _ZERO_AFTER_COMMA.search(run):
            return run.split(",")
        start = self.brackets[-1][1]
        whole_list = self.text[start : start + 400].partition("]")[0]
        if _THOUSANDS.fullmatch(run) and _ZERO_AFTER_COMMA.search(whole_list):
            return [run]
        raise self._refusal(
            f"{tidy(run[:40])} could be one amount or several. "
            "In a list, put a space after the comma between amounts, and no comma inside one."
        )

    def _refusal(self, complaint: str) -> BadEdition:
        line = self.text.count("\n", 0, self.at) + 1
        return BadEdition([Problem((f"line {line}",), complaint)])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
