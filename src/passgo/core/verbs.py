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

# Asides: business that is done while the decision goes on waiting.
BUILD: Final = 15
SELL: Final = 16
MORTGAGE: Final = 17
REDEEM: Final = 18
FREE_HOUSE: Final = 19
TAKE: Final = 20
SWAP: Final = 21
BANKRUPT: Final = 22
OFFER: Final = 23

# No table can play this one: it needs the game's history.
TAKE_BACK: Final = 24

FIRST_ASIDE: Final = BUILD

# For each verb, in order: its words, and what follows them.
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
    ("build", ("SPACE",)),
    ("sell", ("SPACE",)),
    ("mortgage", ("SPACE",)),
    ("redeem", ("SPACE",)),
    ("play free-house", ("SPACE",)),
    ("play take", ("SPACE",)),
    ("play swap", ("SPACE", "SPACE")),
    ("bankrupt", ()),
    ("offer", ()),
    ("take-back", ()),
)
