"""`compare`: playing the same games in two ways."""

from collections.abc import Callable, Mapping
from functools import partial

from passgo.analysis.simulation.comparison import Comparison
from passgo.analysis.simulation.limits import MAX_ACTIONS, MAX_TURNS
from passgo.analysis.simulation.pairing import Pairs, play_paired
from passgo.analysis.simulation.planning import Bots, BuiltInOrClass, checked_effort, plan_for
from passgo.analysis.simulation.recording import refusal_for
from passgo.analysis.simulation.runners import batches
from passgo.analysis.simulation.running import Interrupted, runner_for
from passgo.analysis.simulation.sides import read_sides
from passgo.core.edition import Edition
from passgo.inputs.files import FilePath
from passgo.workers.interrupts import uninterrupted

Side = BuiltInOrClass | FilePath | Edition | Mapping[str, object]


def compare(
    edition: FilePath | Edition,
    a: Side,
    b: Side | None,
    games: int,
    *,
    against: Bots | None = None,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    max_turns: int = MAX_TURNS,
    max_actions: int = MAX_ACTIONS,
    progress: Callable[[int], object] | None = None,
) -> Comparison:
    """Has bots `a` and `b` each play the same games, from the same seats, `against` one to three others.

    The opponents are three `steady` unless given. Each side's games are those of `simulate` with the same seed.

    `a` and `b` may instead be two ways to play: a dict of house rules, an edition, or "plain". `against` is then the
    whole table. `rules` hold for both sides, and the other arguments are as in `simulate`.
    """
    sides = read_sides(edition, a, b, against, rules)
    plan_a = plan_for(sides.a.edition, sides.a.bots, seed, max_turns, max_actions)
    plans = plan_a, plan_for(sides.b.edition, sides.b.bots, plan_a.seed, max_turns, max_actions)
    games, jobs = checked_effort(games, jobs, progress)

    pairs, interrupted = Pairs(), False
    try:
        with runner_for(plans, jobs, scheduler) as runner:
            for batch in batches(runner, partial(play_paired, plans), games):
                if batch.fault is not None:
                    raise refusal_for(batch.fault)
                with uninterrupted():
                    pairs.add(batch.pairs[0])
                if progress is not None:
                    progress(pairs.games)
    except KeyboardInterrupt:
        interrupted = True
    names = sides.a.name, sides.b.name
    comparison = Comparison(plans, names, pairs, of_bots=sides.of_bots, interrupted=pairs.games < games)
    if interrupted:
        raise Interrupted(comparison)
    return comparison
