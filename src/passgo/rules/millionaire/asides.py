"""M7, M9 and M12: when a player may build, raise money, play a kept card or deal."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.deals import cash_after, is_party, owns_after
from passgo.core.debts import Debt
from passgo.core.hands import why_not_held
from passgo.core.player import Player
from passgo.core.refusals import why_not_theirs
from passgo.core.turns import Roll
from passgo.rules.millionaire import bankruptcy, buildings, fortune, mortgages
from passgo.rules.millionaire.table import MillionaireTable

MOST_IN_A_DEAL: Final = 2


def candidates(table: MillionaireTable, player: Player) -> list[Action]:
    found: list[Action] = []
    if mortgages.may_raise_money(table, player):
        mine = spaces_in(player.owns)
        found += [actions.MORTGAGE[number] for number in mine]
        found += [actions.SELL[number] for number in mine]
        found.append(actions.BANKRUPT)
    if isinstance(table.decision, Roll):
        found += candidates_before_roll(table, player)
    return found


def candidates_before_roll(table: MillionaireTable, player: Player) -> list[Action]:
    whole = spaces_in(player.whole)
    theirs: i64 = table.owned & ~player.owns
    found = [actions.BUILD[number] for number in whole]
    found += [actions.REDEEM[number] for number in spaces_in(player.owns & table.mortgaged)]
    if player.holds(verbs.FREE_HOUSE):
        found += [actions.FREE_HOUSE[number] for number in whole]
    if player.holds(verbs.TAKE):
        found += [actions.TAKE[number] for number in spaces_in(theirs)]
    if player.holds(verbs.SWAP):
        found += [Action(verbs.SWAP, mine, other) for mine in spaces_in(player.owns) for other in spaces_in(theirs)]
    return found


def why_not(table: MillionaireTable, player: Player, action: Action) -> str | None:
    if action.code == verbs.BANKRUPT:
        return bankruptcy.why_not_bankrupt(table, player)
    refusal = why_not_now(table, player, action.code)
    if refusal is not None:
        return refusal
    if action.code in (verbs.TAKE, verbs.SWAP):
        return fortune.why_not_raid(table, player, action)
    return why_not_theirs(table, player, action.number) or why_not_on_street(table, player, action)


def why_not_now(table: MillionaireTable, player: Player, verb: i64) -> str | None:
    if verb in (verbs.MORTGAGE, verbs.SELL):
        if mortgages.may_raise_money(table, player):
            return None
        return f"{player.name} may sell or mortgage only when short of cash for a debt, a purchase or a bid."
    if not isinstance(table.decision, Roll):
        return f"That is done before a roll. {table.decision.not_now(table)}"
    return None if verb in (verbs.BUILD, verbs.REDEEM) else why_not_held(player, verb)


def why_not_on_street(table: MillionaireTable, player: Player, action: Action) -> str | None:
    street = table.figures.street(action.number)
    if action.code == verbs.BUILD:
        return buildings.why_not_build(table, player, street)
    if action.code == verbs.SELL:
        return buildings.why_not_sell(table, street)
    if action.code == verbs.MORTGAGE:
        return mortgages.why_not_mortgage(table, street)
    if action.code == verbs.REDEEM:
        return mortgages.why_not_redeem(table, player, street)
    return fortune.why_no_free_house(table, player, street)


def do(table: MillionaireTable, player: Player, action: Action) -> None:
    if action.code == verbs.BUILD:
        buildings.build(table, player, table.figures.street(action.number))
    elif action.code == verbs.SELL:
        buildings.sell(table, player, table.figures.street(action.number))
    elif action.code == verbs.MORTGAGE:
        mortgages.mortgage(table, player, table.figures.street(action.number))
    elif action.code == verbs.REDEEM:
        mortgages.redeem(table, player, table.figures.street(action.number))
    elif action.code == verbs.FREE_HOUSE:
        fortune.free_house(table, player, action)
    elif action.code == verbs.BANKRUPT:
        bankruptcy.go_bankrupt(table, player)
    else:
        fortune.start_raid(table, player, action)


def why_no_deals(table: MillionaireTable, proposer: Player) -> str | None:
    decision = table.decision
    if isinstance(decision, Roll) or (isinstance(decision, Debt) and decision.debtor == proposer.seat):
        return None
    return f"Deals are offered before a roll, or by a debtor. {decision.not_now(table)}"


def why_not_deal(table: MillionaireTable, offer: Action, debt: Debt | None) -> str | None:
    if sum(is_party(offer, player.seat) for player in table.players) > MOST_IN_A_DEAL:
        return "A deal in Millionaire has two parties."
    for transfer in offer.transfers:
        for number in transfer.spaces:
            street = table.figures.street(number)
            if table.colour_is_built(street):
                return f"{street.name} cannot change hands while {street.colour} has buildings."
    if debt is not None:
        debtor = table.players[debt.debtor]
        owns = owns_after(offer, debtor.seat, debtor.owns)
        if cash_after(offer, debtor.seat, debtor.cash) + mortgages.raisable(table, owns) < debt.amount:
            return f"After that deal {debtor.name} could not pay the {table.figures.money(debt.amount)} owed."
    return None
