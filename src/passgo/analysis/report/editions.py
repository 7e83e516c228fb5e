"""The section that only one edition has: mover upgrades, or the sources of Experience."""

from passgo.analysis.report.charts import Bar, Mark, bars, figure, percent
from passgo.analysis.report.markup import Html, section
from passgo.analysis.report.properties import BREAK_EVEN, TOO_FEW, times
from passgo.analysis.simulation.series import TWELFTHS
from passgo.analysis.simulation.survey import SOURCES, Survey, Topic
from passgo.core.text import counted, listed
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.words.phrases import money, stars

_SOURCES = {
    "destinations": "Destinations",
    "pairs": "Extra for pairs",
    "visiting": "Chips from visiting",
    "hosting": "Chips from being visited",
    "cards": "Chips from cards",
    "jail": "Chips from Jail",
}


def upgrades(edition: MillionaireEdition, survey: Survey, even: Mark) -> Html:
    levels = range(1, edition.top_mover + 1)
    returns = [Bar(f"To {stars(level)}", survey.estimate("upgrade-return", level)) for level in levels[1:]]
    paid_back = [
        f"{times(bar.estimate.value)} for {stars(level)}"
        for level, bar in zip(levels[1:], returns, strict=True)
        if bar.estimate
    ]
    finding = (
        f"An upgrade costs {money(edition, edition.upgrade_cost)}. "
        f"By the end of the game extra salary has repaid it {listed(paid_back)}."
    )
    charts = [
        figure(
            "Return on an upgrade",
            "The extra salary of those who paid for it, over what they paid. Cards are left out.",
            bars(returns, times, BREAK_EVEN),
        ),
        figure(
            "Wins by the final mover",
            "This overstates the gain: those who pass GO more often both upgrade more and earn more.",
            bars([_mover(survey, level) for level in levels], percent, even),
        ),
    ]
    return section("Is upgrading worth it?", finding if paid_back else "Nobody paid for an upgrade.", charts)


def experience(survey: Survey) -> Html:
    won, lost = _sources(survey, "winner-source"), _sources(survey, "loser-source")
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


def _mover(survey: Survey, level: int) -> Bar:
    ratio = survey.ratio("mover-wins", level)
    return Bar(stars(level), ratio.estimate(), note=counted(ratio.bottom // TWELFTHS, "player"))


def _sources(survey: Survey, topic: Topic) -> list[Bar]:
    return [Bar(_SOURCES[source], survey.estimate(topic, source)) for source in SOURCES]
