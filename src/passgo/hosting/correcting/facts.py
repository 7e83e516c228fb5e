"""Correcting the position: the facts that can be, and the `correct` for the values that the players entered."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from passgo.core.board import Property
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS
from passgo.core.notation import read_number
from passgo.core.table import Table
from passgo.core.text import quote
from passgo.hosting.amounts import read_amount
from passgo.hosting.correcting.plans import Plan, Refused, correct, finding, played
from passgo.hosting.showing.shapes.correcting import Fact, FactOption
from passgo.positions.corrections import correctable
from passgo.records.record import Record
from passgo.words.facts import FACTS_IN_ORDER, fact_options, fact_words
from passgo.words.phrases import money

_STANDS = "That is how it stands already."
_ENDS = "That ends the game."
_BY_COLOUR = ("buildings",)
# A set-up may have a hundred values, and to blame one costs a whole position.
_MOST_SUSPECTS = 4 * MAX_PLAYERS


class Entered(NamedTuple):
    """A value as it was typed or picked. `about` is its seat or space, or "" for a fact of the whole table."""

    what: str
    about: str
    value: str


class Payment(NamedTuple):
    """None is the bank. The amount is as it was typed."""

    payer: int | None
    payee: int | None
    amount: str


def facts_of(table: Table) -> list[Fact]:
    """All that can be corrected at this table, as it stands."""
    rules = table.house_rules
    unused = {"pot": not rules.free_parking_pot, "round": not rules.round_limit}
    facts = [_fact(table, what) for what in FACTS_IN_ORDER if what in correctable(table) and not unused.get(what)]
    known = {fact["what"] for fact in facts}
    for fact in facts:
        for option in fact["options"]:
            option["also"] = {what: value for what, value in option["also"].items() if what in known}
    return facts


def _fact(table: Table, what: str) -> Fact:
    known, words = correctable(table)[what], fact_words(table.edition, what)
    labels = fact_options(table.edition, [player.name for player in table.players], what)
    properties = [space.number for space in table.edition.spaces if isinstance(space, Property)]
    subjects: Mapping[str | None, Sequence[int]] = {"seat": range(table.count), "space": properties, None: [0]}
    now = {str(each) if known.about else "": known.now(table, each) for each in subjects[known.about]}
    nothing = next(iter(labels), "")
    return {
        "what": what,
        "about": known.about,
        "kind": words.kind,
        "label": words.label,
        "hint": words.hint,
        "by_colour": what in _BY_COLOUR,
        "options": [FactOption(value=key, label=label, also=_also(table, what, key)) for key, label in labels.items()],
        "now": {about: nothing if value is None else _written(value) for about, value in now.items()},
    }


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(value) or "none" if isinstance(value, list) else str(value)


def _also(table: Table, what: str, value: str) -> dict[str, str]:
    """What must follow from a value, so that the players need not enter that too."""
    jail = str(table.edition.jail)
    match what, value:
        case "at", _ if value != jail:
            return {"jail": "no"}
        case "jail", _ if value != "no":
            return {"at": jail}
        case "owner", "bank":
            return {"buildings": "0", "mortgaged": "no"}
        case "owner", _:
            return {"fortune": "no"}
        case "out", "yes":
            return {"cash": "0", "cards": "none"}
    return {}


def plan_corrections(record: Record, seat: int, entered: Sequence[Entered], payment: Payment | None = None) -> Plan:
    """One `correct` for all that differs from the position. `entered` is in the order in which it was entered."""
    facts = {fact["what"]: fact for fact in facts_of(record.table)}
    values = _read_all(record.table, facts, entered)
    if payment:
        values |= _cash_after(record.table, values, payment)
    changed = [Entered(*key, value) for key, value in values.items() if value != facts[key[0]]["now"][key[1]]]
    if not changed:
        return Plan([], _STANDS)
    try:
        after = _corrected(record, seat, changed).table
    except Refused as refusal:
        raise Refused([finding(_blamed(record, seat, changed, str(refusal)), str(refusal))]) from None
    is_ended = _has_stopped(after) and not _has_stopped(record.table)
    return Plan([correct(seat, _clauses(changed))], _ENDS if is_ended else "")


def _has_stopped(table: Table) -> bool:
    return table.over or table.decision.facts()["kind"] == "count"


def _read_all(table: Table, facts: Mapping[str, Fact], entered: Sequence[Entered]) -> dict[tuple[str, str], str]:
    values, findings = {}, []
    for what, about, text in entered:
        try:
            if what not in facts or about not in facts[what]["now"]:
                raise PassgoError(f"{quote(f'{what} {about}'.strip())} cannot be corrected in this game.")
            values[what, about] = _read(table, facts[what], text.strip())
        except PassgoError as error:
            findings.append(finding([what, about], str(error)))
    if findings:
        raise Refused(findings)
    return values


def _read(table: Table, fact: Fact, text: str) -> str:
    if not text:
        raise PassgoError("That needs a figure.")
    if fact["kind"] == "amount":
        return str(read_amount(table.edition, text))
    if fact["kind"] == "count":
        return str(read_number(text))
    options = [option["value"] for option in fact["options"]]
    is_hand = fact["kind"] == "cards" and (text == "none" or all(card in options for card in text.split(" ")))
    if not (is_hand or text in options):
        raise PassgoError(f"{quote(text)} is not one of the choices.")
    return text


def _cash_after(table: Table, values: Mapping[tuple[str, str], str], payment: Payment) -> dict[tuple[str, str], str]:
    """Each party's cash once the payment is made, out of what they have or have just been corrected to."""
    try:
        amount = read_amount(table.edition, payment.amount)
        if payment.payer == payment.payee:
            raise PassgoError("Choose two different sides.")
        after = {}
        for seat, gain in ((payment.payer, -amount), (payment.payee, amount)):
            if seat is None:
                continue
            if seat >= table.count:
                raise PassgoError(f"There is no seat {seat}.")
            player = table.players[seat]
            cash = int(values.get(("cash", str(seat)), player.cash))
            if cash + gain < 0:
                raise PassgoError(f"{player.name} has only {money(table.edition, cash)}.")
            after["cash", str(seat)] = str(cash + gain)
    except PassgoError as error:
        raise Refused([finding(["payment"], str(error))]) from None
    return after


def _clauses(changed: Sequence[Entered]) -> list[str]:
    """In the form's order, in which the pile comes after the chips that are taken from it."""
    # A property loses its Fortune card by being owned, and the log need not say so as well.
    implied = [Entered("fortune", about, "no") for what, about, value in changed if what == "owner" and value != "bank"]
    said = [each for each in changed if each not in implied]
    ordered = sorted(said, key=lambda each: FACTS_IN_ORDER.index(each.what))
    return [" ".join(filter(None, each)) for each in ordered]


def _corrected(record: Record, seat: int, changed: Sequence[Entered]) -> Record:
    return played(record, [correct(seat, _clauses(changed))] if changed else [])


def _blamed(record: Record, seat: int, changed: Sequence[Entered], cause: str) -> list[str]:
    """The path of the latest value without which that cause goes away, or none if no one value is to blame."""
    for suspect in changed[::-1][:_MOST_SUSPECTS]:
        try:
            _corrected(record, seat, [each for each in changed if each != suspect])
        except Refused as refusal:
            if str(refusal) == cause:
                continue
        return [suspect.what, suspect.about]
    return []
