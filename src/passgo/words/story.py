"""Many events as a few paragraphs, one for each turn."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from passgo.api.view import View
from passgo.core.text import listed
from passgo.words import phrases
from passgo.words.games import words_for
from passgo.words.narrator import Clause, Narrator
from passgo.words.shapes import News

_BUILDING_WORK = {"build": "{} pays {} to build.", "sell-building": "{} raises {} by selling buildings."}


def paragraphs(narrator: Narrator, news: Sequence[News]) -> list[str]:
    """Tells the news turn by turn. What one player does in a row becomes one sentence."""
    return [paragraph for turn in _turns(news) if (paragraph := _paragraph(narrator, turn))]


def in_context(news: Sequence[News], view: View) -> list[News]:
    """Adds what the events do not store and a listener wants told, such as that a rent was doubled.

    The news must run up to the position of `view`, from which the facts are worked back.
    """
    return words_for(view.edition).in_context(news, view)


def without_settled_bids(news: Sequence[News]) -> list[News]:
    """Leaves out the bidding of auctions that are over, whose result says all that matters."""
    kept: list[News] = []
    for item in news:
        if not isinstance(item, str) and (item["kind"] == "unsold" or item.get("reason") == "auction"):
            while kept and _is_bidding(kept[-1]):
                kept.pop()
        kept.append(item)
    return kept


def without_open_offer(news: Sequence[News]) -> list[News]:
    """Leaves out the latest offer, for when the question gives its terms."""
    offers = [index for index, item in enumerate(news) if not isinstance(item, str) and item["kind"] == "offered"]
    return [item for index, item in enumerate(news) if index not in offers[-1:]]


def _is_bidding(item: News) -> bool:
    return not isinstance(item, str) and (item["kind"] == "bid" or item.get("on") == "auction")


def _turns(news: Sequence[News]) -> Iterator[list[News]]:
    turn: list[News] = []
    for item in news:
        if not isinstance(item, str) and item["kind"] in ("turn", "missed-turn", "ended"):
            yield turn
            turn = []
        turn.append(item)
    yield turn


def _paragraph(narrator: Narrator, turn: Sequence[News]) -> str:
    sentences: list[list[Clause]] = []
    for item in _with_building_summed(narrator, turn):
        if isinstance(item, str):
            sentences.append([Clause(item)])
        elif clause := narrator.clause(item):
            previous = sentences[-1][-1] if sentences else None
            if previous and not previous.closed and previous.subject == clause.subject:
                sentences[-1].append(narrator.clause(item, previous.last_space) or clause)
            else:
                sentences.append([clause])
    return " ".join(narrator.sentence(clauses) for clauses in sentences)


def _with_building_summed(narrator: Narrator, turn: Sequence[News]) -> Iterator[News]:
    """Sums up each run of building or selling. House by house, one colour's hotels would fill the screen."""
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
            yield _now_built(names, level)


def _now_built(names: Sequence[str], level: int) -> str:
    if len(names) == 1:
        return f"{names[0]} now has {phrases.buildings(level)}."
    if level == 0:
        return f"{listed(names)} now have no buildings."
    return f"{listed(names)} now have {phrases.buildings(level)} each."


def _builder(item: News) -> int | None:
    seat: int | None = None
    if not isinstance(item, str) and item["kind"] == "buildings":
        seat = item["seat"]
    elif not isinstance(item, str) and item["kind"] == "paid" and item["reason"] in _BUILDING_WORK:
        seat = item["payee"] if item["payer"] is None else item["payer"]
    return seat
