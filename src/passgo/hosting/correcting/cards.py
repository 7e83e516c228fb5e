"""A card that we lack: the players say what it did, and it is added to the deck and drawn."""

from itertools import count
from typing import Any

from passgo.core.hands import Draw
from passgo.core.player import seat_or_none
from passgo.core.table import Table
from passgo.editions.library import content_of
from passgo.hosting.correcting.plans import Plan, Refused, Step, amend, finding, played, reviewed
from passgo.records.record import Record

Json = dict[str, Any]


def draw_in_hand(table: Table) -> Draw | None:
    """The question of which card was drawn, if that is what is being asked."""
    return table.decision if not table.over and isinstance(table.decision, Draw) else None


def free_id(cards: Json) -> str:
    return next(id for number in count(1) if (id := f"ours-{number}") not in cards)


def does_the_same(card: Json, other: Json) -> bool:
    return all(card.get(key) == other.get(key) for key in ("keep", "effects"))


def plan_card(record: Record, seat: int, entered: Json) -> Plan:
    """Draws the card that was described, as in an edition file but with amounts as typed. It is added if it is new."""
    table = record.table
    draw, drawer = draw_in_hand(table), seat_or_none(table.actor)
    if draw is None or drawer is None:
        raise Refused([finding([], "No card is being drawn now.")])
    deck = draw.pack(table).id
    id = free_id(content_of(table.edition)["decks"][deck]["cards"])
    try:
        cards = reviewed(table.edition, _change(deck, id, entered))["decks"][deck]["cards"]
    except Refused as refusal:
        here = ["decks", deck, "cards", id]
        paths = [each["path"][len(here) :] if each["path"][: len(here)] == here else [] for each in refusal.findings]
        messages = [each["message"] for each in refusal.findings]
        raise Refused(list(map(finding, paths, messages))) from None
    if twin := next((card for card in draw.cards(table) if does_the_same(cards[card.id], cards[id])), None):
        return Plan([Step(drawer, f"draw {twin.name}")], "We have that card after all, in other words.")
    steps = [amend(seat, _change(deck, id, cards[id])), Step(drawer, f"draw {deck}/{id}")]
    played(record, steps)
    return Plan(steps)


def _change(deck: str, id: str, card: Json) -> Json:
    return {"decks": {deck: {"cards": {id: card}}}}
