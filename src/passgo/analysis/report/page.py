"""The report: one page, with no script and nothing from another file or host."""

from importlib import resources

from passgo.analysis.report import editions, outcomes, properties
from passgo.analysis.report.markup import Html, joined, tag
from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.estimates import ENOUGH
from passgo.analysis.simulation.summary import Figures, rules_in_words
from passgo.analysis.simulation.survey import Survey
from passgo.core.edition import Edition
from passgo.core.text import counted, listed
from passgo.rules.millionaire.edition import MillionaireEdition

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
        *_board_sections(edition, figures, counts.survey),
    ]
    head = tag("head", Html(_HEAD), tag("title", title), tag("style", style))
    body = tag(f"body.{edition.game}", _header(edition, figures), tag("main", sections), _footer(figures))
    return joined([Html("<!doctype html>\n"), tag("html", head, body, lang="en-GB"), "\n"])


def _board_sections(edition: Edition, figures: Figures, survey: Survey) -> list[Html]:
    even = outcomes.even_share(figures)
    sections = [properties.landings(edition, survey), properties.cash_returns(edition, survey)]
    if isinstance(edition, MillionaireEdition):
        return [*sections, properties.owning(edition, survey, even), editions.upgrades(edition, survey, even)]
    sections += [properties.experience_returns(edition, survey), properties.owning(edition, survey, even)]
    return [*sections, editions.experience(survey)]


def _header(edition: Edition, figures: Figures) -> Html:
    rules = rules_in_words(edition)
    about = f"Played by {listed(figures['bots'])}, " + (
        f"with house rules: {rules}." if rules else "with no house rules."
    )
    facts = {
        "Games": f"{figures['games']:,}",
        "Player turns": f"{figures['turns']:,}",
        "Turns a game": f"{figures['length']['mean']:,.1f}",
        "Unfinished": f"{figures['unfinished']:,}",
    }
    return tag(
        "header",
        tag("p.kicker", f"passgo simulation · seed {figures['seed']}" + " · interrupted" * figures["interrupted"]),
        tag("h1", edition.title),
        tag("p", about),
        tag("dl", [tag("div", tag("dt", name), tag("dd", value)) for name, value in facts.items()]),
    )


def _sample(games: int, surveyed: int) -> str:
    which = f"all {counted(games, 'game')}" if surveyed == games else f"the first {surveyed:,} of the {games:,} games"
    return f"What follows is read from the events of {which}."


def _footer(figures: Figures) -> Html:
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
            "the same games on any machine. passgo is unofficial, and some of its board figures are stand-ins.",
        ),
    )
