"""`passgo score`."""

from typing import Annotated

import typer


def score(
    edition: Annotated[str, typer.Argument(metavar="EDITION", help="millennials, or an edition file of it.")] = (
        "millennials"
    ),
    players: Annotated[str | None, typer.Option(metavar="NAMES", help="Two to four names: Ana,Bo.")] = None,
) -> None:
    """Count up a game that you played without passgo.

    It asks for each player's Destinations and chips, and for their cash only if there is a tie.
    """
    from passgo.cli.terminal.score_sheet import fill_in
    from passgo.cli.terminal.screen import Screen
    from passgo.editions.library import find_edition

    fill_in(Screen(), find_edition(edition), players)
