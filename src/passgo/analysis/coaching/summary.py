"""A review as plain text."""

import textwrap

from rich.cells import cell_len, set_cell_size

from passgo.analysis.coaching.findings import Review
from passgo.api.view import View
from passgo.core.text import counted, listed
from passgo.records.record import Record
from passgo.words.narrator import Narrator
from passgo.words.review import signed, whole_percent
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
        parts += [_chart(review), _moments(review), _luck(review), _mistakes(review), _habits(review)]
        parts.append(_wrap(review.method))
    if review.notice:
        events = in_context(without_settled_bids(record.standing_events(None)), View(record.table, None))
        story = paragraphs(Narrator(record.table.edition, names), events)
        parts.append(["The game as it was played", *(line for turn in story for line in _wrap(turn, "  "))])
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _wrap(text: str, indent: str = "", *, hanging: bool = True) -> list[str]:
    further = "  " if indent and hanging else ""
    return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent + further)


def _names(review: Review) -> list[str]:
    width = min(16, max(cell_len(name) for name in review.players))
    return [set_cell_size(name, width) for name in review.players]


def _cost(cost: float) -> str:
    return "under 1 point" if cost < 0.005 else counted(whole_percent(min(1.0, cost)), "point")


def _chart(review: Review) -> list[str]:
    count = len(review.chances)
    shown = [review.chances[(column + 1) * count // min(count, CHART) - 1] for column in range(min(count, CHART))]
    lines = ["Win chance, turn by turn"]
    for seat, name in enumerate(_names(review)):
        bars = "".join(BARS[min(len(BARS) - 1, int(chances[seat] * len(BARS)))] for chances in shown)
        lines.append(f"  {name} {review.ledger[seat].start:3}% {bars} {review.ledger[seat].end:3}%")
    return lines + _wrap(review.baseline, "  ", hanging=False)


def _moments(review: Review) -> list[str]:
    lines = []
    for moment in review.moments:
        lines += _wrap(
            f"Turn {moment.turn}, {review.players[moment.seat]} {signed(round(100 * moment.swing))}: {moment.story}",
            "  ",
        )
    return lines and ["The moments that swung it, in points of win chance", *lines]


def _luck(review: Review) -> list[str]:
    columns = {
        "start": [f"{row.start}%" for row in review.ledger],
        "luck": [signed(row.dice) for row in review.ledger],
        "own choices": [signed(row.own_choices) for row in review.ledger],
        "others' slips": [signed(row.others_choices) for row in review.ledger],
        "at the table": [signed(row.off_record) for row in review.ledger],
        "end": [f"{row.end}%" for row in review.ledger],
    }
    if not any(row.off_record for row in review.ledger):
        del columns["at the table"]
    names, widths = _names(review), [max(4, len(title)) for title in columns]
    rows = [(" " * cell_len(names[0]), *columns), *zip(names, *columns.values(), strict=True)]
    lines = ["Luck or skill?"]
    lines += ["  ".join(["", name, *map(str.rjust, cells, widths)]) for name, *cells in rows]
    for name, row in zip(review.players, review.ledger, strict=True):
        lines += _wrap(f"{name}: {row.text}", "  ")
    return lines + _wrap(review.luck_note, "  ", hanging=False)


def _mistakes(review: Review) -> list[str]:
    lines = ["The costliest choices"]
    for seat, name in enumerate(review.players):
        mistakes = [mistake for mistake in review.mistakes if mistake.seat == seat]
        tally = counted(len(mistakes), "mistake") if mistakes else "no mistake of five points or more"
        made = review.choices[seat].made
        lines.append(f"  {name}: {tally} in {counted(made, 'choice')}" if made else f"  {name}: no choice to judge")
        for mistake in mistakes[:MISTAKES_EACH]:
            better = f'"{mistake.played_label}" cost {_cost(mistake.cost)}. Better: "{mistake.better_label}".'
            lines += _wrap(f"Turn {mistake.turn}. {mistake.question} {better}", "    ")
            lines += _wrap(f"{mistake.reason} {mistake.on_chart}", "      ", hanging=False)
    return lines


def _habits(review: Review) -> list[str]:
    lines = ["Habits: small losses that added up"]
    for seat, name in enumerate(review.players):
        habits = [habit for habit in review.habits if habit.seat == seat]
        lines.append(f"  {name}: {counted(len(habits), 'bad habit') if habits else 'none found'}")
        for habit in habits:
            lines += _wrap(f"{habit.title} cost {_cost(habit.cost)}. {habit.text}", "    ")
            if habit.reason:
                lines += _wrap(f"It cost most in turn {habit.turn}. {habit.reason}", "      ", hanging=False)
    return lines
