"""`play_out`: finishing games in the compiled loop, for a bot that searches."""

from collections.abc import Sequence
from functools import lru_cache

from passgo.analysis.simulation.limits import MAX_ACTIONS, MAX_GAMES, MAX_TURNS
from passgo.api.bots import bot_level, built_in_named
from passgo.api.game import Game, record_of
from passgo.api.view import View, sight_of
from passgo.bots.playing import play_on
from passgo.bots.variations import policy_named
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.chance import derive_seed, seeded
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.core.player import HINDSIGHT, NOBODY
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.core.text import quote
from passgo.inputs.arguments import seed_or_random, split_at_commas, whole_number


def play_out(
    start: View | Game,
    games: int | None = None,
    *,
    action: Action | str | None = None,
    bots: str | Sequence[str] = "steady",
    seed: int | None = None,
) -> list[float]:
    """Has built-in bots finish a game, and gives each seat's share of the wins. `start` is left as it is.

    From a view it samples `games` games (by default one), in each of which the view's seat first plays `action`.
    One `seed` gives the same samples and dice whatever the action, so that actions can be compared in few games.

    A game, such as `view.sample()` gives, is played once with its own cards and dice, and its actor plays `action`.
    Given `games`, it is sampled that often too, keeping all that any seat has seen.

    `bots` is one name for every seat, or a name for each.
    """
    sight, table = _opened(start)
    count = 1 if games is None else whole_number(games, "The number of games", 1, MAX_GAMES)
    first = action if action is None or isinstance(action, Action) else parse(action)
    mover = sight.seat if table is None else sight.actor()
    if first is not None and mover == NOBODY:
        raise PassgoError("The game is over." if sight.actor() == NOBODY else "A spectator cannot play an action.")
    names, seed = _names(bots, sight.count), seed_or_random(seed)
    deals, choices = (derive_seed(seed, purpose) >> 1 for purpose in ("playouts", "bots of playouts"))
    chance = seeded(choices)
    policies = [policy_named(name, sight.edition, chance) for name in names]
    # A real board has no dice of its own.
    as_it_stands = table if games is None and not sight.on_real_board() else None
    wins = [0.0] * sight.count
    for number in range(count):
        played = sight.sample(seeded(deals + number)) if as_it_stands is None else as_it_stands.clone()
        if first is not None:
            play.apply(played, mover, first)
        play_on(played, policies, played.turns + MAX_TURNS, MAX_ACTIONS)
        for seat in played.winners:
            wins[seat] += 1 / len(played.winners)
    return [won / count for won in wins]


def _opened(start: object) -> tuple[Sight, Table | None]:
    """What to sample from, and the true table if the caller has it."""
    if isinstance(start, View):
        return sight_of(start), None
    if not isinstance(start, Game):
        raise PassgoError(f"A playout starts from a view or a game, not {quote(start)}.")
    table = record_of(start).table
    return table.rules.sight(table, HINDSIGHT), table


def _names(bots: object, seats: int) -> list[str]:
    given = split_at_commas(bots) if isinstance(bots, str) else bots
    if not isinstance(given, Sequence) or len(given) not in (1, seats) or not all(isinstance(n, str) for n in given):
        raise PassgoError(f"The bots must be one built-in bot's name, or one for each of the {seats} seats.")
    return [_built_in(name) for name in given] * (seats // len(given))


@lru_cache(maxsize=64)
def _built_in(name: str) -> str:
    return built_in_named(name) or bot_level(name)
