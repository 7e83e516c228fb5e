"""What there is to decide about in an edition of Millionaire, beyond what every game has."""

from __future__ import annotations

from typing import cast

from passgo.core.edition import Edition
from passgo.rules.millionaire.edition import MillionaireEdition


def millionaire_topics(edition: Edition) -> list[str]:
    figures = cast(MillionaireEdition, edition)
    present = {
        "upgrades": figures.top_mover > 1,
        "auctions": not figures.house_rules.no_auctions,
        "buildings": figures.houses > 0,
    }
    return [topic for topic in present if present[topic]]
