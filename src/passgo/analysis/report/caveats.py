"""Saying at the top that some of an edition's figures are stand-ins."""

from passgo.analysis.report.markup import Content, tag
from passgo.core.edition import Edition
from passgo.editions.library import sources


def stand_ins(*editions: Edition) -> list[str]:
    """What in these editions is passgo's own guess, a line for each part."""
    notes = (note for edition in editions for note in sources(edition))
    return list(dict.fromkeys(note["about"] for note in notes if note["status"] == "stand-in"))


def caveat(*editions: Edition) -> Content:
    parts = stand_ins(*editions)
    if not parts:
        return ""
    warning = "Some of this edition's figures are stand-ins, so a real box may give other results."
    return tag("details.caveat", tag("summary", warning), tag("ul", [tag("li", part) for part in parts]))
