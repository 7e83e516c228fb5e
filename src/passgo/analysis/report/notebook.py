"""Results and comparisons as a notebook shows them."""

from passgo.analysis.report import causes
from passgo.analysis.report.caveats import caveat
from passgo.analysis.report.charts import facts
from passgo.analysis.report.markup import tag
from passgo.analysis.report.page import SHEETS, about_the_run, sections
from passgo.analysis.report.styles import embedded
from passgo.analysis.simulation import verdicts
from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.habits import Habits
from passgo.analysis.simulation.results import Figures, headline, tables
from passgo.core.edition import Edition


def results_html(edition: Edition, figures: Figures, counts: Counts, habits: Habits) -> str:
    """The table of wins, and as much of the report as the run gathered."""
    top = [tag("h2", headline(edition, figures)), tag("p", about_the_run(edition, figures))]
    if figures["interrupted"]:
        top.append(tag("p", "Interrupted: these are the games so far."))
    if not counts.games:
        return embedded(edition.game, SHEETS, top)
    wins = tag("section", tag("figure", facts(tables(figures)[0])))
    return embedded(edition.game, SHEETS, top, caveat(edition), wins, sections(edition, figures, counts, habits))


def comparison_html(a: Edition, b: Edition, figures: Figures) -> str:
    title, *about = verdicts.heading(b, figures)
    return embedded(
        b.game,
        SHEETS,
        tag("h2", title),
        tag("p", " ".join(about)),
        caveat(a, b),
        tag("p.verdict", figures["verdict"]),
        tag("div.figures", causes.comparison(figures)),
    )
