"""What there is to decide about in an edition of Millennials, beyond what every game has."""

from __future__ import annotations

from typing import cast

from passgo.core.edition import Edition
from passgo.rules.millennials.edition import MillennialsEdition


def millennials_topics(edition: Edition) -> list[str]:
    return ["rides"] if cast(MillennialsEdition, edition).bike_shares else []
