"""Where dice and shuffles come from."""

from __future__ import annotations

import hashlib
import hmac
from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

# Arithmetic is kept to 32 bits, so it never wraps, and both builds give the same numbers.
WORD: Final = 0xFFFFFFFF
FACES: Final = 6


class Chance:
    """A seeded generator (Doty-Humphrey's sfc32), after any scripted dice."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter
        self.script: tuple[int, ...] = ()
        self.scripted: i64 = 0  # how many faces at the script's end are still to come

    def copy(self) -> Chance:
        twin = Chance(self.a, self.b, self.c, self.counter)
        twin.script = self.script
        twin.scripted = self.scripted
        return twin

    def load_dice(self, faces: tuple[int, ...]) -> None:
        self.script = faces
        self.scripted = len(faces)

    def dice_to_come(self) -> list[int]:
        return list(self.script[len(self.script) - self.scripted :])

    def word(self) -> i64:
        result = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & WORD
        return result

    def below(self, count: i64) -> i64:
        """From 0 to `count` - 1. The bias is under count / 2**32."""
        return (self.word() * count) >> 32

    def die(self) -> i64:
        if self.scripted:
            self.scripted -= 1
            return self.script[-1 - self.scripted]
        return self.below(FACES) + 1

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1


@final
class KeyedChance(Chance):
    """Each word is an HMAC of its number, so the dice that have been seen say nothing of those to come."""

    def __init__(self, secret: bytes, counter: i64) -> None:
        super().__init__(0, 0, 0, counter)
        self.secret: Final = secret

    def copy(self) -> Chance:
        twin = KeyedChance(self.secret, self.counter)
        twin.script = self.script
        twin.scripted = self.scripted
        return twin

    def word(self) -> i64:
        digest = hmac.digest(self.secret, str(self.counter).encode(), "sha256")
        self.counter = (self.counter + 1) & WORD
        return int.from_bytes(digest[:4], "big")


def seeded(seed: int) -> Chance:
    chance = Chance(0, seed & WORD, seed >> 32, 1)
    for _ in range(20):  # until neighbouring seeds have nothing in common
        chance.word()
    return chance


def derive_seed(seed: int, purpose: str) -> int:
    """Another seed, which tells nothing about the dice of the first."""
    return int.from_bytes(hashlib.sha256(f"{seed} {purpose}".encode()).digest()[:8], "big")
