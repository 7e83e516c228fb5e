"""House rules: which there are, reading them, and an edition that is played by them."""

import json
import operator
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from passgo.core import board
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.house_rules import HouseRules, Settings
from passgo.core.text import quote
from passgo.editions.building import build
from passgo.editions.games import format_of
from passgo.editions.library import carried_edition
from passgo.editions.schema import MAX_FIGURE
from passgo.editions.spelling import did_you_mean, plain, read_amount, read_switch

MAX_ROUNDS = 10_000


@dataclass(frozen=True)
class HouseRule:
    """One rule as players are offered it.

    `default` is the value that leaves the edition as it is. `game` is None for a rule of every game.
    """

    key: str
    kind: Literal["switch", "amount", "count"]
    label: str
    explanation: str
    game: str | None = None
    default: int = False
    least: int = 0
    most: int = MAX_FIGURE


_RULES = (
    HouseRule("starting_cash", "amount", "Starting cash", "Everyone starts with this much."),
    HouseRule("goal", "amount", "Goal", "The first to reach this much wins.", "millionaire", least=1),
    HouseRule(
        "round_limit",
        "count",
        "Round limit",
        "Once everyone has had this many turns, the player with the best score wins.",
        default=0,
        most=MAX_ROUNDS,
    ),
    HouseRule(
        "free_parking_pot",
        "switch",
        "Free Parking pot",
        "Bail, and what cards make you pay the bank, go into a pot for whoever lands on Free Parking.",
    ),
    HouseRule(
        "double_salary", "switch", "Double salary on GO", "Landing exactly on GO, by dice or by card, pays twice."
    ),
    HouseRule("no_auctions", "switch", "No auctions", "A property that is not bought stays unowned.", "millionaire"),
    HouseRule(
        "mortgage_any_time",
        "switch",
        "Mortgage and sell at any time",
        "You need not be short of cash to mortgage or to sell buildings, and the cash counts towards the goal.",
        "millionaire",
    ),
    HouseRule(
        "net_worth",
        "switch",
        "Net worth counts",
        "Your score is your cash plus the list price of your properties and buildings, less mortgages.",
        "millionaire",
    ),
    HouseRule(
        "sell_to_visit",
        "switch",
        "Visitors must sell to pay",
        "A visitor who is short must sell Destinations to pay, and is let off only with none to sell.",
        "millennials",
    ),
    HouseRule("chips_face_up", "switch", "Chips face up", "Everyone sees the chips that are taken.", "millennials"),
)
_BY_SPELLING = {plain(rule.key): rule for rule in _RULES}


def catalogue(edition: Edition) -> list[HouseRule]:
    """The house rules that this edition can be played by, for an interface to draw its switches from."""
    printed = without_house_rules(edition)
    rules = [_in_own_words(rule, printed) for rule in _RULES if _why_not(rule, printed) is None]
    return [replace(rule, default=_printed_value(rule, printed)) for rule in rules]


def in_force(edition: Edition) -> list[tuple[str, str]]:
    """For each house rule in force, its label with any figure, and its explanation."""
    rules = [(_in_own_words(_named(key), edition), value) for key, value in edition.house_rules.settings]
    return [(label_of(rule, edition, value), rule.explanation) for rule, value in rules]


def _in_own_words(rule: HouseRule, edition: Edition) -> HouseRule:
    """The rule, with the box's own names for GO and Free Parking."""

    def renamed(text: str) -> str:
        kinds = {"GO": board.GO, "Free Parking": board.FREE_PARKING}
        return re.sub("GO|Free Parking", lambda usual: edition.name_of(kinds[usual[0]], usual[0]), text)

    return replace(rule, label=renamed(rule.label), explanation=renamed(rule.explanation))


def label_of(rule: HouseRule, edition: Edition, value: int | None) -> str:
    if value is None or rule.kind == "switch":
        return rule.label
    return f"{rule.label} {edition.money(value) if rule.kind == 'amount' else format(value, ',')}"


def rules_from_options(options: Iterable[str]) -> dict[str, str | bool]:
    """Reads `KEY=VALUE`, or a bare `KEY` to turn a rule on. The values are left for `with_house_rules` to read."""
    rules: dict[str, str | bool] = {}
    for option in options:
        key, equals, text = option.partition("=")
        rule, value = _named(key), text.strip() if equals else True
        if rule.kind != "switch" and not equals:
            raise PassgoError(f"The house rule {rule.key} needs a number after it: {rule.key}=N.")
        if rules.setdefault(rule.key, value) != value:
            raise PassgoError(f"The house rule {rule.key} is given twice.")
    return rules


def with_house_rules(edition: Edition, rules: object, *, by_label: bool = False) -> Edition:
    """The edition as these rules vary it, on top of any that it is played by already.

    A refusal names the rule by its key. `by_label` is for a player who picked it from a list, and never saw the key.
    """
    if rules is not None and not isinstance(rules, Mapping):
        raise PassgoError(f"The house rules must be a dict, not {quote(rules)}.")
    if not rules:
        return edition
    printed, given = without_house_rules(edition), dict[str, int]()
    for key, value in rules.items():
        rule = _named(key)
        if rule.key in given:
            raise PassgoError(f"The house rule {rule.key} is given twice.")
        given[rule.key] = _read(rule, value, printed, by_label)
    chosen = edition.house_rules.to_dict() | given
    changed = [rule.key for rule in catalogue(printed) if chosen.get(rule.key, rule.default) != rule.default]
    settings = tuple((key, chosen[key]) for key in changed)
    if settings == edition.house_rules.settings:
        return edition
    return _varied(printed.source, settings) if settings else printed


def without_house_rules(edition: Edition) -> Edition:
    return _varied(edition.source, ()) if edition.house_rules.settings else edition


@lru_cache(maxsize=128)
def _varied(source: str, settings: Settings) -> Edition:
    if not settings:
        return carried_edition(json.loads(source))
    edition = build(json.loads(source), HouseRules(settings))
    if refusal := format_of(edition.game).why_not_together(edition):
        raise PassgoError(refusal)
    return edition


def _named(key: object) -> HouseRule:
    rule = _BY_SPELLING.get(plain(key)) if isinstance(key, str) else None
    if rule is None:
        hint = did_you_mean(key if isinstance(key, str) else "", [rule.key for rule in _RULES])
        raise PassgoError(f"There is no house rule {quote(key)}: {hint}")
    return rule


def _why_not(rule: HouseRule, edition: Edition) -> str | None:
    """Why the edition cannot have this rule, in words that follow the rule's name."""
    if rule.game not in (None, edition.game):
        return f"is for {str(rule.game).title()}, not for {edition.title}."
    if rule.key == "free_parking_pot" and not edition.free_parking:
        return "needs a board with Free Parking."
    return format_of(edition.game).why_not_house_rule(rule.key, edition)


def _read(rule: HouseRule, value: object, edition: Edition, by_label: bool) -> int:
    name = quote(rule.label) if by_label else rule.key
    try:
        setting = read_switch(value) if rule.kind == "switch" else _figure(rule, value, edition)
    except PassgoError as error:
        raise PassgoError(f"The house rule {name}: {error}") from None
    if setting and (refusal := _why_not(rule, edition)):
        raise PassgoError(f"The house rule {name} {refusal}")
    return setting


def _figure(rule: HouseRule, value: object, edition: Edition) -> int:
    """Reads an amount or a count. Turned off, it is the edition's own figure."""
    if value is None or value is False or (isinstance(value, str) and plain(value) in ("off", "no", "none", "false")):
        return _printed_value(rule, edition)
    if not isinstance(value, str):
        number = _whole_number(value)
    elif rule.kind == "amount" or any(character.isdigit() for character in value):
        number = read_amount(value, edition.currency)
    else:
        number = None  # `read_amount` would suggest sums of money, which are no help with a count
    if number is None or not rule.least <= number <= rule.most:
        raise PassgoError(f"should be a whole number from {rule.least:,} to {rule.most:,}, not {quote(value)}.")
    return number


def _whole_number(value: object) -> int | None:
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    try:
        return None if value is True else operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def _printed_value(rule: HouseRule, edition: Edition) -> int:
    """The value that leaves the edition as it is. An amount replaces the edition's figure of the same name."""
    return int(getattr(edition, rule.key, 0)) if rule.kind == "amount" else rule.default
