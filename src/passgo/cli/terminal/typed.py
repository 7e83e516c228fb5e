"""Reading what players type: spaces and players by name, amounts as people write them, and whole actions."""

import re
from collections.abc import Collection, Mapping, Sequence

from passgo.api.view import View
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.text import listed, quote
from passgo.editions.spelling import loose
from passgo.hosting.amounts import read_amount
from passgo.words.card_choices import OF_A_PLAYER
from passgo.words.phrases import money

_SYNONYMS = {
    "r": verbs.ROLL,
    "deal": verbs.OFFER,
    "trade": verbs.OFFER,
    "unmortgage": verbs.REDEEM,
    "pay off": verbs.REDEEM,
    "pay bail": verbs.BAIL,
    "move": verbs.CHOOSE,
    "stay": verbs.PASS,
}
# A comma, unless it groups thousands as in 12,000; or another mark that separates.
_SEPARATOR = re.compile(r"(?<![0-9]),|,(?![0-9]{3}(?![0-9k]))|[+;\uff0c]")
_CASH_IN_OFFER = re.compile(r"(?i)\bcash ?= ?([^\s;]+)")
_THOUSAND = 1000


def _verb_words() -> dict[str, int]:
    """Each way to type a verb: as in the notation, without "play", and with spaces for hyphens."""
    codes = dict(_SYNONYMS)
    for code, (form, _) in enumerate(verbs.FORMS):
        if code in verbs.ONLY_ON_A_REAL_BOARD:
            continue
        for words in (form, form.removeprefix("play ")):
            codes[words] = codes[words.replace("-", " ")] = code
    return codes


_VERBS = _verb_words()


def plain(text: str) -> str:
    """The text without case, accents or apostrophes, which are a nuisance to type."""
    return loose(text)


def as_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 20 else None


def thousands_reminder(edition: Edition, amount: int) -> str | None:
    """A warning for someone who types 50 in a game whose prices are all in thousands."""
    if amount >= _THOUSAND or min(place.price for place in edition.properties) < _THOUSAND:
        return None
    return f"That is {money(edition, amount)}, not {money(edition, amount * _THOUSAND)}."


def find_space(edition: Edition, text: str, likely: Collection[int] = ()) -> int:
    """Finds a space by number, name or the start of a name. Where several fit, the `likely` ones are preferred."""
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


def find_properties(edition: Edition, text: str) -> list[int]:
    """Finds one property, or several with commas between."""
    likely = [place.number for place in edition.properties]
    is_one = any(plain(space.name) == plain(text) for space in edition.spaces)
    numbers = [find_space(edition, part, likely) for part in ([text] if is_one else split_list(text))]
    for number in numbers:
        if number not in likely:
            raise PassgoError(f"{edition.spaces[number].name} cannot be owned.")
    if not numbers:
        raise PassgoError("Name a property.")
    return list(dict.fromkeys(numbers))


def find_player(names: Sequence[str], text: str) -> int:
    """Finds a player by name or the start of one, and gives their place in `names`."""
    exact = [seat for seat, name in enumerate(names) if name.casefold() == text.strip().casefold()]
    found = exact or _matches(text, dict(enumerate(names)), shortest=1)
    if len(found) != 1:
        raise PassgoError(f"{quote(text)} is not one of the players: {listed(names, 'or')}.")
    return found[0]


def find_seat(names: Sequence[str], text: str) -> int:
    """Finds a player by name or, as in the notation of actions, by seat from 0."""
    number = as_number(text.strip())
    return number if number is not None and number < len(names) else find_player(names, text)


def split_list(text: str) -> list[str]:
    """Splits "9, cash 12,000" or "9 10 10" into its parts. "12 000" is one part."""
    if all(word.isdecimal() for word in text.split()) and not re.search(r" 0\d\d", text):
        return text.split()
    return [part.strip() for part in _SEPARATOR.split(text) if part.strip()]


def split_verb(line: str) -> tuple[int, str] | None:
    """The verb that the line starts with, and the rest of it."""
    words = line.split()
    for length in (3, 2, 1):
        if (verb := " ".join(words[:length]).lower()) in _VERBS:
            return _VERBS[verb], " ".join(words[length:])
    return None


def read_action(view: View, code: int, rest: str) -> Action:
    """Makes an action for the view's seat from a verb and what followed it."""
    edition = view.edition
    form, blanks = verbs.FORMS[code]
    if code == verbs.OFFER:
        rest = _CASH_IN_OFFER.sub(lambda cash: f"cash={read_amount(edition, cash[1])}", rest)
    if code == verbs.OFFER or not blanks:
        return Action.parse(f"{form} {rest}")
    if code == verbs.BID:
        return Action(code, read_amount(edition, rest))
    if code == verbs.CHOOSE and wants_a_player(view):
        names = [player.name for player in view.players]
        return Action.parse(f"{form} {rest if rest.isdecimal() else find_player(names, rest)}")
    legal = [action for action in view.legal_actions() if action.code == code]
    if code == verbs.SWAP:
        return _swap(edition, rest, legal)
    return Action(code, find_space(edition, re.sub(r"(?i)^(to|on) ", "", rest), [action.number for action in legal]))


def wants_a_player(view: View) -> bool:
    """Whether the waiting decision is answered by choosing a player."""
    return view.decision is not None and view.decision.kind in OF_A_PLAYER


def _swap(edition: Edition, rest: str, legal: Sequence[Action]) -> Action:
    both = re.split(r"(?i) for | with |,", rest)
    both = both if len(both) == 2 else rest.split()
    if len(both) != 2:
        raise IllegalAction('A swap names two properties: "swap MINE for THEIRS".')
    mine = find_space(edition, both[0], [action.number for action in legal])
    return Action(verbs.SWAP, mine, find_space(edition, both[1], [action.other for action in legal]))


def _matches(text: str, names: Mapping[int, str], shortest: int = 2) -> list[int]:
    """The keys of the names that fit: whole names first, then their starts, then the starts of later words.

    Text of fewer than `shortest` bytes only fits a whole name, so that one stray letter names no space.
    """
    if exact := [key for key, name in names.items() if name.casefold() == text.strip().casefold()]:
        return exact
    wanted, known = plain(text), {key: plain(name) for key, name in names.items()}
    whole = [key for key, name in known.items() if name == wanted]
    if whole or len(wanted.encode(errors="replace")) < shortest:
        return whole
    starts = [key for key, name in known.items() if name.startswith(wanted)]
    return starts or [key for key, name in known.items() if f" {wanted}" in name]
