"""The entry point: the list of commands, and how they all fail."""

import re
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn, cast

import typer

from passgo.cli import compare, edition, play, review, score, serve, simulate, streams, verify
from passgo.cli.statuses import BAD_INPUT, INTERRUPTED, READER_GONE
from passgo.core.errors import PassgoError

# Typer exports only this one kind of usage error, and where the base class lives depends on its version.
_UsageError = cast("type[typer.BadParameter]", typer.BadParameter.__base__)

_A_URL = re.compile(r"(\w+)://.*?(?=[')]?\.?$)", re.DOTALL)

app = typer.Typer(
    rich_markup_mode=None,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(compare.compare)
app.command()(play.play)
app.command()(review.review)
app.command()(score.score)
app.command()(serve.serve)
app.command()(simulate.simulate)
app.command()(verify.verify)
app.add_typer(edition.app, name="edition")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        try:
            print("passgo", metadata.version("passgo"))
        except metadata.PackageNotFoundError:
            print("passgo (not installed, so of no known version)")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def passgo(
    context: typer.Context,
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Play Monopoly Millionaire and Monopoly for Millennials, by the rules. Unofficial.

    With no command, it serves the browser game and opens it.
    """
    if context.invoked_subcommand is None:
        serve.serve()


def run(arguments: Sequence[str] | None = None) -> int:
    """Runs one command, and gives its exit status."""
    try:
        status = app(args=arguments, prog_name="passgo", standalone_mode=False)
        sys.stdout.flush()
    except PassgoError as error:
        return _refuse(str(error))
    except _UsageError as error:
        command = error.ctx.command_path if error.ctx else "passgo"
        cause = _A_URL.sub(r"\1://...", error.format_message())  # a stray database URL may hold a password
        stop = "" if cause.endswith((".", "?", "?)")) else "."
        return _refuse(f'{cause}{stop} See "{command} --help".')
    except OSError as error:
        if not streams.is_closed_pipe(error):
            raise
        streams.discard_output()
        return READER_GONE
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    return status if isinstance(status, int) else 0


def _refuse(message: str) -> int:
    from passgo.core.text import tidy

    print(f"passgo: {tidy(message)}", file=sys.stderr)
    return BAD_INPUT


def main() -> NoReturn:
    streams.prepare()
    sys.exit(run())
