"""Which bot each player plays most like, as a description of how they played."""

from contextlib import suppress

from passgo.analysis.coaching.occasions import chosen_in
from passgo.bots.roster import policy_for
from passgo.core.actions import Action
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.notation import parse
from passgo.core.sight import Sight
from passgo.records.record import Record
from passgo.records.replay import Diverged, replay_standing

# A choice or two could be a whim, so it takes this many more of easy's than of steady's.
HABIT = 3


class Likeness:
    """Counts the choices on which `easy` and `steady` part ways. Only the verb counts: nobody bids just as they do."""

    def __init__(self, edition: Edition, count: int) -> None:
        self._bots = {level: policy_for(level, edition, seeded(0)) for level in ("easy", "steady")}
        self._leanings = [0] * count

    def see(self, sight: Sight, played: Action) -> None:
        if sight.seat == sight.actor() and not sight.decision().is_told():
            easy, steady = (bot.choose(sight).code == played.code for bot in self._bots.values())
            self._leanings[sight.seat] += easy - steady

    def levels(self) -> list[str]:
        return ["easy" if leaning >= HABIT else "steady" for leaning in self._leanings]


def likeness_in(record: Record) -> Likeness:
    """Counts the choices that stand, as far as the game still replays."""
    likeness = Likeness(record.table.edition, record.table.count)
    with suppress(Diverged):
        for _, table, move in replay_standing(record):
            if move is not None and (chosen := chosen_in(parse(move.action))):
                likeness.see(table.rules.sight(table, move.seat), chosen)
    return likeness
