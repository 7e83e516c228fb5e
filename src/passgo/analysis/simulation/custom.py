"""A user's bot at a table of people. A game knows it only by its level, such as "custom Thrifty", which is no code."""

import re
from collections.abc import Iterable

from passgo.analysis.simulation.bots import BotSpec, Code, read_bot
from passgo.api.bots import CUSTOM, MAX_CUSTOM_NAME
from passgo.core.errors import PassgoError
from passgo.core.text import quote


def read_custom(text: str) -> BotSpec:
    """Reads file.py:Class or module:Class. Only what was typed on a command line may come here."""
    spec = read_bot(text) if ":" in text else None
    if spec is None or spec.code is None:
        raise PassgoError(f"Give a bot of your own as file.py:Class or module:Class, not {quote(text)}.")
    return spec


def level_of(spec: BotSpec) -> str:
    return CUSTOM + re.sub(r"\W", "_", _code(spec).attribute.rpartition(".")[2] or "_")[:MAX_CUSTOM_NAME]


def as_typed(spec: BotSpec) -> str:
    """The text that names this bot again. A file's path is a whole one."""
    return f"{_code(spec).place}:{_code(spec).attribute}"


def by_level(specs: Iterable[BotSpec]) -> dict[str, BotSpec]:
    """Refuses two different bots that a game could not tell apart."""
    found: dict[str, BotSpec] = {}
    for spec in specs:
        if (first := found.setdefault(level_of(spec).casefold(), spec)) != spec:
            raise PassgoError(f"{as_typed(first)} and {as_typed(spec)} have one name. Rename one of the classes.")
    return {level_of(spec): spec for spec in found.values()}


def _code(spec: BotSpec) -> Code:
    assert isinstance(spec.code, Code)
    return spec.code
