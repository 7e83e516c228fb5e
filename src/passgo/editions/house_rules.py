"""House rules: which there are, reading them, and an edition that is played by them."""

import json
import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.house_rules import HouseRules, Settings
from passgo.core.text import quote
from passgo.editions.assembly import assemble
from passgo.editions.library import carried_edition
from passgo.editions.schema import MAX_FIGURE
from passgo.editions.spelling import did_you_mean, plain, read_amount, read_switch
from passgo.rules.millionaire.edition import MillionaireEdition

MAX_ROUNDS = 10_000


@dataclass(frozen=True)
class HouseRule:
    """`default` is the value that leaves the edition as it is. `game` is None for a rule of both."""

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
    return [
        replace(rule, default=getattr(printed, rule.key)) if rule.kind == "amount" else rule
        for rule in _RULES
        if _why_not(rule, printed) is None
    ]


def in_force(edition: Edition) -> list[tuple[str, str]]:
    """For each house rule in force, its label with any figure, and its explanation."""
    rules = [(_named(key), value) for key, value in edition.house_rules.settings]
    return [(label_of(rule, edition, value), rule.explanation) for rule, value in rules]


def label_of(rule: HouseRule, edition: Edition, value: int | None) -> str:
    if value is None or rule.kind == "switch":
        return rule.label
    return f"{rule.label} {edition.money(value) if rule.kind == 'amount' else format(value, ',')}"


def rules_from_options(options: Iterable[str]) -> dict[str, str | bool]:
    """From `KEY=VALUE`, or a bare `KEY` to turn a rule on. Values are read by `with_house_rules`."""
    rules: dict[str, str | bool] = {}
    for option in options:
        key, equals, text = option.partition("=")
        rule, value = _named(key), text.strip() if equals else True
        if rule.kind != "switch" and not equals:
            raise PassgoError(f"The house rule {rule.key} needs a number after it: {rule.key}=N.")
        if rules.setdefault(rule.key, value) != value:
            raise PassgoError(f"The house rule {rule.key} is given twice.")
    return rules


def with_house_rules(edition: Edition, rules: object) -> Edition:
    """The edition as these rules vary it, on top of any that it is played by already."""
    if rules is not None and not isinstance(rules, Mapping):
        raise PassgoError(f"The house rules must be a dict, not {quote(rules)}.")
    if not rules:
        return edition
    printed, given = without_house_rules(edition), dict[str, int]()
    for key, value in rules.items():
        rule = _named(key)
        if rule.key in given:
            raise PassgoError(f"The house rule {rule.key} is given twice.")
        given[rule.key] = _read(rule, value, printed)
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
    edition = assemble(json.loads(source), HouseRules(settings))
    if isinstance(edition, MillionaireEdition) and edition.starting_cash >= edition.goal:
        start, goal = edition.money(edition.starting_cash), edition.money(edition.goal)
        raise PassgoError(f"The starting cash ({start}) must be less than the goal ({goal}).")
    return edition


def _named(key: object) -> HouseRule:
    rule = _BY_SPELLING.get(plain(key)) if isinstance(key, str) else None
    if rule is None:
        hint = did_you_mean(key if isinstance(key, str) else "", [rule.key for rule in _RULES])
        raise PassgoError(f"There is no house rule {quote(key)}: {hint}")
    return rule


def _why_not(rule: HouseRule, edition: Edition) -> str | None:
    if rule.game not in (None, edition.game):
        return f"is for {str(rule.game).title()}, not for {edition.title}."
    if rule.key == "free_parking_pot" and not edition.free_parking:
        return "needs a board with Free Parking."
    streets = edition.streets if isinstance(edition, MillionaireEdition) else ()
    if rule.key == "mortgage_any_time" and any(street.redeem < street.mortgage for street in streets):
        return "would print money: in this edition a mortgage brings in more than it costs to pay off."
    return None


def _read(rule: HouseRule, value: object, edition: Edition) -> int:
    try:
        setting = read_switch(value) if rule.kind == "switch" else _figure(rule, value, edition)
    except PassgoError as error:
        raise PassgoError(f"The house rule {rule.key}: {error}") from None
    if setting and (refusal := _why_not(rule, edition)):
        raise PassgoError(f"The house rule {rule.key} {refusal}")
    return setting


def _figure(rule: HouseRule, value: object, edition: Edition) -> int:
    if value is None or value is False or (isinstance(value, str) and plain(value) in ("off", "no", "none", "false")):
        return int(getattr(edition, rule.key, 0))
    if isinstance(value, str):
        number = read_amount(value, edition.currency)
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    else:
        try:
            number = -1 if value is True else operator.index(value)  # type: ignore[arg-type]
        except TypeError:
            number = -1
    if not rule.least <= number <= rule.most:
        raise PassgoError(f"should be a whole number from {rule.least:,} to {rule.most:,}, not {quote(value)}.")
    return number
