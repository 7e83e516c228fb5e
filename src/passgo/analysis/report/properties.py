"""The sections about the board: where players land, what pays, and what goes with winning."""

from collections.abc import Callable

from passgo.analysis.report.board import heat_map
from passgo.analysis.report.charts import Bar, Mark, bars, figure, percent
from passgo.analysis.report.markup import Html, paint, section
from passgo.analysis.simulation.survey import BUYER_WINS, CASH_RETURN, HOLDER_WINS, Survey, Topic
from passgo.core.edition import Edition
from passgo.words.phrases import money

BREAK_EVEN = Mark(1, "Pays for itself")
TOO_FEW = "There are too few games to say."


def times(value: float) -> str:
    return f"{value:.2f}×"


def landings(edition: Edition, survey: Survey) -> Html:
    finding = (
        "Every move counts, by the dice or otherwise. Being sent to Jail does not: "
        f"that happens {survey.jailings / survey.games:.1f} times in a game."
    )
    return section("Where do players land?", finding, [], heat_map(edition, survey))


def cash_returns(edition: Edition, survey: Survey, income: str, cost: str) -> Html:
    """Shows which colour pays. `income` and `cost` are the game's words for what is earned and what is bought."""
    about = f"{income} received, over what the bank was paid for {cost}, less what it paid back."
    colours, properties = by_colour(edition, survey, CASH_RETURN), by_property(edition, survey, CASH_RETURN)
    finding = best_and_worst(colours, times, "{best} returns most on its cost, {most}, and {worst} least, {least}.")
    charts = [
        figure("Return by colour", about, bars(colours, times, BREAK_EVEN)),
        figure(
            "Return by property",
            "The same for each property, with its list price.",
            bars(properties, times, BREAK_EVEN),
        ),
    ]
    return section("Which colour pays?", finding, charts)


def owning(edition: Edition, survey: Survey, even: Mark) -> Html:
    colours = [
        bar._replace(note=f"whole in {survey.ratio(HOLDER_WINS, first.colour).games / survey.games:.0%} of games")
        for first, bar in zip(edition.colours, by_colour(edition, survey, HOLDER_WINS), strict=True)
    ]
    properties = by_property(edition, survey, BUYER_WINS)
    finding = best_and_worst(
        colours, percent, "The first to hold all of {best} wins {most} of the time; of {worst}, {least}."
    )
    caution = "An association is not a cause: those who are ahead, or play better, also buy more."
    charts = [
        figure(
            "Holding a whole colour",
            "How often the first player to complete it went on to win. Finished games only.",
            bars(colours, percent, even),
        ),
        figure("Buying a property", "How often its first owner went on to win.", bars(properties, percent, even)),
    ]
    return section("Does owning it go with winning?", f"{finding} {caution}", charts)


def by_colour(edition: Edition, survey: Survey, topic: Topic) -> list[Bar]:
    return [
        Bar(colour[:1].upper() + colour[1:], survey.estimate(topic, colour), paint(edition, colour))
        for colour in (first.colour for first in edition.colours)
    ]


def by_property(edition: Edition, survey: Survey, topic: Topic) -> list[Bar]:
    return [
        Bar(space.name, survey.estimate(topic, space.number), paint(edition, space.colour), money(edition, space.price))
        for space in edition.properties
    ]


def best_and_worst(rows: list[Bar], written: Callable[[float], str], wording: str, **more: str) -> str:
    """Fills in `wording` with the best and the worst of the bars that rest on enough games."""
    ranked = sorted((row.estimate.value, row.label) for row in rows if row.estimate and row.estimate.has_interval)
    if len(ranked) < 2:
        return TOO_FEW
    (least, worst), (most, best) = ranked[0], ranked[-1]
    return wording.format(best=best, most=written(most), worst=worst, least=written(least), **more)
