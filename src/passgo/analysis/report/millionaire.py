"""The sections about a Millionaire board, and its own one on upgrades."""

from passgo.analysis.report.charts import Bar, Mark, bars, figure, percent
from passgo.analysis.report.markup import Html, section
from passgo.analysis.report.properties import (
    BREAK_EVEN,
    cash_returns,
    landings,
    owning,
    times,
)
from passgo.analysis.simulation.millionaire import MOVER_WINS, UPGRADE_RETURN
from passgo.analysis.simulation.series import TWELFTHS
from passgo.analysis.simulation.survey import Survey
from passgo.core.text import counted, listed
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.words.phrases import money, stars


def board_sections(edition: MillionaireEdition, survey: Survey, even: Mark) -> list[Html]:
    return [
        landings(edition, survey),
        cash_returns(edition, survey, "Rent", "deeds and buildings"),
        owning(edition, survey, even),
        _upgrades(edition, survey, even),
    ]


def _upgrades(edition: MillionaireEdition, survey: Survey, even: Mark) -> Html:
    levels = range(1, edition.top_mover + 1)
    returns = [Bar(f"To {stars(level)}", survey.estimate(UPGRADE_RETURN, level)) for level in levels[1:]]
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


def _mover(survey: Survey, level: int) -> Bar:
    ratio = survey.ratio(MOVER_WINS, level)
    return Bar(stars(level), ratio.estimate(), note=counted(ratio.bottom // TWELFTHS, "player"))
