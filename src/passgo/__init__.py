"""Monopoly Millionaire and Monopoly for Millennials, by the rules. Unofficial.

>>> import passgo
>>> game = passgo.new_game("millionaire", players=["Ana", "Bo"], seed=7)
>>> bot = passgo.bot("steady", seed=1)
>>> while not game.over:
...     events = game.apply(bot.choose(game.view(game.actor)))
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from passgo import envs as envs
    from passgo.analysis.coaching.hints import hint
    from passgo.analysis.coaching.review import review
    from passgo.analysis.simulation.comparing import compare
    from passgo.analysis.simulation.playouts import play_out
    from passgo.analysis.simulation.running import simulate
    from passgo.api.bots import Bot, bot
    from passgo.api.event import Event
    from passgo.api.game import COMPILED, Game, from_position, load, new_game
    from passgo.api.view import View
    from passgo.core.actions import Action
    from passgo.core.errors import IllegalAction, PassgoError

__all__ = [
    "COMPILED",
    "Action",
    "Bot",
    "Event",
    "Game",
    "IllegalAction",
    "PassgoError",
    "View",
    "bot",
    "compare",
    "from_position",
    "hint",
    "load",
    "new_game",
    "play_out",
    "review",
    "simulate",
]

# A name is imported when it is first used, so that `passgo --help` does not wait for the engine.
_HOMES = {
    "analysis.coaching.hints": ("hint",),
    "analysis.simulation.comparing": ("compare",),
    "analysis.simulation.playouts": ("play_out",),
    "analysis.simulation.running": ("simulate",),
    "analysis.coaching.review": ("review",),
    "api.bots": ("Bot", "bot"),
    "api.event": ("Event",),
    "api.game": ("COMPILED", "Game", "from_position", "load", "new_game"),
    "api.view": ("View",),
    "core.actions": ("Action",),
    "core.errors": ("IllegalAction", "PassgoError"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "envs":  # it needs an extra, so `import *` leaves it out
            return import_module("passgo.envs")
        for module, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"passgo.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'passgo' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted(__all__)
