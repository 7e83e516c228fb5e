"""The built-in bots."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Collection
from typing import Protocol, runtime_checkable

from passgo.api.view import View, sight_of
from passgo.bots.expert import PLAYOUTS
from passgo.bots.policy import Policy
from passgo.bots.roster import LEVELS, policy_for
from passgo.bots.variations import VARIATIONS, variation_for
from passgo.core.actions import Action
from passgo.core.chance import Chance, derive_seed, seeded
from passgo.core.errors import PassgoError
from passgo.core.sight import Sight
from passgo.core.text import listed, quote
from passgo.editions.spelling import plain
from passgo.inputs.arguments import seed_or_random

# The level of a user's bot at a table is this and its class's name. It is only ever looked up, and never loaded.
CUSTOM = "custom "
MAX_CUSTOM_NAME = 30


@runtime_checkable
class Bot(Protocol):
    """Any object with `choose`. One that also has `interject(view)` is asked before other players' rolls."""

    def choose(self, view: View) -> Action | str:
        """The actor's action, or its text."""


class BuiltInBot:
    """One of the bots that come with passgo. It can play any seat of any game, and knows only what the view shows."""

    def __init__(self, name: str, chance: Chance) -> None:
        self.name = name
        self._chance = chance
        self._playouts = PLAYOUTS

    def choose(self, view: View) -> Action:
        """The action for the actor, whose view this must be. On a real board, "roll" asks a person to throw."""
        sight = actors_sight(view)
        return self._policy(sight).choose(sight)

    def interject(self, view: View) -> Action | None:
        """What to do before another player's roll, if anything."""
        sight = players_sight(view)
        return self._policy(sight).interject(sight) if sight.may_interject() else None

    def __reduce__(self) -> tuple[Callable[..., BuiltInBot], tuple[object, ...]]:
        chance = self._chance
        return _unpickle, (self.name, chance.a, chance.b, chance.c, chance.counter)

    def __repr__(self) -> str:
        return f"<{self.name} bot>"

    def _policy(self, sight: Sight) -> Policy:
        if self.name in VARIATIONS:
            return variation_for(self.name, sight.edition)
        return policy_for(self.name, sight.edition, self._chance, self._playouts)


def hurried(thinker: BuiltInBot, playouts: int) -> BuiltInBot:
    """Has `expert` play out at most this many games for a decision, as a busy server needs."""
    thinker._playouts = playouts  # noqa: SLF001
    return thinker


def _unpickle(name: str, *state: int) -> BuiltInBot:
    """Stored pickles name this function, so it must stay here."""
    return BuiltInBot(name, Chance(*state))


def actors_sight(view: View) -> Sight:
    """Gives the view's sight, and refuses any view but the actor's."""
    sight = players_sight(view)
    if view.seat != view.actor:
        raise PassgoError("The game is over." if view.actor is None else f"Seat {view.seat} has nothing to decide now.")
    if sight.decision().is_told():
        raise PassgoError("There is nothing to choose: a person has to say what happened on the real board.")
    return sight


def players_sight(view: object) -> Sight:
    """Gives the view's sight, and refuses anything that is not a seat's view."""
    if not isinstance(view, View):
        raise PassgoError(f"A bot needs a view, from game.view(seat), not {quote(view)}.")
    if view.seat is None:
        raise PassgoError(
            "The game is over." if view.actor is None else "A bot needs a seat's view, not a spectator's."
        )
    return sight_of(view)


def takes(function: Callable[..., object], argument: str) -> bool:
    """Whether the function has an argument of this name."""
    try:
        return argument in inspect.signature(function).parameters
    except ValueError:  # a compiled function may have no signature
        return False


def maker_of(bot_class: Callable[..., Bot]) -> Callable[[int], Bot]:
    """Makes a user's bot for one game, and gives it the seed if it takes one."""
    if takes(bot_class, "seed"):
        return lambda seed: bot_class(seed=seed)
    return lambda _: bot_class()


def level_named(name: object) -> str | None:
    """Reads a level from "easy", or from "bot:easy" as it stands in a list of players. None if there is none."""
    level = re.sub(r"^bot *: *", "", name.strip().lower()) if isinstance(name, str) else None
    return level if level in LEVELS else None


def built_in_named(name: object) -> str | None:
    """Reads a level as `level_named` does, or a variation of `steady` however its words are joined."""
    variation = plain(name).removeprefix("bot:") if isinstance(name, str) else None
    return variation if variation in VARIATIONS else level_named(name)


def bot_level(name: object) -> str:
    """Reads a level as `level_named` does, or refuses with the choices."""
    level = level_named(name)
    if level is None:
        raise PassgoError(f"There is no bot {quote(name)}. Choose {listed(LEVELS, 'or')}.")
    return level


def is_custom(level: str) -> bool:
    return level.startswith(CUSTOM) and re.fullmatch(rf"\w{{1,{MAX_CUSTOM_NAME}}}", level[len(CUSTOM) :]) is not None


def stored_level(level: str) -> str:
    """Reads the level in a stored game, which may be that of a custom bot that is not loaded here."""
    return level if is_custom(level) else bot_level(level)


def offered_level(name: str, custom: Collection[str]) -> str:
    """Reads a built-in level, or one of the `custom` ones, with or without its first word."""
    wanted = " ".join(name.casefold().split())
    own = next((level for level in custom if level.casefold() in (wanted, CUSTOM + wanted)), None)
    if (level := level_named(name) or own) is None:
        raise PassgoError(f"There is no bot {quote(name)}. Choose {listed([*LEVELS, *custom], 'or')}.")
    return level


def bot(name: str, *, seed: int | None = None) -> BuiltInBot:
    """A built-in bot: "random", "easy", "steady", "expert", or a variation of `steady` such as "never-upgrade".

    With a seed it always plays the same way.
    """
    # Derived, so that a bot given the game's own seed still does not share its dice.
    return BuiltInBot(built_in_named(name) or bot_level(name), seeded(derive_seed(seed_or_random(seed), "bot")))
