"""The score sheet, for a game that was played without the program. No game is made, and nothing is kept."""

from functools import partial

from passgo.hosting import boxes
from passgo.hosting.caller import Caller
from passgo.hosting.correcting.bodies import Scoring
from passgo.hosting.score_sheet import Holdings, score
from passgo.hosting.showing.shapes.correcting import ScoreSheet

# Against the rate limit, where an action costs 1.
_COST_OF_A_COUNT = 3


async def score_game(caller: Caller, body: Scoring) -> ScoreSheet:
    """Counts what each player has, by the rules of the edition or box."""
    caller.host.change_rate.spend(caller.address, _COST_OF_A_COUNT)
    if body.deeds:
        boxes.admit(caller, body.deeds)
    edition = caller.host.edition_named(body.edition) if body.box is None else await boxes.open_box(caller, body.box)
    players = [Holdings(each.name, each.owns, each.chips, each.cash) for each in body.players]
    return await caller.host.thinker.briefly(partial(score, edition, players, body.deeds))
