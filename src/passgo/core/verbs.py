"""What an action does, as plain numbers: the compiler inlines these, which it cannot do for an Enum."""

from typing import Final

# Answers to the decision that is waiting.
ROLL: Final = 0
BAIL: Final = 1
BUY: Final = 2
PASS: Final = 3
COLLECT: Final = 4
UPGRADE: Final = 5
ACCEPT: Final = 6
DECLINE: Final = 7
WITHDRAW: Final = 8
BID: Final = 9
RIDE: Final = 10
CHOOSE: Final = 11
JAIL_FREE: Final = 12
VETO: Final = 13
FREE_RIDE: Final = 14
THROW: Final = 15
DRAW: Final = 16
COUNT: Final = 17
SOLD: Final = 18
UNSOLD: Final = 19

# Asides: business that is done while the decision goes on waiting.
BUILD: Final = 20
SELL: Final = 21
MORTGAGE: Final = 22
REDEEM: Final = 23
FREE_HOUSE: Final = 24
TAKE: Final = 25
SWAP: Final = 26
BANKRUPT: Final = 27
OFFER: Final = 28
AGREE: Final = 29

# No table can play these: each gives the game's record a new table.
TAKE_BACK: Final = 30
CORRECT: Final = 31
AMEND: Final = 32

FIRST_ASIDE: Final = BUILD
ONLY_ON_A_REAL_BOARD: Final = (THROW, DRAW, COUNT, SOLD, UNSOLD, AGREE, CORRECT, AMEND)

# For each verb, in order: its words, and the numbers that follow them.
FORMS: Final[tuple[tuple[str, tuple[str, ...]], ...]] = (
    ("roll", ()),
    ("bail", ()),
    ("buy", ()),
    ("pass", ()),
    ("collect", ()),
    ("upgrade", ()),
    ("accept", ()),
    ("decline", ()),
    ("withdraw", ()),
    ("bid", ("AMOUNT",)),
    ("ride", ("SPACE",)),
    ("choose", ("SEAT_OR_SPACE",)),
    ("play jail-free", ()),
    ("play veto", ()),
    ("play free-ride", ("SPACE",)),
    ("throw", ("DIE", "DIE")),
    ("draw", ()),
    ("count", ()),
    ("sold", ("SEAT", "AMOUNT")),
    ("unsold", ()),
    ("build", ("SPACE",)),
    ("sell", ("SPACE",)),
    ("mortgage", ("SPACE",)),
    ("redeem", ("SPACE",)),
    ("play free-house", ("SPACE",)),
    ("play take", ("SPACE",)),
    ("play swap", ("SPACE", "SPACE")),
    ("bankrupt", ()),
    ("offer", ()),
    ("agree", ()),
    ("take-back", ()),
    ("correct", ()),
    ("amend", ()),
)
