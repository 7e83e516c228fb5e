"""From the text of a user's file to the whole edition that it means. This is the only forgiving reader."""

import json
from collections.abc import Mapping

from passgo.editions import toml_text
from passgo.editions.checks import checked
from passgo.editions.extending import close_gaps, lay_over
from passgo.editions.problems import BadEdition, Problem, Table, refuse_any, table_at, unknown
from passgo.editions.schema import FORMAT, MAX_NAME
from passgo.editions.sources import with_honest_sources
from passgo.editions.spelling import nearest, plain, slug
from passgo.editions.tidying import ValueReader, tidy_keys


def read_edition(text: str, file_name: str, built_in: Mapping[str, Table]) -> Table:
    """`built_in` is the content of each edition that can be extended. `file_name` names one that has no name."""
    problems: list[Problem] = []
    typed = tidy_keys(toml_text.parse(text), problems)
    if not typed:
        raise BadEdition([Problem("", 'It is empty. "passgo edition export millionaire" prints a file to start from.')])
    base = _base(typed, built_in)
    title = f"{base['title']} ({file_name})" if base else file_name
    named = {"format": FORMAT, "name": slug(file_name), "title": title[:MAX_NAME]}
    data = lay_over(base | named, typed, problems) if base else named | typed
    data = ValueReader(data, problems).tidied(data)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise BadEdition([Problem("format", "this file is for a newer passgo. Upgrade passgo to use it.")])
    typed_as = close_gaps(data, problems)
    content = _checked(data, problems, typed_as)
    return with_honest_sources(content, built_in[content["game"]])


def _base(typed: Table, built_in: Mapping[str, Table]) -> Table:
    """A copy of the edition that the file extends; empty if there is none."""
    key = nearest("extends", typed)
    if key is None:
        if any("extends" in table_at(typed, table) for table in typed):
            raise BadEdition([Problem("extends", "should come first in the file, before any [heading].")])
        return {}
    name = plain(str(typed.pop(key)))
    refuse_any(unknown("extends", name, built_in))
    if plain(str(typed.get("game", name))) != name:
        raise BadEdition([Problem("game", f"should be left out: the file extends {name}.")])
    base: Table = json.loads(json.dumps(built_in[name]))
    return base


def _checked(data: Table, problems: list[Problem], typed_as: Mapping[str, str]) -> Table:
    """A value that could not be read is not reported again for being of the wrong type."""
    try:
        content: Table = checked(data).model_dump(mode="json", exclude_defaults=True)
    except BadEdition as error:
        reported = {problem.key for problem in problems}
        found = [problem._replace(key=_as_typed(problem.key, typed_as)) for problem in error.problems]
        problems += [problem for problem in found if problem.key not in reported]
    sections = {section: place for place, section in enumerate(data)}
    refuse_any(sorted(problems, key=lambda problem: sections.get(problem.key.partition(".")[0], -1)))
    return content


def _as_typed(key: str, typed_as: Mapping[str, str]) -> str:
    parts = key.split(".")
    if parts[0] == "board" and len(parts) > 1:
        parts[1] = typed_as.get(parts[1], parts[1])
    return ".".join(parts)
