"""What `steady` does before a roll: building, paying off mortgages, and playing kept cards."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.millionaire.worth import Appraiser
from passgo.bots.trading import ONE, keys_for
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import lowest_of
from passgo.rules.millionaire.edition import HOTEL, MAX_HOUSES, Street
from passgo.rules.millionaire.sight import MillionaireSight

THROWS: Final = 36
IN_RANGE: Final = 0b1111111111100  # two to twelve spaces ahead


def in_range(sight: MillionaireSight, seat: i64) -> i64:
    """The spaces that the seat's next throw can reach."""
    at, length = sight.at(seat), sight.edition.length
    return ((IN_RANGE & ((1 << (length - at)) - 1)) << at) | (IN_RANGE >> (length - at))


def throws_onto(sight: MillionaireSight, seat: i64, street: Street) -> i64:
    """Out of THROWS."""
    distance = sight.edition.distance(sight.at(seat), street.number)
    return max(0, distance - 1 if distance < 7 else 13 - distance)


def threats(sight: MillionaireSight, street: Street) -> i64:
    """In hundredths: the landings due from the player about to roll or, if that is this seat, from all the others."""
    throws: i64 = 0
    for seat in range(sight.count):
        if seat == sight.turn() or sight.turn() == sight.seat:
            throws += throws_onto(sight, seat, street) if sight.is_opponent(seat) else 0
    return throws * ONE // THROWS


def best_works(appraiser: Appraiser, sight: MillionaireSight, reach: i64) -> Action | None:
    """Cash earns nothing by being spent early, so it waits until an opponent is in `reach` of the colour."""
    me = sight.seat
    whole = sight.whole_colours(me)
    sites = (whole | sight.owns(me) & sight.mortgaged()) if reach & sight.owns(me) else 0
    if not sites:
        return None
    later = appraiser.landings_left(sight) * appraiser.style.building // ONE
    spare, free = sight.cash(me) - appraiser.reserve, sight.holding(me, verbs.FREE_HOUSE) > 0
    best: Action | None = None
    best_profit: i64 = 0
    while sites:
        street = sight.figures.street(lowest_of(sites))
        sites &= ~street.bit
        if not reach & (street.colour_spaces if whole & street.bit else street.bit):
            continue
        level = sight.level(street)
        if sight.mortgaged() & street.bit:
            action, cost = actions.REDEEM[street.number], street.redeem
            rise = rise_in_rent(street, 0) if whole & street.bit else street.rent(0, False)
        elif free and level < MAX_HOUSES:
            action, cost, rise = actions.FREE_HOUSE[street.number], 0, rise_in_rent(street, level)
        else:
            action, cost, rise = actions.BUILD[street.number], street.house_cost, rise_in_rent(street, level)
        if cost > max(0, spare) or not (action.code == verbs.REDEEM or sight.has_room(street)):
            continue
        profit = rise * (later + threats(sight, street)) // ONE - cost
        if profit > best_profit:
            best, best_profit = action, profit
    return best


def rise_in_rent(street: Street, level: i64) -> i64:
    """For each step, up to the level that pays best: an early house earns little, but opens the way."""
    rise: i64 = 0
    rent = street.rent(level, True)
    for target in range(level + 1, HOTEL + 1):
        rise = max(rise, (street.rent(target, True) - rent) // (target - level))
    return rise


def best_raid(appraiser: Appraiser, sight: MillionaireSight) -> Action | None:
    """A take or swap is kept for a colour, until so little of the game is left that any gain will do."""
    me = sight.seat
    takes = sight.holding(me, verbs.TAKE) > 0
    if not takes and not sight.holding(me, verbs.SWAP):
        return None
    targets = sight.owned() & ~sight.owns(me)
    if not (takes and sight.turn() == me and appraiser.laps_left(sight) <= appraiser.style.patience):
        targets &= keys_for(sight, me)
    if not targets:
        return None
    loose, landings = sight.loose(), appraiser.landings_left(sight)
    targets &= loose
    best: Action | None = None
    best_gain: i64 = 0
    while targets:
        target = sight.figures.street(lowest_of(targets))
        targets &= ~target.bit
        spares = 0 if takes else loose & sight.owns(me) & ~target.colour_spaces
        while takes or spares:
            given = spares & -spares
            spares &= ~given
            gain = raid_gain(appraiser, sight, target, given, landings)
            if gain > best_gain:
                best_gain = gain
                best = Action(verbs.SWAP, lowest_of(given), target.number) if given else actions.TAKE[target.number]
            if takes:
                break
    return best


def raid_gain(appraiser: Appraiser, sight: MillionaireSight, target: Street, given: i64, landings: i64) -> i64:
    me, victim = sight.seat, sight.owner(target)
    mine = appraiser.worth_of_change(sight, me, sight.owns(me) & ~given | target.bit, landings)
    theirs = appraiser.worth_of_change(sight, victim, sight.owns(victim) & ~target.bit | given, landings)
    gain = mine - theirs // (sight.still_in() - 1)
    return gain // 8 if sight.holding(victim, verbs.VETO) else gain
