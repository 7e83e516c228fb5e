"""A review as plain text."""

import textwrap

from rich.cells import cell_len, set_cell_size

from passgo.analysis.coaching.review import Review
from passgo.api.view import View
from passgo.core.text import counted, listed
from passgo.records.record import Record
from passgo.words.narrator import Narrator
from passgo.words.story import in_context, paragraphs, without_settled_bids

WIDTH = 80
CHART = 50
BARS = "▁▂▃▄▅▆▇█"
MISTAKES_EACH = 3


def summary(review: Review, record: Record) -> str:
    """Lays a review out for the terminal. A game that no longer replays is told from its stored events."""
    names = review.players
    result = f"won by {listed(names[seat] for seat in review.winners)}" if review.winners else "not finished"
    parts = [[f"{record.table.edition.title}, {result} after {counted(record.table.turns, 'turn')}."]]
    if record.preferences.practice:
        parts[0].append("This is a practice game: somebody went back in it.")
    if review.notice:
        parts.append(_wrap(review.notice))
    if review.chances:
        parts += [_chart(review), _moments(review), _luck(review), _mistakes(review)]
        parts.append(_wrap(review.method))
    if review.notice:
        events = in_context(without_settled_bids(record.standing_events(None)), View(record.table, None))
        story = paragraphs(Narrator(record.table.edition, names), events)
        parts.append(["The game as it was played", *(line for turn in story for line in _wrap(turn, "  "))])
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _wrap(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent + "  " * bool(indent))


def _names(review: Review) -> list[str]:
    width = min(16, max(cell_len(name) for name in review.players))
    return [set_cell_size(name, width) for name in review.players]


def _points(change: float) -> str:
    return f"{round(100 * change):+}" if round(100 * change) else "0"


def _chart(review: Review) -> list[str]:
    count = len(review.chances)
    shown = [review.chances[(column + 1) * count // min(count, CHART) - 1] for column in range(min(count, CHART))]
    lines = ["Win chance, turn by turn"]
    for seat, name in enumerate(_names(review)):
        bars = "".join(BARS[min(len(BARS) - 1, int(chances[seat] * len(BARS)))] for chances in shown)
        lines.append(f"  {name} {review.start[seat]:4.0%} {bars} {review.chances[-1][seat]:4.0%}")
    return lines


def _moments(review: Review) -> list[str]:
    lines = []
    for moment in review.moments:
        lines += _wrap(
            f"Turn {moment.turn}, {review.players[moment.seat]} {_points(moment.swing)}: {moment.story}", "  "
        )
    return lines and ["The moments that swung it, in points of win chance", *lines]


def _luck(review: Review) -> list[str]:
    names = _names(review)
    heading = f"  {' ' * cell_len(names[0])}  dice and cards  own choices  others' choices"
    rows = [
        f"  {name}  {_points(luck.dice):>14}  {_points(luck.own_choices):>11}  {_points(luck.others_choices):>15}"
        for name, luck in zip(names, review.luck, strict=True)
    ]
    return ["Dice and decisions, in points of win chance, with every small slip counted", heading, *rows]


def _mistakes(review: Review) -> list[str]:
    lines = ["The costliest choices"]
    for seat, name in enumerate(review.players):
        mistakes = [mistake for mistake in review.mistakes if mistake.seat == seat]
        lines.append(
            f"  {name}: {counted(len(mistakes), 'mistake') if mistakes else 'no mistake of five points or more'}"
        )
        for mistake in mistakes[:MISTAKES_EACH]:
            better = f'"{mistake.played_label}" cost {100 * mistake.cost:.0f} points. Better: "{mistake.better_label}".'
            lines += _wrap(f"Turn {mistake.turn}. {mistake.question} {better}", "    ")
    return lines
