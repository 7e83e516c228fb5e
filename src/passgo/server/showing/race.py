"""Everyone's score in Millionaire, turn by turn. It follows the stored events, so it needs no replay."""

from collections.abc import Sequence
from typing import Any

from passgo.positions.writing import Json
from passgo.rules.millionaire.edition import MillionaireEdition


def race(edition: MillionaireEdition, start: Json, events: Sequence[dict[str, Any]]) -> list[list[int]]:
    """At the start, and after each turn."""
    books = _Books(edition, start)
    scores = [books.scores()]
    for event in events:
        if event["kind"] == "turn":
            scores.append(books.scores())
        books.follow(event)
    return [*scores, books.scores()]


class _Books:
    def __init__(self, edition: MillionaireEdition, start: Json) -> None:
        self.edition = edition
        self.cash: list[int] = [player["cash"] for player in start["players"]]
        self.owners = {space: seat for seat, player in enumerate(start["players"]) for space in player["owns"]}
        self.levels = {int(space): level for space, level in start["buildings"].items()}
        self.mortgaged = set(start["mortgaged"])

    def follow(self, event: dict[str, Any]) -> None:
        kind, space = event["kind"], event.get("space")
        if kind == "paid":
            for party, sign in ((event["payer"], -1), (event["payee"], 1)):
                if party is not None:
                    self.cash[party] += sign * event["amount"]
            if event["reason"] == "mortgage":
                self.mortgaged.add(space)
            elif event["reason"] == "redeem":
                self.mortgaged.discard(space)
        elif kind == "buildings":
            self.levels[event["space"]] = event["level"]
        elif kind == "deed" and event["taker"] is None:
            self.owners.pop(space, None)
            self.mortgaged.discard(space)
        elif kind == "deed":
            self.owners[space] = event["taker"]

    def scores(self) -> list[int]:
        scores = self.cash.copy()
        for space, seat in self.owners.items() if self.edition.house_rules.net_worth else ():
            street = self.edition.street(space)
            built, owed = self.levels.get(space, 0) * street.house_cost, street.mortgage * (space in self.mortgaged)
            scores[seat] += street.price + built - owed
        return scores
