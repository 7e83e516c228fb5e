"""Whom `easy` and `steady` choose when a card steals or gives a chip."""

from __future__ import annotations

from passgo.bots.policy import choices
from passgo.core.actions import Action
from passgo.core.targets import ChooseOpponent
from passgo.rules.millennials.chip_cards import GiveChip, StealChip
from passgo.rules.millennials.sight import MillennialsSight


def moves_a_chip(decision: ChooseOpponent) -> bool:
    return isinstance(decision.effect, (GiveChip, StealChip))


def chip_choice(sight: MillennialsSight, decision: ChooseOpponent) -> Action:
    """Harms whoever looks to be ahead, or if the chip will help the one who is chosen, helps whoever is behind."""
    giving = isinstance(decision.effect, GiveChip)
    box = list(sight.figures.chips)
    chips = (sight.chips(sight.seat) or box) if giving else box
    pick = decision.effect.terms.chip
    # A hand of a few chips seldom has the box's worst, so a stolen chip is taken to be an average one.
    worth = sum(chips) if pick == "random" or not giving else max(chips) if pick == "best" else min(chips)
    sign = -1 if giving == (worth > 0) else 1
    answers = choices(sight)
    return max(answers, key=lambda action: sign * apparent_score(sight, action.number))


def apparent_score(sight: MillennialsSight, seat: int) -> int:
    """The seat's Experience times the number of chips in the box, with each face-down chip an average one."""
    box, chips = sight.figures.chips, sight.chips(seat)
    in_chips: int = sight.chip_count(seat) * sum(box) if chips is None else sum(chips) * len(box)
    return in_chips + sight.figures.experience_of(sight.owns(seat)) * len(box)
