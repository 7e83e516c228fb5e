"""`passgo compare`."""

from typing import TYPE_CHECKING, Annotated

import typer

from passgo.analysis.simulation.limits import MAX_ACTIONS, MAX_TURNS
from passgo.cli import run_options
from passgo.core.errors import PassgoError

if TYPE_CHECKING:
    from passgo.analysis.simulation.comparing import Side


def compare(
    edition: Annotated[str, typer.Argument(metavar="EDITION", help="millionaire, millennials or an edition file.")],
    a: Annotated[
        str | None, typer.Argument(metavar="A", help="A bot, or a way to play: a house rule, an edition file or plain.")
    ] = None,
    b: Annotated[
        str | None, typer.Argument(metavar="B", help="Another of the same kind. By default steady, or plain.")
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES", help="The opponents, or for two ways to play, all the bots. By default four steady play."
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games each side plays.")] = 10_000,
    seed: run_options.Seed = None,
    jobs: run_options.Jobs = None,
    rule: run_options.Rules = None,
    scheduler: run_options.Scheduler = None,
    max_turns: run_options.MaxTurns = MAX_TURNS,
    max_actions: run_options.MaxActions = MAX_ACTIONS,
    as_json: run_options.AsJson = False,
) -> None:
    """Play the same games in two ways, and say which is better.

    A bot is random, easy, steady, expert, file.py:Class or module:Class, or a variation of steady: never-upgrade,
    always-buy, always-auction, never-ride, never-build or always-decline.

    \b
    passgo compare millionaire steady easy
    passgo compare millionaire never-upgrade
    passgo compare millionaire free_parking_pot=on
    passgo compare millionaire ours.toml
    """
    from passgo.analysis.simulation import comparing
    from passgo.editions.house_rules import rules_from_options

    rules = rules_from_options(rule or [])
    side: Side
    if a is not None:
        side = a
    elif rules:
        side, rules = rules, {}
    else:
        side, edition = edition, _game_of_file(edition)
    run_options.run_and_print(
        lambda progress: comparing.compare(
            edition,
            side,
            b,
            games,
            against=against,
            seed=seed,
            rules=rules,
            jobs=run_options.jobs_or_cores(jobs),
            scheduler=scheduler,
            max_turns=max_turns,
            max_actions=max_actions,
            progress=progress,
        ),
        games,
        as_json=as_json,
    )


def _game_of_file(edition: str) -> str:
    """The built-in edition to compare a file with, when nothing else is named."""
    from passgo.editions.library import find_edition, is_built_in

    found = find_edition(edition)
    if is_built_in(found):
        raise PassgoError(f"Say what to compare, as in: passgo compare {found.name} steady easy")
    return found.game
