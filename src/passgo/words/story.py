"""Many events as a few paragraphs, one for each turn."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from passgo.core.text import listed
from passgo.words import phrases
from passgo.words.narrator import Narrator, Told

# These end in a sentence of their own, so nothing is joined on to them.
_CLOSED = ("drew", "offered", "debt", "bankrupt", "forgiven", "started")
_BUILDING_WORK = {"build": "{} pays {} to build.", "sell-building": "{} raises {} by selling buildings."}


def paragraphs(narrator: Narrator, news: Sequence[Told | str]) -> list[str]:
    """What one player does in a row becomes one sentence. Text among the events is told as it stands."""
    return [paragraph for turn in _turns(news) if (paragraph := _paragraph(narrator, turn))]


def with_movers(news: Sequence[Told | str], movers: Sequence[int]) -> list[Told | str]:
    """Marks each draw with its drawer's mover, so that the card is told with one figure.

    `movers` are the levels, by seat, after the last of the news.
    """
    levels, marked = list(movers), list(news)
    for index, item in reversed(list(enumerate(news))):
        if not isinstance(item, str) and item["kind"] == "mover":
            levels[item["seat"]] = item["before"]
        elif not isinstance(item, str) and item["kind"] == "drew":
            marked[index] = {**item, "mover": levels[item["seat"]]}
    return marked


def without_settled_bids(news: Sequence[Told | str]) -> list[Told | str]:
    """Once an auction is over, its result says all that matters."""
    kept: list[Told | str] = []
    for item in news:
        if not isinstance(item, str) and (item["kind"] == "unsold" or item.get("reason") == "auction"):
            while kept and _is_bidding(kept[-1]):
                kept.pop()
        kept.append(item)
    return kept


def without_open_offer(news: Sequence[Told | str]) -> list[Told | str]:
    """While the latest offer is being put to someone, the question gives its terms."""
    offers = [index for index, item in enumerate(news) if not isinstance(item, str) and item["kind"] == "offered"]
    return [item for index, item in enumerate(news) if index not in offers[-1:]]


def _is_bidding(item: Told | str) -> bool:
    return not isinstance(item, str) and (item["kind"] == "bid" or item.get("on") == "auction")


def _turns(news: Sequence[Told | str]) -> Iterator[list[Told | str]]:
    turn: list[Told | str] = []
    for item in news:
        if not isinstance(item, str) and item["kind"] in ("turn", "missed-turn", "ended"):
            yield turn
            turn = []
        turn.append(item)
    yield turn


def _paragraph(narrator: Narrator, turn: Sequence[Told | str]) -> str:
    sentences: list[str] = []
    speaking_of = None
    for item in _with_building_summed(narrator, turn):
        sentence = item if isinstance(item, str) else narrator.tell(item)
        if not sentence:
            continue
        subject = None if isinstance(item, str) else _subject(narrator, item, sentence)
        if subject is not None and subject == speaking_of:
            assert not isinstance(item, str)
            clause = sentence.removeprefix(narrator.names[subject])
            sentences[-1] = _joined(narrator, sentences[-1].removesuffix("."), clause, item)
        else:
            sentences.append(sentence)
        speaking_of = None if isinstance(item, str) or item["kind"] in _CLOSED else subject
    return " ".join(sentences)


def _with_building_summed(narrator: Narrator, turn: Sequence[Told | str]) -> Iterator[Told | str]:
    """House by house, one colour's hotels would fill the screen."""
    for builder, group in groupby(turn, _builder):
        items = list(group)
        events = [item for item in items if not isinstance(item, str)]
        payments = [event for event in events if event["kind"] == "paid"]
        if builder is None or len(payments) < 2 or len({payment["reason"] for payment in payments}) > 1:
            yield from items
            continue
        total = phrases.money(narrator.edition, sum(payment["amount"] for payment in payments))
        yield _BUILDING_WORK[payments[0]["reason"]].format(narrator.names[builder], total)
        levels = {event["space"]: event["level"] for event in events if event["kind"] == "buildings"}
        for level in sorted(set(levels.values()), reverse=True):
            names = [narrator.edition.spaces[number].name for number in sorted(levels) if levels[number] == level]
            has, each = ("has", "") if len(names) == 1 else ("have", " each" * (level > 0))
            yield f"{listed(names)} now {has} {phrases.buildings(level)}{each}."


def _builder(item: Told | str) -> int | None:
    seat: int | None = None
    if not isinstance(item, str) and item["kind"] == "buildings":
        seat = item["seat"]
    elif not isinstance(item, str) and item["kind"] == "paid" and item["reason"] in _BUILDING_WORK:
        seat = item["payee"] if item["payer"] is None else item["payer"]
    return seat


def _joined(narrator: Narrator, start: str, clause: str, event: Told) -> str:
    """A space that has just been named is not named again."""
    if event["kind"] in ("paid", "passed", "excused", "deed") and event["space"] is not None:
        name = narrator.edition.spaces[event["space"]].name
        if start.endswith(f" {name}"):
            before, found, after = clause.rpartition(f" {name}")
            clause = f"{before} it{after}" if found else clause
    deck, colon, story = clause.removeprefix(" draws").partition(":")
    if event["kind"] == "drew" and start.endswith(deck):
        clause = f" draws{colon}{story}"
    return f"{start},{clause}"


def _subject(narrator: Narrator, event: Told, sentence: str) -> int | None:
    seats: list[int | None] = [event.get(key) for key in ("seat", "payer", "payee", "giver", "taker")]
    return next((seat for seat in seats if seat is not None and sentence.startswith(f"{narrator.names[seat]} ")), None)
