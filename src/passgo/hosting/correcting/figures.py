"""A printed figure that differs from ours: amending the box, and putting right what was just paid at our figure."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from passgo.core.edition import Edition
from passgo.core.table import Table
from passgo.editions.games import format_of
from passgo.editions.library import content_of
from passgo.hosting.correcting.plans import Plan, Refused, Step, amend, correct, played, reviewed
from passgo.hosting.showing.games import showing_for
from passgo.positions.reading import read_position
from passgo.positions.writing import write_position
from passgo.records.record import Move, Record
from passgo.records.take_back import is_take_back
from passgo.words.phrases import money

Json = dict[str, Any]

_CHARGES = ("rent", "visit", "buy")
# A turn ends with its payment, so the players often notice only once the next has begun, or has been played.
_TURNS_PUT_RIGHT = 2


class Charge(NamedTuple):
    """A price or a rent that was asked. `paid` is None while it is owed, or if the payer was too short to be charged.

    `version` is that of the game once it had been.
    """

    version: int
    space: int
    payer: int
    payee: int | None
    paid: int | None
    is_price: bool = False


def figures_in(content: Json) -> dict[str, Json]:
    """A box's figures by table and key, with each deed's in full under "board"."""
    keys = ("name", *format_of(content["game"]).figures)
    deeds = {
        number: {key: (content["colours"][space["colour"]] | space)[key] for key in keys}
        for number, space in content["board"].items()
        if "colour" in space
    }
    return {"board": deeds} | {table: content[table] for table in ("money", "bank") if table in content}


def plan_figures(record: Record, seat: int, entered: Json, *, put_right: bool = True) -> Plan:
    """Amends the box with those entered figures that differ. `entered` is part of a box, with amounts as typed.

    To put right what was just charged, the record must hold its whole history.
    """
    change = _differences(record.table.edition, entered)
    if not change:
        return Plan([], "That is what we have already.")
    amendment = amend(seat, change)
    charges = recent_charges(record) if put_right else {}
    charge = next((charges[int(number)] for number in change.get("board", ()) if int(number) in charges), None)
    if charge is None:
        played(record, [amendment])
        return Plan([amendment])
    return _put_right(record, amendment, charge)


def _differences(edition: Edition, entered: Json) -> Json:
    from passgo.editions import amendments  # noqa: PLC0415 - the site starts sooner without it

    def figure(figures: Mapping[str, Any], path: tuple[str, ...]) -> object:
        found: Any = figures
        for key in path:
            found = found.get(key) if isinstance(found, dict) else None
        return found

    before, after = figures_in(content_of(edition)), figures_in(reviewed(edition, entered))
    change: Json = {}
    for path, _ in amendments.parts_of(entered):
        if (value := figure(after, path)) != figure(before, path):
            table = change
            for key in path[:-1]:
                table = table.setdefault(key, {})
            table[path[-1]] = value
    return change


def recent_charges(record: Record) -> dict[int, Charge]:
    """The latest charge for each space, in this turn and the two before. It needs only the latest moves."""
    table, charges, turns = record.table, dict[int, Charge](), 0
    debt: Json = {} if table.over else table.decision.facts()
    if debt.get("kind") == "debt" and debt["reason"] in _CHARGES and debt["space"] is not None:
        charges[debt["space"]] = Charge(record.version, debt["space"], debt["debtor"], debt["creditor"], None)
    for version, move in _standing_backwards(record):
        events: list[Json] = move.events
        for event in reversed(events):
            turns += event["kind"] == "turn"
            if turns > _TURNS_PUT_RIGHT:
                return charges
            if charge := _charge_in(event, version):
                charges.setdefault(charge.space, charge)
    return charges


def _charge_in(event: Json, version: int) -> Charge | None:
    if event["kind"] == "paid" and event["reason"] in _CHARGES and event["space"] is not None:
        parties = event["payer"], event["payee"]
        return Charge(version, event["space"], *parties, event["amount"], is_price=event["reason"] == "buy")
    if event["kind"] == "excused" and event["why"] == "short":
        return Charge(version, event["space"], event["seat"], None, None)
    return None


def _standing_backwards(record: Record) -> Iterator[tuple[int, Move]]:
    """The moves that were not taken back, latest first, each with the version that it led to."""
    cancelled = 0
    for age, move in enumerate(reversed(record.moves())):
        if is_take_back(move):
            cancelled += 1
        elif cancelled:
            cancelled -= 1
        else:
            yield record.version - age, move


def charge_in_words(table: Table, charge: Charge) -> str:
    """Offers to put the charge right."""
    payer = table.players[charge.payer].name
    if charge.paid is None:
        return f"Charge {payer} the new figure for this landing"
    return f"Put right what {payer} has just paid {_party(table, charge.payee)}"


def _party(table: Table, seat: int | None) -> str:
    return "the bank" if seat is None else table.players[seat].name


def _put_right(record: Record, amendment: Step, charge: Charge) -> Plan:
    """Moves the difference where that is all there is to do, and otherwise has the rules work it out again."""
    if record.table.over and (again := _played_again(record, amendment, charge)):
        return again
    table, amended = record.table, played(record, [amendment]).table.edition
    then = record.at(charge.version).table
    more = _asked(then, amended, charge) - _asked(then, table.edition, charge)
    was_excused = charge.paid is None and charge.payee is None
    if not more or (was_excused and more > 0):
        return Plan([amendment])
    giver, taker = (charge.payer, charge.payee) if more > 0 else (charge.payee, charge.payer)
    amount = money(amended, abs(more))
    if charge.paid is not None:
        gains = [(seat, gain) for seat, gain in ((giver, -abs(more)), (taker, abs(more))) if seat is not None]
        steps = [amendment, correct(amendment.seat, (f"cash {n} {table.players[n].cash + by}" for n, by in gains))]
        if _can_play(record, steps):
            if more > 0:
                return Plan(steps, f"{_party(table, giver)} has paid {_party(table, taker)} {amount} more.")
            return Plan(steps, f"{_party(table, taker)} has had {amount} back from {_party(table, giver)}.")
    left = "that landing stays as it was" if charge.paid is None else f"the difference of {amount} was not settled"
    unsettled = f"Play has gone on, so {left}. Correct the cash if you wish."
    return _played_again(record, amendment, charge) or Plan([amendment], unsettled)


def _asked(then: Table, edition: Edition, charge: Charge) -> int:
    """What the charge would have been with that edition's figures."""
    from passgo.editions.amendments import changes_in  # noqa: PLC0415 - the site starts sooner without it

    if charge.is_price:
        return edition.property_at(charge.space).price
    table = read_position(write_position(then) | {"amendments": changes_in(edition)}, then.edition)
    return showing_for(edition).rent(table.rules.sight(table, charge.payer), charge.space)


def _can_play(record: Record, steps: list[Step]) -> bool:
    try:
        played(record, steps)
    except Refused:
        return False
    return True


def _played_again(record: Record, amendment: Step, charge: Charge) -> Plan | None:
    """Goes back to before the charge, amends the box, and plays the same moves. None if that would lose any."""
    moves: list[Move] = []
    for version, move in _standing_backwards(record):
        moves.insert(0, move)
        lands = any(event["kind"] == "moved" and event["space"] == charge.space for event in move.events)
        if version <= charge.version and (lands or charge.is_price):
            break
    else:
        return None
    if any(move.action.startswith(("amend", "correct")) for move in moves):  # they would undo the new figure
        return None
    back = [*(Step(amendment.seat, "take-back") for _ in moves), amendment]
    again = [Step(move.seat, move.action) for move in moves]
    payer = record.table.players[charge.payer].name
    if _can_play(record, back + again):
        return Plan(back + again, f"{payer}'s move has been worked out again at the new figure.")
    if charge.is_price and len(moves) == 1 and _can_play(record, back):
        return Plan(back, f"{payer} has not the cash for that price, so the purchase was taken back.")
    return None
