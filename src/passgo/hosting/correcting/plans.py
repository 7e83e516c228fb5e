"""The actions that carry out what the players entered, tried on a copy of the game before any is played."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.editions.library import content_of
from passgo.hosting.showing.shapes.editing import Finding
from passgo.records.record import Record


class Step(NamedTuple):
    seat: int
    action: str


class Plan(NamedTuple):
    """`note` tells the players what the log will not."""

    steps: list[Step]
    note: str = ""


class Refused(PassgoError):
    """What was entered cannot be. Each finding's path leads to the field that it is about, or is empty."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(findings[0]["message"])
        self.findings = findings


def finding(path: Sequence[str | int], message: str) -> Finding:
    return {"path": list(path), "message": message, "warning": False}


def cause_of(refusal: PassgoError) -> str:
    """The refusal as a player would say it. They never saw a position, so its heading means nothing to them."""
    return str(refusal).removeprefix("Impossible position: ")


def played(record: Record, steps: Iterable[Step]) -> Record:
    """A copy of the game after these steps, or a refusal with the cause."""
    trial = record.clone()
    try:
        for seat, action in steps:
            trial.apply(seat, parse(action))
    except PassgoError as refusal:
        raise Refused([finding([], cause_of(refusal))]) from None
    return trial


def amend(seat: int, change: Mapping[str, Any]) -> Step:
    return Step(seat, f"amend {json.dumps(change, separators=(',', ':'))}")


def correct(seat: int, clauses: Iterable[str]) -> Step:
    return Step(seat, f"correct {'; '.join(clauses)}")


def reviewed(edition: Edition, change: Mapping[str, Any]) -> dict[str, Any]:
    """The edition's box with a change whose amounts may be as they were typed, or a refusal of each bad field."""
    from passgo.editions import amendments, boxes  # noqa: PLC0415 - the site starts sooner without them

    review = boxes.review_box(amendments.merged(content_of(edition), change))
    if review.box is None:
        raise Refused([finding(problem.path, problem.message) for problem in review.problems])
    return review.box
