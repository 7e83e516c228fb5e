"""Counting a game that was played without the program. It becomes a position at its count, which the rules finish."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import listed
from passgo.editions.library import carried_edition, content_of
from passgo.hosting.amounts import read_amount
from passgo.hosting.correcting.chips import mix_for
from passgo.hosting.correcting.plans import Refused, cause_of, finding, reviewed
from passgo.hosting.showing import shapes
from passgo.hosting.showing.ending import ending
from passgo.hosting.showing.shapes.correcting import ScoreSheet
from passgo.hosting.showing.shapes.editing import Finding
from passgo.inputs.arguments import default_name
from passgo.positions.reading import read_position
from passgo.records.record import Record


class Holdings(NamedTuple):
    """What one player has at the end. `cash` is as it was typed, and matters only in a tie."""

    name: str
    owns: Sequence[int]
    chips: Sequence[int]
    cash: str = ""


def has_count(edition: Edition) -> bool:
    """Whether the game ends with a count. One that is won by reaching a goal has nothing to add up."""
    return "chips" in content_of(edition)


def require_count(edition: Edition) -> None:
    if not has_count(edition):
        raise PassgoError(f"{edition.title} has no count at the end, so it needs no score sheet.")


def score(edition: Edition, players: Sequence[Holdings], deeds: Mapping[str, Any] | None = None) -> ScoreSheet:
    """The standings, or what is wrong with what was entered. Any chips are taken, whatever the box's mix.

    `deeds` has, by space, the printed figures that differ from the edition's.
    """
    require_count(edition)
    cash, findings = _read_cash(edition, players)
    if findings:
        return _refused(findings)
    try:
        if deeds:
            edition = carried_edition(reviewed(edition, {"board": deeds}))
        scores = _counted(edition, players, {})["scores"]
    except Refused as refusal:
        return _refused(refusal.findings)
    except PassgoError as refusal:
        return _refused([finding([], cause_of(refusal))])
    level = [seat for seat, points in enumerate(scores) if scores.count(points) > 1]
    # Cash settles a tie only once all who are in it have given theirs.
    unsettled = {scores[seat] for seat in level if seat not in cash}
    result = _counted(edition, players, {seat: cash[seat] for seat in cash if scores[seat] not in unsettled})
    for standing in result["standings"]:
        if scores[standing["seat"]] in unsettled:
            standing.update({"notes": [], "won": False})
    leaders = [each["seat"] for each in result["standings"] if each["place"] == 1]
    names = [players[seat].name.strip() or default_name(seat) for seat in leaders]
    return {"findings": [], "ending": result, "level": level, "headline": _headline(names, max(scores) in unsettled)}


def _refused(findings: list[Finding]) -> ScoreSheet:
    return {"findings": findings, "ending": None, "level": [], "headline": ""}


def _read_cash(edition: Edition, players: Sequence[Holdings]) -> tuple[dict[int, int], list[Finding]]:
    cash, findings = {}, []
    for seat, player in enumerate(players):
        try:
            if player.cash.strip():
                cash[seat] = read_amount(edition, player.cash)
        except PassgoError as error:
            findings.append(finding(["cash", seat], str(error)))
    return cash, findings


def _counted(edition: Edition, players: Sequence[Holdings], cash: dict[int, int]) -> shapes.Ending:
    entries = [
        {"owns": list(each.owns), "chips": list(each.chips), "cash": cash.get(seat, 0)}
        for seat, each in enumerate(players)
    ]
    position = {
        "edition": edition.name,
        "real_board": True,
        "players": entries,
        "resume": {"agenda": [{"kind": "count", "ending": "all-owned"}]},
    }
    if mix := mix_for(edition, [each.chips for each in players]):
        position["amendments"] = {"chips": mix}
    return ending(Record.begin(read_position(position, edition)))


def _headline(leaders: Sequence[str], is_unsettled: bool) -> str:
    if is_unsettled:
        return f"{listed(leaders)} are level, so cash decides."
    return f"{leaders[0]} wins." if len(leaders) == 1 else f"{listed(leaders)} share the win."
