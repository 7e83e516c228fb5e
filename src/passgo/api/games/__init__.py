"""What each game adds to a view. Shared code asks `details_for`, and never which game it is."""

from typing import Any

from passgo.api.decision import Decision
from passgo.api.games.base import ViewDetails
from passgo.api.games.millennials import MillennialsDetails
from passgo.api.games.millionaire import MillionaireDetails
from passgo.core.edition import Edition
from passgo.core.table import Table

_GAMES: dict[str, ViewDetails[Any]] = {"millionaire": MillionaireDetails(), "millennials": MillennialsDetails()}


def details_for(edition: Edition) -> ViewDetails[Any]:
    return _GAMES[edition.game]


def waiting_decision(table: Table) -> Decision | None:
    """Describes what the actor is being asked; None once the game is over."""
    return None if table.over else details_for(table.edition).decision(table)
