"""When `steady` builds and pays off mortgages."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.millionaire.worth import Appraiser, Site
from passgo.bots.trading import ONE
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import lowest_of
from passgo.rules.millionaire.edition import MAX_HOUSES, Street
from passgo.rules.millionaire.sight import MillionaireSight

THROWS: Final = 36
IN_RANGE: Final = 0b1111111111100  # two to twelve spaces ahead


def in_range(sight: MillionaireSight, at: i64) -> i64:
    """The spaces that a throw can reach."""
    to_go = sight.edition.length - at
    return ((IN_RANGE & ((1 << to_go) - 1)) << at) | (IN_RANGE >> to_go)


def throws_onto(sight: MillionaireSight, at: i64, street: Street) -> i64:
    """Out of THROWS."""
    distance = sight.edition.distance(at, street.number)
    if distance > 12:
        return 0
    return min(distance - 1, 13 - distance)


def threats(sight: MillionaireSight, street: Street) -> i64:
    """In hundredths: the landings due from the player about to roll or, if that is this seat, from all the others."""
    if sight.turn() != sight.seat:
        return throws_onto(sight, sight.turn_at(), street) * ONE // THROWS
    throws: i64 = 0
    for seat in range(sight.count):
        if sight.is_opponent(seat):
            throws += throws_onto(sight, sight.at(seat), street)
    return throws * ONE // THROWS


def improvable(appraiser: Appraiser, sight: MillionaireSight) -> i64:
    """The properties that are worth a look: mortgaged, or of a whole colour and short of a hotel."""
    if sight.my_cash() <= appraiser.reserve and not sight.i_hold(verbs.FREE_HOUSE):
        return 0
    return sight.my_whole_colours() & ~sight.with_hotels() | sight.mine() & sight.mortgaged()


def best_works(appraiser: Appraiser, sight: MillionaireSight, sites: i64) -> Action | None:
    """Cash earns nothing by being spent early, so `sites` are those that an opponent is in range of."""
    later = appraiser.landings_left(sight) * appraiser.style.building // ONE
    spare = max(0, sight.my_cash() - appraiser.reserve)
    best: Action | None = None
    most: i64 = 0
    while sites:
        site = appraiser.site(lowest_of(sites))
        sites &= sites - 1
        street, rise, cost = site.street, rise_from_works(sight, site), cost_of_works(sight, site.street)
        if cost > spare or rise * (later + ONE // 2) // ONE - cost <= most:
            continue
        profit = rise * (later + threats(sight, street)) // ONE - cost
        if profit > most and (sight.mortgaged() & street.bit or sight.has_room(street)):
            best, most = works_on(sight, street), profit
    return best


def with_colours(appraiser: Appraiser, sight: MillionaireSight, sites: i64, reach: i64) -> i64:
    """The sites that come next in each colour that has one in reach, since building is even."""
    chosen: i64 = 0
    reached = sites & reach
    while reached:
        colour = appraiser.site(lowest_of(reached)).colour.spaces
        chosen |= sight.least_built(sites & colour)
        reached &= ~colour
    return chosen


def is_free(sight: MillionaireSight, street: Street) -> bool:
    return sight.i_hold(verbs.FREE_HOUSE) and sight.level(street) < MAX_HOUSES


def works_on(sight: MillionaireSight, street: Street) -> Action:
    if sight.mortgaged() & street.bit:
        return actions.REDEEM[street.number]
    return (actions.FREE_HOUSE if is_free(sight, street) else actions.BUILD)[street.number]


def cost_of_works(sight: MillionaireSight, street: Street) -> i64:
    if sight.mortgaged() & street.bit:
        return street.redeem
    if is_free(sight, street):
        return 0
    return street.house_cost


def rise_from_works(sight: MillionaireSight, site: Site) -> i64:
    if sight.my_whole_colours() & site.street.bit:
        return site.rises[sight.level(site.street)]
    return site.colour.alone
