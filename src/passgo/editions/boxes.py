"""An owner's box as plain data: checking one, reading one from a file's bytes, and writing one as a file."""

from typing import NamedTuple

from passgo.core.errors import PassgoError
from passgo.core.text import tidy
from passgo.editions.checks import checked
from passgo.editions.export import export
from passgo.editions.library import BUILT_IN, MAX_FILE, built_in, carried_edition, content_of
from passgo.editions.problems import BadEdition, Problem, Table, table_at
from passgo.editions.reading import Reading, read_edition, respelt
from passgo.editions.slips import slips_in
from passgo.editions.spelling import colour_name
from passgo.inputs import files

_MOST_PROBLEMS = 1000  # more than a board with every field left blank has


class Review(NamedTuple):
    """What `review_box` found. `box` is the box as it should be kept and played, or None if it has problems."""

    box: Table | None
    problems: list[Problem]
    warnings: list[Problem]


def review_box(data: object) -> Review:
    """Finds all the problems and likely slips in a box, whatever state it is in. It never raises.

    Amounts may still be text as it was typed, such as "150k". Show each finding's `message` beside its `field`.
    """
    if not isinstance(data, dict):
        return Review(None, [Problem((), "This is not a box.")], [])
    problems: list[Problem] = []
    box, warnings = None, []
    try:
        tidied = respelt(data, problems)
        game = tidied.get("game")
        warnings = list(slips_in(tidied, content_of(built_in(game)))) if game in BUILT_IN else []
        box = checked(tidied, _MOST_PROBLEMS).model_dump(mode="json", exclude_defaults=True)
    except BadEdition as error:
        unread = {problem.path for problem in problems}
        problems += [problem for problem in error.problems if problem.path not in unread]
    return Review(None if problems else box, _as_sent(problems, data), _as_sent(warnings, data))


def read_box(content: bytes, file_name: str) -> Reading:
    """Reads an edition file's bytes, or raises BadEdition with all its problems. It touches no file."""
    if len(content) > MAX_FILE:
        raise BadEdition([Problem((), f"It is too large: the limit is {files.size_in_words(MAX_FILE)}.")])
    name = tidy(file_name[-255:]).replace("\\", "/").rpartition("/")[2]
    return read_edition(
        content, name.rpartition(".")[0] or name, {game: content_of(built_in(game)) for game in BUILT_IN}
    )


def write_box(data: object) -> str:
    """Writes a box as an edition file, which reads back as the `box` of its review. One with problems is refused."""
    review = review_box(data)
    if review.box is None:
        raise PassgoError(f"In the edition, {review.problems[0]}")
    return export(carried_edition(review.box))


def _as_sent(findings: list[Problem], data: Table) -> list[Problem]:
    """Spells each colour in a path as the box did."""
    spellings = {colour_name(str(colour)): str(colour) for colour in table_at(data, "colours")}

    def restored(finding: Problem) -> Problem:
        match finding.path:
            case ("colours", str(colour), *rest):
                return finding._replace(path=("colours", spellings.get(colour, colour), *rest))
        return finding

    return [restored(finding) for finding in findings]
