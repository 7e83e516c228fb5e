"""A finished game as steps to go through, and its tables as they stood."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from passgo.api.bots import is_custom
from passgo.api.view import View, sight_of
from passgo.core.chance import seeded
from passgo.core.errors import PassgoError
from passgo.core.events import Facts, Log, as_seen_by
from passgo.core.table import Table
from passgo.hosting.showing import shapes
from passgo.hosting.showing.games import showing_for
from passgo.hosting.showing.play import rents
from passgo.hosting.showing.shapes.teaching import Replay, ReplayStep, Still
from passgo.inputs.arguments import seed_or_random, whole_number
from passgo.positions.writing import Json, write_position
from passgo.records.record import BotSeat, Record
from passgo.records.replay import Diverged, replay, replay_standing
from passgo.records.reshuffle import Reshuffle
from passgo.words.narrator import Narrator
from passgo.words.shapes import Told
from passgo.words.spaces import rent_notes
from passgo.words.story import in_context

STEPS_AT_A_TIME = 250

_NO_REPLAY = "This game no longer replays{}, because the rules have been corrected or its file was changed."
_OVER = "The game was over by then. Choose an earlier moment."


def still_of(view: View) -> Still:
    seen = view.to_dict()
    del seen["resume"]
    bank = showing_for(view.edition).bank(sight_of(view))
    return {"view": cast(shapes.View, seen), "rents": rents(view), "rent_notes": rent_notes(view), "bank": bank}


def steps_from(record: Record, start: int, watcher: int | None) -> Replay:
    """The steps as the seat `watcher` saw them, or a spectator. What was taken back is left out."""
    found: Replay = {"start": start, "total": 0, "turns": [], "steps": [], "notice": None}
    mover: int | None = None
    events, turn = record.beginning.events, -1
    try:
        for number, (version, table, move) in enumerate(replay_standing(record)):
            if table.turns != turn:
                found["turns"].append(number)
            if start <= number < start + STEPS_AT_A_TIME:
                # The action that ends a turn belongs to it, though the board after it is the next turn's.
                found["steps"].append(
                    _step(View(table, watcher), version, turn if number else table.turns, mover, events)
                )
            found["total"], turn = number + 1, table.turns
            if move is not None:
                mover, events = move.seat, move.events
    except Diverged:
        found["notice"] = _NO_REPLAY.format(" beyond here")
    if not found["total"]:
        raise PassgoError(_NO_REPLAY.format(""))
    return found


def _step(view: View, version: int, turn: int, mover: int | None, events: Sequence[Facts]) -> ReplayStep:
    narrator = Narrator(view.edition, [player.name for player in view.players])
    seen: list[Told] = [as_seen_by(event, view.seat) for event in events]
    news = in_context(seen, view)
    lines = [item if isinstance(item, str) else narrator.tell(item) for item in news]
    throws = [event["dice"] for event in seen if event["kind"] == "rolled" and mover is not None]
    draws = [event for event in seen if event["kind"] == "drew"]
    return {
        **still_of(view),
        "version": version,
        "turn": turn,
        "seat": mover,
        "lines": [line for line in lines if line],
        "dice": list(throws[0]) if throws else None,
        "card": {"name": draws[-1]["card"], "seat": draws[-1]["seat"]} if draws else None,
    }


def tables_at(record: Record, moments: Sequence[tuple[int, int]]) -> list[Table]:
    """The table for each version and seat. It refuses a moment at which that seat was not playing."""
    for version, seat in moments:
        whole_number(version, "The version", 0, record.version)
        whole_number(seat, "The seat", 0, record.table.count - 1)
    wanted, tables = {version for version, _ in moments}, dict[int, Table]()
    for version, (table, _) in enumerate(replay(record)):
        if version in wanted:
            tables[version] = table
        if len(tables) == len(wanted):
            break
    for version, seat in moments:
        if tables[version].over:
            raise PassgoError(_OVER)
        if tables[version].players[seat].out:
            raise PassgoError(f"{tables[version].players[seat].name} was out of the game by then.")
    return [tables[version] for version, _ in moments]


def known_position(table: Table, seat: int) -> Json:
    """The position as the seat knew it: the others' chips, the decks and the dice are dealt afresh.

    A real board is kept as it is, because it holds no secret.
    """
    return write_position(table if table.real_board else table.rules.sight(table, seat).sample(seeded(0)))


def practice_from(record: Record, version: int, seat: int, level: str) -> Record:
    """A practice game that begins at that moment, with new dice. Bots of `level` take the other people's seats.

    It has no history, so its review judges only what is played in it. A real board's goes on with the engine's dice.
    """
    [table] = tables_at(record, [(version, seat)])
    dealt = Reshuffle(version, seed_or_random(None)).applied_to(table)
    if dealt.over:  # a real board that was only waiting for the count
        raise PassgoError(_OVER)
    dealt.log = Log(True)
    practice = Record.begin(dealt)
    levels = [bot.level if bot and not is_custom(bot.level) else level for bot in record.bots]
    practice.bots = tuple(
        None if number == seat else BotSeat(each, seed_or_random(None)) for number, each in enumerate(levels)
    )
    practice.preferences = replace(record.preferences, practice=True, hints=None, clock=None)
    return practice
