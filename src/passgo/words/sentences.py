"""The sentence for each kind of event. `narrator` fills in the blanks."""

from typing import Any, NamedTuple


class Sentence(NamedTuple):
    """A sentence with blanks.

    With a `subject`, which is the fact that holds a seat, `text` is what that player does. It has no full stop, so
    that what they do next can follow it, unless it is `closed`. Without a subject, `text` is the whole sentence.
    """

    text: str
    subject: str | None = None
    closed: bool = False
    # A space that has only just been named is called "it".
    ends_on_space: bool = False


class ByFact(NamedTuple):
    """A sentence for each value of the one fact that decides it."""

    fact: str
    sentences: dict[Any, Sentence]


# An event with no sentence is told by its neighbour: a payment tells of the deed that it buys.
SENTENCES: dict[str, Sentence | ByFact] = {
    "started": ByFact(
        "how",
        {
            "throw": Sentence("throws highest and starts.", "seat", closed=True),
            "lots": Sentence("wins the draw and starts.", "seat", closed=True),
            "chosen": Sentence("starts.", "seat", closed=True),
        },
    ),
    "missed-turn": Sentence("misses this turn", "seat"),
    "extra-turn": Sentence("takes another turn.", "seat", closed=True),
    "rolled": ByFact(
        "purpose",
        {
            "move": Sentence("rolls {dice}", "seat"),
            "jail": Sentence("rolls {dice} in {jail}", "seat"),
            "card": Sentence("throws {dice} for the card", "seat"),
            "opening": Sentence("throws {dice}", "seat"),
        },
    ),
    "moved": ByFact(
        "by",
        {
            "dice": Sentence("lands on {place}", "seat", ends_on_space=True),
            "card": Sentence("moves forward to {place}", "seat", ends_on_space=True),
            "back": Sentence("moves back to {place}", "seat", ends_on_space=True),
            "ride": Sentence("rides to {place}", "seat", ends_on_space=True),
            "swap": Sentence("is swapped to {place}", "seat"),
        },
    ),
    "paid": ByFact(
        "reason",
        {
            "salary": Sentence("collects {amount} in salary", "payee"),
            "buy": Sentence("buys {space} for {amount}", "payer"),
            "auction": Sentence("wins {space} at auction for {amount}", "payer"),
            "rent": Sentence("pays {payee} {amount} in rent for {space}", "payer", ends_on_space=True),
            "visit": Sentence("pays {payee} {amount} to visit {space}", "payer", ends_on_space=True),
            "card": Sentence("pays {payee} {amount}", "payer"),
            "bail": Sentence("pays {amount} in bail", "payer"),
            "build": Sentence("pays {amount} to build on {space}", "payer", ends_on_space=True),
            "sell-building": Sentence("raises {amount} from the buildings on {space}", "payee", ends_on_space=True),
            "mortgage": Sentence("mortgages {space} for {amount}", "payee"),
            "redeem": Sentence("pays off the mortgage on {space} for {amount}", "payer"),
            "ride": Sentence("pays {amount} for the ride", "payer"),
            "sell": Sentence("sells {space} to the bank for {amount}", "payee"),
            "deal": Sentence("pays {payee} {amount} in the deal", "payer"),
            "bonus": Sentence("collects an extra {amount} for landing on {go}", "payee"),
            "pot": Sentence("collects the pot of {amount}", "payee"),
            "bankruptcy": Sentence("{payer}'s last {amount} goes to {payee}."),
        },
    ),
    "deed": ByFact(
        "reason",
        {
            "deal": Sentence("hands {space} to {taker}", "giver"),
            "card": Sentence("gives {space} back to the bank", "giver"),
            "take": Sentence("takes {space} from {giver}", "taker"),
            "swap": Sentence("{space} goes from {giver} to {taker}."),
            "bankruptcy": Sentence("{space} goes to {taker}."),
        },
    ),
    "passed": ByFact(
        "on",
        {
            "buy": Sentence("does not buy {space}", "seat", ends_on_space=True),
            "auction": Sentence("passes", "seat"),
            "ride": Sentence("does not ride", "seat"),
            "veto": Sentence("lets it happen and keeps the Veto", "seat"),
        },
    ),
    "excused": ByFact(
        "why",
        {
            "mortgaged": Sentence("{space} is mortgaged, so {seat} pays no rent."),
            "short": Sentence("cannot afford to visit {space}, so nobody pays or takes a chip", "seat"),
        },
    ),
    "auction": Sentence("{space} goes to auction."),
    "bid": Sentence("bids {amount}", "seat"),
    "unsold": Sentence("Nobody bids, so {space} stays unowned."),
    "drew": Sentence("draws {deck}: {story}", "seat", closed=True),
    "played": Sentence("plays {card}", "seat"),
    "gambled": ByFact(
        "won", {True: Sentence("The gamble pays off."), False: Sentence("No luck: {seat} wins nothing.")}
    ),
    "tied": Sentence("{seats} tie, and throw again."),
    "picked": ByFact(
        "throw",
        {"highest": Sentence("{seat}'s throw is the highest."), "lowest": Sentence("{seat}'s throw is the lowest.")},
    ),
    "no-effect": ByFact(
        "why",
        {
            "no-property": Sentence("{seat} owns no {deed}, so that does nothing."),
            "all-built": Sentence("{seat} has buildings on every colour, so no {deed} moves."),
            "no-swap": Sentence("No opponent has a {deed} that can be swapped."),
            "no-buildings": Sentence("{seat} has no buildings, so that does nothing."),
            "no-chip": Sentence("{seat} has no chips, so that does nothing."),
            "no-opponent": Sentence("There is nobody that {seat} can do that to."),
            "no-more-turns": Sentence("{seat} has had all the extra turns that can come in a row."),
        },
    ),
    "card-passed": Sentence("hands {taker} the {card} card", "giver"),
    "jailed": ByFact(
        "why",
        {
            "space": Sentence("goes to {jail}", "seat"),
            "card": Sentence("goes to {jail}", "seat"),
            "doubles": Sentence("That is a third doubles: {seat} goes to {jail}."),
        },
    ),
    "stayed": Sentence("stays in {jail}", "seat"),
    "freed": Sentence("leaves {jail}", "seat"),
    "buildings": Sentence("{space} now has {buildings}."),
    "mover": Sentence("{seat}'s mover goes {direction} to {stars}."),
    "chip": Sentence("takes {chip}", "seat"),
    "chip-moved": Sentence("loses {chip} to {taker}", "giver"),
    "debt": Sentence("owes {creditor} {amount} and is short of cash.", "seat", closed=True),
    "forgiven": Sentence("has nothing left to sell, so {amount} is forgiven.", "seat", closed=True),
    "bankrupt": Sentence("is bankrupt, and everything goes to {creditor}.", "seat", closed=True),
    "offered": Sentence("offers a deal: {terms}.", "seat", closed=True),
    "answered": ByFact(
        "answer",
        {
            "accepted": Sentence("accepts", "seat"),
            "declined": Sentence("declines", "seat"),
            "withdrawn": Sentence("withdraws the offer", "seat"),
        },
    ),
    "agreed": Sentence("A deal is agreed: {terms}."),
    "card-added": Sentence("A card is added to {deck}."),
    "counting": ByFact(
        "how",
        {
            "all-owned": Sentence("Every Destination has been discovered, so it is time to count the chips."),
            "last-chip": Sentence("The last chip has been taken, so it is time to count the chips."),
            "round-limit": Sentence("The last round has been played, so it is time to count the chips."),
        },
    ),
    "counted": Sentence("counts {total} on {chips}.", "seat", closed=True),
    "took-back": Sentence("{seat} takes back {move}."),
    "ended": ByFact(
        "how",
        {
            "goal": Sentence("{winners} reaches {score} and wins!"),
            "last-player": Sentence("{winners} is the last one left, and wins!"),
            "all-owned": Sentence("Every Destination has been discovered. {winners} {win} with {points} Experience!"),
            "last-chip": Sentence("The last chip has been taken. {winners} {win} with {points} Experience!"),
            "round-limit": Sentence("The last round has been played. {winners} {win}!"),
        },
    ),
}

# These take the place of a sentence above, where more than one fact decides.
COLLECTED = Sentence("collects {amount}", "payee")
INTO_POT = Sentence("pays {amount} into the pot", "payer")
BAIL_INTO_POT = Sentence("pays {amount} in bail into the pot", "payer")
DOUBLED_RENT = Sentence(
    "pays {payee} {amount} in rent for {space}, doubled for the whole of {colour}.", "payer", closed=True
)
CANNOT_BUY = Sentence("cannot afford {space}", "seat", ends_on_space=True)
CANNOT_RIDE = Sentence("cannot afford a ride", "seat")
DREW_THERE = Sentence("draws: {story}", "seat", closed=True)
PLAYED_FOR = Sentence("plays {card} for {spaces}", "seat", ends_on_space=True)
CHIP_LOST = Sentence("loses {chip}, which leaves the game.", "giver", closed=True)
CHIP_IN_JAIL = Sentence("{seat} takes {chip} for being in {jail} at the end.")
