"""Who plays: people by name, and bots by level."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from passgo.analysis.simulation.bots import BotSpec
from passgo.analysis.simulation.custom import level_of, read_custom
from passgo.api.bots import bot_level
from passgo.bots.roster import LEVELS
from passgo.core.chance import derive_seed
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS, MIN_PLAYERS
from passgo.core.text import quote
from passgo.inputs.arguments import player_name, seed_or_random
from passgo.inputs.names import look_alike
from passgo.records.record import BotSeat

USUAL_LEVEL = "steady"
_BOT_NAMES = ("Robin", "Pixel", "Gizmo", "Widget", "Tinker", "Cosmo", "Ziggy", "Echo")


class PlayerEntry(NamedTuple):
    """One entry of --players."""

    name: str
    level: str | None = None  # None is a person
    custom: BotSpec | None = None  # the user's own bot that the level stands for


def read_players(entries: Sequence[str]) -> list[PlayerEntry]:
    """Reads a whole table, in which each entry is a name, bot:LEVEL or bot:file.py:Class, and names the bots."""
    if not MIN_PLAYERS <= len(entries) <= MAX_PLAYERS:
        raise PassgoError(
            f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(entries)}. "
            f"List them with commas: Ana,bot:{USUAL_LEVEL}."
        )
    players = [read_player(entry) for entry in entries]
    names = [player.name for player in players if player.level is None]
    for first, second in combinations(names, 2):
        if look_alike(first, second):
            raise PassgoError(f"Two players are called {quote(first)}. Give each a name of their own.")
    # A bot's initial is nobody else's, so each token is its player's first letter.
    initials = {name.casefold()[0] for name in names}
    spare = (name for name in _BOT_NAMES if name[0].lower() not in initials)
    return [player if player.level is None else player._replace(name=next(spare)) for player in players]


def read_player(entry: str) -> PlayerEntry:
    """Reads one entry. A bot has no name yet."""
    kind, colon, level = entry.partition(":")
    is_bot = kind.strip().lower() == "bot"
    if ":" in level if is_bot else ".py:" in entry.lower():
        spec = read_custom(level if is_bot else entry)
        return PlayerEntry("", level_of(spec), spec)
    if is_bot:
        return PlayerEntry("", bot_level(level if colon else USUAL_LEVEL))
    return PlayerEntry(player_name(entry))


def namesakes_of_bots(players: Sequence[PlayerEntry]) -> list[str]:
    """Notes for people who are named like a bot: an easy slip, since `passgo simulate` takes a bare level."""
    names = [player.name for player in players if player.name.lower() in LEVELS]
    return [f"{name} is seated as a person. For the bot, start again with bot:{name.lower()}." for name in names]


def bot_seats(players: Sequence[PlayerEntry], seed: int | None) -> tuple[BotSeat | None, ...]:
    """By seat, the bot with a seed of its own, or None for a person."""
    seed = seed_or_random(seed)
    return tuple(
        None if player.level is None else BotSeat(player.level, derive_seed(seed, f"seat {seat}"))
        for seat, player in enumerate(players)
    )
