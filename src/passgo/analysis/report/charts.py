"""Bars and a histogram. They are HTML, so names in any script wrap, and the figures can be read and copied."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from passgo.analysis.report.markup import Content, Html, tag
from passgo.analysis.simulation.estimates import Estimate, percentile
from passgo.core.text import counted

_MOST_BINS = 60
_FEW_BARS = 12


class Bar(NamedTuple):
    label: str
    estimate: Estimate | None
    paint: str = ""
    note: str = ""


class Mark(NamedTuple):
    """A line to compare the bars with."""

    value: float
    label: str


def percent(value: float) -> str:
    return f"{value:.1%}"


def figure(title: str, about: str, *content: Content) -> Html:
    return tag("figure", tag("figcaption", tag("h3", title), tag("p", about)), content)


def facts(rows: list[list[str]]) -> Html:
    """Draws a table whose first row and first column are headings."""
    headings, *lines = rows
    head = tag("tr", [tag("th", heading, scope="col") for heading in headings])
    body = [tag("tr", tag("th", name, scope="row"), [tag("td", cell) for cell in cells]) for name, *cells in lines]
    return tag("div.scrolls", tag("table.facts", tag("thead", head), tag("tbody", body)))


def bars(
    rows: Sequence[Bar],
    written: Callable[[float], str],
    mark: Mark | None = None,
    reach: float = 0,
    *,
    signed: bool = False,
) -> Html:
    """Draws bars from zero, each with its 95% interval as a whisker.

    `reach` gives several charts one scale. `signed` is for differences, whose whiskers may go below every bar.
    """
    known = [row.estimate for row in rows if row.estimate is not None]
    if not known:
        return tag("p.empty", "It never came up.")
    least = min(0.0, *(estimate.low if signed else estimate.value for estimate in known))
    most = max(reach, mark.value if mark else 0.0, *(estimate.high for estimate in known))
    span = (most - least) * 1.02 or 1.0

    def place(start: float, end: float) -> str:
        start, end = (max(least, value) for value in sorted((start, end)))
        return f"left:{(start - least) / span:.2%};width:{(end - start) / span:.2%}"

    def line(row: Bar) -> Html:
        name = tag("th", row.label, tag("small", row.note) if row.note else "", scope="row")
        rule = tag("i.mark", style=place(mark.value, mark.value)) if mark else ""
        if row.estimate is None:
            return tag("tr", name, tag("td.track", rule, tag("small", "never came up")), tag("td.value", "–"))
        value, low, high = row.estimate
        style = f"{place(0, value)};{row.paint}"
        drawn, hint = [tag("i.bar.rough", style=style), rule], "The games give no interval"
        if row.estimate.has_interval:
            drawn = [
                tag("i.bar.below" if value < 0 else "i.bar", style=style),
                rule,
                tag("i.whisker", style=place(low, high)),
            ]
            hint = f"95% interval: {written(low)} to {written(high)}"
        return tag("tr", name, tag("td.track", drawn), tag("td.value", written(value)), title=hint)

    key = tag("p.key", tag("i"), mark.label) if mark else ""
    table = "table.bars.roomy" if len(rows) <= _FEW_BARS else "table.bars"
    return tag("div.chart", tag(table, tag("tbody", map(line, rows))), key)


def histogram(lengths: Counter[int]) -> Html:
    """Draws the lengths of games. The longest hundredth would squeeze the rest, so they share the last bar."""
    games, last = lengths.total(), percentile(lengths, 99)
    width = _round_step(last / _MOST_BINS)
    count = last // width + 1
    if max(lengths) >= count * width:
        count += 1
    bins = Counter[int]()
    for turns, number in lengths.items():
        bins[min(turns // width, count - 1)] += number
    step = _round_step(max(bins.values()) / games * 1000 / 4) / 1000
    top = math.ceil(max(bins.values()) / games / step) * step

    def column(index: int) -> Html:
        start, is_rest = index * width, index > last // width
        turns = f"{start:,}"
        if is_rest:
            turns += " or more"
        elif width > 1:
            turns += f" to {start + width - 1:,}"
        hint = f"{turns} turns: {counted(bins[index], 'game')}"
        return tag("i.rest" if is_rest else "i", style=f"height:{bins[index] / games / top:.2%}", title=hint)

    end, median = count * width, percentile(lengths, 50)
    levels = [level * step for level in range(round(top / step) + 1)]
    ticks = range(0, end, _round_step(end / 8))
    return tag(
        "div.histogram",
        [tag("span.level", tag("b", f"{level * 100:.3g}%"), style=f"bottom:{level / top:.2%}") for level in levels],
        tag("div.columns", map(column, range(count))),
        tag("span.median", tag("b", f"median {median:,}"), style=f"left:{(median + 0.5) / end:.2%}"),
        [tag("span.tick", f"{turns:,}", style=f"left:{turns / end:.2%}") for turns in ticks],
        role="img",
        aria_label=f"A histogram of game lengths, with a median of {counted(median, 'turn')}",
    )


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is no less."""
    power = 1
    while 5 * power < least:
        power *= 10
    return next(digit * power for digit in (1, 2, 5) if digit * power >= least)
