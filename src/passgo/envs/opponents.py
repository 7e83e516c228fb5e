"""The bots that the Gymnasium environment plays against, made afresh for each episode."""

from collections.abc import Callable, Sequence

from passgo.api.bots import Bot, BuiltInBot, bot, bot_level, built_in_named, maker_of
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS
from passgo.core.text import quote
from passgo.envs.policy_bot import Policy, PolicyBot, reseeded
from passgo.inputs.arguments import split_at_commas

Opponent = str | Bot | Callable[..., Bot] | Policy


def checked_opponents(opponents: object, offers: bool, out_of_turn: bool) -> tuple[str | Bot | type[Bot], ...]:
    if isinstance(opponents, str):
        opponents = split_at_commas(opponents)
    if not isinstance(opponents, Sequence) or not 1 <= len(opponents) < MAX_PLAYERS:
        raise PassgoError(f"The opponents must be a list of 1 to {MAX_PLAYERS - 1} bots, not {quote(opponents)}.")
    return tuple(_checked(opponent, offers, out_of_turn) for opponent in opponents)


def _checked(opponent: object, offers: bool, out_of_turn: bool) -> str | Bot | type[Bot]:
    if isinstance(opponent, BuiltInBot):
        return opponent.name
    if isinstance(opponent, str):
        return built_in_named(opponent) or bot_level(opponent)
    if isinstance(opponent, Bot):  # a class with `choose` is one too
        return opponent
    if callable(opponent) and not isinstance(opponent, type):
        return PolicyBot(opponent, offers=offers, out_of_turn=out_of_turn)
    raise PassgoError(f"An opponent is a bot's name, a bot, its class or a policy, not {quote(opponent)}.")


def seated(opponent: str | Bot | type[Bot], seed: int) -> Bot:
    if isinstance(opponent, str):
        return bot(opponent, seed=seed)
    if isinstance(opponent, type):
        return maker_of(opponent)(seed)
    return reseeded(opponent, seed) if isinstance(opponent, PolicyBot) else opponent
