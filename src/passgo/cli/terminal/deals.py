"""Putting a deal together, a question at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from passgo.api.view import PlayerView, sight_of
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.picks import list_spaces
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import as_number, find_player, find_space, plain, read_amount, split_list
from passgo.core import verbs
from passgo.core.actions import Action, Transfer, offer
from passgo.core.errors import PassgoError
from passgo.core.text import counted, listed
from passgo.words.deals import deal_warnings, transfer_in_words
from passgo.words.phrases import money

_JAIL_CARD = ("card", "jail", "jail card", "jail free", "out of jail", "out of jail card")


class Item(NamedTuple):
    words: str
    cash: int = 0
    space: int | None = None
    jail_cards: int = 0


def guide_deal(session: Session, seat: int, partners: str = "") -> None:
    """`partners` are those already named, as in "deal Bo"."""
    if not session.may_offer(seat):
        session.check(seat, offer([]))
    parties = [seat, *_partners(session, seat, partners)]
    transfers = [transfer for giver in parties for transfer in _gifts(session, giver, parties)]
    if not transfers:
        raise PassgoError("Nobody gives anything, so there is no deal to offer.")
    confirm_and_offer(session, seat, offer(transfers))


def confirm_and_offer(session: Session, seat: int, deal: Action) -> None:
    session.check(seat, deal)
    screen = session.screen
    for transfer in deal.transfers:
        screen.say(session.tokens.highlighted(transfer_in_words(session.edition, session.names, transfer) + "."))
    for warning in deal_warnings(session.game.view(seat), deal):
        screen.say(warning, "bold yellow")
    if not screen.confirm("Send this offer?"):
        raise Cancelled
    session.apply(seat, deal)


def _partners(session: Session, seat: int, named: str) -> list[int]:
    others = [player.seat for player in session.game.view(seat).players if player.seat != seat and not player.out]
    several = session.edition.rules.most_in_a_deal() > 2
    if named:
        return _read_players(session, others, several, named)
    if len(others) == 1:
        return others
    names = [session.tokens.name(other) for other in others]
    question = f"Deal with whom? ({'One or several; ' * several}Enter goes back.)"
    return session.screen.ask(question, partial(_read_players, session, others, several), names)


def _read_players(session: Session, seats: Sequence[int], several: bool, line: str) -> list[int]:
    if not line:
        raise Cancelled
    names, chosen = [session.names[seat] for seat in seats], []
    for part in split_list(line):
        number = as_number(part)
        chosen.append(seats[number - 1 if number and number <= len(seats) else find_player(names, part)])
    if not chosen or (len(chosen) > 1 and not several):
        raise PassgoError("Name one player.")
    return list(dict.fromkeys(chosen))


def _gifts(session: Session, giver: int, parties: Sequence[int]) -> list[Transfer]:
    screen, player = session.screen, session.game.view(None).players[giver]
    takers = [seat for seat in parties if seat != giver]
    _show_holdings(session, player)
    to = f" {session.names[takers[0]]}" if len(takers) == 1 else ""
    items = screen.ask(f"What does {player.name} give{to}?", partial(_read_items, session, player, takers[0]))
    parcels: dict[int, list[Item]] = {}
    for item in items:
        parcels.setdefault(_taker(session, item, takers), []).append(item)
    return [_transfer(giver, taker, parcel) for taker, parcel in parcels.items()]


def _taker(session: Session, item: Item, takers: Sequence[int]) -> int:
    def understand(line: str) -> int:
        return _read_players(session, takers, False, line or "?")[0]

    if len(takers) == 1:
        return takers[0]
    return session.screen.ask(f"Who gets {item.words}?", understand, [session.tokens.name(seat) for seat in takers])


def _transfer(giver: int, taker: int, items: Sequence[Item]) -> Transfer:
    spaces = tuple(item.space for item in items if item.space is not None)
    return Transfer(giver, taker, sum(item.cash for item in items), spaces, sum(item.jail_cards for item in items))


def _show_holdings(session: Session, player: PlayerView) -> None:
    edition, screen, sight = session.edition, session.screen, sight_of(session.game.view(None))
    cards = sight.holding(player.seat, verbs.JAIL_FREE)
    has = [money(edition, player.cash), *[counted(cards, "Out of Jail card")] * bool(cards)]
    screen.say()
    screen.say(session.tokens.highlighted(f"{player.name} has {listed(has + ['these'] * bool(player.owns))}."))
    view, game = session.game.view(None), terminal_game(edition)
    places = [edition.property_at(number) for number in player.owns]
    list_spaces(session, {p.number: game.deal_note(view, p) or money(edition, p.price) for p in places})
    cash = f"cash {money(edition, edition.bail)}"
    example = ", ".join([*map(str, player.owns[:1]), cash, *["card"] * bool(cards)])
    screen.say(f'Such as "{example}". Enter is nothing; "cancel" drops the deal.', "dim")


def _read_items(session: Session, player: PlayerView, taker: int, line: str) -> list[Item]:
    parts = [] if plain(line) in ("nothing", "none", "0") else split_list(line)
    items = [_read_item(session, player, part) for part in parts]
    if sum(item.cash for item in items) > player.cash:
        raise PassgoError(f"{player.name} has only {money(session.edition, player.cash)}.")
    table = session.record.table  # so that what cannot be traded is said now, not after the last question
    if refusal := table.rules.why_not_deal(table, offer([_transfer(player.seat, taker, items)]), None):
        raise PassgoError(refusal)
    return items


def _read_item(session: Session, player: PlayerView, text: str) -> Item:
    edition, number = session.edition, as_number(text)
    if plain(text) in _JAIL_CARD:
        return Item("the Out of Jail card", jail_cards=1)
    if (number is None or number >= edition.length) and (cash := _cash_in(session, text)):
        return Item(money(edition, cash), cash=cash)
    space = edition.spaces[find_space(edition, text, player.owns)]
    if space.number not in player.owns:
        hint = "" if number is None else f' For money, type "cash {number}".'
        raise PassgoError(f"{player.name} does not own {space.name}.{hint}")
    return Item(space.name, space=space.number)


def _cash_in(session: Session, text: str) -> int | None:
    """What has a digit, and is not in the name of a property, was meant for money."""
    try:
        return read_amount(session.edition, text.lower().removeprefix("cash").strip(" ="))
    except PassgoError:
        names = [plain(place.name) for place in session.edition.properties]
        if any(map(str.isdigit, text)) and not any(plain(text) in name for name in names):
            raise
        return None
