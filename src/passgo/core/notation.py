"""Reading an action from its text, in any case and spacing."""

import re

from passgo.core import verbs
from passgo.core.actions import Action, Transfer, offer
from passgo.core.errors import IllegalAction
from passgo.core.limits import MAX_MONEY
from passgo.core.text import listed, quote

MAX_LENGTH = 2000

_CODES = {words: code for code, (words, _) in enumerate(verbs.FORMS)}
_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}(,[0-9]{3})+")
_OFFER_EXAMPLE = 'An offer looks like "offer 0>1 cash=20 space=9; 1>0 space=12 card=jail-free".'


def parse(text: object) -> Action:
    if not isinstance(text, str):
        raise IllegalAction(f'An action is an Action or text such as "roll", not {quote(text)}.')
    if len(text) > MAX_LENGTH:
        raise IllegalAction(f"An action is at most {MAX_LENGTH:,} characters long.")
    words = text.replace("\ufeff", "").lower().split()
    length = 2 if words[:1] == ["play"] else 1
    verb, rest = " ".join(words[:length]), words[length:]
    if verb not in _CODES:
        raise IllegalAction(f"{quote(text)} is not an action. The actions are {listed(sorted(_CODES))}.")
    code = _CODES[verb]
    if code == verbs.OFFER:
        return _offer(" ".join(rest))
    blanks = verbs.FORMS[code][1]
    if len(rest) != len(blanks):
        raise IllegalAction(f'{quote(text)} should have the form "{" ".join([verb, *blanks])}".')
    return Action(code, *_numbers(rest))


def _numbers(words: list[str]) -> tuple[int, int]:
    first, second, *_ = [*map(_number, words), 0, 0]
    return first, second


def _number(word: str) -> int:
    if not _NUMBER.fullmatch(word):
        raise IllegalAction(f"{quote(word)} is not a whole number from 0 up.")
    number = int(word.replace(",", ""))
    if number > MAX_MONEY:
        raise IllegalAction(f"{quote(word)} is too large a number.")
    return number


def _offer(text: str) -> Action:
    clauses = [clause.split() for clause in re.sub(r" ?([>=]) ?", r"\1", text).split(";") if clause.strip()]
    if not clauses:
        raise IllegalAction(f"An empty deal is no deal. {_OFFER_EXAMPLE}")
    return offer([_transfer(parties, items) for parties, *items in clauses])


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
    amounts = [_number(amount) for amount in given["cash"]]
    if len(amounts) > 1:
        raise IllegalAction(f"{quote(parties)} names cash twice.")
    if 0 in amounts:
        raise IllegalAction("Cash in a deal must be above zero.")
    spaces = tuple(_number(space) for space in given["space"])
    return Transfer(_number(giver), _number(taker), sum(amounts), spaces, len(given["card"]))
