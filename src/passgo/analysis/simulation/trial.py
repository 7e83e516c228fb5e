"""The quick balance trial: the same seeded games with an edition and with the built-in one, within a time."""

import time
from collections import Counter
from collections.abc import Callable

from passgo.analysis.simulation.endings import ending_in_words
from passgo.analysis.simulation.estimates import percentile, share
from passgo.analysis.simulation.series import ACTION_LIMIT, TURN_LIMIT, TWELFTHS, Series, Tally
from passgo.core.edition import Edition
from passgo.editions.library import built_in
from passgo.words.trial import Played

GAMES = 500
PLAYERS = 4
BOT = "steady"
SEED = 1
# Low, so that an edition whose games never end is found out quickly.
MAX_TURNS = 1000
MAX_ACTIONS = 5000

_SECONDS_BETWEEN_REPORTS = 0.1


def play_trial(edition: Edition, games: int, seconds: float, report: Callable[[int], None]) -> tuple[Played, Played]:
    """Gives how the edition's games went, and then the built-in one's. Both have as many, and at least one."""
    own, usual = _tally_for(edition), _tally_for(built_in(edition.game))
    began = reported = time.monotonic()
    for number in range(games):
        own.play(number, number + 1)
        usual.play(number, number + 1)
        now = time.monotonic()
        if now - began >= seconds:
            break
        if now - reported > _SECONDS_BETWEEN_REPORTS:
            report(number + 1)
            reported = now
    return _summed_up(own), _summed_up(usual)


def _tally_for(edition: Edition) -> Tally:
    names = tuple(f"Bot {seat + 1}" for seat in range(PLAYERS))
    return Tally(Series(edition, names, (BOT,) * PLAYERS, SEED, MAX_TURNS, MAX_ACTIONS, None), False)


def _summed_up(tally: Tally) -> Played:
    endings, lengths = Counter(tally.by_ending), Counter(dict(enumerate(tally.by_length)))
    games = endings.total()
    unfinished = endings.pop(TURN_LIMIT, 0) + endings.pop(ACTION_LIMIT, 0)
    return Played(
        games=games,
        unfinished=unfinished,
        short=percentile(lengths, 10),
        median=percentile(lengths, 50),
        long=percentile(lengths, 90),
        endings={ending_in_words(how): count for how, count in endings.most_common()},
        wins=[share(twelfths / TWELFTHS, games) for twelfths in tally.by_seat],
    )
