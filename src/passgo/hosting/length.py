"""How long a hosted game may go on."""

import json
from functools import lru_cache

from passgo.editions.chains import MAX_CHAIN, longest_chain
from passgo.hosting.limits import Limits

_ORDINARY_CHAIN = 3


def limit_reached(version: int, source: str, limits: Limits) -> int | None:
    """The limit on actions, if a game of that edition has reached it.

    A box in which one roll can draw many cards gets fewer, since each of its moves may be that much larger to store.
    """
    if version < limits.actions_in_game * _ORDINARY_CHAIN / MAX_CHAIN:
        return None
    limit = limits.actions_in_game * _ORDINARY_CHAIN / _chain_of(source)
    return round(limit) if version >= limit else None


@lru_cache(maxsize=32)
def _chain_of(source: str) -> float:
    return min(max(longest_chain(json.loads(source)), _ORDINARY_CHAIN), MAX_CHAIN)
