"""Habits: a player's departures from `steady`, sorted by kind and added up."""

import math
from collections import Counter
from dataclasses import dataclass, field

from passgo.analysis.coaching.judging import MISTAKE, Loss, Slip, slip_in
from passgo.analysis.coaching.occasions import Occasion
from passgo.analysis.coaching.odds import Gap
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.words.habits import Evidence, Way

# A way of choosing is a habit if it came up OFTEN and cost this much, or came up twice and cost more.
OFTEN, COST_IF_OFTEN, COST_IF_TWICE = 3, 0.015, 0.03
# What a player does at every chance is a habit even in a game where it hardly mattered.
COST_IF_ALWAYS = 0.0005
# Few people act before every other player's roll, so it takes more to be told of that alone.
COST_IF_ONLY_OUT_OF_TURN = 0.05
SURE = 1.65  # standard errors by which a cost must exceed nothing
MORE_LOOKS = 3  # at a cost that is still in doubt

_DONE: dict[int, Way] = {
    verbs.COLLECT: "not-upgrading",
    verbs.UPGRADE: "upgrading",
    verbs.BUY: "buying",
    verbs.BID: "overbidding",
    verbs.BUILD: "building",
    verbs.FREE_HOUSE: "building",
    verbs.REDEEM: "redeeming",
    verbs.TAKE: "playing-cards",
    verbs.SWAP: "playing-cards",
    verbs.VETO: "playing-cards",
    verbs.RIDE: "riding",
    verbs.FREE_RIDE: "riding",
    verbs.DECLINE: "declining",
    verbs.ACCEPT: "accepting",
    verbs.OFFER: "offering",
    verbs.BAIL: "leaving-jail",
    verbs.JAIL_FREE: "leaving-jail",
    verbs.SELL: "raising-cash",
    verbs.MORTGAGE: "raising-cash",
    verbs.CHOOSE: "choosing",
}
# By the kind of decision.
_PASSED: dict[str, Way] = {"buy": "not-buying", "auction": "not-bidding", "ride": "not-riding"}
# By what `steady` would have done before the roll.
_UNDONE: dict[int, Way] = {
    verbs.BUILD: "not-building",
    verbs.FREE_HOUSE: "not-building",
    verbs.REDEEM: "not-redeeming",
    verbs.BAIL: "staying-in-jail",
    verbs.JAIL_FREE: "staying-in-jail",
}
_CARDS = (verbs.FREE_HOUSE, verbs.TAKE, verbs.SWAP, verbs.VETO, verbs.FREE_RIDE, verbs.JAIL_FREE)
# For each way of leaving something undone, the verbs that do it.
_OPPOSITES: dict[Way, tuple[int, ...]] = {
    "not-upgrading": (verbs.UPGRADE,),
    "not-buying": (verbs.BUY,),
    "not-bidding": (verbs.BID,),
    "not-building": (verbs.BUILD, verbs.FREE_HOUSE),
    "not-redeeming": (verbs.REDEEM,),
    "not-riding": (verbs.RIDE, verbs.FREE_RIDE),
    "keeping-cards": _CARDS,
    "declining": (verbs.ACCEPT,),
    "staying-in-jail": (verbs.BAIL, verbs.JAIL_FREE),
}
_PAID_FOR = {verbs.FREE_HOUSE: verbs.BUILD, verbs.FREE_RIDE: verbs.RIDE, verbs.JAIL_FREE: verbs.BAIL}


@dataclass
class Pattern:
    """The times that one seat departed from `steady` in one way, and those that lost, each with this way's share.

    The others `gained` so much. `always` says that the seat never once did as `steady` would in such a case.
    """

    seat: int
    way: Way
    departures: list[Occasion] = field(default_factory=list)
    losses: list[tuple[Loss, float]] = field(default_factory=list)
    gained: float = 0.0
    always: bool = False

    @property
    def cost(self) -> Gap:
        size = sum(share * loss.cost.size for loss, share in self.losses)
        return Gap(size, math.hypot(*(share * loss.cost.error for loss, share in self.losses)))

    @property
    def is_costly(self) -> bool:
        """Whether it surely cost something. What did not, or only seemed to gain, is noise and is left out."""
        return self.cost.size > SURE * self.cost.error and (self.always or self.cost.size > self.gained)

    @property
    def is_habit(self) -> bool:
        least = self._least_for_a_habit
        if least == COST_IF_ALWAYS and len(self.departures) >= OFTEN:
            return bool(self.losses)  # it is a habit whatever it cost, and only a sure cost is told
        # Someone who judges each case is not blamed for a kind of choice that did well on the whole.
        return self.is_costly and self.cost.size - (0 if self.always else self.gained) >= least

    @property
    def sure_cost(self) -> float:
        return self.cost.size if self.is_costly else 0.0

    @property
    def costliest(self) -> Loss:
        return max((loss for loss, _ in self.losses), key=lambda loss: loss.cost.size)

    @property
    def _least_for_a_habit(self) -> float:
        if len(self.departures) < 2:
            return math.inf
        if all(occasion.played is None for occasion in self.departures):
            return COST_IF_ONLY_OUT_OF_TURN
        if self.always:
            return COST_IF_ALWAYS
        return COST_IF_OFTEN if len(self.departures) >= OFTEN else COST_IF_TWICE

    def look_closer(self) -> None:
        """Plays more games while noise could decide whether this is a habit."""
        for _ in range(MORE_LOOKS):
            size, error = self.cost.size, self.cost.error
            if size + error < self._least_for_a_habit or size - 2 * SURE * error > 0:
                return
            for loss, _ in self.losses:
                if loss.cost.size < MISTAKE:  # a mistake has been measured closely already
                    loss.play_more()


class Habits:
    """Watches one seat's choices."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._occasions: list[Occasion] = []
        self._patterns: dict[Way, Pattern] = {}

    def see(self, occasion: Occasion, mistake: Loss | None) -> None:
        """Notes a choice. `mistake` is its loss against the best choice, if it was one."""
        self._occasions.append(occasion)
        ways = [] if occasion.is_usual else _departures(occasion)
        if not ways:
            return
        purpose = f"seat {self.seat}, occasion {len(self._occasions)}"
        loss, gain = Slip(mistake) if mistake else slip_in(occasion, purpose)
        for way in ways:
            pattern = self._patterns.setdefault(way, Pattern(self.seat, way))
            pattern.departures.append(occasion)
            pattern.gained += gain / len(ways)
            if loss is not None:
                pattern.losses.append((loss, 1 / len(ways)))

    @property
    def choices_made(self) -> int:
        return sum(occasion.played is not None for occasion in self._occasions)

    def patterns(self) -> list[Pattern]:
        """Every way in which the seat departed from `steady`, the costliest first. Ask once, at the end."""
        played = {occasion.played.code for occasion in self._occasions if occasion.played is not None}
        played |= {verbs.BID for occasion in self._occasions if occasion.bid}
        for pattern in self._patterns.values():
            pattern.always = pattern.way in _OPPOSITES and played.isdisjoint(_OPPOSITES[pattern.way])
            pattern.look_closer()
        return sorted(self._patterns.values(), key=lambda pattern: -pattern.cost.size)

    def evidence(self, pattern: Pattern, cards_left: Counter[int], whole_since: dict[int, int]) -> Evidence:
        """The facts behind a habit, given the kept cards that the seat ended with and when it got each colour."""
        departures = pattern.departures
        kinds = {occasion.kind for occasion in departures}
        undone = [(occasion.table.turns, action) for occasion in departures for action in _undone(occasion)]
        played = [occasion.played for occasion in self._occasions if occasion.played is not None]
        return Evidence(
            way=pattern.way,
            faced=sum(occasion.kind in kinds and _is_an_answer(occasion) for occasion in self._occasions),
            did=sum(_way_of(occasion) == pattern.way for occasion in self._occasions),
            departed=len(departures),
            lost=sum(loss.cost.size > 0 for loss, _ in pattern.losses),
            ever_bid=any(occasion.bid for occasion in self._occasions),
            undone=undone,
            played=played,
            cards_left=cards_left,
            whole_since=whole_since,
        )


def _is_an_answer(occasion: Occasion) -> bool:
    return occasion.played is not None and occasion.played.code < verbs.FIRST_ASIDE


def _undone(occasion: Occasion) -> tuple[Action, ...]:
    """What `steady` would have done and the player did not. To stay in Jail outweighs whatever else could wait."""
    if occasion.usual and _UNDONE.get(occasion.usual[-1].code) == "staying-in-jail":
        return occasion.usual[-1:]
    return occasion.usual


def _way_of(occasion: Occasion) -> Way | None:
    """What the player did, whether or not `steady` would have."""
    played = occasion.played
    if played is None:
        return None
    if played.code == verbs.ROLL:
        return (
            "staying-in-jail" if any(_UNDONE.get(each.code) == "staying-in-jail" for each in occasion.usual) else None
        )
    return _PASSED.get(occasion.kind) if played.code == verbs.PASS else _DONE.get(played.code)


def _departures(occasion: Occasion) -> list[Way]:
    """The ways in which a choice differs from `steady`'s. A Free House left unplayed is both a card and a building."""
    played, instead = occasion.played, occasion.instead
    if played is None or played.code in (verbs.ROLL, verbs.PASS):
        undone = _undone(occasion)
        ways = [_way_of(occasion), *(_UNDONE.get(action.code) for action in undone)]
        if any(action.code in _CARDS for action in undone):
            ways.append("keeping-cards")
        return [way for way in dict.fromkeys(ways) if way is not None]
    if instead is not None and _PAID_FOR.get(instead.code) == played.code and instead.number == played.number:
        return ["keeping-cards"]
    way = _way_of(occasion)
    return [] if way is None else [way]
