"""Shared code does not ask which game it is playing. It looks up the game's object in its layer, and calls that.

A game's own code is in `rules`, or in a file or folder whose name begins with the game's. The rest is shared.
"""

import ast
import re
from pathlib import Path

import pytest

from support import EDITIONS

pytestmark = pytest.mark.once

SOURCE = Path(__file__).parents[1] / "src" / "passgo"
ALLOWED = 3  # for the rare case in which a method on every game would say less than the question

_GAME = "|".join(EDITIONS)
_QUOTED = rf"""["'`](?:{_GAME})["'`]"""
_ASKS_IN_JAVASCRIPT = re.compile(
    rf"(?:[=!]=|\bcase|\.(?:includes|has|startsWith|endsWith)\()\s*{_QUOTED}"
    rf"|{_QUOTED}\s*(?:[=!]=|\]\.includes)"
    rf"|[=!]=\s*(?:LOOKS\.)?(?:{_GAME})\b"
)
_CALLS_THAT_ASK = {"isinstance", "issubclass", "cast", "startswith", "endswith"}
# Asking which decision is waiting is not asking which game it is: any game might have an auction.
_STEPS = {"Step", "Decision", "Effect"}


def branches(source):
    """Each line of shared code that asks, as "FILE:LINE"."""
    files = sorted(file.relative_to(source) for kind in ("py", "js") for file in source.rglob(f"*.{kind}"))
    texts = {file: (source / file).read_text("utf-8") for file in files}
    own = [file for file in files if file.parts[0] == "rules" or any(part.startswith(EDITIONS) for part in file.parts)]
    classes = {name for file in own if file.suffix == ".py" for name in _classes_in(texts[file])}
    found = []
    for file in (file for file in files if file not in own):
        lines = _in_python(texts[file], classes) if file.suffix == ".py" else _in_javascript(texts[file])
        found += [f"{file.as_posix()}:{line}" for line in sorted(lines)]
    return found


def _classes_in(text):
    classes = [node for node in ast.parse(text).body if isinstance(node, ast.ClassDef)]
    return [node.name for node in classes if _STEPS.isdisjoint(map(ast.unparse, node.bases))]


def _in_javascript(text):
    return {number for number, line in enumerate(text.splitlines(), 1) if _ASKS_IN_JAVASCRIPT.search(line)}


def _in_python(text, classes):
    def names_a_game(*nodes):
        words = [_word(part) for node in nodes for part in ast.walk(node)]
        return any(word in classes or re.search(_GAME, word, re.IGNORECASE) for word in words)

    def asks(node):
        match node:
            case ast.Compare():
                return names_a_game(node)
            case ast.MatchValue(value=pattern) | ast.MatchClass(cls=pattern):
                return names_a_game(pattern)
            case ast.Call(func=function, args=arguments) if _word(function) in _CALLS_THAT_ASK:
                return names_a_game(*arguments)
            case ast.Call(func=function, args=arguments) if _word(function) == "hasattr":
                return not _word(arguments[1]).startswith("__")
            case ast.Call(func=function):
                return _word(function) in EDITIONS  # it narrows a table to that game's
        return False

    return {node.lineno for node in ast.walk(ast.parse(text)) if asks(node)}


def _word(node):
    match node:
        case ast.Name(id=word) | ast.Attribute(attr=word) | ast.Constant(value=str(word)):
            return word
    return ""


def test_shared_code_does_not_ask_which_game_it_is():
    found = branches(SOURCE)
    assert len(found) <= ALLOWED, "Give the game's object in that layer a method for these:\n" + "\n".join(found)


@pytest.mark.parametrize(
    ("file", "text", "asks"),
    [
        ("words/a.py", "x = isinstance(edition, MillionaireEdition | Other)", True),
        ("words/a.py", "x = isinstance(space, Street)", True),
        ("words/a.py", "x = 1 if edition.game != 'millionaire' else 2", True),
        ("words/a.py", "x = edition.game in ('millennials',)", True),
        ("words/a.py", "x = type(table) is tables.MillennialsTable", True),
        ("words/a.py", "match sight:\n  case MillennialsSight(): pass", True),
        ("words/a.py", "match edition.game:\n  case 'millennials': pass", True),
        ("words/a.py", "x = cast(MillionaireSight, sight)", True),
        ("words/a.py", "x = millionaire(table).houses", True),
        ("words/a.py", "x = hasattr(edition, 'goal')", True),
        ("web/js/a.js", 'if (edition.game !== "millionaire") go();', True),
        ("web/js/a.js", 'case "millennials":', True),
        ("web/js/a.js", "if (look === LOOKS.millennials) go();", True),
        ("words/a.py", "GAMES = {'millionaire': MillionaireWords()}", False),
        ("words/a.py", "x = isinstance(decision, Auction)", False),
        ("words/millionaire.py", "x = isinstance(space, Street)", False),
        ("web/js/a.js", "const look = LOOKS[edition.game];", False),
    ],
)
def test_each_way_of_asking_is_found(file, text, asks, tmp_path):
    rules = "class Street(Property): ...\nclass Auction(Decision): ..."
    for name, content in {"rules/millionaire/a.py": rules, file: text}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    assert len(branches(tmp_path)) == asks
