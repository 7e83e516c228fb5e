"""Who plays: people by name, and bots by level."""

from collections.abc import Sequence
from typing import NamedTuple

from passgo.api.bots import bot_level
from passgo.bots.roster import LEVELS
from passgo.core.chance import derive_seed
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS, MIN_PLAYERS
from passgo.core.text import quote
from passgo.inputs.arguments import player_name, seed_or_random
from passgo.records.record import BotSeat

USUAL_LEVEL = "steady"
_BOT_NAMES = ("Robin", "Pixel", "Gizmo", "Widget", "Tinker", "Cosmo", "Ziggy", "Echo")


class PlayerEntry(NamedTuple):
    name: str
    level: str | None = None  # None is a person


def read_players(entries: Sequence[str]) -> list[PlayerEntry]:
    """Each entry is a name, or bot:LEVEL."""
    if not MIN_PLAYERS <= len(entries) <= MAX_PLAYERS:
        raise PassgoError(
            f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(entries)}. "
            f"List them with commas: Ana,bot:{USUAL_LEVEL}."
        )
    players = [read_player(entry) for entry in entries]
    names = [seat.name.casefold() for seat in players if seat.level is None]
    for seat in players:
        if names.count(seat.name.casefold()) > 1:
            raise PassgoError(f"Two players are called {quote(seat.name)}. Give each a name of their own.")
    # A bot's initial is nobody else's, so each token is its player's first letter.
    spare = (name for name in _BOT_NAMES if not any(taken.startswith(name[0].lower()) for taken in names))
    return [seat if seat.level is None else PlayerEntry(next(spare), seat.level) for seat in players]


def read_player(entry: str) -> PlayerEntry:
    kind, colon, level = entry.partition(":")
    if kind.strip().lower() == "bot":
        return PlayerEntry("", bot_level(level if colon else USUAL_LEVEL))
    return PlayerEntry(player_name(entry))


def namesakes_of_bots(players: Sequence[PlayerEntry]) -> list[str]:
    """`passgo simulate` takes a bare level, so it is an easy slip here."""
    names = [seat.name for seat in players if seat.name.lower() in LEVELS]
    return [f"{name} is seated as a person. For the bot, start again with bot:{name.lower()}." for name in names]


def bot_seats(players: Sequence[PlayerEntry], seed: int | None) -> tuple[BotSeat | None, ...]:
    seed = seed_or_random(seed)
    return tuple(
        None if seat.level is None else BotSeat(seat.level, derive_seed(seed, f"seat {number}"))
        for number, seat in enumerate(players)
    )
