"""The report: one page, with no script and nothing from another file or host."""

from collections.abc import Callable
from importlib import resources
from typing import Any

from passgo.analysis.report import millennials, millionaire, outcomes
from passgo.analysis.report.charts import Mark
from passgo.analysis.report.markup import Html, joined, tag
from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.estimates import ENOUGH
from passgo.analysis.simulation.results import Figures, rules_in_words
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


def page(edition: Edition, figures: Figures, counts: Counts) -> str:
    folder = resources.files(__package__)
    style = [Html(folder.joinpath(f"{name}.css").read_text("utf-8")) for name in ("page", "charts", "board")]
    title = f"{edition.title}: {counted(figures['games'], 'simulated game')}"
    sections = [
        outcomes.winners(figures),
        outcomes.lengths(figures, counts.by_length),
        tag("p.sample", _sample(figures["games"], counts.survey.games)),
        *_BOARD_SECTIONS[edition.game](edition, counts.survey, outcomes.even_share(figures)),
    ]
    head = tag("head", Html(_HEAD), tag("title", title), tag("style", style))
    body = tag(f"body.{edition.game}", _header(edition, figures), tag("main", sections), _footer(figures))
    return joined([Html("<!doctype html>\n"), tag("html", head, body, lang="en-GB"), "\n"])


def _header(edition: Edition, figures: Figures) -> Html:
    rules = rules_in_words(edition)
    bots = listed(figures["bots"])
    about = f"Played by {bots}, with house rules: {rules}." if rules else f"Played by {bots}, with no house rules."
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
        tag("p", about),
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
            "Whiskers are 95% intervals; point at a bar for its figures. For shares of games they are Wilson's, and "
            "for the rest they come from the delta method, with each game as one observation. "
            f"A pale bar rests on fewer than {ENOUGH} games. Cash paid in deals is not counted as cost.",
        ),
        tag(
            "p",
            f"These figures describe these bots, and other players would give others. Seed {figures['seed']} gives "
            f"the same games on {where}. passgo is unofficial, and some of its board figures are stand-ins.",
        ),
    )
