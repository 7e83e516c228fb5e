"""Correcting a figure that the players' box prints differently: "correct visit yoga 20"."""

import re
from functools import partial
from typing import Any

from passgo.cli.terminal import questions
from passgo.cli.terminal.real_board.keeping import remind_to_keep
from passgo.cli.terminal.real_board.plans import carry_out
from passgo.cli.terminal.real_board.subjects import split_subject
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import find_properties, thousands_reminder
from passgo.core.errors import PassgoError
from passgo.core.text import listed
from passgo.editions.library import content_of
from passgo.hosting.amounts import read_amount
from passgo.hosting.correcting.figures import figures_in, plan_figures, recent_charges
from passgo.hosting.correcting.plans import Refused
from passgo.words.labels import LABELS, LISTS
from passgo.words.phrases import short_figure

Path = tuple[str, ...]

# These are also facts of the position, or the start of their names, so as figures they are typed otherwise.
_TYPED_AS = {"house": "house-cost", "mortgage": "mortgage-value", "houses": "bank-houses", "hotels": "bank-hotels"}
_FIXED = ("symbol", "start")
_BETWEEN_FIGURES = re.compile(r" ?[/;] ?|,? (?!0\d\d)")


def names(session: Session) -> dict[str, Path]:
    """What each figure is called in a typed correction, with its table and key."""
    figures = figures_in(content_of(session.edition))
    deed = next(iter(figures.pop("board").values()))
    paths = [("board", key) for key in deed] + [(table, key) for table in figures for key in figures[table]]
    return {_TYPED_AS.get(key, key.replace("_", "-")): (table, key) for table, key in paths if key not in _FIXED}


def is_figure(session: Session, typed: str) -> bool:
    return typed.split(maxsplit=1)[0].lower() in names(session)


def correct_typed(session: Session, typed: str) -> None:
    """A deed's figure with no property named is for the one that was last landed on."""
    name, _, rest = typed.partition(" ")
    table, key = names(session)[name.lower()]
    if table != "board":
        _correct(session, (table, key), rest)
    elif not rest:
        _correct(session, (table, str(_ask_property(session)), key), "")
    elif key != "name" and _is_one_amount(session, rest) and (here := _at_stake(session)) is not None:
        _correct(session, (table, str(here), key), rest)
    else:
        number, value = split_subject(rest, partial(_find_property, session), partial(_check, session, key))
        _correct(session, (table, str(number), key), value)


def correct_by_menu(session: Session) -> None:
    paths = list(names(session).values())
    labels = [LABELS.get(key, "A property's name") for _, key in paths]
    table, key = paths[questions.choose(session.screen, "Which figure? (Enter goes back.)", labels, None)]
    _correct(session, (table, str(_ask_property(session)), key) if table == "board" else (table, key), "")


def split_figures(typed: str) -> list[str]:
    """Splits "10k 30k 50k" or "10k / 30k / 50k". "12 000" and "12,000" are one figure."""
    return [part for part in _BETWEEN_FIGURES.split(typed) if part]


def _find_property(session: Session, typed: str) -> int:
    number, *others = find_properties(session.edition, typed)
    if others:
        raise PassgoError("Name one property.")
    return number


def _is_one_amount(session: Session, typed: str) -> bool:
    try:
        read_amount(session.edition, typed)
    except PassgoError:
        return False
    return len(split_figures(typed)) == 1


def _check(session: Session, key: str, _number: int, value: str) -> None:
    if key != "name":
        for figure in split_figures(value):
            read_amount(session.edition, figure)


def _at_stake(session: Session) -> int | None:
    """The property that is being decided on, or else that was last paid for."""
    decision = session.game.view(None).decision
    if decision and decision.space in [place.number for place in session.edition.properties]:
        return decision.space
    return next(iter(recent_charges(session.record)), None)


def _ask_property(session: Session) -> int:
    here, find = _at_stake(session), partial(_find_property, session)
    if here is None:
        return session.screen.ask_for("On which property?", find)
    question = f"On which property? (Enter: {session.edition.spaces[here].name})"
    return session.screen.ask(question, lambda line: find(line) if line else here)


def _correct(session: Session, path: Path, typed: str) -> None:
    ours: Any = figures_in(content_of(session.edition))
    for key in path:
        ours = ours[key]
    if typed:
        _amend(session, path, ours, typed)
        return
    place = f"{session.edition.spaces[int(path[1])].name}. " if path[0] == "board" else ""
    if isinstance(ours, list):
        have = f"{listed(LISTS[path[-1]][0][: len(ours)])}: we have {' / '.join(map(short_figure, ours))}."
    else:
        have = "" if isinstance(ours, str) else f"{LABELS[path[-1]]}: we have {short_figure(ours)}."
    session.screen.ask_for(f"{place}{have} What does your box say?".strip(), partial(_amend, session, path, ours))


def _amend(session: Session, path: Path, ours: object, typed: str) -> None:
    """Of a list, such as a deed's rents, those at the end may be left out, and stay as they are."""
    figures = split_figures(typed)
    change: Any = [*figures, *ours[len(figures) :]] if isinstance(ours, list) else typed
    for key in reversed(path):
        change = {key: change}
    try:
        plan = plan_figures(session.record, session.teller, change)
    except Refused as refusal:  # its "This" may be another figure, which the new one does not suit
        label = next((LABELS[key] for key in map(str, refusal.findings[0]["path"]) if key in LABELS), None)
        raise PassgoError(f"{label}: {refusal}" if label else str(refusal)) from None
    carry_out(session, plan)
    amount = 0 if path[0] == "bank" or path[-1] == "name" else read_amount(session.edition, figures[0])
    if amount and (reminder := thousands_reminder(session.edition, amount)):
        session.news.append(reminder)
    remind_to_keep(session)
