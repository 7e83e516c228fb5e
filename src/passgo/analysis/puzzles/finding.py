"""Finding a clear-cut position in games between bots."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from passgo.analysis.coaching.odds import search_from
from passgo.analysis.puzzles.answers import answers_to, kind_of
from passgo.analysis.puzzles.marking import Marking, candidate_for
from passgo.bots.learned.estimate import WIN
from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.roster import steady_for
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.events import Log
from passgo.core.player import NOBODY
from passgo.core.sight import Sight
from passgo.core.table import Table

# In a puzzle, at least half of the answers are this far behind the best, in win chance.
CLEAR_CUT = 0.03
# Nobody cares about a choice if even a middling answer wins this often.
_FOREGONE = 0.8
GAMES_AT_A_TIME = 12
_TRIES_OF_A_TOPIC = 2
_MOST_TURNS = 300
_NAMES = ("Opal", "Monty", "Ruby")


class Found(NamedTuple):
    """A table whose actor has a puzzle. Its `topic` is the kind of decision and of the best answer: "buy pass"."""

    table: Table
    topic: str


def find_puzzle(edition: Edition, seed: int, recent: Sequence[str], seconds: float) -> Found | None:
    """Finds a puzzle in a built-in edition, or None if the time runs out first.

    Each topic is as likely as the next, however rare it is in play, so the obvious answer is often wrong.
    The `recent` topics come last, and the latest of them last of all.
    """
    chance, until = random.Random(seed), time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        likely = _likely_puzzles(edition, chance, time.monotonic() + left / 4)
        topics = chance.sample(sorted(likely), len(likely))
        topics.sort(key=lambda topic: _staleness(topic, recent))
        for topic in topics:
            for table in chance.sample(likely[topic], min(_TRIES_OF_A_TOPIC, len(likely[topic]))):
                if time.monotonic() > until:
                    return None
                sight = table.rules.sight(table, table.actor)
                marking = Marking(sight, answers_to(sight), seconds / 4)
                if is_clear_cut(marking):
                    return Found(table, _topic(sight, marking.best))
    return None


def is_clear_cut(marking: Marking) -> bool:
    answers = marking.ranked()
    wrong = [each for each in answers if marking.grade(each) == "worse" and marking.behind(each).size >= CLEAR_CUT]
    return 2 * len(wrong) >= len(answers)


def _staleness(topic: str, recent: Sequence[str]) -> tuple[bool, int]:
    """Whether the last puzzle was the same kind of decision, and how lately this very topic came up."""
    same_kind = bool(recent) and recent[-1].partition(" ")[0] == topic.partition(" ")[0]
    return same_kind, max((number for number, each in enumerate(recent) if each == topic), default=-1)


def _likely_puzzles(edition: Edition, chance: random.Random, until: float) -> dict[str, list[Table]]:
    """By topic, the positions of some games that look clear-cut at a glance."""
    likely = defaultdict[str, list[Table]](list)
    for _ in range(GAMES_AT_A_TIME):
        for table in _bots_game(edition, chance):
            if topic := _topic_at_a_glance(table.rules.sight(table, table.actor)):
                likely[topic].append(table.clone())
        if time.monotonic() > until:
            break
    return likely


def _bots_game(edition: Edition, chance: random.Random) -> Iterator[Table]:
    """The one table of a game between `steady` bots, before each of its actions."""
    names = _NAMES[: chance.choice((2, 2, 3))]
    table = play.set_up(edition, names, seeded(chance.getrandbits(32)), NOBODY, Log(False))
    policies: list[Policy] = [steady_for(edition)] * len(names)
    while not table.over and table.turns < _MOST_TURNS:
        yield table
        play_on(table, policies, _MOST_TURNS, 1)


def _topic_at_a_glance(sight: Sight) -> str | None:
    answers = answers_to(sight)
    if len(answers) < 2:
        return None
    search = search_from(sight, "puzzle")
    ranked = sorted((candidate_for(search, answer) for answer in answers), key=lambda each: -each.glance)
    best, middling = ranked[0], ranked[len(ranked) // 2]
    top, middle = int(best.glance) / int(WIN), int(middling.glance) / int(WIN)
    matters = top - middle >= CLEAR_CUT and middle < _FOREGONE
    return _topic(sight, best.plan.action) if matters else None


def _topic(sight: Sight, best: Action | None) -> str:
    return f"{kind_of(sight)} {best.verb if best else 'wait'}"
