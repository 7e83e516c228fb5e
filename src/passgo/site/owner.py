"""The site's only caller, and the limits that it plays under."""

from passgo.hosting.caller import Caller
from passgo.hosting.limits import Limits
from passgo.hosting.room import digest
from passgo.records.saves import MAX_SAVE

# Whoever holds the device holds every seat, so one token does for all games and there is none to lose.
# Stored games hold its digest, so it can never change.
TOKEN = "this-device"
VISITOR = digest(TOKEN)

_PLENTY = 1e9
# Nobody else shares this host, so nothing is rationed: `expert` never shares out its playouts, and no review is cut.
LIMITS = Limits(
    upload_bytes=MAX_SAVE,
    change_burst=_PLENTY,
    game_burst=_PLENTY,
    thought_burst=_PLENTY,
    expert_workers=_PLENTY,
    hints_waiting=_PLENTY,
    reviews_waiting=_PLENTY,
    trials_waiting=_PLENTY,
    puzzles_waiting=_PLENTY,
    puzzle_seconds=10,
    review_seconds=_PLENTY,
    # These stop only a box whose games are far slower than a real one's.
    expert_seconds=10,
    hint_seconds=30,
    trial_seconds=20,
)


class Owner(Caller):
    """The person with the device."""

    def new_token(self) -> str:
        return TOKEN
