"""Checking that a saved game is what its seed and its actions really give."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from passgo.core.text import counted
from passgo.editions.house_rules import in_force
from passgo.editions.library import is_built_in
from passgo.positions.reading import read_position
from passgo.positions.writing import Json
from passgo.records.dice_key import DiceKey, commitment_to
from passgo.records.record import RULES_VERSION, Record
from passgo.records.replay import Diverged, check_replay
from passgo.records.saves import checksum
from passgo.records.take_back import is_take_back

_TOLD = "It was played on a real board: its dice and cards were told by the players, not thrown, and cannot be checked."


@dataclass(frozen=True)
class Verdict:
    status: Literal["sound", "rules-corrected", "altered"]
    detail: str


def verify(document: Json, record: Record) -> Verdict:
    """Checks a saved game. `record` is the game as it was opened from `document`."""
    if fault := _fault_in_set_up(record) or _fault_in_dice(record):
        return Verdict("altered", fault)
    difference = _difference_in_replay(record)
    if difference and record.beginning.rules_version == RULES_VERSION:
        return Verdict("altered", difference)
    if document["checksum"] != checksum(document):
        return Verdict("altered", "The file was edited after it was saved: its checksum does not match.")
    if difference:
        changed = "rules have been corrected since the game was played."
        corrected = (
            f"{_TOLD} The {changed}"
            if _on_real_board(record)
            else f"The dice and shuffles are sound, but the {changed}"
        )
        return Verdict("rules-corrected", " ".join([corrected, difference, *_remarks_on_going_back(record)]))
    replayed = f"replay of {counted(record.version, 'action')} gives the same game."
    sound = f"{_TOLD} A {replayed}" if _on_real_board(record) else f"The dice and shuffles are sound, and a {replayed}"
    return Verdict("sound", " ".join([sound, *_remarks(record)]))


def _on_real_board(record: Record) -> bool:
    return "real_board" in record.beginning.position


def _remarks(record: Record) -> Iterator[str]:
    """Gives a sentence for each way in which the game is not a plain one from a seed."""
    beginning = record.beginning
    if beginning.set_up is None:
        yield "It began from a given position, not from a shuffle."
    elif isinstance(dice := beginning.set_up.seed, DiceKey):
        which = "Until it was shuffled again, the dice came" if beginning.reshuffles else "The dice come"
        yield f"{which} from the server's key and the randomness of {counted(len(dice.entropy), 'device')}."
        yield f"The key's commitment, which must be the one that you saw on joining, is {dice.commitment}."
    yield from _remarks_on_going_back(record)
    standing = [event["kind"] for event in record.standing_events(None)]
    if count := sum(kind in ("corrected", "amended", "card-added") for kind in standing):
        yield f"The players made {counted(count, 'correction')}."
    if not is_built_in(record.edition):
        yield "It was played with its own edition, not with a built-in one."
    if rules := in_force(record.table.edition):
        yield f"House rules: {'; '.join(label for label, _ in rules)}."


def _remarks_on_going_back(record: Record) -> Iterator[str]:
    if reshuffles := record.beginning.reshuffles:
        first = counted(reshuffles[0].version, "action")
        when = f"after {first}" if len(reshuffles) == 1 else f"{len(reshuffles):,} times, first after {first}"
        yield f"It is a practice game, which was given new dice and shuffled again {when}."
    elif record.preferences.practice:
        yield "It is a practice game."
    if count := sum(map(is_take_back, record.moves())):
        yield f"It has {counted(count, 'take-back')}."


def _fault_in_set_up(record: Record) -> str | None:
    beginning = record.beginning
    if beginning.position.get("rules", {}) != record.table.house_rules.to_dict():
        return "The house rules are not those that the game began with."
    if beginning.set_up is None:
        return None
    dice = beginning.set_up.seed
    if isinstance(dice, DiceKey) and commitment_to(dice.key) != dice.commitment:
        return "The key of the dice is not the one that the server committed to."
    names = tuple(player.name for player in record.table.players)
    dealt = Record.deal(record.edition, names, beginning.set_up).beginning
    if (dealt.position, dealt.events) != (beginning.position, beginning.events):
        return "The set-up is not what the game's seed shuffles and throws."
    return None


def _fault_in_dice(record: Record) -> str | None:
    """Throws the dice again. Only a chip that is picked at random also draws on their chance, and its event says so.

    So they can be checked whatever the rules were.
    """
    reshuffles = {reshuffle.version: reshuffle for reshuffle in record.beginning.reshuffles}
    if any(version > record.version for version in reshuffles):
        return "It claims to have been shuffled again after its last action."
    chance = None if _on_real_board(record) else read_position(record.beginning.position, record.edition).chance
    for number, move in enumerate(record.moves(), 1):
        if number - 1 in reshuffles:
            chance = reshuffles[number - 1].dice()
        if chance is None:
            continue
        for event in move.events:
            if event["kind"] == "rolled" and event["dice"] != [chance.die(), chance.die()]:
                return f"The dice of action {number} are not those that the game's seed throws."
            if event.get("pick") == "random":
                chance.word()
    return None


def _difference_in_replay(record: Record) -> str | None:
    try:
        check_replay(record)
    except Diverged as difference:
        return str(difference)
    return None
