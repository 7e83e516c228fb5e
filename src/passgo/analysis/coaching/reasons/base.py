"""What a game must be able to find, and the claims about colours that every game shares."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from passgo.analysis.coaching.reasons.contrast import Contrast, Finding, Measure, Side
from passgo.core import verbs
from passgo.core.board import Property
from passgo.words import claims

# What a player can see on the board is a better reason than an estimate of the same size.
CERTAINTY = 2
# A colour is a reason if it is whole in this many more games after one choice than after the other.
_DECIDES_COLOUR = 0.25


class GameReasons(ABC):
    """Finds and weighs the differences that matter in one game."""

    @abstractmethod
    def findings(self, contrast: Contrast) -> Iterator[Finding]:
        """Gives each claim that favours the better choice."""

    def shows_result(self, contrast: Contrast, side: Side) -> bool:
        """Tells whether the player could know who has won, if this choice ends the game."""
        return True


def _has_colour(seat: int, first: Property) -> Measure:
    return lambda trial: first.colour_is_within(trial.table.players[seat].owns)


def fate_of(contrast: Contrast, seat: int, first: Property) -> claims.Fate | None:
    """What the better choice does at once to a seat's colour for the player's good, and the worse does not."""
    better, worse = contrast.better.outcome.owns, contrast.worse.outcome.owns
    before, after, otherwise = map(first.colour_is_within, (contrast.sight.owns(seat), better[seat], worse[seat]))
    if seat == contrast.seat:
        return ("keeps" if before else "completes") if after and not otherwise else None
    if otherwise and not after:
        return "breaks" if before else "withholds"
    gained = better[contrast.seat] & ~worse[contrast.seat] & ~contrast.sight.mine()
    is_key = gained & first.colour_spaces & contrast.sight.keys(seat)
    return "blocks" if is_key and first.colour_is_within(better[seat] | is_key) else None


def decided_colours(contrast: Contrast) -> Iterator[tuple[claims.Colour | claims.LaterColour, Property, float]]:
    """Finds the colours that the choice decides, each with the share of the games in which it does.

    Only those that a choice touches count: any other would be true, but could not be followed.
    """
    touched = _touched(contrast)
    for first in contrast.edition.colours:
        if len(first.group) == 1 or not touched & first.colour_spaces:
            continue
        for seat in (contrast.seat, *contrast.rivals):
            measure, fate = _has_colour(seat, first), fate_of(contrast, seat, first)
            swing = contrast.gain(measure) if seat == contrast.seat else -contrast.gain(measure)
            if swing.mean < _DECIDES_COLOUR:
                continue
            if fate is not None:
                yield claims.Colour(fate, seat, first.colour), first, swing.mean
            elif swing.is_above():
                better, worse = (side.mean(measure).in_ten() for side in contrast.sides)
                yield claims.LaterColour(seat, first.colour, better, worse), first, swing.mean


def _touched(contrast: Contrast) -> int:
    """The spaces that are on sale, that a choice moves the player to, or that it may have change hands."""
    sight = contrast.sight
    spaces = 1 << sight.turn_at() if any(side.verb in (verbs.BUY, verbs.BID) for side in contrast.sides) else 0
    for side in contrast.sides:
        for event in side.outcome.events:
            if event["kind"] in ("deed", "moved"):
                spaces |= 1 << event["space"]
        if side.action is not None and side.verb in (verbs.TAKE, verbs.SWAP):  # it may wait for a veto
            spaces |= 1 << side.action.number | 1 << side.action.other
    return spaces
