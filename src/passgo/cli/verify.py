"""`passgo verify`."""

from typing import Annotated

import typer

from passgo.cli.statuses import ALTERED


def verify(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Give the result as JSON.")] = False,
) -> None:
    """Check that a saved game has not been altered.

    It checks the dice and shuffles, and replays every action. It exits 1 if the game was altered.
    """
    import json

    from passgo.inputs.files import as_path, shown
    from passgo.records import saves, verification

    path = as_path(file)
    document, record = saves.open_save(path)
    verdict = verification.verify(document, record)
    altered = verdict.status == "altered"
    if as_json:
        print(json.dumps({"status": verdict.status, "detail": verdict.detail, "actions": record.version}))
    else:
        print(f"{shown(path)} {'has been altered' if altered else 'is sound'}. {verdict.detail}")
    if altered:
        raise typer.Exit(ALTERED)
