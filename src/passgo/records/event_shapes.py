"""The facts of each kind of event, so that stored events can be trusted to be shown."""

from typing import Literal

from passgo.core import events
from passgo.core.chance import FACES
from passgo.core.edition import Edition
from passgo.core.table import Table
from passgo.core.text import tidy
from passgo.editions.schema import WhichThrow
from passgo.positions import facts as is_
from passgo.positions.games import CODECS, codec_for

_SEAT = {"seat": is_.seat}
_SPACE = {"space": is_.space}
_REASON = {"reason": is_.one_of(events.Reason)}
_TRANSFER = {
    "giver": is_.seat,
    "taker": is_.seat,
    "cash": is_.amount,
    "spaces": is_.list_of(is_.space),
    "jail_cards": is_.between(0, 1000),
}


def _one_for_each_seat(scores: object, table: Table) -> bool:
    return is_.list_of(is_.points, table.count)(scores, table)


def _path_of_figure(path: object, table: Table) -> bool:
    match path:
        case ["board", str(number), str()]:
            return number in [str(space.number) for space in table.edition.properties]
        case ["money" | "bank" | "chips", str(key)]:
            return key.isprintable()
    return False


def _figure(value: object, table: Table) -> bool:
    is_name = isinstance(value, str) and value == tidy(value)
    return is_name or is_.amount(value, table) or is_.list_of(is_.amount)(value, table)


_SHARED: dict[str, is_.Shape] = {
    "started": {**_SEAT, "how": is_.one_of(events.Start)},
    "turn": {**_SEAT, "number": is_.amount},
    "missed-turn": _SEAT,
    "extra-turn": _SEAT,
    "rolled": {**_SEAT, "dice": is_.list_of(is_.between(1, FACES), 2), "purpose": is_.one_of(events.Throw)},
    "moved": {**_SEAT, **_SPACE, "origin": is_.space, "by": is_.one_of(events.Travel)},
    "paid": {
        **_REASON,
        "payer": is_.seat_or_bank,
        "payee": is_.seat_or_bank,
        "amount": is_.amount,
        "space": is_.optional(is_.space),
    },
    "deed": {**_SPACE, **_REASON, "giver": is_.seat_or_bank, "taker": is_.seat_or_bank},
    "passed": {**_SEAT, **_SPACE, "on": is_.one_of(Literal["buy", "auction", "ride", "veto"])},
    "excused": {**_SEAT, **_SPACE, "why": is_.one_of(events.Excuse)},
    "drew": {**_SEAT, **_SPACE, "card": is_.card},
    "played": {**_SEAT, "card": is_.card, "spaces": is_.list_of(is_.space)},
    "gambled": {**_SEAT, "won": is_.flag},
    "tied": {"seats": is_.list_of(is_.seat)},
    "picked": {**_SEAT, "throw": is_.one_of(WhichThrow)},
    "no-effect": {**_SEAT, "why": is_.one_of(events.Lack)},
    "card-passed": {"giver": is_.seat, "taker": is_.seat, "card": is_.card},
    "jailed": {**_SEAT, **_SPACE, "origin": is_.space, "why": is_.one_of(events.Arrest)},
    "stayed": {**_SEAT, "tries": is_.amount},
    "freed": {**_SEAT, "how": is_.one_of(events.Release)},
    "debt": {**_SEAT, **_REASON, "creditor": is_.seat_or_bank, "amount": is_.amount},
    "forgiven": {**_SEAT, "amount": is_.amount},
    "offered": {**_SEAT, "transfers": is_.list_of(is_.shaped(_TRANSFER))},
    "agreed": {**_SEAT, "transfers": is_.list_of(is_.shaped(_TRANSFER))},
    # `corrections.fits_event` checks the rest of a correction, which depends on `what`.
    "corrected": {**_SEAT, "what": is_.text, **dict.fromkeys(("about", "before", "now"), lambda _value, _table: True)},
    "amended": {**_SEAT, "path": _path_of_figure, "before": _figure, "now": _figure},
    "card-added": {**_SEAT, "card": is_.card},
    "answered": {**_SEAT, "answer": is_.one_of(events.Answer)},
    "took-back": {**_SEAT, "action": is_.action, "number": is_.amount},
    "ended": {"how": is_.one_of(events.Ending), "winners": is_.list_of(is_.seat), "scores": _one_for_each_seat},
}
# Those of every game.
EVENT_SHAPES = _SHARED | {kind: shape for game in CODECS.values() for kind, shape in game.events.items()}


def event_shapes(edition: Edition) -> dict[str, is_.Shape]:
    """By kind, the events that a game of this edition can have."""
    return {**_SHARED, **codec_for(edition).events}
