"""When `steady` builds and pays off mortgages, which are both called works here."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE, without_first
from passgo.bots.millionaire.worth import Appraiser, Site
from passgo.bots.traffic import THROWS, ways_to_throw
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import lowest_of
from passgo.rules.millionaire.edition import MAX_HOUSES, Street
from passgo.rules.millionaire.sight import MillionaireSight

USUAL_THREAT: Final = 12  # hundredths of a landing, from opponents who are somewhere in range


def threat(sight: MillionaireSight, street: Street) -> i64:
    """The chance, in hundredths, that the player about to roll lands there."""
    if sight.turn() == sight.seat:
        return USUAL_THREAT
    distance = sight.edition.distance(sight.turn_at(), street.number)
    return ways_to_throw(distance) * ONE // THROWS


def improvable(appraiser: Appraiser, sight: MillionaireSight) -> i64:
    """The properties that are worth a look: mortgaged, or of a whole colour and short of a hotel."""
    sites = (sight.my_whole_colours() & ~sight.with_hotels()) | (sight.mine() & sight.mortgaged())
    if not sites or sight.i_hold(verbs.FREE_HOUSE):
        return sites
    return sites & appraiser.affordable(sight.my_cash() - appraiser.reserve)


def best_works(appraiser: Appraiser, sight: MillionaireSight, sites: i64) -> Action | None:
    """The works on these sites that earn most over their cost, if any do.

    Cash earns nothing by being spent early, so callers give only sites that an opponent is in range of.
    """
    spare = max(0, sight.my_cash() - appraiser.reserve)
    later: i64 = -1
    best: Street | None = None
    most: i64 = 0
    while sites:
        site = appraiser.site(lowest_of(sites))
        sites = without_first(sites)
        street, cost = site.street, cost_of_works(sight, site.street)
        if cost > spare:
            continue
        if later < 0:  # worked out only once there is something that it can afford
            later = appraiser.landings_left(sight, sight.seat) * appraiser.style.building // ONE
        rent = rise_from_works(sight, site) * (later + threat(sight, street))
        profit = rent - cost * (ONE - appraiser.style.cost_kept)
        if profit > most and (sight.mortgaged() & street.bit or sight.has_room(street)):
            best, most = street, profit
    return None if best is None else works_on(sight, best)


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
    """What the works add to the rent."""
    if sight.my_whole_colours() & site.street.bit:
        return site.rises[sight.level(site.street)]
    return site.colour.alone
