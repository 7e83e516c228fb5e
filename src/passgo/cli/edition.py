"""`passgo edition`."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from passgo.cli.statuses import BAD_INPUT

if TYPE_CHECKING:
    from passgo.editions.problems import Problem

Name = Annotated[str, typer.Argument(metavar="NAME", help="millionaire, millennials or an edition file.")]

app = typer.Typer(rich_markup_mode=None, help="Match your own box: print an edition to edit, and check one.")


@app.command()
def export(name: Name) -> None:
    """Print an edition as a commented file to edit.

    To keep it: passgo edition export millennials > my-box.toml
    """
    from passgo.editions.export import export as as_toml
    from passgo.editions.library import find_edition

    sys.stdout.write("".join(map(_printable, as_toml(find_edition(name)))))


def _printable(character: str) -> str:
    """Where the output is not Unicode, TOML's escapes keep a name whole."""
    in_unicode = (sys.stdout.encoding or "utf-8").lower().startswith("utf")
    return character if in_unicode or character.isascii() else f"\\U{ord(character):08X}"


@app.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="An edition file.")],
    games: Annotated[int, typer.Option(metavar="N", min=0, help="How many games to try it with; 0 for none.")] = 500,
    players: Annotated[int, typer.Option(metavar="N", min=2, max=4, help="How many play in each.")] = 4,
    as_json: Annotated[bool, typer.Option("--json", help="Give the result as JSON.")] = False,
) -> None:
    """List every problem in an edition file.

    If there is none, it shows the board as it read it and any likely slips, and bots play some games with it and with
    the built-in edition, to compare. It exits 2 if there is.
    """
    from passgo.cli.edition_summary import summary, summary_in_words, warnings_in_words
    from passgo.cli.edition_trial import in_words, try_out
    from passgo.core.text import counted
    from passgo.editions.boxes import read_box
    from passgo.editions.library import BUILT_IN, MAX_FILE, built_in, carried_edition, content_of
    from passgo.editions.problems import BadEdition
    from passgo.inputs.files import as_path, read_bytes, shown

    path = as_path(file)
    try:
        if file.lower() in BUILT_IN:
            box, warnings = content_of(built_in(file.lower())), list["Problem"]()
        else:
            box, warnings = read_box(read_bytes(path, MAX_FILE), path.name)
    except BadEdition as error:
        _list_problems(shown(path), list(error.problems), as_json)
        raise typer.Exit(BAD_INPUT) from None
    edition = carried_edition(box)
    read, trial = summary(edition, warnings), try_out(edition, games, players)
    if as_json:
        print(json.dumps({"problems": [], **read, **trial}))
        return
    doubts = f"can be played, but has {counted(len(warnings), 'warning')}, listed last"
    print(f"{shown(path)} {doubts if warnings else 'is sound'}.")
    print("", summary_in_words(edition, read), "", in_words(edition, trial), sep="\n")
    if warnings:
        print(f"\n{counted(len(warnings), 'warning')}:", *warnings_in_words(warnings), sep="\n")


def _list_problems(file: str, problems: "list[Problem]", as_json: bool) -> None:
    from passgo.core.text import counted
    from passgo.editions.problems import MAX_PROBLEMS

    if as_json:
        print(json.dumps({"problems": [{"key": problem.key, "message": problem.complaint} for problem in problems]}))
    many = counted(len(problems), "problem")
    if len(problems) >= MAX_PROBLEMS:
        many = f"at least {many}"
    print(f"passgo: {file} has {many}.", *(f"  {problem}" for problem in problems), sep="\n", file=sys.stderr)


@app.command()
def rules(
    name: Annotated[str | None, typer.Argument(metavar="NAME", help="Only those of this edition.")] = None,
) -> None:
    """List the house rules that --rule takes."""
    import textwrap

    from passgo.editions.house_rules import catalogue
    from passgo.editions.library import BUILT_IN, find_edition

    editions = [find_edition(each) for each in (BUILT_IN if name is None else [name])]
    for rule in {rule.key: rule for edition in editions for rule in catalogue(edition)}.values():
        blank = {"switch": "", "amount": "=AMOUNT", "count": "=N"}[rule.kind]
        only = f" {rule.game.title()} only." if rule.game and name is None else ""
        print(textwrap.fill(f"{rule.key + blank:22}{rule.explanation}{only}", 79, subsequent_indent=" " * 22))
