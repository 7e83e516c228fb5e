"""Reading the two sides of a comparison: two bots, or two ways to play the game."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass

from passgo.analysis.simulation.bots import USUAL_BOT, BotSpec, numbered, read_bot, read_bots, table_of
from passgo.analysis.simulation.results import rules_in_words
from passgo.analysis.simulation.starts import is_start
from passgo.api.bots import built_in_named
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS
from passgo.core.text import quote
from passgo.editions.house_rules import catalogue, rules_from_options, with_house_rules
from passgo.editions.library import BUILT_IN, find_edition
from passgo.editions.spelling import nearest, plain

PLAIN = "plain"


@dataclass(frozen=True)
class Side:
    name: str
    edition: Edition
    bots: tuple[BotSpec, ...]


@dataclass(frozen=True)
class Sides:
    """`of_bots` says that they differ in their first bot. If not, they differ in their edition or house rules."""

    a: Side
    b: Side
    of_bots: bool


def read_sides(edition: object, a: object, b: object, against: object, rules: object) -> Sides:
    """Reads what is to be compared. With no `b`, a bot meets `steady`, and a way to play meets the plain game."""
    if is_start(edition):
        raise PassgoError(
            "A comparison plays whole games, so it needs an edition. To play on from a game, use simulate."
        )
    played = with_house_rules(find_edition(edition), rules)
    way_a = _way_to_play(a, played, rules)
    if b is None:
        b = USUAL_BOT if way_a is None else PLAIN
    way_b = _way_to_play(b, played, rules)
    if way_a is not None and way_b is not None:
        table = table_of(against)
        names = _names_of_ways(way_a, way_b, played)
        return Sides(Side(names[0], way_a, table), Side(names[1], way_b, table), of_bots=False)
    if way_a is not None or way_b is not None:
        bot = read_bot(a if way_a is None else b)
        raise PassgoError(
            f"Compare two bots, or two ways to play, not one of each: {bot.label} is a bot, and the other is not."
        )
    bots = read_bot(a), read_bot(b)
    opponents = read_bots([USUAL_BOT] * (MAX_PLAYERS - 1) if against is None else against, seats_taken=1)
    side_a, side_b = (
        Side(named.label, played, numbered([bot, *opponents])) for bot, named in zip(bots, numbered(bots), strict=True)
    )
    return Sides(side_a, side_b, of_bots=True)


def _way_to_play(side: object, played: Edition, rules: object) -> Edition | None:
    """The edition that a side stands for, with the house rules of both sides. None if it can only be a bot."""
    if isinstance(side, Mapping):
        return with_house_rules(played, side)
    if isinstance(side, Edition | os.PathLike):
        return with_house_rules(find_edition(side), rules)
    if not isinstance(side, str) or built_in_named(side):
        return None
    text = side.strip()
    if text.lower() == PLAIN:
        return played
    if text.lower() in BUILT_IN or text.lower().endswith(".toml"):
        return with_house_rules(find_edition(text), rules)
    if ":" in text:
        return None
    # A comma parts two rules, unless it is inside a figure.
    options = re.split(r",(?!\d)", text)
    if "=" in text or nearest(plain(options[0]), [rule.key for rule in catalogue(played)]):
        return with_house_rules(played, rules_from_options(option for option in options if option.strip()))
    try:
        read_bot(text)
    except PassgoError as error:
        raise PassgoError(f"{error} A side may also be a house rule, an edition file or {quote(PLAIN)}.") from None
    return None


def _names_of_ways(a: Edition, b: Edition, played: Edition) -> tuple[str, str]:
    def name(way: Edition) -> str:
        rules = rules_in_words(way) if way.house_rules.settings != played.house_rules.settings else ""
        if way.source != played.source:
            title = way.title if way.title != played.title else way.name
            return f"{title} with {rules}" if rules else title
        return rules or PLAIN

    return (name(a), name(b)) if name(a) != name(b) else (f"{name(a)} #1", f"{name(b)} #2")
