"""`passgo play`."""

from typing import Annotated

import typer


def play(
    edition: Annotated[
        str | None, typer.Argument(metavar="EDITION", help="millionaire, millennials or an edition file.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES", help="Two to four names or bots, in seat order: Ana,Bo,bot:easy,bot:file.py:Class."
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the dice, the shuffles and the bots.")] = None,
    first: Annotated[str | None, typer.Option(metavar="NAME", help="Who starts: a name, or a seat from 0.")] = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Where to save. By default, a new file in your data folder.")
    ] = None,
    resume: Annotated[
        str | None, typer.Option(metavar="FILE", help="Continue a saved game. --players can hand seats to bots.")
    ] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE",
            help='A house rule, such as round_limit=20 or free_parking_pot. "passgo edition rules" lists them.',
        ),
    ] = None,
    go_back: Annotated[
        bool, typer.Option("--go-back", help="With --resume, against bots: play again from an earlier decision.")
    ] = False,
    real_board: Annotated[
        bool,
        typer.Option("--real-board", help="Be the banker for a real board: you throw the dice and draw the cards."),
    ] = False,
) -> None:
    """Play in the terminal.

    It asks for whatever is left out, and saves the game after every action.
    """
    from passgo.cli.terminal.playing import play_until_stopped
    from passgo.cli.terminal.screen import Screen
    from passgo.cli.terminal.set_up import PlayOptions, open_session

    options = PlayOptions(edition, players, seed, first, save, resume, rule, go_back, real_board)
    play_until_stopped(open_session(Screen(), options), going_back=go_back)
