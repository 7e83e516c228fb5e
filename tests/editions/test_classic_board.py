"""The engine against Truman Collins's "Probabilities in the Game of Monopoly"."""

from collections import Counter
from pathlib import Path

import pytest

from passgo.core import actions, play
from passgo.core.chance import seeded
from passgo.core.events import SILENT
from passgo.core.turns import ROLL
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import find_edition

CLASSIC = Path(__file__).with_name("classic.toml")
# Where a roll ends, in percent, for a player who leaves Jail at once.
COLLINS = {"GO": 3.0961, "Illinois Avenue": 3.1858, "Just Visiting": 2.2695, "In Jail": 3.9499}
# With four million rolls the standard error is 0.01 points.
GAMES, ROLLS = 1000, 4000


def ends_of_rolls(edition, seed):
    """Nobody buys anything. None is in Jail."""
    table = play.set_up(edition, ("Ana", "Bo"), seeded(seed), 0, SILENT)
    for _ in range(ROLLS):
        player = table.current
        if player.in_jail:
            play.apply(table, player.seat, actions.BAIL)
        play.apply(table, player.seat, actions.ROLL)
        if table.decision is not ROLL:
            play.apply(table, player.seat, actions.PASS)
        yield None if player.in_jail else player.at


@pytest.mark.once
def test_rolls_end_where_the_published_figures_say():
    edition = with_house_rules(find_edition(CLASSIC), {"no_auctions": True, "goal": 10**9})
    ends = Counter(end for seed in range(GAMES) for end in ends_of_rolls(edition, seed))
    places = {"GO": 0, "Illinois Avenue": 24, "Just Visiting": 10, "In Jail": None}
    found = {name: 100 * ends[place] / ends.total() for name, place in places.items()}
    assert found == pytest.approx(COLLINS, abs=0.05)
