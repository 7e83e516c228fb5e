"""A game on a real board as its banker shows it: the news since the latest roll, and what it waits to be told."""

import hashlib
from collections.abc import Sequence
from typing import Any

from passgo.api.view import View
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.hands import Draw
from passgo.core.notation import parse
from passgo.hosting import real_board
from passgo.hosting.match import Match, since_latest_roll
from passgo.hosting.showing import shapes
from passgo.hosting.showing.shapes.banker import Drawing, NewsLine, SpokenAuction
from passgo.records.record import Move
from passgo.records.take_back import is_take_back
from passgo.rules.millionaire.auction import Auction
from passgo.words import real_board as words
from passgo.words.drawn_cards import card_groups
from passgo.words.moves import move_label
from passgo.words.prompts import choice, question

Events = list[dict[str, Any]]

_BY_THE_DEED = ("buy", "rent", "visit", "build", "mortgage", "redeem")
_DONE_IN_RUNS = (verbs.BUILD, verbs.SELL, verbs.MORTGAGE, verbs.REDEEM, verbs.FREE_HOUSE)
_DIGEST_LENGTH = 16


def banker(match: Match, view: View) -> shapes.Banker:
    """`view` is a spectator's: a real board tells the program no secret."""
    record, decision = match.played, view.decision
    standing = since_latest_roll(record.moves(), record.version) or []
    undone = _just_undone(match)
    events = _events(match, [] if undone else standing)
    payments = [event for event in events if event["kind"] == "paid"]
    if decision and decision.kind in ("buy", "debt"):
        printed = decision.space
    else:
        printed = next((paid["space"] for paid in reversed(payments) if paid["reason"] in _BY_THE_DEED), None)
    latest, auction = record.to_take_back(0), _auction(match)
    return {
        "question": words.auction_question(view) if auction else question(view),
        "news": _news(match, view, standing, undone),
        "changes": [sum(_gain(event, seat) for event in events) for seat in range(record.table.count)],
        "take_back": latest and move_label(view.edition, _names(view), latest.action, latest.events),
        "amended": digest_of_amendments(view.edition),
        "printed": printed,
        "awaits_bot": real_board.awaits_bot(match),
        "drawing": _drawing(match),
        "auction": auction,
    }


def digest_of_amendments(edition: Edition) -> str:
    """It is empty for an edition that is as its game began with it."""
    changes = edition.amendments and edition.amendments.changes
    return hashlib.sha256(changes.encode()).hexdigest()[:_DIGEST_LENGTH] if changes else ""


def auction_result(match: Match, result: Action) -> shapes.AuctionResult:
    view = match.game.view(match.actor)
    is_bots = result.code == verbs.SOLD and match.room.seats[result.number].bot
    outbid = words.bots_bid(view, result.number, result.other) if is_bots else None
    return {"action": str(result), "label": choice(view, result).label, "outbid": outbid}


def _news(match: Match, view: View, standing: Sequence[tuple[int, Move]], undone: Sequence[Move]) -> list[NewsLine]:
    bots = {seat for seat, each in enumerate(match.room.seats) if each.bot}
    if undone:
        return _shown(words.taken_back(view, bots, [(move.action, move.events) for move in undone]), fresh=True)
    if not standing:
        is_new = match.played.beginning.set_up is not None
        return _shown(
            [words.Line("chore", None, text) for text in words.laying_out(view.edition) if is_new], fresh=True
        )
    split = _first_fresh(match, [move for _, move in standing])
    earlier, fresh = _events(match, standing[:split]), _events(match, standing[split:])
    return [
        *_shown(words.news(view, bots, earlier, later=fresh), fresh=False),
        *_shown(words.news(view, bots, fresh), fresh=True),
    ]


def _first_fresh(match: Match, moves: Sequence[Move]) -> int:
    """A bot's moves stay fresh until a person acts again, so there is always time to carry them out.

    So does a person's whole run of building or mortgaging, which is done on the board with the news out of sight.
    """
    first = max((index for index, move in enumerate(moves) if real_board.is_told_by_person(match, move)), default=0)
    while first and all(parse(move.action).code in _DONE_IN_RUNS for move in moves[first - 1 : first + 1]):
        first -= 1
    return first


def _shown(lines: Sequence[words.Line], *, fresh: bool) -> list[NewsLine]:
    return [
        {"kind": kind, "seat": seat, "text": text, "space": space, "dice": list(dice), "fresh": fresh}
        for kind, seat, text, space, dice in lines
    ]


def _just_undone(match: Match) -> list[Move]:
    """The moves that the latest run of take-backs undid, in the order in which it did."""
    if match.last_move is None or not is_take_back(match.last_move):
        return []
    moves, undone = match.played.moves(), list[Move]()
    first_held = match.version - len(moves) + 1
    for move in reversed(moves):
        if not is_take_back(move):
            break
        number = move.events[0]["number"]
        assert isinstance(number, int)
        undone.append(moves[number - first_held])
    return undone[::-1]


def _events(match: Match, moves: Sequence[tuple[int, Move]]) -> Events:
    """With a bot's reason on its refusal of an offer."""
    events: Events = []
    for version, move in moves:
        excuse = match.room.excuses.get(version)
        events += [move.events[0] | {"excuse": excuse}, *move.events[1:]] if excuse else move.events
    return events


def _gain(event: dict[str, Any], seat: int) -> int:
    """What the event added to the seat's cash."""
    if event["kind"] == "paid":
        return int(event["amount"] * ((event["payee"] == seat) - (event["payer"] == seat)))
    if event["kind"] == "corrected" and (event["what"], event["about"]) == ("cash", seat):
        return int(event["now"] - event["before"])
    return 0


def _names(view: View) -> list[str]:
    return [player.name for player in view.players]


def _drawing(match: Match) -> Drawing | None:
    table = match.played.table
    if table.over or not isinstance(table.decision, Draw):
        return None
    return {
        "deck": table.decision.pack(table).id,
        "groups": [
            {"title": title, "cards": [{"action": str(action), "label": label} for action, label in cards]}
            for title, cards in card_groups(View(table, table.actor))
        ],
    }


def _auction(match: Match) -> SpokenAuction | None:
    table = match.played.table
    if table.over or not isinstance(table.decision, Auction):
        return None
    lowest = table.decision.lowest_bid(table)
    return {"lowest": lowest, "step": lowest - table.decision.bid}
