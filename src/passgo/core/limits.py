"""The engine's own bounds. They are no edition's figures."""

from typing import Final

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4
MAX_NAME: Final = 40
# A set of spaces is one 64-bit word, a bit for each space.
MAX_SPACES: Final = 60
# Sums stay far from overflow when compiled, and exact in JavaScript.
MAX_MONEY: Final = 10**15
MAX_SEED: Final = 2**64 - 1
