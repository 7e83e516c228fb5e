"""`passgo review`."""

from typing import Annotated

import typer


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Give the result as JSON.")] = False,
) -> None:
    """See why a saved game went as it did.

    It gives everyone's win chance turn by turn, the moments that swung it, how much was luck and how much
    skill, and each player's costliest choices and habits.
    """
    import json

    from passgo.analysis.coaching.review import review_record
    from passgo.analysis.coaching.summary import summary
    from passgo.cli.progress import progress_bar
    from passgo.inputs.files import as_path
    from passgo.records import saves

    record = saves.load(as_path(file))
    with progress_bar(record.version, "actions") as advance:
        result = review_record(record, advance)
    print(json.dumps(result.to_dict()) if as_json else summary(result, record))
