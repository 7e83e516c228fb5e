"""From a table to a position: the whole of it, or what one seat may know."""

from typing import Any

from passgo.core.board import spaces_in
from passgo.core.chance import KeyedChance
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.editions.library import content_of, is_built_in
from passgo.rules.millennials.chips import sees_chips
from passgo.rules.millennials.table import MillennialsTable
from passgo.rules.millionaire.table import MillionaireTable

Json = dict[str, Any]


def standalone_position(table: Table) -> Json:
    """A position that needs nothing else: it carries its edition unless that is a built-in one."""
    position = write_position(table)
    if not is_built_in(table.edition):
        position["edition"] = content_of(table.edition)
    return position


def write_position(table: Table) -> Json:
    position = _in_plain_sight(table)
    position["decks"] = {deck.pack.id: [card.id for card in deck.cards] for deck in table.decks}
    if isinstance(table, MillionaireTable):
        dealt = [(number, table.fortune[number]) for number in spaces_in(table.face_down)]
        position["fortune"] = {str(number): card.id for number, card in dealt if card}
    elif isinstance(table, MillennialsTable):
        position["chips"] = table.pile()
        for entry, hand in zip(position["players"], table.hands, strict=True):
            entry["chips"] = hand.copy()
    chance = table.chance
    position["resume"] = _progress(table) | {
        "seen": {deck.pack.id: deck.seen for deck in table.decks},
        "chance": {"state": [chance.a, chance.b, chance.c, chance.counter], "dice": chance.dice_to_come()},
    }
    if isinstance(chance, KeyedChance):
        position["resume"]["chance"]["secret"] = chance.secret.hex()
    return position


def write_seen_by(table: Table, seat: int) -> Json:
    """Built up from what is public, never cut down from the whole, so a new secret stays one."""
    position = _in_plain_sight(table)
    position["decks"] = {deck.pack.id: len(deck.cards) for deck in table.decks}
    if isinstance(table, MillionaireTable):
        position["fortune"] = {str(number): 1 for number in spaces_in(table.face_down)}
    elif isinstance(table, MillennialsTable):
        position["chips"] = table.chips_left
        for holder, (entry, hand) in enumerate(zip(position["players"], table.hands, strict=True)):
            entry["chips"] = hand.copy() if sees_chips(table, seat, holder) else len(hand)
    seen = {deck.pack.id: [card.id for card in deck.seen_cards()] for deck in table.decks}
    position["resume"] = _progress(table) | {"seen": seen}
    return position


def _in_plain_sight(table: Table) -> Json:
    players = [_player(player) for player in table.players]
    position: Json = {"edition": table.edition.name, "turn": table.current.seat, "players": players}
    if isinstance(table, MillionaireTable):
        for entry, player in zip(players, table.players, strict=True):
            entry.update(mover=player.mover, out=player.out)
        position["buildings"] = {str(number): table.level_at(number) for number in spaces_in(table.built())}
        position["mortgaged"] = spaces_in(table.mortgaged)
    return position | _house_rules(table)


def _house_rules(table: Table) -> Json:
    rules = table.house_rules
    kept: Json = {"rules": rules.to_dict()} if rules.settings else {}
    if rules.free_parking_pot:
        kept["pot"] = table.pot
    if rules.round_limit:
        kept.update(round=table.round, first=table.first)
    return kept


def _player(player: Player) -> Json:
    return {
        "name": player.name,
        "cash": player.cash,
        "at": player.at,
        "jail": player.jail if player.in_jail else None,
        "owns": spaces_in(player.owns),
        "cards": [card.name for card in player.cards],
    }


def _progress(table: Table) -> Json:
    progress: Json = {
        "agenda": [step.facts() for step in table.agenda()],
        "turns": table.turns,
        "doubles": table.doubles,
        "rolls_again": table.rolls_again,
        "offers": {str(player.seat): player.offers for player in table.players if player.offers},
        "refused": {str(p.seat): [spaces_in(spaces) for spaces in p.refused] for p in table.players if p.refused},
        "missing_turn": [player.seat for player in table.players if player.misses_turn],
        "ending": table.ending,
        "winners": list(table.winners),
    }
    if isinstance(table, MillionaireTable):
        progress["spent"] = [card.id for card in table.spent]
    return progress
