from collections import defaultdict

import pytest

from random_play import moves, start
from support import EDITIONS

OF_EACH_SORT = 2


@pytest.fixture(scope="session", params=EDITIONS)
def moments(request):
    """Games stopped at every sort of agenda that random play reaches. Clone one before playing on it."""
    found = defaultdict(list)
    for seed in range(60):
        game = start(request.param, seed)
        for _ in moves(game, seed, 120):
            sort = tuple(step["kind"] for step in game.position()["resume"]["agenda"])
            if len(found[sort]) < OF_EACH_SORT:
                found[sort].append(game.clone())
    return [game for games in found.values() for game in games]
