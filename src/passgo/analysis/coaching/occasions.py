"""Which of a game's moves were choices, and the chances to act that players let go by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from passgo.bots.roster import steady_for
from passgo.core import actions, play, verbs
from passgo.core.actions import Action
from passgo.core.notation import parse
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.records.record import Move

# More than any position allows: it only bounds the loop.
_MOST_ASIDES = 200


class Step(NamedTuple):
    """The table after `version` actions, and the move that was made on it. The last table has none."""

    version: int
    table: Table
    move: Move | None


@dataclass(frozen=True)
class Occasion:
    """One seat's choice. `played` is None if it let another player roll without acting first.

    `kind` is that of the decision, and `usual` all that `steady` would have done there, up to its answer. That is empty
    out of turn, if it would have waited. `bid` says whether the seat bid at all, where the choice is a whole auction.
    """

    version: int
    table: Table
    seat: int
    kind: str
    played: Action | None
    usual: tuple[Action, ...]
    bid: bool = False

    @property
    def sight(self) -> Sight:
        return self.table.rules.sight(self.table, self.seat)

    @property
    def instead(self) -> Action | None:
        """What `steady` would have done first."""
        return self.usual[0] if self.usual else None

    @property
    def is_usual(self) -> bool:
        """Whether `steady` would have done the same, now or after its other business. A lower winning bid counts."""
        played, instead = self.played, self.instead
        if played is None or played.code == verbs.ROLL:
            return played == instead
        if instead is not None and played.code == instead.code == verbs.BID:
            return played.number <= instead.number
        return played in self.usual


def occasions(steps: Sequence[Step]) -> Iterator[Occasion]:
    """The choices in these steps, in order. An auction is one choice for each bidder: where they stopped."""
    closing = _closing_answers(steps)
    for index, (version, table, move) in enumerate(steps):
        if move is None:
            return
        played = chosen_in(parse(move.action))
        if played is None or table.decision.is_told():
            continue
        if played.code == verbs.ROLL:
            yield from _chances_let_go(version, table)
        if _is_bidding(table, played):
            if index in closing:
                yield _occasion(version, table, move.seat, played, closing[index])
        elif _is_a_choice(table, move.seat, played) and not _came_to_nothing(played, steps[index + 1 : index + 2]):
            yield _occasion(version, table, move.seat, played)


def chosen_in(action: Action) -> Action | None:
    """The player's own choice in an action. What a real board is told of dice, cards and corrections is none."""
    if action.code in verbs.ONLY_ON_A_REAL_BOARD:
        return None
    return actions.ROLL if action.code == verbs.ROLL else action


def cannot_afford(table: Table, played: Action) -> bool:
    """Whether this is a pass on a property or a ride that the player has not the cash for."""
    if played.code != verbs.PASS:
        return False
    sight, kind = table.rules.sight(table, table.actor), _waiting(table)
    if kind == "buy":
        return not sight.allows(actions.BUY)
    return kind == "ride" and all(action.code not in (verbs.RIDE, verbs.FREE_RIDE) for action in sight.legal_actions())


def _waiting(table: Table) -> str:
    return str(table.decision.facts()["kind"])


def _is_a_choice(table: Table, seat: int, played: Action) -> bool:
    if played.code == verbs.WITHDRAW or cannot_afford(table, played):
        return False
    return seat != table.actor or table.rules.sight(table, seat).legal_actions() != [played]


def _came_to_nothing(played: Action, following: Sequence[Step]) -> bool:
    """Whether it is an offer that was at once declined or withdrawn."""
    ends = (actions.WITHDRAW, actions.DECLINE)
    return played.code == verbs.OFFER and any(move and move.action in ends for _, _, move in following)


def _is_bidding(table: Table, played: Action) -> bool:
    return played.code in (verbs.BID, verbs.PASS) and _waiting(table) == "auction"


def _in_an_auction(step: Step) -> bool:
    table = step.table
    return not table.over and table.rules.sight(table, table.actor).pending().facts()["kind"] == "auction"


def _closing_answers(steps: Sequence[Step]) -> dict[int, bool]:
    """Finds each winning bid, and the pass with which each other seat left an auction for good.

    It gives their places in `steps`, each with whether that seat bid at all. An auction counts only if it was bid out
    on record: not one that is still open, or that ended aloud or by a correction.
    """
    closing: dict[int, bool] = {}
    for in_auction, group in groupby(enumerate(steps), lambda each: _in_an_auction(each[1])):
        run = list(group)
        answers = [(index, move.seat, parse(move.action)) for index, (_, _, move) in run if in_auction and move]
        answers = [answer for answer in answers if answer[2].code in (verbs.BID, verbs.PASS)]
        if not answers or answers[-1][0] != run[-1][0]:
            continue
        last_bids = {seat: index for index, seat, action in answers if action.code == verbs.BID}
        for bidder in {seat for _, seat, _ in answers}:
            passes = [index for index, seat, _ in answers if seat == bidder and index > last_bids.get(bidder, -1)]
            closing[passes[0] if passes else last_bids[bidder]] = bidder in last_bids
    return closing


def _chances_let_go(version: int, table: Table) -> Iterator[Occasion]:
    """The other seats that let this roll come, where `steady` would have built or played a card first."""
    for player in table.opponents(table.players[table.actor]):
        occasion = _occasion(version, table, player.seat, None)
        if occasion.usual:
            yield occasion


def _occasion(version: int, table: Table, seat: int, played: Action | None, bid: bool = False) -> Occasion:
    kind = _waiting(table) if seat == table.actor else "out-of-turn"
    if kind == "roll" and played is not None and played.code != verbs.OFFER:
        # Nobody is blamed for a deal that they did not offer, and `steady` makes no second offer in a turn.
        table = table.clone()
        table.players[seat].offers += 1
    return Occasion(version, table, seat, kind, played, _as_steady(table, seat), bid)


def _as_steady(table: Table, seat: int) -> tuple[Action, ...]:
    """What `steady` would do from here, as far as the first action that waits on chance or on another player."""
    steady, done = steady_for(table.edition), list[Action]()
    while len(done) < _MOST_ASIDES:
        sight = table.rules.sight(table, seat)
        if seat == table.actor:
            action: Action | None = steady.choose(sight)
        else:
            action = steady.interject(sight) if sight.may_interject() else None
        if action is None:
            break
        done.append(action)
        if not verbs.FIRST_ASIDE <= action.code < verbs.BANKRUPT:
            break
        decision, table = table.decision, table.clone()
        play.apply(table, seat, action)
        if table.decision is not decision:
            break
    return tuple(done)
