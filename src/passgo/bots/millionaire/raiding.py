"""When `steady` plays a Take or a Swap, which are both called raids here."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE, only_first, only_last
from passgo.bots.millionaire.worth import Appraiser, landings_in
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import lowest_of
from passgo.rules.millionaire.sight import MillionaireSight

GO: Final = 1  # as a set of spaces


def may_raid(sight: MillionaireSight) -> bool:
    return sight.i_hold(verbs.TAKE) or sight.i_hold(verbs.SWAP)


def best_raid(appraiser: Appraiser, sight: MillionaireSight, targets: i64) -> Action | None:
    """The Take or Swap that gains most, if any gains enough. The longer the game has to run, the more that takes.

    It never spends a card on a player who holds a Veto.
    """
    if not targets:
        return None
    takes, loose = sight.i_hold(verbs.TAKE), sight.loose()
    targets &= loose & ~sight.mine()
    if not targets or not (takes or loose & sight.mine()):
        return None
    laps = appraiser.laps_left(sight, sight.seat)
    landings = landings_in(sight, laps)
    best: Action | None = None
    most = appraiser.salary * max(0, laps - ONE) * appraiser.style.raid_floor // (ONE * ONE)
    while targets:
        target = sight.figures.street(lowest_of(targets))
        targets &= ~target.bit
        victim = sight.owner(target)
        if sight.holds(victim, verbs.VETO):
            targets &= ~sight.owns(victim)
            continue
        given = 0 if takes else least_useful(sight, loose & sight.mine() & ~target.colour_spaces, victim)
        if takes or given:
            gain = raid_gain(appraiser, sight, victim, target.bit, given, landings)
            if gain > most:
                most = gain
                best = actions.TAKE[target.number] if takes else Action(verbs.SWAP, lowest_of(given), target.number)
    return best


def urgent_targets(appraiser: Appraiser, sight: MillionaireSight) -> i64:
    """What cannot wait for its own turn: a colour in the roller's way, or anything that counts towards the goal."""
    if appraiser.counts_property:
        return sight.owned()
    return sight.my_keys() & sight.owned() & sight.edition.in_range(sight.turn_at())


def nearly_there(sight: MillionaireSight, seat: i64, appraiser: Appraiser) -> bool:
    """Whether the seat's next roll may well take it to the goal."""
    cash = sight.cash(seat) + appraiser.salary * appraiser.style.raid_alarm // ONE
    if sight.edition.in_range(sight.at(seat)) & GO:
        cash += sight.salary(seat)
    return sight.within_reach(cash, sight.owns(seat)) >= sight.figures.goal


def likely_targets(appraiser: Appraiser, sight: MillionaireSight) -> i64:
    """What would complete one of its colours, and the opponents' property furthest round the board."""
    if appraiser.counts_property:
        return sight.owned()
    theirs = sight.loose() & ~sight.mine() & ~sight.mortgaged()
    return only_last(theirs) | sight.my_keys()


def least_useful(sight: MillionaireSight, spares: i64, victim: i64) -> i64:
    """The spare to give in a Swap: the earliest, where rents are lowest, that completes nothing for the victim."""
    harmless = spares & ~sight.keys(victim)
    return only_first(harmless or spares)


def raid_gain(appraiser: Appraiser, sight: MillionaireSight, victim: i64, taken: i64, given: i64, landings: i64) -> i64:
    """What a raid is worth, with a share of the victim's loss."""
    mine = appraiser.worth_of_change(sight, sight.seat, (sight.mine() & ~given) | taken, landings)
    theirs = appraiser.worth_of_change(sight, victim, (sight.owns(victim) & ~taken) | given, landings)
    gain = mine - theirs // (sight.still_in() - 1)
    if sight.my_keys() & taken:
        gain = gain * appraiser.style.raid_key // ONE
    if appraiser.counts_property:
        gain += score_gain(appraiser, sight, victim, sight.within_reach(0, taken) - sight.within_reach(0, given))
    return gain


def score_gain(appraiser: Appraiser, sight: MillionaireSight, victim: i64, moved: i64) -> i64:
    """What it is worth to move this much of the victim's score to its own, where properties count towards the goal.

    A card in the hand cannot be taken back, so it is best kept until it wins or stops a winner.
    """
    if sight.within_reach(sight.my_cash(), sight.mine()) + moved >= sight.figures.goal:
        return sight.figures.goal
    if victim == sight.turn() and nearly_there(sight, victim, appraiser):
        return 2 * moved
    return moved * appraiser.style.raid_score // ONE
