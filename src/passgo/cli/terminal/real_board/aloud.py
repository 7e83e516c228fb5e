"""Auctions that are held aloud, and deals that are agreed aloud."""

import re
from functools import partial

from passgo.cli.terminal import deals
from passgo.cli.terminal.auctions import in_auction
from passgo.cli.terminal.real_board.subjects import split_subject
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import find_seat, plain, thousands_reminder
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.hosting.amounts import read_amount
from passgo.words.phrases import money
from passgo.words.real_board import bots_bid

_NOBODY = ("unsold", "nobody", "none", "no", "no one", "no bids")


def is_auction_aloud(session: Session) -> bool:
    """Whether an auction is waiting that people can hold aloud. A script bids against bots in turn, as in any game."""
    people, players = session.people_still_in(), session.game.view(None).players
    has_bots = sum(not player.out for player in players) > len(people)
    return session.match.is_auction_opening() and bool(people) and (session.screen.interactive or not has_bots)


def is_result(session: Session, line: str) -> bool:
    """Whether the line starts as the result of an auction does: with "nobody", a name, or a lone person's bid."""
    starts = [" ".join(line.split()[:length]) for length in range(1, len(line.split()) + 1)]
    has_name = any(plain(start) in map(plain, session.names) for start in starts)
    return plain(line) in _NOBODY or has_name or (line[:1].isdecimal() and len(session.people_still_in()) == 1)


def tell_result(session: Session, typed: str = "") -> None:
    """Enters "Bo 40k" or "nobody" as the end of the auction, and asks for what is left out."""
    if not in_auction(session.game.view(None)):
        raise PassgoError("There is no auction now.")
    read = partial(_read_result, session)
    _settle(session, read(typed) if typed else session.screen.ask_for("Who bid most, and how much?", read))


def tell_winner(session: Session, winner: int) -> None:
    _settle(session, _ask_price(session, winner))


def _settle(session: Session, told: Action) -> None:
    """Plays the people's result once no bot outbids it, or they let the bot have it."""
    while session.screen.interactive and (due := _after_the_bots(session, told)) != told:
        told = _ask_higher(session, due)
    session.tell(told)


def _after_the_bots(session: Session, told: Action) -> Action:
    return session.match.auction_result(told.number if told.code == verbs.SOLD else None, told.other)


def _ask_higher(session: Session, standing: Action) -> Action:
    bot, view = session.names[standing.number], session.game.view(None)

    def understand(line: str) -> Action:
        told = _read_result(session, line) if line else standing
        if told.code == verbs.UNSOLD:
            return standing
        if told != standing and told.other <= standing.other:
            raise PassgoError(f"{bot} has bid {money(session.edition, standing.other)} already.")
        return told

    question = f"{bots_bid(view, standing.number, standing.other)} Who bids more, and how much? (Enter: nobody)"
    return session.screen.ask(question, understand)


def _read_result(session: Session, typed: str) -> Action:
    if plain(typed) in _NOBODY and plain(typed) not in map(plain, session.names):
        return Action(verbs.UNSOLD)
    people, text = session.people_still_in(), re.sub(r"(?i)^(sold )?(to )?", "", typed)
    if len(people) == 1 and len(text.split()) == 1 and text[0].isdecimal():  # an amount alone is the one person's
        return _sold(session, people[0], text)
    winner, price = split_subject(text, partial(find_seat, session.names), partial(_read_price, session))
    return _sold(session, winner, price) if price else _ask_price(session, winner)


def _ask_price(session: Session, winner: int) -> Action:
    return session.screen.ask_for(f"How much did {session.names[winner]} bid?", partial(_sold, session, winner))


def _read_price(session: Session, _winner: int, typed: str) -> int:
    return read_amount(session.edition, re.sub(r"(?i)^(wins |won |bids? )?(for |at )?", "", typed))


def _sold(session: Session, winner: int, typed: str) -> Action:
    """The result, if the rules allow it."""
    price = _read_price(session, winner, typed)
    result = Action(verbs.SOLD, winner, price)
    if refusal := session.record.why_not(session.teller, result):
        reminder = thousands_reminder(session.edition, price)
        raise PassgoError(f"{reminder} {refusal}" if reminder else refusal)
    return result


def example_result(session: Session) -> str:
    decision = session.game.view(None).decision
    assert decision is not None
    assert decision.space is not None
    price = money(session.edition, session.edition.property_at(decision.space).price)
    return f"{session.names[session.people_still_in()[0]]} {price}"


def may_deal(session: Session) -> bool:
    table = session.record.table
    if table.decision.facts()["kind"] == "deal":  # an open offer has to be answered first
        return False
    return any(table.rules.why_no_deals(table, table.players[seat]) is None for seat in session.people_still_in())


def deal(session: Session, seat: int, named: str = "") -> None:
    """Asks for a deal's terms. Among people it is done at once, and a bot is offered it as in any game."""
    table = session.record.table
    if not may_deal(session):
        raise PassgoError(table.rules.why_no_deals(table, table.players[seat]) or "No deal can be made now.")
    parties = _parties(session, seat, re.sub(r"(?i)^(with|between) ", "", named))
    people = [party for party in parties if party in session.people]
    if not people:
        raise PassgoError("Bots make their own deals.")
    terms = deals.ask_terms(session, parties)
    if people != parties:
        deals.confirm_and_offer(session, people[0], terms)
        return
    session.apply(parties[0], Action(verbs.AGREE, transfers=terms.transfers))
    reminders = (thousands_reminder(session.edition, transfer.cash) for transfer in terms.transfers if transfer.cash)
    session.news += filter(None, reminders)


def _parties(session: Session, seat: int, named: str) -> list[int]:
    """Those who are named. One name alone deals with the player at the prompt."""
    seats = [player.seat for player in session.game.view(None).players if not player.out]
    most = session.edition.rules.most_in_a_deal()

    def understand(line: str) -> list[int]:
        if plain(line) not in map(plain, session.names):
            line = line.replace(" and ", ",")
        chosen = deals.read_players(session, seats, most, line)
        if chosen == [seat]:
            raise PassgoError("A deal needs two players.")
        return chosen if len(chosen) > 1 else [seat, *chosen]

    if named:
        return understand(named)
    if len(seats) == 2:
        return sorted(seats, key=lambda other: other != seat)
    question = "Who is in the deal? (With commas between; Enter goes back.)"
    return session.screen.ask(question, understand, [session.tokens.name(other) for other in seats])
