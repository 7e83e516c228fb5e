"""The report: one page, with no script and nothing from another file or host."""

from collections.abc import Callable
from typing import Any

from passgo.analysis.report import causes, millennials, millionaire, outcomes
from passgo.analysis.report.caveats import caveat
from passgo.analysis.report.charts import Mark
from passgo.analysis.report.markup import Html, joined, tag
from passgo.analysis.report.properties import landings
from passgo.analysis.report.styles import sheets
from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.estimates import ENOUGH
from passgo.analysis.simulation.habits import Habits
from passgo.analysis.simulation.results import Figures, rules_in_words, start_in_words
from passgo.analysis.simulation.survey import Survey
from passgo.core.edition import Edition
from passgo.core.text import counted, listed

# Each takes its own game's edition, the survey, and the mark of an even share of the wins.
_BOARD_SECTIONS: dict[str, Callable[[Any, Survey, Mark], list[Html]]] = {
    "millionaire": millionaire.board_sections,
    "millennials": millennials.board_sections,
}
_HEAD = """<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
SHEETS = ("page", "charts", "board")


def page(edition: Edition, figures: Figures, counts: Counts, habits: Habits) -> str:
    title = f"{edition.title}: {counted(figures['games'], 'simulated game')}"
    head = tag("head", Html(_HEAD), tag("title", title), tag("style", sheets(*SHEETS)))
    main = tag("main", caveat(edition), sections(edition, figures, counts, habits))
    body = tag(f"body.{edition.game}", _header(edition, figures), main, _footer(figures))
    return joined([Html("<!doctype html>\n"), tag("html", head, body, lang="en-GB"), "\n"])


def sections(edition: Edition, figures: Figures, counts: Counts, habits: Habits) -> list[Html]:
    """All the charts that the run has figures for."""
    found, survey = [outcomes.winners(figures), outcomes.lengths(figures, counts.by_length)], counts.survey
    if habits:
        found.append(causes.what_habits_are_worth(habits, len(figures["bots"])))
    if not survey.games:
        return found
    found.append(tag("p.sample", _sample(figures["games"], survey.games)))
    if "start" in figures:  # what was paid before it is unknown, so no return on cost would be true
        return [*found, landings(edition, survey)]
    return [*found, *_BOARD_SECTIONS[edition.game](edition, survey, outcomes.even_share(figures))]


def about_the_run(edition: Edition, figures: Figures) -> str:
    rules, bots = rules_in_words(edition), listed(figures["bots"])
    about = f"Played by {bots}, with house rules: {rules}." if rules else f"Played by {bots}, with no house rules."
    return f"{about} {start_in_words(figures)}".strip()


def _header(edition: Edition, figures: Figures) -> Html:
    kicker = f"passgo simulation · seed {figures['seed']}"
    if figures["interrupted"]:
        kicker += " · interrupted"
    facts = {
        "Games": f"{figures['games']:,}",
        "Player turns": f"{figures['turns']:,}",
        "Turns a game": f"{figures['length']['mean']:,.1f}",
        "Unfinished": f"{figures['unfinished']:,}",
    }
    return tag(
        "header",
        tag("p.kicker", kicker),
        tag("h1", edition.title),
        tag("p", about_the_run(edition, figures)),
        tag("dl", [tag("div", tag("dt", name), tag("dd", value)) for name, value in facts.items()]),
    )


def _sample(games: int, surveyed: int) -> str:
    which = f"all {counted(games, 'game')}" if surveyed == games else f"the first {surveyed:,} of the {games:,} games"
    return f"What follows is read from the events of {which}."


def _footer(figures: Figures) -> Html:
    has_expert = any(label.partition(" ")[0] == "expert" for label in figures["bots"])
    where = "any machine with the same engine, compiled or plain" if has_expert else "any machine"
    return tag(
        "footer",
        tag(
            "p",
            "Whiskers are 95% intervals; point at a bar for its figures. For shares of games they are Wilson's, "
            "for variations they are paired game by game, and for the rest they come from the delta method, with "
            "each game as one observation. "
            f"A pale bar rests on fewer than {ENOUGH} games. Cash paid in deals is not counted as cost.",
        ),
        tag(
            "p",
            f"These figures describe these bots, and other players would give others. Seed {figures['seed']} gives "
            f"the same games on {where}. passgo is unofficial.",
        ),
    )
