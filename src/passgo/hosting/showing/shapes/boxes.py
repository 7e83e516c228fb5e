"""A box, and its balance trial."""

from typing import Any

from typing_extensions import TypedDict

from passgo.hosting.showing.shapes.edition import Edition


class SoundBox(TypedDict):
    """A box that can be played: its `content` as passgo spells it, and the `edition` that it gives."""

    content: dict[str, Any]
    edition: Edition


class ReadFile(TypedDict):
    """An edition file's `box`, with `warnings` of likely slips, or else its `problems`.

    `draft` is the box with those problems in it, if the editor can put them all right.
    """

    box: SoundBox | None
    problems: list[str]
    warnings: list[str]
    draft: dict[str, Any] | None


class WrittenFile(TypedDict):
    name: str
    text: str


class TrialFinding(TypedDict):
    topic: str
    words: str
    warning: bool


class TrialRow(TypedDict):
    label: str
    own: str
    built_in: str


class TrialReport(TypedDict):
    verdict: str
    findings: list[TrialFinding]
    rows: list[TrialRow]
    method: str


class Trying(TypedDict):
    """`done` of the `total` games have been played; it is null until the work begins."""

    done: int | None
    total: int
    report: TrialReport | None
