"""From a table to a position: the whole of it, or what one seat may know."""

import json
from typing import Any

from passgo.core.board import spaces_in
from passgo.core.chance import KeyedChance
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.editions.library import content_of, is_built_in
from passgo.positions.games import codec_for

Json = dict[str, Any]


def standalone_position(table: Table) -> Json:
    """Writes a position that needs nothing else: it carries its edition unless that is a built-in one."""
    position = write_position(table)
    if not is_built_in(edition := table.edition.unamended()):
        position["edition"] = content_of(edition)
    return position


def write_position(table: Table) -> Json:
    """Writes the whole table, with its secrets and the dice to come."""
    position = _in_plain_sight(table)
    if table.real_board:  # it has neither
        codec_for(table.edition).write_real_pieces(table, position)
        return position | {"resume": _progress(table)}
    position["decks"] = {deck.pack.id: [card.id for card in deck.cards] for deck in table.decks}
    codec_for(table.edition).write_secrets(table, position)
    chance = table.chance
    position["resume"] = _progress(table) | {
        "seen": {deck.pack.id: deck.seen for deck in table.decks},
        "chance": {"state": [chance.a, chance.b, chance.c, chance.counter], "dice": chance.dice_to_come()},
    }
    if isinstance(chance, KeyedChance):
        position["resume"]["chance"]["secret"] = chance.secret.hex()
    return position


def write_seen_by(table: Table, seat: int) -> Json:
    """Writes what the seat may know. It is built up from what is public, so that a new secret stays one."""
    position = _in_plain_sight(table)
    position["decks"] = {deck.pack.id: len(deck.cards) for deck in table.decks}
    codec_for(table.edition).write_secrets_seen_by(table, seat, position)
    seen = {deck.pack.id: [card.id for card in deck.seen_cards()] for deck in table.decks}
    position["resume"] = _progress(table) | {"seen": seen}
    return position


def _in_plain_sight(table: Table) -> Json:
    players = [_player(player) for player in table.players]
    position: Json = {"edition": table.edition.name, "turn": table.current.seat, "players": players}
    codec_for(table.edition).write_in_plain_sight(table, position)
    if table.real_board:
        position["real_board"] = True
    if table.edition.amendments:
        position["amendments"] = json.loads(table.edition.amendments.changes)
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
    """The public part of `resume`."""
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
    if table.plays_again or table.extra_turns:
        progress.update(plays_again=table.plays_again, extra_turns=table.extra_turns)
    return progress | codec_for(table.edition).remembered(table)
