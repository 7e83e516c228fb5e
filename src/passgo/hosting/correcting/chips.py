"""Counting the chips on the table, whatever the program took their number or the box's mix to be."""

from collections import Counter
from collections.abc import Sequence

from passgo.api.view import View
from passgo.core.edition import Edition
from passgo.core.player import seat_or_none
from passgo.core.table import Table
from passgo.editions.library import content_of
from passgo.hosting.correcting.plans import Plan, Refused, Step, amend, correct, finding, played
from passgo.hosting.showing.shapes.correcting import HandToCount
from passgo.records.record import Record

Hands = Sequence[Sequence[int]]


def hands_to_count(table: Table) -> list[HandToCount]:
    """Each player's hand while the chips are being counted, and nothing at any other time."""
    if table.over or table.decision.facts()["kind"] != "count":
        return []
    hands: list[HandToCount] = []
    for player, score in zip(View(table, None).to_dict()["players"], table.scores(), strict=True):
        chips = player["chips"]
        if isinstance(chips, int):
            hands.append({"held": chips, "chips": None, "other_score": score})
        else:
            hands.append({"held": len(chips), "chips": list(chips), "other_score": score - sum(chips)})
    return hands


def mix_for(edition: Edition, hands: Hands) -> dict[str, int]:
    """The changes to the box's mix of chips without which it could not hold these hands.

    If they hold as many chips as the box, they are the mix. Otherwise they show only what it has at least.
    """
    box: dict[str, int] = content_of(edition)["chips"]
    held = Counter(value for hand in hands for value in hand)
    keys = {value: f"{value:+}" for value in held} | {int(key): key for key in box}
    is_whole = held.total() == sum(box.values())
    return {
        key: held[value]
        for value, key in keys.items()
        if held[value] > box.get(key, 0) or (is_whole and held[value] != box.get(key, 0))
    }


def plan_count(record: Record, seat: int, hands: Hands) -> Plan:
    """Counts every player's chips, first correcting their number and amending the box where the table differs."""
    known = hands_to_count(record.table)
    if not known:
        raise Refused([finding([], "The chips are counted only once play has stopped.")])
    if len(hands) != len(known):
        raise Refused([finding([], f"Give the chips of each of the {len(known)} players.")])
    steps = []
    held = [hand["held"] for hand in known]
    # A hand that was counted wrongly is emptied, so that it is asked for again.
    recounted = [n for n, hand in enumerate(known) if hand["chips"] and sorted(hand["chips"]) != sorted(hands[n])]
    if recounted:
        steps.append(correct(seat, (f"chips {holder} 0" for holder in recounted)))
        held = [0 if holder in recounted else number for holder, number in enumerate(held)]
    if mix := mix_for(record.table.edition, hands):
        steps.append(amend(seat, {"chips": mix}))
    if clauses := [f"chips {holder} {len(hand)}" for holder, hand in enumerate(hands) if len(hand) != held[holder]]:
        steps.append(correct(seat, clauses))
    trial = played(record, steps)
    while (holder := seat_or_none(trial.table.actor)) is not None:
        steps.append(Step(holder, f"count {' '.join(map(str, hands[holder]))}"))
        trial = played(trial, steps[-1:])
    return Plan(steps)
