"""A run's results in words and columns."""

from typing import Any

from passgo.analysis.simulation.series import ACTION_LIMIT, TURN_LIMIT
from passgo.core.edition import Edition
from passgo.core.text import counted, listed
from passgo.editions.house_rules import in_force

Figures = dict[str, Any]  # as `Results.to_dict` gives them

_ENDINGS = {
    "goal": "A player reached the goal",
    "last-player": "All others went bankrupt",
    "all-owned": "Every Destination was owned",
    "last-chip": "The last chip was taken",
    "round-limit": "The last round was played",
    TURN_LIMIT: "Unfinished: the limit on turns",
    ACTION_LIMIT: "Unfinished: the limit on actions",
}


def ending_in_words(ending: str) -> str:
    return _ENDINGS.get(ending, ending)


def seat_in_words(seat: int) -> str:
    return f"Seat {seat}, {('first', 'second', 'third', 'fourth')[seat]} to play"


def limits_in_words(figures: Figures) -> str:
    return f"{counted(figures['limits']['turns'], 'turn')} or {counted(figures['limits']['actions'], 'action')}"


def rules_in_words(edition: Edition) -> str:
    return listed(label for label, _ in in_force(edition))


def summary(edition: Edition, figures: Figures) -> str:
    games, length = figures["games"], figures["length"]
    lines = [f"{edition.title}: {counted(games, 'game')}, seed {figures['seed']}"]
    if rules := rules_in_words(edition):
        lines.append(f"House rules: {rules}")
    if figures["interrupted"]:
        lines.append("Interrupted: these are the games so far.")
    if not games:
        return "\n".join(lines)
    seats = [seat_in_words(seat) for seat in range(len(figures["bots"]))]
    rows = [
        *_wins("Bot", figures["bots"], figures["wins"], figures["win_intervals"], games),
        *_wins("Seat", seats, figures["seat_wins"], figures["seat_intervals"], games),
        [],
        ["Ending", "Games", "Share"],
        *([ending_in_words(how), f"{count:,}", f"{count / games:.1%}"] for how, count in figures["endings"].items()),
    ]
    return "\n".join(
        [
            *lines,
            *_aligned(rows),
            "",
            f"Player turns in a game: mean {length['mean']:,.1f}, median {length['median']:,}, "
            f"shortest {length['shortest']:,}, longest {length['longest']:,}.",
            f"Unfinished, at {limits_in_words(figures)}: {figures['unfinished']:,}.",
        ]
    )


def _wins(what: str, names: list[str], wins: list[float], intervals: list[list[float]], games: int) -> list[list[str]]:
    places = 0 if all(won == int(won) for won in wins) else 1
    rows = [
        [name, f"{won:,.{places}f}", f"{won / games:.1%}", f"{low:.1%} to {high:.1%}"]
        for name, won, (low, high) in zip(names, wins, intervals, strict=True)
    ]
    return [[], [what, "Wins", "Share", "95% interval"], *rows]


def _aligned(rows: list[list[str]]) -> list[str]:
    """The first column to the left, and the figures to the right."""
    from rich.cells import cell_len  # noqa: PLC0415 - a program that prints no summary need not load it

    widths = [max(cell_len(row[column]) for row in rows if column < len(row)) for column in range(4)]
    lines = []
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=False)]
        lines.append("   ".join(gaps[at] + cell if at else cell + gaps[at] for at, cell in enumerate(row)))
    return lines
