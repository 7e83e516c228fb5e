"""Editions whose cards are all of the effects that the built-in ones lack."""

from functools import cache
from itertools import product

from passgo.core.effects import Movement
from passgo.editions.games import FORMATS
from passgo.editions.library import built_in, carried_edition, content_of
from passgo.editions.schema import OPTIONS, USAGE

# Where a roll of 1 and 2 draws a Chance card.
BEFORE_CHANCE = {
    game: next(s.number for s in built_in(game).spaces if s.name == "Chance" and s.number >= 3) - 3 for game in FORMATS
}


def with_chance(game, *effects):
    """The built-in edition's content, with one Chance card that has these effects."""
    content = content_of(built_in(game))
    content["name"] = "lively"
    content["decks"]["chance"]["cards"] = {"new": {"effects": list(effects)}}
    return content


def variants(game, only=""):
    """Each effect that no built-in card has, with each choice of its options."""
    usual = {effect.terms.do for pack in built_in(game).packs for card in pack.cards for effect in card.effects}
    for do in FORMATS[game].effects:
        if (only in do if only else do not in usual) and set(USAGE[do].needs) <= {"amount", "hotel"}:
            keys = USAGE[do].may_have
            figures = dict.fromkeys(USAGE[do].needs, built_in(game).bail)
            for options in product(*(OPTIONS[key] for key in keys)):
                yield {"do": do, **figures, **dict(zip(keys, options, strict=True))}


@cache
def lively(game, only=""):
    """Every card is of those effects, or of those with `only` in their name, and more spaces draw one."""
    content = content_of(built_in(game))
    content["name"] = "lively"
    effects = list(variants(game, only))
    first = [effect for effect in effects if not issubclass(FORMATS[game].effects[effect["do"]], Movement)]
    for deck in content["decks"].values():
        deck["cards"] = {f"c{n}": {"effects": [first[n * 7 % len(first)], each]} for n, each in enumerate(effects)}
    for space in content["board"].values():
        if space.get("kind") in ("free-parking", "bike-share"):
            space.clear()
            space["deck"] = "chance"
    return carried_edition(content)
