"""Checking that a saved game is what its seed and its actions really give."""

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


@dataclass(frozen=True)
class Verdict:
    status: Literal["sound", "rules-corrected", "altered"]
    detail: str


def verify(document: Json, record: Record) -> Verdict:
    """`record` is the game as it was opened from `document`."""
    if fault := _fault_in_set_up(record) or _fault_in_dice(record):
        return Verdict("altered", fault)
    difference = _difference_in_replay(record)
    if difference and record.beginning.rules_version == RULES_VERSION:
        return Verdict("altered", difference)
    if document["checksum"] != checksum(document):
        return Verdict("altered", "The file was edited after it was saved: its checksum does not match.")
    if difference:
        corrected = "The dice and shuffles are sound, but the rules have been corrected since the game was played."
        return Verdict("rules-corrected", f"{corrected} {difference}")
    detail = (
        f"The dice and shuffles are sound, and a replay of {counted(record.version, 'action')} gives the same game."
    )
    if record.beginning.set_up is None:
        detail += " It began from a given position, not from a shuffle."
    elif isinstance(dice := record.beginning.set_up.seed, DiceKey):
        detail += (
            f" The dice come from the server's key and the randomness of {counted(len(dice.entropy), 'device')}."
            f" The key's commitment, which must be the one that you saw on joining, is {dice.commitment}."
        )
    if not is_built_in(record.table.edition):
        detail += " It was played with its own edition, not with a built-in one."
    if rules := in_force(record.table.edition):
        detail += f" House rules: {'; '.join(label for label, _ in rules)}."
    return Verdict("sound", detail)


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
    dealt = Record.deal(record.table.edition, names, beginning.set_up).beginning
    if (dealt.position, dealt.events) != (beginning.position, beginning.events):
        return "The set-up is not what the game's seed shuffles and throws."
    return None


def _fault_in_dice(record: Record) -> str | None:
    """After set-up only dice draw on chance, so they can be checked whatever the rules were."""
    chance = read_position(record.beginning.position, record.table.edition).chance
    for number, move in enumerate(record.moves(), 1):
        for event in move.events:
            if event["kind"] == "rolled" and event["dice"] != [chance.die(), chance.die()]:
                return f"The dice of action {number} are not those that the game's seed throws."
    return None


def _difference_in_replay(record: Record) -> str | None:
    try:
        check_replay(record)
    except Diverged as difference:
        return str(difference)
    return None
