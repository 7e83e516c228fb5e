"""Describing a card that we lack, by menus. It joins the deck for the rest of the game, and is played at once."""

from functools import partial
from typing import Any

from passgo.cli.terminal import questions
from passgo.cli.terminal.menus import Option
from passgo.cli.terminal.real_board.card_search import Description, as_money
from passgo.cli.terminal.real_board.facts import whole_number
from passgo.cli.terminal.real_board.figures import split_figures
from passgo.cli.terminal.real_board.keeping import remind_to_keep
from passgo.cli.terminal.real_board.plans import carry_out
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import find_space
from passgo.core.errors import PassgoError
from passgo.hosting.amounts import read_amount
from passgo.hosting.correcting.cards import draw_in_hand, plan_card
from passgo.words.catalogue import GROUPS, Blank, Entry, catalogue
from passgo.words.phrases import money

Json = dict[str, Any]

_MOST_GUESSES = 4
_QUESTIONS = {
    "amount": "How much?",
    "hotel": "How much for each hotel?",
    "spaces": "How many spaces?",
    "to": "To which space?",
    "needs": "Which throw wins?",
    "level": "Whose mover counts?",
    "who": "Which opponent?",
    "chip": "Which chip?",
    "property": "Which one?",
    "throw": "Which throw decides?",
    "party": "With whom is the money settled?",
}


def describe(session: Session) -> None:
    """Asks what the card does, one thing after another."""
    screen, entries, effects = session.screen, _entries(session), list[Json]()
    while True:
        entry = _ask_entry(session, entries)
        if entry["keep"]:
            _play(session, {"keep": entry["id"]})
            return
        effects.append(_filled_in(session, entry, {}))
        if entry["moves"] or not questions.choose(screen, "Is that all?", ["Yes", "It does more..."], yes=0, no=1):
            _play(session, {"effects": effects})
            return
        entries = [entry for entry in entries if not entry["keep"]]


def guesses(session: Session, wanted: Description) -> list[Option]:
    """The new cards that the typed words could describe, with the figure that was typed."""
    options = []
    for entry in _entries(session):
        keys = [blank["key"] for blank in entry["blanks"]]
        given: Json = {key: wanted.figures[0] for key in ("amount", "spaces") if key in keys and wanted.figures}
        if "amount" in given:
            given["amount"] = as_money(session.edition, given["amount"])
        is_said = wanted.way is not None or wanted.words
        if is_said and wanted.fits([entry["group"]], entry["sentence"]) and (given or not wanted.figures):
            options.append(Option(_sentence(session, entry, given), partial(_play_one, session, entry, given)))
    return options[:_MOST_GUESSES]


def _entries(session: Session) -> list[Entry]:
    table = session.record.table
    draw = draw_in_hand(table)
    assert draw is not None
    return catalogue(session.edition, draw.pack(table).id)


def _ask_entry(session: Session, entries: list[Entry]) -> Entry:
    groups = list(dict.fromkeys(entry["group"] for entry in entries))
    titles = [GROUPS[group] for group in groups]
    group = groups[questions.choose(session.screen, "What kind of thing does it do? (Enter goes back.)", titles, None)]
    entries = [entry for entry in entries if entry["group"] == group]
    sentences = [_sentence(session, entry, {}) for entry in entries]
    return entries[questions.choose(session.screen, "What does it say?", sentences)]


def _sentence(session: Session, entry: Entry, given: Json) -> str:
    """The entry's sentence, with dots for what is yet to be asked."""
    blanks = {blank["key"]: "..." for blank in entry["blanks"]} | given
    if "amount" in given:
        blanks["amount"] = money(session.edition, given["amount"])
    return entry["sentence"].replace(", by {level} mover", "").format_map(blanks).replace("....", "...")


def _filled_in(session: Session, entry: Entry, given: Json) -> Json:
    effect = {"do": entry["id"], **given}
    for blank in entry["blanks"]:
        goes_by_level = any(isinstance(value, list) for value in effect.values())
        if blank["key"] not in effect and (blank["key"] != "level" or goes_by_level):
            effect[blank["key"]] = _ask_blank(session, blank)
    return effect


def _ask_blank(session: Session, blank: Blank) -> object:
    screen, question = session.screen, _QUESTIONS[blank["key"]]
    match blank["type"]:
        case "amount":
            each_level = " If it goes by the mover, give each." if blank["levels"] > 1 else ""
            return screen.ask_for(question + each_level, partial(_read_amounts, session, blank["levels"]))
        case "spaces":
            return screen.ask_for(question, whole_number)
        case "space":
            return screen.ask_for(question, partial(find_space, session.edition))
    values = [option["value"] for option in blank["options"]]
    labels = [option["label"] for option in blank["options"]]
    return values[questions.choose(screen, question, labels, values.index(blank["default"]))]


def _read_amounts(session: Session, levels: int, line: str) -> int | list[int]:
    amounts = [as_money(session.edition, read_amount(session.edition, each)) for each in split_figures(line)]
    if len(amounts) not in (1, levels):
        raise PassgoError("Type one amount." if levels == 1 else f"Type one amount, or {levels}: one for each mover.")
    return amounts if len(amounts) > 1 else amounts[0]


def _play_one(session: Session, entry: Entry, given: Json) -> None:
    _play(session, {"keep": entry["id"]} if entry["keep"] else {"effects": [_filled_in(session, entry, given)]})


def _play(session: Session, card: Json) -> None:
    carry_out(session, plan_card(session.record, session.teller, card))
    remind_to_keep(session)
