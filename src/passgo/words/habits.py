"""A bad habit's name, and the evidence for it. It is addressed to the player who has it."""

from collections import Counter
from typing import Literal, NamedTuple

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.edition import Edition
from passgo.core.text import counted, listed
from passgo.words.cards import KEPT
from passgo.words.games import words_for
from passgo.words.phrases import own_names

Way = Literal[
    "not-upgrading",
    "upgrading",
    "not-buying",
    "buying",
    "not-bidding",
    "overbidding",
    "not-building",
    "building",
    "not-redeeming",
    "redeeming",
    "keeping-cards",
    "playing-cards",
    "not-riding",
    "riding",
    "declining",
    "accepting",
    "offering",
    "staying-in-jail",
    "leaving-jail",
    "raising-cash",
    "choosing",
]


class Evidence(NamedTuple):
    """The player `faced` so many such decisions, `did` this so often, and `departed` from `steady` in so many of those.

    Of the departures, so many `lost` by it.
    `undone` is what `steady` would have done on those occasions, each with its turn, and `played` all that the player
    chose in the game. `cards_left` counts the kept cards that they ended with, by verb. `whole_since` gives the turn in
    which they first held each whole colour, by its set of spaces.
    """

    way: Way
    faced: int
    did: int
    departed: int
    lost: int
    ever_bid: bool
    undone: list[tuple[int, Action]]
    played: list[Action]
    cards_left: Counter[int]
    whole_since: dict[int, int]


class Wording(NamedTuple):
    """`fact` says what the player did, and `instead` completes "The steady bot would have ..."."""

    about: str
    title: str
    fact: str = ""
    instead: str = ""


# In a `fact`, {some} is as in "both" or "3 of 5", and {times} as in "twice".
WAYS: dict[Way, Wording] = {
    "not-upgrading": Wording("upgrades", "Turning down upgrades", "You turned down {some} upgrades.", "upgraded"),
    "upgrading": Wording("upgrades", "Upgrading too late", "You paid for {some} upgrades.", "kept the salary"),
    "not-buying": Wording(
        "buying", "Buying too little", "You passed on {some} {deeds} that you landed on and could afford.", "bought"
    ),
    "buying": Wording(
        "buying", "Buying too much", "You bought {some} {deeds} that you landed on and could afford.", "passed"
    ),
    "not-bidding": Wording(
        "auctions", "Giving up auctions too soon", "You dropped out of {some} auctions.", "kept bidding"
    ),
    "overbidding": Wording("auctions", "Bidding too high", "You won {some} auctions.", "bid less or passed"),
    "not-building": Wording("building", "Building too little"),
    "building": Wording("building", "Building too soon", "You built {times}.", "waited or built elsewhere"),
    "not-redeeming": Wording("mortgages", "Leaving mortgages unpaid"),
    "redeeming": Wording("mortgages", "Paying off mortgages too soon", "You paid off a mortgage {times}.", "waited"),
    "keeping-cards": Wording("cards", "Keeping cards too long"),
    "playing-cards": Wording(
        "cards", "Wasting cards", "You played a Take, a Swap or a Veto {times}.", "kept it or aimed it elsewhere"
    ),
    "not-riding": Wording("rides", "Turning down rides", "You turned down {some} chances to ride.", "ridden"),
    "riding": Wording("rides", "Taking poor rides", "You took {some} chances to ride.", "stayed or gone elsewhere"),
    "declining": Wording("deals", "Declining good deals", "You declined {some} deals.", "accepted"),
    "accepting": Wording("deals", "Accepting poor deals", "You accepted {some} deals.", "declined"),
    "offering": Wording("deals", "Offering too much", "You offered a deal {times}.", "held that offer back"),
    "staying-in-jail": Wording(
        "jail", "Staying in Jail", "You rolled for doubles in Jail {times} when you could have left at once.", "left"
    ),
    "leaving-jail": Wording("jail", "Leaving Jail too soon", "You chose to leave Jail {times}.", "chosen otherwise"),
    "raising-cash": Wording("cash", "Giving up too much for cash", "You raised cash {times}.", "chosen otherwise"),
    "choosing": Wording("choices", "Aiming cards poorly", "A card gave you a choice {times}.", "chosen otherwise"),
}
_NEVER_BID = "You passed on {some} auctions."
_BUILDING = (verbs.BUILD, verbs.FREE_HOUSE)
_PLURALS = {"property": "properties"}


def habit_title(edition: Edition, way: Way) -> str:
    return own_names(edition, WAYS[way].title)


def habit_text(edition: Edition, evidence: Evidence) -> str:
    """Says what the player did, and what `steady` would have done."""
    match evidence.way:
        case "not-building":
            return _unbuilt(edition, evidence)
        case "not-redeeming":
            return _unredeemed(edition, evidence)
        case "keeping-cards":
            return _unplayed(evidence)
    _, _, fact, instead = WAYS[evidence.way]
    if evidence.way == "not-bidding" and not evidence.ever_bid:
        fact, instead = _NEVER_BID, "bid"
    deed, did = words_for(edition).deed, evidence.did
    told = fact.format(some=_some(did, evidence.faced), times=_times(did), deeds=_PLURALS.get(deed, f"{deed}s"))
    if evidence.departed == did:
        how_often = "both times" if did == 2 else "every time"
    else:
        how_often = f"{evidence.departed} of those {did} times"
    told = f"{told} The steady bot would have {instead} {how_often}."
    if evidence.lost < evidence.departed:
        told = f"{told} That looks better in {evidence.lost} of the {evidence.departed} cases."
    return own_names(edition, told)


def _some(part: int, whole: int) -> str:
    if part < whole:
        return f"{part} of {whole}"
    return "both" if whole == 2 else f"all {whole}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{count} times"


def _unbuilt(edition: Edition, evidence: Evidence) -> str:
    missed = [(turn, edition.property_at(each.number)) for turn, each in evidence.undone if each.code in _BUILDING]
    built = {edition.property_at(each.number).colour_spaces for each in evidence.played if each.code in _BUILDING}
    # The bot may have meant to complete a colour with a card first.
    missed = [(turn, site) for turn, site in missed if evidence.whole_since.get(site.colour_spaces, turn + 1) <= turn]
    if not missed:
        return "You let rivals roll when the steady bot would have completed a colour and built on it."
    if never := [(turn, site) for turn, site in missed if site.colour_spaces not in built]:
        turn, site = never[0]
        fact = f"You never built on {site.colour}, which you held from turn {evidence.whole_since[site.colour_spaces]}."
    else:
        turn, site = missed[0]
        fact = f"You held back from building on {listed(dict.fromkeys(each.colour for _, each in missed))}."
    return f"{fact} The steady bot would have built on {site.name} in turn {turn}."


def _unredeemed(edition: Edition, evidence: Evidence) -> str:
    missed = [(turn, edition.spaces[each.number].name) for turn, each in evidence.undone if each.code == verbs.REDEEM]
    names, (turn, first) = listed(dict.fromkeys(name for _, name in missed)), missed[0]
    return f"You left {names} mortgaged. The steady bot would have paid off {first} in turn {turn}."


def _unplayed(evidence: Evidence) -> str:
    missed = [(turn, each.code) for turn, each in evidence.undone if each.code in KEPT]
    held = list(dict.fromkeys(code for _, code in missed))
    if never := [code for code in held if evidence.cards_left[code]]:
        left = [counted(evidence.cards_left[code], f"{KEPT[code][0]} card") for code in never]
        fact = f"You left {listed(left)} unplayed."
    else:
        fact = f"You held back {listed(f'your {KEPT[code][0]} card' for code in held)}."
    turn, code = next((turn, code) for turn, code in missed if code in (never or held))
    return f"{fact} The steady bot would have played its {KEPT[code][0]} card in turn {turn}."
