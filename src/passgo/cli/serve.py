"""`passgo serve`."""

import os
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on. 0.0.0.0 lets in friends on the same Wi-Fi.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0 picks any that is free.")] = 8321,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="sqlite:///FILE or postgresql+psycopg://... By default PASSGO_DATABASE, or your data folder.",
        ),
    ] = None,
    edition: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="Also offer this edition file. It can be repeated.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE.py:CLASS", help="Also offer this bot of your own. It can be repeated."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, if a proxy stands in front.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the game in a browser.")] = False,
) -> None:
    """Serve the browser game.

    Every action is saved, so games go on after a restart.
    """
    from passgo.cli.data_folder import data_folder
    from passgo.server import running
    from passgo.server.storage.database import sqlite_url

    database = database or os.environ.get("PASSGO_DATABASE") or sqlite_url(data_folder() / "games.db")
    running.serve(host, port, database, edition or [], public_url, browser=not no_browser, bots=bot or [])
