"""A comparison in words and columns. It reads the figures that `Comparison.to_dict` gives."""

from collections import Counter

from passgo.analysis.simulation.columns import aligned
from passgo.analysis.simulation.endings import ending_in_words
from passgo.analysis.simulation.results import Figures, rules_in_words
from passgo.core.edition import Edition
from passgo.core.text import counted, listed

_MEASURES = {
    "turns": "Player turns in a game",
    "first_seat": "Wins of the first to play",
    "last_seat": "Wins of the last to play",
    "seat_gap": "Lead of the first over the last",
}
_ENDING = "ending:"


def points(share: float) -> str:
    """A difference of shares, in percentage points with its sign."""
    return _signed(100 * share)


def verdict(figures: Figures) -> str:
    """Says which side is better, or that these games cannot tell."""
    if figures["identical"]:
        return "These games cannot tell which is better: the two sides are the same."
    if not figures["games"]:
        return "No game was played to its end, so these games cannot tell which is better."
    return _of_bots(figures) if figures["compared"] == "bots" else _of_games(figures)


def heading(edition: Edition, figures: Figures) -> list[str]:
    """The lines that say what was played. `edition` is that of the second side."""
    a, b = figures["names"]
    lines = [f"{edition.title}: {a} versus {b}, {counted(figures['games'], 'game')} each, seed {figures['seed']}"]
    bots = [f"{count} {name}" if count > 1 else name for name, count in Counter[str](figures["against"]).items()]
    lines.append(f"{'Against' if figures['compared'] == 'bots' else 'Played by'} {listed(bots)}.")
    if figures["rules"][0] == figures["rules"][1] and (rules := rules_in_words(edition)):
        lines.append(f"House rules: {rules}")
    if figures["interrupted"]:
        lines.append("Interrupted: these are the games so far.")
    return lines


def measures(figures: Figures) -> dict[str, str]:
    """The changes that are worth showing, each with its label."""
    labels, table = {}, figures["against"]
    for key in figures["changes"]:
        if key.startswith(_ENDING):
            labels[key] = ending_in_words(key.removeprefix(_ENDING))
        elif key != "wins":
            labels[key] = _MEASURES[key]
        elif figures["compared"] == "bots":
            labels[key] = "Wins"
        elif len(set(table)) > 1:  # among like bots, the first one's share says nothing
            labels[key] = f"Wins of {table[0]}"
    return labels


def rows(figures: Figures) -> list[list[str]]:
    """The table, with its headings first. Shares are in per cent, and their differences in points."""
    table = [["", *figures["names"], "Difference", "95% interval"]]
    for key, label in measures(figures).items():
        change = figures["changes"][key]
        mean, step = ("{:,.1f}".format, _signed) if key == "turns" else ("{:.1%}".format, points)
        interval = " to ".join(map(step, change["interval"]))
        table.append([label, *map(mean, change["means"]), step(change["difference"]), interval])
    return table


def summary(edition: Edition, figures: Figures) -> str:
    table = ["", *aligned(rows(figures))] if figures["games"] else []
    return "\n".join([*heading(edition, figures), *table, "", figures["verdict"]])


def _signed(number: float) -> str:
    return f"{number:+,.1f}" if round(number, 1) else "0.0"


def _of_bots(figures: Figures) -> str:
    (a, b), (low, high) = figures["names"], figures["interval"]
    if figures["better"] is None:
        return (
            f"These games cannot tell which is better: {a} may win anything from {-100 * low:.1f} points less "
            f"than {b} to {100 * high:.1f} points more."
        )
    if figures["better"] == "b":
        a, b, low, high = b, a, -high, -low
    lead = abs(100 * figures["difference"])
    return f"{a} is better than {b}: it wins {lead:.1f} points more ({100 * low:.1f} to {100 * high:.1f})."


def _of_games(figures: Figures) -> str:
    names, changes = figures["names"], figures["changes"]
    turns, (low, high) = changes["turns"]["difference"], changes["turns"]["interval"]
    length = "Neither game is clearly the longer."
    if low > 0 or high < 0:
        length = f"Games are {abs(turns):,.1f} turns {'longer' if turns > 0 else 'shorter'} with {names[0]}."
    if figures["better"] is None:
        return f"{length} These games cannot tell which is better, in the sense of fairer to the first and last seats."
    fairer = "ab".index(figures["better"])
    gaps = [abs(100 * gap) for gap in changes["seat_gap"]["means"]]
    return (
        f"{length} In the sense of fairer, {names[fairer]} is better: the first and last seats are "
        f"{gaps[fairer]:.1f} points apart, against {gaps[1 - fairer]:.1f}."
    )
