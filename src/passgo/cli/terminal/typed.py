"""Reading what players type: spaces and players by name, amounts as people write them, and whole actions."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from passgo.api.view import View
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.limits import MAX_MONEY
from passgo.core.text import listed, quote
from passgo.editions import spelling

# Each verb by its words, and a card's also without "play".
_VERBS = {words: code for code, (form, _) in enumerate(verbs.FORMS) for words in (form, form.removeprefix("play "))}
_VERBS |= {words.replace("-", " "): code for words, code in _VERBS.items()}
_VERBS |= {"r": verbs.ROLL, "deal": verbs.OFFER, "trade": verbs.OFFER, "unmortgage": verbs.REDEEM}
_VERBS |= {"pay off": verbs.REDEEM, "pay bail": verbs.BAIL, "move": verbs.CHOOSE, "stay": verbs.PASS}


def plain(text: str) -> str:
    """Without case, accents or apostrophes, which are a nuisance to type."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("-", " "))
    return " ".join(re.sub("[\u0300-\u036f'’]", "", letters).split())


def as_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 20 else None


def read_amount(edition: Edition, text: str) -> int:
    """In any form that an edition file takes."""
    try:
        amount = spelling.read_amount(text, edition.currency)
    except PassgoError as error:
        raise PassgoError(f"The amount: {error}") from None
    if not 0 <= amount <= MAX_MONEY:
        raise PassgoError(f"{quote(text)} is not an amount of money.")
    return amount


def find_space(edition: Edition, text: str, likely: Collection[int] = ()) -> int:
    """By number, name or the start of a name. A start that fits several is looked for among the `likely`."""
    number = as_number(text.strip())
    if number is not None:
        if number >= edition.length:
            raise PassgoError(f"There is no space {number}: they run from 0 to {edition.length - 1}.")
        return number
    found = _matches(text, {space.number: space.name for space in edition.spaces})
    found = [number for number in found if number in likely] or found
    if not found:
        raise PassgoError(f"There is no space called {quote(text)}.")
    if len(found) > 1:
        names = (f"{edition.spaces[number].name} ({number})" for number in found)
        raise PassgoError(f"{quote(text)} could be {listed(names, 'or')}.")
    return found[0]


def find_player(names: Sequence[str], text: str) -> int:
    exact = [seat for seat, name in enumerate(names) if name.casefold() == text.strip().casefold()]
    found = exact or _matches(text, dict(enumerate(names)), shortest=1)
    if len(found) != 1:
        raise PassgoError(f"{quote(text)} is not one of the players: {listed(names, 'or')}.")
    return found[0]


def split_list(text: str) -> list[str]:
    """At commas, but not those inside 12,000; and at spaces if it is all numbers, unlike 12 000."""
    if all(word.isdecimal() for word in text.split()) and not re.search(r" 0\d\d", text):
        return text.split()
    return [part.strip() for part in re.split(r"(?<![0-9]),|,(?![0-9]{3}(?![0-9k]))|[+;\uff0c]", text) if part.strip()]


def split_verb(line: str) -> tuple[int, str] | None:
    """The verb that the line starts with, and the rest of it."""
    words = line.split()
    for length in (3, 2, 1):
        if (verb := " ".join(words[:length]).lower()) in _VERBS:
            return _VERBS[verb], " ".join(words[length:])
    return None


def read_action(view: View, code: int, rest: str) -> Action:
    """For the view's seat, from a verb and what followed it."""
    edition, (form, blanks) = view.edition, verbs.FORMS[code]
    if code == verbs.OFFER or not blanks:
        return Action.parse(f"{form} {rest}")
    if code == verbs.BID:
        return Action(code, read_amount(edition, rest))
    if code == verbs.CHOOSE and view.decision is not None and view.decision.kind.startswith("choose-pay"):
        names = [player.name for player in view.players]
        return Action.parse(f"{form} {rest if rest.isdecimal() else find_player(names, rest)}")
    legal = [action for action in view.legal_actions() if action.code == code]
    if code == verbs.SWAP:
        return _swap(edition, rest, legal)
    return Action(code, find_space(edition, re.sub(r"(?i)^(to|on) ", "", rest), [action.number for action in legal]))


def _swap(edition: Edition, rest: str, legal: Sequence[Action]) -> Action:
    both = re.split(r"(?i) for | with |,", rest)
    both = both if len(both) == 2 else rest.split()
    if len(both) != 2:
        raise IllegalAction('A swap names two properties: "swap MINE for THEIRS".')
    mine = find_space(edition, both[0], [action.number for action in legal])
    return Action(verbs.SWAP, mine, find_space(edition, both[1], [action.other for action in legal]))


def _matches(text: str, names: Mapping[int, str], shortest: int = 2) -> list[int]:
    """Whole names first, then their starts, then the starts of later words. One stray letter names no space."""
    wanted, known = plain(text), {key: plain(name) for key, name in names.items()}
    whole = [key for key, name in known.items() if name == wanted]
    if whole or len(wanted.encode(errors="replace")) < shortest:
        return whole
    starts = [key for key, name in known.items() if name.startswith(wanted)]
    return starts or [key for key, name in known.items() if f" {wanted}" in name]
