"""Putting a deal together, a question at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from passgo.api.game import Game, record_of
from passgo.api.view import PlayerView, sight_of
from passgo.cli.terminal.picks import list_spaces
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import (
    as_number,
    find_player,
    find_space,
    plain,
    split_list,
    thousands_reminder,
)
from passgo.core import actions, verbs
from passgo.core.actions import Action, Transfer, offer
from passgo.core.deals import is_party
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.text import counted, listed
from passgo.hosting.amounts import read_amount
from passgo.words.deals import deal_terms, deal_warnings
from passgo.words.phrases import money
from passgo.words.spaces import mortgage_note

_JAIL_CARD = ("card", "jail", "jail card", "jail free", "out of jail", "out of jail card")
_NOTHING = ("nothing", "none", "no", "0")


class Item(NamedTuple):
    """One thing that a player gives."""

    words: str
    cash: int = 0
    space: int | None = None
    jail_cards: int = 0


def guide_deal(session: Session, seat: int, partners: str = "") -> None:
    """Asks for a deal's terms and offers it. `partners` are those already named, as in "deal Bo"."""
    if not session.may_offer(seat):
        session.check(seat, offer([]))  # for the reason
    deal = ask_terms(session, [seat, *_partners(session, seat, partners)])
    confirm_and_offer(session, seat, deal)


def confirm_and_offer(session: Session, seat: int, deal: Action) -> None:
    _confirm(session, session.game, seat, deal)
    session.apply(seat, deal)


def counter(session: Session, seat: int) -> None:
    """Asks for other terms. The open offer is declined only once they are ready to be sent."""
    if not session.may_counter(seat):
        session.check(seat, actions.DECLINE)  # for the reason, if there is no offer to answer
        raise PassgoError(f"This offer can only be accepted or declined: {session.names[seat]} may not make one now.")
    decision = session.game.view(seat).decision
    assert decision is not None
    assert decision.action is not None
    others = [other for other in range(len(session.names)) if other != seat and is_party(decision.action, other)]
    deal = ask_terms(session, [seat, *others])
    declined = session.game.clone()
    declined.apply(actions.DECLINE, seat)
    _confirm(session, declined, seat, deal)
    session.apply(seat, actions.DECLINE)
    session.apply(seat, deal)


def _confirm(session: Session, game: Game, seat: int, deal: Action) -> None:
    """Shows the terms as they were read, with any warnings, and asks for a yes. `game` is where it would be offered."""
    if refusal := record_of(game).why_not(seat, deal):
        raise IllegalAction(refusal)
    screen, view = session.screen, game.view(seat)
    for transfer in deal.transfers:
        screen.say(session.tokens.highlighted(f"{deal_terms(view, [transfer])}."))
        if transfer.cash and (reminder := thousands_reminder(session.edition, transfer.cash)):
            screen.say(reminder, "bold yellow")
    for warning in deal_warnings(view, deal):
        screen.say(warning, "bold yellow")
    if not screen.confirm("Send this offer?"):
        raise Cancelled


def _partners(session: Session, seat: int, named: str) -> list[int]:
    """The other parties: those who were named, the only opponent, or those whom the player now picks."""
    others = [player.seat for player in session.game.view(seat).players if player.seat != seat and not player.out]
    most = session.edition.rules.most_in_a_deal() - 1
    if named:
        return read_players(session, others, most, named)
    if len(others) == 1:
        return others
    question = (
        "Deal with whom? (Enter goes back.)" if most == 1 else "Deal with whom? (One or several; Enter goes back.)"
    )
    names = [session.tokens.name(other) for other in others]
    return session.screen.ask(question, partial(read_players, session, others, most), names)


def read_players(session: Session, seats: Sequence[int], most: int, line: str) -> list[int]:
    """Reads up to `most` of these seats, each by name or by its number in the list."""
    if not line:
        raise Cancelled
    names = [session.names[seat] for seat in seats]
    chosen = []
    for part in split_list(line):
        number = as_number(part)
        place = number - 1 if number and number <= len(seats) else find_player(names, part)
        if seats[place] not in chosen:
            chosen.append(seats[place])
    if not 1 <= len(chosen) <= most:
        raise PassgoError("Name one player." if most == 1 else f"Name 1 to {most} players.")
    return chosen


def ask_terms(session: Session, parties: Sequence[int]) -> Action:
    """Asks what each party gives, and makes an offer of it."""
    transfers = [transfer for giver in parties for transfer in _ask_gifts(session, giver, parties)]
    if not transfers:
        raise PassgoError("Nobody gives anything, so there is no deal to offer.")
    return offer(transfers)


def _ask_gifts(session: Session, giver: int, parties: Sequence[int]) -> list[Transfer]:
    """Asks what one party gives, and to whom."""
    player = session.game.view(None).players[giver]
    takers = [seat for seat in parties if seat != giver]
    _show_holdings(session, player)
    to = f" {session.names[takers[0]]}" if len(takers) == 1 else ""
    items = session.screen.ask(f"What does {player.name} give{to}?", partial(_read_items, session, player, takers[0]))
    parcels: dict[int, list[Item]] = {}
    for item in items:
        parcels.setdefault(_ask_taker(session, item, takers), []).append(item)
    return [_transfer(giver, taker, parcel) for taker, parcel in parcels.items()]


def _ask_taker(session: Session, item: Item, takers: Sequence[int]) -> int:
    def understand(line: str) -> int:
        if not line:
            raise PassgoError("Name one player.")
        return read_players(session, takers, 1, line)[0]

    if len(takers) == 1:
        return takers[0]
    return session.screen.ask(f"Who gets {item.words}?", understand, [session.tokens.name(seat) for seat in takers])


def _transfer(giver: int, taker: int, items: Sequence[Item]) -> Transfer:
    spaces = tuple(item.space for item in items if item.space is not None)
    return Transfer(giver, taker, sum(item.cash for item in items), spaces, sum(item.jail_cards for item in items))


def _show_holdings(session: Session, player: PlayerView) -> None:
    """Lists what the player could give, with an example of how to type it."""
    edition, screen, view = session.edition, session.screen, session.game.view(None)
    has, example = [money(edition, player.cash)], [f"cash {money(edition, edition.bail)}"]
    if cards := sight_of(view).holding(player.seat, verbs.JAIL_FREE):
        has.append(counted(cards, "Out of Jail card"))
        example.append("card")
    if player.owns:
        has.append("these")
        example.insert(0, str(player.owns[0]))
    screen.say()
    screen.say(session.tokens.highlighted(f"{player.name} has {listed(has)}."))
    prices = {number: f"price {money(edition, edition.property_at(number).price)}" for number in player.owns}
    list_spaces(session, {number: mortgage_note(view, number) or price for number, price in prices.items()})
    screen.say(f'Such as "{", ".join(example)}". Enter is nothing; "cancel" drops the deal.', "dim")


def _read_items(session: Session, player: PlayerView, taker: int, line: str) -> list[Item]:
    """Reads what a player gives. What cannot be traded is refused now, not after the last question."""
    parts = [] if plain(line) in _NOTHING else split_list(line)
    items = [_read_item(session, player, part) for part in parts]
    if sum(item.cash for item in items) > player.cash:
        raise PassgoError(f"{player.name} has only {money(session.edition, player.cash)}.")
    table = session.record.table
    if refusal := table.rules.why_not_deal(table, offer([_transfer(player.seat, taker, items)]), None):
        raise PassgoError(refusal)
    return items


def _read_item(session: Session, player: PlayerView, text: str) -> Item:
    """Reads the card, an amount or a property. A bare number is a space if the board has it, and otherwise money."""
    edition, number = session.edition, as_number(text)
    if plain(text) in _JAIL_CARD:
        return Item("the Out of Jail card", jail_cards=1)
    if (number is None or number >= edition.length) and (cash := _cash_in(session, text)):
        return Item(money(edition, cash), cash=cash)
    space = edition.spaces[find_space(edition, text, player.owns)]
    if space.number in player.owns:
        return Item(space.name, space=space.number)
    refusal = f"{player.name} does not own {space.name}."
    if number:
        meant = f"{number}k" if thousands_reminder(edition, number) else f"cash {number}"
        refusal += f' For money, type "{meant}".'
    raise PassgoError(refusal)


def _cash_in(session: Session, text: str) -> int | None:
    """Reads an amount, if the text is one. What has a digit, and is in no property's name, was meant to be one."""
    try:
        return read_amount(session.edition, text.lower().removeprefix("cash").strip(" ="))
    except PassgoError:
        names = [plain(place.name) for place in session.edition.properties]
        if any(map(str.isdigit, text)) and not any(plain(text) in name for name in names):
            raise
        return None
