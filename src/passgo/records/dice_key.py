"""Dice that can be checked: they come from a server's key and from randomness that the players add."""

import hashlib
import hmac
from typing import NamedTuple

from passgo.core.chance import KeyedChance


class DiceKey(NamedTuple):
    """What a game's checked dice come from.

    The players saw `commitment` before they chose their `entropy`, and `key` only once the game was over.
    """

    key: str
    commitment: str
    entropy: tuple[str, ...]

    def chance(self) -> KeyedChance:
        # Each part is hashed to one length, so that no two lists of them run together alike.
        added = b"".join(hashlib.sha256(part.encode()).digest() for part in self.entropy)
        return KeyedChance(hmac.digest(self.key.encode(), added, "sha256"), 0)


def commitment_to(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
