"""The sections about a Millennials board, and its own two on Experience."""

from passgo.analysis.report.charts import Bar, Mark, bars, figure
from passgo.analysis.report.markup import Html, section
from passgo.analysis.report.properties import (
    TOO_FEW,
    best_and_worst,
    by_colour,
    by_property,
    cash_returns,
    landings,
    owning,
)
from passgo.analysis.simulation.millennials import EXPERIENCE_RETURN, LOSER_SOURCE, SOURCES, WINNER_SOURCE
from passgo.analysis.simulation.survey import Survey, Topic
from passgo.rules.millennials.edition import MillennialsEdition

_SOURCES = {
    "destinations": "Destinations",
    "pairs": "Extra for pairs",
    "visiting": "Chips from visiting",
    "hosting": "Chips from being visited",
    "cards": "Chips from cards",
    "jail": "Chips from Jail",
}


def board_sections(edition: MillennialsEdition, survey: Survey, even: Mark) -> list[Html]:
    return [
        landings(edition, survey),
        cash_returns(edition, survey, "Visit fees", "Destinations"),
        _experience_returns(edition, survey),
        owning(edition, survey, even),
        _experience(survey),
    ]


def _experience_returns(edition: MillennialsEdition, survey: Survey) -> Html:
    # Per a round sum near a usual price, so that the figures have a readable size in any currency.
    unit = 10 ** len(str(max((space.price for space in edition.properties), default=1)))
    per = f"for every {edition.money(unit)}"

    def written(value: float) -> str:
        return f"{value * unit:.1f}"

    colours = by_colour(edition, survey, EXPERIENCE_RETURN)
    places = by_property(edition, survey, EXPERIENCE_RETURN)
    wording = "{best} earns its owners {most} Experience {per} spent, and {worst} {least}."
    about = f"Its score at the end and the chips that its owners took from visits, {per} spent."
    charts = [
        figure("Experience by colour", about, bars(colours, written)),
        figure("Experience by Destination", "The same for each one, with its list price.", bars(places, written)),
    ]
    return section("Which colour buys most Experience?", best_and_worst(colours, written, wording, per=per), charts)


def _experience(survey: Survey) -> Html:
    won, lost = _sources(survey, WINNER_SOURCE), _sources(survey, LOSER_SOURCE)
    pairs = [(a.label, a.estimate, b.estimate) for a, b in zip(won, lost, strict=True) if a.estimate and b.estimate]
    finding, reach = TOO_FEW, 0.0
    if pairs:
        label, ahead, behind = max(pairs, key=lambda pair: pair[1].value - pair[2].value)
        reach = max(max(a.high, b.high) for _, a, b in pairs)
        finding = (
            f"A winner ends with {sum(a.value for _, a, _ in pairs):.1f} Experience on average, and any other player "
            f"with {sum(b.value for _, _, b in pairs):.1f}. The widest gap is in “{label}”: "
            f"{ahead.value:.1f} against {behind.value:.1f}."
        )
    charts = [
        figure(title, "Mean Experience at the end of a finished game.", bars(rows, "{:.1f}".format, reach=reach))
        for title, rows in (("Winners", won), ("The other players", lost))
    ]
    return section("Where does Experience come from?", finding, charts)


def _sources(survey: Survey, topic: Topic) -> list[Bar]:
    return [Bar(_SOURCES[source], survey.estimate(topic, source)) for source in SOURCES]
