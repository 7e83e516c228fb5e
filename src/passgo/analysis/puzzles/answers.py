"""What a seat can answer, when its position is put as a question."""

from passgo.bots.roster import planner_for
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.sight import Sight

_MOST_BIDS = 3


def answers_to(sight: Sight, played: Action | None = None) -> list[Action | None]:
    """All that the seat may do, with a few bids, and no offer but one that was `played`. Out of turn, None is to wait.

    Their order tells nothing of which is best, or which was played.
    """
    legal = [action for action in sight.legal_actions() if _is_a_choice(action)]
    if sight.seat != sight.actor():
        return [*legal, *_unlisted(sight, played, legal), None] if sight.may_interject() else []
    if kind_of(sight) == "auction":
        legal = [*legal, *_bids(sight)]
    found = list(dict.fromkeys([*legal, *_unlisted(sight, played, legal)]))
    bids = sorted((action for action in found if action.code == verbs.BID), key=lambda bid: bid.number)
    return [*bids, *(action for action in found if action not in bids)]


def kind_of(sight: Sight) -> str:
    return str(sight.decision().facts()["kind"]) if sight.seat == sight.actor() else "out-of-turn"


def leaves_auction(sight: Sight, action: Action | None) -> bool:
    """A question has one answer, so in an auction its pass is for good."""
    return action == actions.PASS and kind_of(sight) == "auction"


def _is_a_choice(action: Action) -> bool:
    return action.code not in (verbs.TAKE_BACK, verbs.WITHDRAW, *verbs.ONLY_ON_A_REAL_BOARD)


def _unlisted(sight: Sight, played: Action | None, legal: list[Action]) -> list[Action]:
    return [played] if played is not None and played not in legal and _is_open(sight, played) else []


def _is_open(sight: Sight, action: Action) -> bool:
    return action.code in (verbs.BID, verbs.OFFER) and sight.allows(action)


def _bids(sight: Sight) -> list[Action]:
    """Some of those that the bots would weigh, from the lowest to the highest."""
    bids = {action for action in planner_for(sight.edition).options(sight) if action.code == verbs.BID}
    rising = sorted(bids, key=lambda bid: bid.number)
    return [rising[step * (len(rising) - 1) // (_MOST_BIDS - 1)] for step in range(_MOST_BIDS)] if rising else []
