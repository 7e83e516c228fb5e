"""The charts of differences on the same games: what each habit is worth, and what a comparison found."""

from passgo.analysis.report.charts import Bar, Mark, bars, facts, figure, percent
from passgo.analysis.report.markup import Html, section
from passgo.analysis.simulation import verdicts
from passgo.analysis.simulation.estimates import Estimate
from passgo.analysis.simulation.habits import Habits
from passgo.analysis.simulation.results import Figures
from passgo.bots.variations import VARIATIONS
from passgo.core.text import counted, listed


def what_habits_are_worth(habits: Habits, seats: int) -> Html:
    changes = {name: pairs.wins() for name, pairs in habits.items()}
    rows = [Bar(name, change.difference, note=VARIATIONS[name].words) for name, change in changes.items()]
    rows.sort(key=lambda row: -changes[row.label].difference.value)
    games, usual = next((pairs.games, pairs.wins().b) for pairs in habits.values())
    about = (
        f"Points of win share gained or lost. Each variation played the same {counted(games, 'game')} as steady, "
        f"from the same seats, against {seats - 1} steady. steady itself won {percent(usual)} of them."
    )
    chart = figure("One habit changed", about, bars(rows, verdicts.points, Mark(0, "As steady"), signed=True))
    finding = _finding({row.label: changes[row.label].difference for row in rows})
    return section("Is it worth it?", finding, [chart])


def comparison(figures: Figures) -> list[Html]:
    """The table of a comparison, and a chart of the shares in it."""
    if not figures["games"]:
        return []
    changes = {label: figures["changes"][key] for key, label in verdicts.measures(figures).items() if key != "turns"}
    rows = [Bar(label, Estimate(change["difference"], *change["interval"])) for label, change in changes.items()]
    a, b = figures["names"]
    chart = bars(rows, verdicts.points, Mark(0, "No difference"), signed=True)
    return [
        figure("Side by side", "Differences of shares are in points.", facts(verdicts.rows(figures))),
        figure("The differences", f"{a} less {b}, in points, with 95% intervals.", chart),
    ]


def _finding(differences: dict[str, Estimate]) -> str:
    clear = [
        f"{name} {'gains' if difference.sign > 0 else 'costs'} {100 * abs(difference.value):.1f} points"
        for name, difference in differences.items()
        if difference.sign
    ]
    if not clear:
        return "These games cannot tell any of these habits from steady's own."
    return f"Compared with steady's own play, {listed(clear)}. Nothing else differs, so the habit is the cause."
