"""What a balance trial found, for the owner of a box."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from passgo.core.text import counted

_PLACES = ("first", "second", "third", "fourth")
# With fewer games than this, chance could explain any difference.
_ENOUGH = 20
# How many times longer or shorter a game must be before it is worth a warning.
_MUCH = 1.5
_MANY_UNFINISHED = 0.02
_OTHER_ENDING = 0.25


class Played(NamedTuple):
    """How one edition's games went.

    Eight games in ten took from `short` to `long` player turns. `endings` count the finished games, by how they ended
    in words. `wins` has each seat's share of the games, with the low and high ends of its 95% interval.
    """

    games: int
    unfinished: int
    short: int
    median: int
    long: int
    endings: Mapping[str, int]
    wins: Sequence[tuple[float, float, float]]


class Finding(NamedTuple):
    topic: str
    words: str
    warning: bool


def findings(own: Played, usual: Played) -> list[Finding]:
    """Sets a box's games beside the built-in box's. Of games that mostly never end, there is no more to say."""
    if own.unfinished * 2 > own.games:
        return [_endings(own, usual)]
    return [_length(own, usual), _endings(own, usual), _fairness(own, usual)]


def verdict(own: Played, usual: Played) -> str:
    if own.unfinished * 2 > own.games:
        return "Games with this box may never end."
    if own.games < _ENOUGH:
        return "There was time for too few games to be sure."
    if any(finding.warning for finding in findings(own, usual)):
        return "It plays, but not like the built-in box. If that is a surprise, check your figures."
    return "It plays much like the built-in box."


def method(own: Played, wanted: int) -> str:
    played = f"{len(own.wins)} steady bots played {counted(own.games, 'game')} with each box."
    return played if own.games >= wanted else f"{played} There was no time for all {wanted:,}."


def comparison(own: Played, usual: Played) -> list[tuple[str, str, str]]:
    """The figures behind the findings: a label, this box's and the built-in box's."""

    def column(side: Played) -> dict[str, str]:
        counts = {how: side.endings.get(how, 0) for how in {**own.endings, **usual.endings}}
        if own.unfinished or usual.unfinished:
            counts["Stopped unfinished"] = side.unfinished
        return {
            "Turns in a typical game": f"{side.median:,}",
            "Turns in eight games of ten": f"{side.short:,} to {side.long:,}",
            **{how: f"{count / side.games:.0%}" for how, count in counts.items()},
            **{f"The {place} to play won": f"{wins[0]:.0%}" for place, wins in zip(_PLACES, side.wins, strict=False)},
        }

    usuals = column(usual)
    return [(label, figure, usuals[label]) for label, figure in column(own).items()]


def _rounds(side: Played) -> int:
    return max(1, round(side.median / len(side.wins)))


def _length(own: Played, usual: Played) -> Finding:
    words = f"A typical game gives each player about {counted(_rounds(own), 'turn')}"
    if _rounds(own) == _rounds(usual):
        return Finding("Length", f"{words}, as with the built-in box.", False)
    words += f", against {_rounds(usual):,} with the built-in box."
    if own.median > usual.median * _MUCH:
        return Finding("Length", f"{words} That is much longer.", True)
    if own.median * _MUCH < usual.median:
        return Finding("Length", f"{words} That is much shorter.", True)
    return Finding("Length", words, False)


def _endings(own: Played, usual: Played) -> Finding:
    if own.unfinished > own.games * _MANY_UNFINISHED:
        words = (
            f"{own.unfinished:,} of {counted(own.games, 'game')} went on so long that the bots were stopped. "
            "Check the salary and the prices, or set a limit on rounds under House rules."
        )
        return Finding("Endings", words, True)
    how = max(own.endings, key=own.endings.__getitem__)
    here, there = own.endings[how] / own.games, usual.endings.get(how, 0) / usual.games
    words = f"{how} in {here:.0%} of the games, and in {there:.0%} with the built-in box."
    return Finding("Endings", words, abs(here - there) > _OTHER_ENDING)


def _fairness(own: Played, usual: Played) -> Finding:
    even = 1 / len(own.wins)
    seat = max(range(len(own.wins)), key=lambda seat: own.wins[seat][0])
    share, low, _ = own.wins[seat]
    if low <= even:
        return Finding("Fairness", "No place in the order of play won clearly more than its share.", False)
    words = (
        f"The {_PLACES[seat]} to play won {share:.0%} of the games, and {usual.wins[seat][0]:.0%} with the built-in "
        f"box. An even share is {even:.0%}."
    )
    return Finding("Fairness", words, low > usual.wins[seat][2])
