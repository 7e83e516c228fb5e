"""The figures behind the report's charts, as JSON-ready data."""

from typing import Any

from passgo.analysis.report.caveats import stand_ins
from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.estimates import ENOUGH, Ratio
from passgo.analysis.simulation.habits import Habits
from passgo.analysis.simulation.results import Figures
from passgo.analysis.simulation.survey import Survey
from passgo.core.edition import Edition


def report_data(edition: Edition, figures: Figures, counts: Counts, habits: Habits) -> dict[str, Any]:
    survey = counts.survey
    return figures | {
        "stand_ins": stand_ins(edition),
        "lengths": [{"turns": turns, "games": games} for turns, games in sorted(counts.by_length.items())],
        "variations": [
            {"name": name, "games": pairs.games, **pairs.wins().to_dict()} for name, pairs in habits.items()
        ],
        "surveyed": survey.games,
        "landings": [
            {"space": space.number, "name": space.name, "landings": survey.landings[space.number]}
            for space in edition.spaces
        ],
        "jailings": survey.jailings,
        # From a position, what was paid before it is unknown, so no ratio would be true.
        "ratios": [] if "start" in figures else _ratios(survey),
    }


def _ratios(survey: Survey) -> list[dict[str, Any]]:
    keys = sorted(survey.ratios, key=lambda key: (key[0], isinstance(key[1], str), key[1]))
    return [{"topic": topic, "subject": subject, **_ratio(survey.ratios[topic, subject])} for topic, subject in keys]


def _ratio(ratio: Ratio) -> dict[str, Any]:
    estimate = ratio.estimate()
    return {
        "games": ratio.games,
        "value": estimate and round(estimate.value, 6),
        "interval": estimate.ends() if estimate and ratio.games >= ENOUGH else None,
    }
