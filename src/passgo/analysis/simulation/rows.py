"""A row for each game, written as CSV or Parquet while the run goes on."""

import contextlib
import csv
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path

from passgo.analysis.simulation.series import Outcome, Series
from passgo.core.errors import PassgoError
from passgo.inputs import files

Row = tuple[int | float | str | None, ...]
Write = Callable[[list[Row]], None]

_ROW_GROUP = 20_000
_FORMULA_STARTS = ("=", "+", "-", "@")


def columns(seats: int) -> dict[str, str]:
    """The names of the columns, with their Arrow types."""
    game = dict.fromkeys(("game", "seed", "turns", "actions"), "int64") | {"ending": "string", "winner": "string"}
    by_seat = {"bot": "string", "score": "int64", "win": "float64"}
    return game | {f"{name}_{seat}": kind for name, kind in by_seat.items() for seat in range(seats)}


def row_for(series: Series, labels: list[str], outcome: Outcome) -> Row:
    number, turns, actions, ending, winners, scores = outcome
    bots = [labels[bot] for bot in series.seating(number).bots]
    wins = [1 / len(winners) if seat in winners else 0.0 for seat in range(len(bots))]
    winner = " & ".join([bots[seat] for seat in winners]) or None
    return (number, series.game_seed(number), turns, actions, ending, winner, *bots, *scores, *wins)


def check_format(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".parquet"):
        raise PassgoError(f"The file for the rows must end in .csv or .parquet, unlike {files.shown(path)}.")
    if path.suffix.lower() == ".parquet" and find_spec("pyarrow") is None:
        raise PassgoError(
            'Parquet needs the "parquet" extra. In passgo\'s folder, run: pip install ".[parquet]". CSV needs nothing.'
        )


@contextlib.contextmanager
def row_writer(path: Path | None, seats: int) -> Iterator[Write]:
    """Opens the file, and gives a function that adds rows. However the run ends, the file is left whole."""
    if path is None:
        yield lambda _: None
        return
    stack = contextlib.ExitStack()

    def write(rows: list[Row]) -> None:
        with _blaming(path):
            writer(rows)

    try:
        with _blaming(path):
            writer = stack.enter_context((_csv if path.suffix.lower() == ".csv" else _parquet)(path, columns(seats)))
        yield write
    finally:
        with _blaming(path):
            stack.close()


@contextlib.contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Turns a failure to write into a message that names the file."""
    try:
        yield
    except OSError as error:
        raise PassgoError(f"{files.shown(path)} cannot be written: {(error.strerror or str(error)).lower()}.") from None


@contextlib.contextmanager
def _csv(path: Path, kinds: dict[str, str]) -> Iterator[Write]:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)

        def write(rows: list[Row]) -> None:
            writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
            file.flush()

        writer.writerow(kinds)
        yield write


def _as_text(cell: str) -> str:
    """Marks a cell as text where a spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


@contextlib.contextmanager
def _parquet(path: Path, kinds: dict[str, str]) -> Iterator[Write]:
    import pyarrow as pa  # noqa: PLC0415 - an extra
    from pyarrow import parquet  # noqa: PLC0415

    schema, waiting = pa.schema(list(kinds.items())), list[Row]()

    def flush() -> None:
        if waiting:
            writer.write_table(pa.table([list(column) for column in zip(*waiting, strict=True)], schema=schema))
            waiting.clear()

    def write(rows: list[Row]) -> None:
        for row in rows:
            waiting.append(row)
            if len(waiting) == _ROW_GROUP:
                flush()

    with path.open("wb") as file, parquet.ParquetWriter(file, schema, compression="zstd") as writer:
        try:
            yield write
        finally:
            flush()
