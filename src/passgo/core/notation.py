"""Reading an action from its text, in any case and spacing."""

import json
import re
import unicodedata

from passgo.core import verbs
from passgo.core.actions import Action, Transfer
from passgo.core.chance import FACES
from passgo.core.errors import IllegalAction
from passgo.core.limits import MAX_MONEY
from passgo.core.text import listed, quote

MAX_LENGTH = 2000

_TOO_LONG = f"An action is at most {MAX_LENGTH:,} characters long."
_CODES = {words: code for code, (words, _) in enumerate(verbs.FORMS)}
_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}(,[0-9]{3})+")
_CHIP = re.compile(r"[+-]?[0-9]{1,3}")
_OFFER_EXAMPLE = 'An offer looks like "offer 0>1 cash=20 space=9; 1>0 space=12 card=jail-free".'


def parse(text: object) -> Action:
    if not isinstance(text, str):
        raise IllegalAction(f'An action is an Action or text such as "roll", not {quote(text)}.')
    if len(text) > MAX_LENGTH:
        raise IllegalAction(_TOO_LONG)
    words = text.replace("\ufeff", "").lower().split()
    length = 2 if words[:1] == ["play"] else 1
    verb, rest = " ".join(words[:length]), words[length:]
    if verb not in _CODES:
        raise IllegalAction(f"{quote(text)} is not an action. The actions are {listed(sorted(_CODES))}.")
    code = _CODES[verb]
    if code in (verbs.OFFER, verbs.AGREE):
        return Action(code, 0, 0, _transfers(" ".join(rest)))
    if code == verbs.THROW or (code == verbs.ROLL and rest):
        return Action(code, *_dice(verb, rest))
    if code == verbs.AMEND:  # its JSON keeps its case
        return Action(code, told=_amendment(text.replace("\ufeff", "").strip()[len(verb) :]))
    if code in _TOLD:
        return Action(code, told=_TOLD[code](rest))
    blanks = verbs.FORMS[code][1]
    if len(rest) != len(blanks):
        raise IllegalAction(f'{quote(text)} should have the form "{" ".join([verb, *blanks])}".')
    return Action(code, *_numbers(rest))


def _numbers(words: list[str]) -> tuple[int, int]:
    first, second, *_ = [*map(read_number, words), 0, 0]
    return first, second


def read_number(word: str) -> int:
    if not _NUMBER.fullmatch(word):
        raise IllegalAction(f"{quote(word)} is not a whole number from 0 up.")
    number = int(word.replace(",", ""))
    if number > MAX_MONEY:
        raise IllegalAction(f"{quote(word)} is too large a number.")
    return number


def _dice(verb: str, words: list[str]) -> tuple[int, int]:
    if len(words) != 2:
        plain = '"roll", or on a real board ' if verb == "roll" else ""
        raise IllegalAction(f'{quote(" ".join([verb, *words]))} should have the form {plain}"{verb} DIE DIE".')
    faces = _numbers(words)
    for face in faces:
        if not 1 <= face <= FACES:
            raise IllegalAction(f"A die shows 1 to {FACES}, not {face:,}.")
    return faces


def _card(words: list[str]) -> str:
    name = "".join(words)
    if name.count("/") != 1:
        raise IllegalAction('A draw names the deck and the card, as in "draw chance/go-to-jail".')
    return unicodedata.normalize("NFC", name)


def _chips(words: list[str]) -> str:
    values = " ".join(words).replace(",", " ").replace("−", "-").split()
    if not values or not all(map(_CHIP.fullmatch, values)):
        raise IllegalAction('A count gives the value of each chip, as in "count 3 1 1 -2".')
    return " ".join(str(int(value)) for value in values)


def _corrections(words: list[str]) -> str:
    """Only tidies them. What can be corrected depends on the game: see `positions.corrections`."""
    clauses = [clause.strip() for clause in " ".join(words).split(";") if clause.strip()]
    text = unicodedata.normalize("NFC", "; ".join(clauses))
    if not text or not text.isprintable():
        raise IllegalAction('A correction looks like "correct cash 0 250; owner 9 1".')
    return _short_enough(text)


def _amendment(text: str) -> str:
    try:
        change = json.loads(text)
    except (ValueError, RecursionError):
        change = None
    if not isinstance(change, dict) or not change:
        raise IllegalAction('An amendment is part of a box in JSON, as in: amend {"board": {"5": {"price": 20}}}')
    return _short_enough(json.dumps(change, separators=(",", ":")))


def _short_enough(told: str) -> str:
    """Tidying can lengthen a text, and what `str` writes must be read again."""
    if len(told) + len("correct ") > MAX_LENGTH:
        raise IllegalAction(_TOO_LONG)
    return told


_TOLD = {verbs.DRAW: _card, verbs.COUNT: _chips, verbs.CORRECT: _corrections}


def _transfers(text: str) -> tuple[Transfer, ...]:
    clauses = [clause.split() for clause in re.sub(r" ?([>=]) ?", r"\1", text).split(";") if clause.strip()]
    if not clauses:
        raise IllegalAction(f"An empty deal is no deal. {_OFFER_EXAMPLE}")
    return tuple(_transfer(parties, items) for parties, *items in clauses)


def _transfer(parties: str, items: list[str]) -> Transfer:
    giver, arrow, taker = parties.partition(">")
    if not arrow:
        raise IllegalAction(f"{quote(parties)} does not say who gives to whom. {_OFFER_EXAMPLE}")
    if not items:
        raise IllegalAction(f"{quote(parties)} names nothing to give. {_OFFER_EXAMPLE}")
    given: dict[str, list[str]] = {"cash": [], "space": [], "card": []}
    for item in items:
        key, _, value = item.partition("=")
        if key not in given or (key == "card" and value != "jail-free"):
            raise IllegalAction(f"{quote(item)} cannot be traded: only cash, properties and jail-free cards can.")
        given[key].append(value)
    amounts = [read_number(amount) for amount in given["cash"]]
    if len(amounts) > 1:
        raise IllegalAction(f"{quote(parties)} names cash twice.")
    if 0 in amounts:
        raise IllegalAction("Cash in a deal must be above zero.")
    spaces = tuple(read_number(space) for space in given["space"])
    return Transfer(read_number(giver), read_number(taker), sum(amounts), spaces, len(given["card"]))
