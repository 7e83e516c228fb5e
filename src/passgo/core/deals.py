"""C11: offers, their answers, and the transfers."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import set_of
from passgo.core.cards import Card
from passgo.core.debts import Debt
from passgo.core.events import Facts
from passgo.core.player import Player
from passgo.core.refusals import why_no_player, why_no_real_board, why_not_theirs
from passgo.core.table import Decision, Table

OFFERS_IN_A_TURN: Final = 10
REFUSALS_KEPT: Final = 100


@final
class Deal(Decision):
    """An open offer, waiting for the answer of seat `asked`."""

    def __init__(self, offer: Action, proposer: i64, asked: i64) -> None:
        self.offer: Final = offer
        self.proposer: Final = proposer
        self.asked: Final = asked

    def run(self, table: Table) -> None:
        table.ask(self, table.players[self.asked])

    def facts(self) -> Facts:
        return {"kind": "deal", "offer": str(self.offer), "proposer": self.proposer, "asked": self.asked}

    def task(self, table: Table) -> str:
        return f"accept or decline {table.players[self.proposer].name}'s offer"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return [actions.ACCEPT, actions.DECLINE, actions.WITHDRAW]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code == verbs.WITHDRAW:
            proposer = table.players[self.proposer]
            return None if player is proposer else f"Only {proposer.name} can withdraw this offer."
        if player.seat == self.asked and action.code in (verbs.ACCEPT, verbs.DECLINE):
            return None
        return self.not_now(table)

    def answer(self, table: Table, player: Player, action: Action) -> None:
        if action.code != verbs.ACCEPT:
            table.log.answered(player, "declined" if action.code == verbs.DECLINE else "withdrawn")
            if action.code == verbs.DECLINE:
                remember_refusal(table.players[self.proposer], self.offer)
            return
        table.log.answered(player, "accepted")
        asked = next_party(table, self.offer, player)
        if asked.seat == self.proposer:
            carry_out(table, self.offer)
        else:
            table.push(Deal(self.offer, self.proposer, asked.seat))


def propose(table: Table, proposer: Player, offer: Action) -> None:
    proposer.offers += 1
    table.log.offered(proposer, offer)
    table.push(Deal(offer, proposer.seat, next_party(table, offer, proposer).seat))


def agree(table: Table, teller: Player, deal: Action) -> None:
    """On a real board, a deal that was agreed aloud."""
    table.log.agreed(teller, deal)
    carry_out(table, deal)


def why_not_agreed(table: Table, deal: Action) -> str | None:
    """Anyone may tell of it, if one of its parties could have offered it."""
    if not table.real_board:
        return why_no_real_board(deal)
    parties = [player for player in table.players if is_party(deal, player.seat)] or [table.current]
    able = [player for player in parties if table.rules.why_no_deals(table, player) is None]
    return why_not_terms(table, able[0], deal) if able else table.rules.why_no_deals(table, parties[0])


def remember_refusal(proposer: Player, offer: Action) -> None:
    spaces = set_of([number for transfer in offer.transfers for number in transfer.spaces])
    if spaces and spaces not in proposer.refused:
        proposer.refused = (*proposer.refused[1 - REFUSALS_KEPT :], spaces)


def carry_out(table: Table, offer: Action) -> None:
    # Every card leaves its hand before any arrives, so that none is passed straight on.
    cards: list[tuple[Player, Player, Card]] = []
    for transfer in offer.transfers:
        giver, taker = table.players[transfer.giver], table.players[transfer.taker]
        if transfer.cash:
            table.transfer(giver, taker, transfer.cash, "deal")
        for number in transfer.spaces:
            table.hand_over(table.edition.property_at(number), taker, "deal")
        cards += [(giver, taker, giver.give_up(verbs.JAIL_FREE)) for _ in range(transfer.jail_cards)]
    for giver, taker, card in cards:
        taker.keep(card)
        table.log.card_passed(giver, taker, card)


def why_not_now(table: Table, proposer: Player) -> str | None:
    """Why the player may offer nothing at all at this moment."""
    if proposer.offers >= OFFERS_IN_A_TURN:
        return f"{proposer.name} has made {OFFERS_IN_A_TURN} offers in this turn, which is the limit."
    return table.rules.why_no_deals(table, proposer)


def why_not_terms(table: Table, proposer: Player, offer: Action) -> str | None:
    refusal = why_not_parties(table, proposer, offer)
    if refusal is not None:
        return refusal
    for player in table.players:
        refusal = why_not_giver(table, player, offer)
        if refusal is not None:
            return refusal
    decision = table.decision
    return table.rules.why_not_deal(table, offer, decision if isinstance(decision, Debt) else None)


def why_not_parties(table: Table, proposer: Player, offer: Action) -> str | None:
    for transfer in offer.transfers:
        refusal = why_no_player(table, transfer.giver) or why_no_player(table, transfer.taker)
        if refusal is not None:
            return refusal
        if transfer.giver == transfer.taker:
            return f"{table.players[transfer.giver].name} cannot be both giver and taker."
    return None if is_party(offer, proposer.seat) else f"{proposer.name} must be a party to their own offer."


def why_not_giver(table: Table, giver: Player, offer: Action) -> str | None:
    spaces: i64 = 0
    jail_cards: i64 = 0
    for transfer in offer.transfers:
        if transfer.giver != giver.seat:
            continue
        jail_cards += transfer.jail_cards
        for number in transfer.spaces:
            refusal = why_not_theirs(table, giver, number)
            if refusal is not None:
                return refusal
            space = table.edition.spaces[number]
            if spaces & space.bit:
                return f"{space.name} is in the deal twice."
            spaces |= space.bit
    cash = cash_given(offer, giver.seat)
    if cash > giver.cash:
        return f"{giver.name} has {table.edition.money(giver.cash)} and cannot give {table.edition.money(cash)}."
    if jail_cards > giver.holding(verbs.JAIL_FREE):
        return f"{giver.name} has {'too few jail-free cards' if jail_cards > 1 else 'no jail-free card'} to give."
    return None


def is_party(offer: Action, seat: i64) -> bool:
    return any(transfer.involves(seat) for transfer in offer.transfers)


def next_party(table: Table, offer: Action, player: Player) -> Player:
    player = table.next_after(player)
    while not is_party(offer, player.seat):
        player = table.next_after(player)
    return player


def cash_given(offer: Action, seat: i64) -> i64:
    cash: i64 = 0
    for transfer in offer.transfers:
        if transfer.giver == seat:
            cash += transfer.cash
    return cash


def cash_after(offer: Action, seat: i64, cash: i64) -> i64:
    for transfer in offer.transfers:
        if transfer.taker == seat:
            cash += transfer.cash
    return cash - cash_given(offer, seat)


def owns_after(offer: Action, seat: i64, owns: i64) -> i64:
    for transfer in offer.transfers:
        for number in transfer.spaces:
            if transfer.giver == seat:
                owns &= ~(1 << number)
            elif transfer.taker == seat:
                owns |= 1 << number
    return owns


def jail_cards_after(offer: Action, seat: i64, held: i64) -> i64:
    for transfer in offer.transfers:
        if transfer.giver == seat:
            held -= transfer.jail_cards
        elif transfer.taker == seat:
            held += transfer.jail_cards
    return held
