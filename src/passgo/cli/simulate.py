"""`passgo simulate`."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from passgo.analysis.simulation.limits import MAX_ACTIONS, MAX_TURNS
from passgo.cli import run_options
from passgo.core.errors import PassgoError

if TYPE_CHECKING:
    from passgo.analysis.simulation.plan import Plan


def simulate(
    context: typer.Context,
    edition: Annotated[
        str,
        typer.Argument(
            metavar="EDITION",
            help="millionaire, millennials, an edition file, or a saved game or position (.json) to play on from.",
        ),
    ],
    bots: Annotated[
        str,
        typer.Option(
            metavar="NAMES",
            help="Two to four of random, easy, steady, expert, a variation such as never-upgrade, and your own as "
            "file.py:Class or module:Class.",
        ),
    ] = "steady,steady,steady,steady",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 10_000,
    seed: run_options.Seed = None,
    jobs: run_options.Jobs = None,
    rule: run_options.Rules = None,
    report: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a page of charts, or its data if FILE ends in .json.")
    ] = None,
    out: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a row for each game, as .csv or .parquet.")
    ] = None,
    scheduler: run_options.Scheduler = None,
    max_turns: run_options.MaxTurns = MAX_TURNS,
    max_actions: run_options.MaxActions = MAX_ACTIONS,
    replay: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Play only this game of a --seed again, and save it.")
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Where --replay saves. By default game-NUMBER.json.")
    ] = None,
    as_json: run_options.AsJson = False,
) -> None:
    """Play many games between bots, and say who wins.

    The bots take the seats in rotation. The results depend on the seed, and never on the jobs.
    Ctrl-C gives the results so far.
    """
    import json

    from passgo.analysis.simulation import planning, running
    from passgo.editions.house_rules import rules_from_options

    rules = rules_from_options(rule or [])
    # Left out, it is steady in every seat, and a saved game may have fewer than four.
    source = context.get_parameter_source("bots")
    table = None if source is not None and source.name == "DEFAULT" else bots
    if replay is not None:
        if seed is None:
            raise PassgoError("--replay needs the --seed of the run, with the same bots, rules and limits.")
        if report or out:
            raise PassgoError("--replay plays one game, and writes no --report or --out. Leave them out.")
        with run_options.only_results_on_stdout():
            facts, words = _replay(
                planning.make_plan(edition, table, seed, rules, max_turns, max_actions), replay, save
            )
        print(json.dumps(facts) if as_json else words)
        return
    if save is not None:
        raise PassgoError("--save is for the one game that --replay NUMBER plays. For a row for each game, use --out.")

    run_options.run_and_print(
        lambda progress: running.simulate(
            edition,
            table,
            games,
            seed=seed,
            rules=rules,
            jobs=run_options.jobs_or_cores(jobs),
            scheduler=scheduler,
            out=out,
            report=report,
            max_turns=max_turns,
            max_actions=max_actions,
            progress=progress,
        ),
        games,
        as_json=as_json,
    )


def _replay(plan: "Plan", number: int, save: str | None) -> tuple[dict[str, object], str]:
    from passgo.analysis.simulation.results import play_again
    from passgo.analysis.simulation.running import writable
    from passgo.api.game import record_of
    from passgo.core.text import listed
    from passgo.inputs.files import shown
    from passgo.records import saves

    path = writable(f"game-{number}.json" if save is None else save)
    game = play_again(plan, number)
    if os.path.isfile(path) and not saves.is_saved_in(record_of(game), path):  # noqa: PTH113 - Path.is_file can raise
        raise PassgoError(f"{shown(path)} already exists, and is not this game. Give another name with --save.")
    game.save(path)
    bots = [plan.labels[bot] for bot in plan.series().seating(number).bots]
    facts = {"game": number, "bots": bots, "winners": game.winners, "scores": game.scores, "file": str(path)}
    ending = f"won by {listed(f'{bots[seat]} in seat {seat}' for seat in game.winners)}" if game.over else "unfinished"
    return facts, f"Game {number} of seed {plan.seed} was {ending}. It is saved in {shown(path)}"
