"""The facts of a position that can be corrected: what people call each, and how they type its value."""

from collections.abc import Callable
from typing import NamedTuple

from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import as_number, find_seat, find_space, plain, split_list
from passgo.core.cards import NOT_KEPT, Card
from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.hosting.amounts import read_amount
from passgo.hosting.correcting import facts as hosted
from passgo.words.cards import card_title
from passgo.words.facts import fact_options
from passgo.words.phrases import own_names

NOTHING = ("none", "nothing", "no", "nobody")

# Given the seat or space that it is about, turns a typed value into the notation of `correct`.
Reader = Callable[[Session, int, str], object]


class Fact(NamedTuple):
    """`question` asks for its value, with a blank for the player or the space. Left out, the value is `usually`."""

    question: str
    read: Reader
    other_names: tuple[str, ...] = ()
    usually: str = ""
    label: str = ""


def _cash(session: Session, seat: int, text: str) -> int:
    """An amount, or with a sign in front the difference."""
    sign = {"+": 1, "-": -1, "−": -1}.get(text[:1])
    if sign is None:
        return read_amount(session.edition, text)
    player = session.record.table.players[seat]
    cash: int = player.cash + sign * read_amount(session.edition, text[1:])
    if cash < 0:
        raise PassgoError(f"{player.name} has only {session.edition.money(player.cash)}.")
    return cash


def _amount(session: Session, _: int, text: str) -> int:
    return read_amount(session.edition, text)


def _place(session: Session, _: int, text: str) -> int:
    return find_space(session.edition, text)


def _player(session: Session, _: int, text: str) -> int:
    return find_seat(session.names, text)


def _owner(session: Session, space: int, text: str) -> int | str:
    is_bank = plain(text) in ("bank", "the bank", *NOTHING) and text not in session.names
    return "bank" if is_bank else _player(session, space, text)


def _yes_or_no(_: Session, _about: int, text: str) -> str:
    answer = {"y": "yes", "n": "no"}.get(plain(text), plain(text))
    if answer not in ("yes", "no"):
        raise PassgoError(f'Type "yes" or "no", not {quote(text)}.')
    return answer


def _jail(session: Session, seat: int, text: str) -> int | str:
    failed_rolls = as_number(text)
    return _yes_or_no(session, seat, text) if failed_rolls is None else failed_rolls


def whole_number(text: str) -> int:
    number = 0 if plain(text) in NOTHING else as_number(text)
    if number is None:
        raise PassgoError(f"Type a whole number, not {quote(text)}.")
    return number


def _number(_: Session, _about: int, text: str) -> int:
    return whole_number(text)


def _buildings(_: Session, _space: int, text: str) -> int | str:
    words = plain(text).removesuffix(" houses").removesuffix(" house")
    return "hotel" if words in ("hotel", "a hotel") else whole_number(words)


def _mover(session: Session, _: int, text: str) -> str:
    """A level, or the stars that are printed on the piece."""
    levels = fact_options(session.edition, session.names, "mover")
    for level, label in levels.items():
        if plain(text) in (level, label):
            return level
    raise PassgoError(f"Type {listed(levels.values(), 'or')}.")


def _cards(session: Session, seat: int, text: str) -> str:
    """Kept cards by their titles, such as "veto, out of jail", or as the notation names them."""
    if "/" in text or plain(text) in NOTHING:
        return text if "/" in text else "none"
    table = session.record.table
    spare = [card for pack in session.edition.packs for card in pack.cards if card.played_by != NOT_KEPT]
    for card in (card for player in table.players if player.seat != seat for card in player.cards):
        spare.remove(card)
    spare.sort(key=lambda card: card not in table.players[seat].cards)  # what they hold stays from the same deck
    held: list[Card] = []
    for typed in split_list(text):
        found = [card for card in spare if any(f" {plain(typed)}" in f" {plain(name)}" for name in _names(card))]
        if len({card.played_by for card in found}) != 1:
            titles = listed([*dict.fromkeys(map(card_title, spare)), "none"], "or")
            raise PassgoError(f"{quote(typed)} is not a card that is free to hold. Choose {titles}.")
        spare.remove(found[0])
        held.append(found[0])
    return " ".join(card.name for card in held) or "none"


def _names(card: Card) -> tuple[str, str]:
    return card_title(card), card.id


FACTS = {
    "cash": Fact("How much has {}? Or type the difference, with + or -.", _cash, ("money",)),
    "at": Fact("Which space is {} on?", _place, ("place", "piece", "position", "space")),
    "owner": Fact('Who owns {}? A name, or "bank".', _owner, ("deed",)),
    "turn": Fact("Whose turn is it?", _player),
    "buildings": Fact('How many houses are on {}? Or "hotel".', _buildings, ("houses", "house")),
    "mortgaged": Fact("Is {} mortgaged?", _yes_or_no, ("mortgage",), "yes"),
    "chips": Fact("How many chips has {}?", _number),
    "pile": Fact("How many chips are left in the pile?", _number),
    "jail": Fact("Is {} in Jail? Yes, no, or the number of rolls that they have failed.", _jail, (), "yes"),
    "cards": Fact('Which cards does {} hold? With commas between, or "none".', _cards, ("card",)),
    "mover": Fact('Which mover has {}? 1 is the plainest, or type "3 stars".', _mover),
    "fortune": Fact("Does a Fortune card lie on {}?", _yes_or_no, (), "yes"),
    "misses-turn": Fact("Does {} miss their next turn?", _yes_or_no, ("misses", "miss"), "yes"),
    "out": Fact("Is {} out of the game?", _yes_or_no, (), "yes"),
    "pot": Fact("How much is in the pot?", _amount),
    "round": Fact("Which round is this?", _number),
}


def facts_of(session: Session) -> dict[str, Fact]:
    """Those that this game has, the likeliest first."""
    labels = {fact["what"]: fact["label"] for fact in hosted.facts_of(session.record.table)}
    return {
        what: fact._replace(label=labels[what], question=own_names(session.edition, fact.question))
        for what, fact in FACTS.items()
        if what in labels
    }
