"""What the players on a real board have corrected or amended, with how it stood before."""

from collections.abc import Sequence
from typing import Any

from passgo.core.edition import Edition
from passgo.core.text import counted, listed, tidy
from passgo.words import phrases
from passgo.words.cards import card_title
from passgo.words.shapes import Told

_CORRECTED = {
    "cash": "Correction: {who} has {now}, not {before}.",
    "at": "Correction: {who} is at {now}, not at {before}.",
    "cards": "Correction: {who} holds {now}.",
    "owner": "Correction: {space} belongs to {now}, not to {before}.",
    "turn": "Correction: it is {now}'s turn.",
    "pot": "Correction: the pot holds {now}, not {before}.",
    "round": "Correction: this is round {now}, not round {before}.",
    "buildings": "Correction: {space} has {now}.",
    "mover": "Correction: {who}'s mover has {now}, not {before}.",
    "chips": "Correction: {who} has {now}, not {before}.",
    "pile": "Correction: the pile has {now}, not {before}.",
}
# For when it is so, and when it is not.
_YES_OR_NO = {
    "misses-turn": ("Correction: {who} misses their next turn.", "Correction: {who} does not miss a turn."),
    "mortgaged": ("Correction: {space} is mortgaged.", "Correction: {space} is not mortgaged."),
    "fortune": ("Correction: a Fortune card lies on {space}.", "Correction: no Fortune card lies on {space}."),
    "out": ("Correction: {who} is out of the game.", "Correction: {who} is still in the game."),
}
_IN_JAIL = {
    None: "Correction: {who} is not in {jail}.",
    0: "Correction: {who} is in {jail}.",
    1: "Correction: {who} is in {jail}, and has failed one roll.",
    2: "Correction: {who} is in {jail}, and has failed two rolls.",
}
_AMENDED = {
    "name": "In this box, {before} is called {now}.",
    "price": "In this box, {space} costs {now}, not {before}.",
    "visit": "In this box, a visit to {space} costs {now}, not {before}.",
    "experience": "In this box, {space} scores {now}, not {before}.",
    "pair": "In this box, {space} scores {now} with its whole colour, not {before}.",
    "rent": "In this box, the rents of {space} are {now}.",
    "house": "In this box, a house on {space} costs {now}, not {before}.",
    "mortgage": "In this box, a mortgage on {space} brings {now}, not {before}.",
    "redeem": "In this box, paying off the mortgage on {space} costs {now}, not {before}.",
    "salary": "In this box, the salary is {now}, not {before}.",
    "bail": "In this box, bail is {now}, not {before}.",
    "fare": "In this box, the fare is {now}, not {before}.",
    "goal": "In this box, the goal is {now}, not {before}.",
    "upgrade": "In this box, an upgrade costs {now}, not {before}.",
    "bid_step": "In this box, bids go in steps of {now}, not {before}.",
    "houses": "In this box, the number of houses is {now}, not {before}.",
    "hotels": "In this box, the number of hotels is {now}, not {before}.",
}
_AMENDED_CHIPS = "In this box, the number of chips worth {worth} is {now}, not {before}."
_AMENDED_OTHER = "In this box, a figure is {now}, not {before}."
_NOT_MONEY = ("experience", "pair", "houses", "hotels")


def correction(edition: Edition, names: Sequence[str], event: Told) -> str:
    """Tells a `corrected` event."""
    what, about, now = event["what"], event["about"] or 0, event["now"]
    who = names[about] if about < len(names) else ""
    blanks = {"who": who, "space": edition.spaces[about].name, "jail": edition.jail_name}
    if what == "jail":
        return _IN_JAIL[now].format_map(blanks)
    if what in _YES_OR_NO:
        return _YES_OR_NO[what][not now].format_map(blanks)
    values = {key: _value(edition, names, what, event[key]) for key in ("before", "now")}
    return _CORRECTED[what].format_map(blanks | values)


def _value(edition: Edition, names: Sequence[str], what: str, value: Any) -> str:  # noqa: ANN401 - it goes by `what`
    match what:
        case "cash" | "pot":
            return phrases.money(edition, value)
        case "at":
            return phrases.place_name(edition, value)
        case "owner" | "turn":
            return "the bank" if value is None else names[value]
        case "cards":
            return listed(card_title(card) for name in value if (card := edition.card(name))) or "no card"
        case "buildings":
            return phrases.buildings(value)
        case "mover":
            return phrases.stars(value)
        case "chips" | "pile":
            return counted(value, "chip")
    return f"{value:,}"


def amendment(edition: Edition, event: Told) -> str:
    """Tells an `amended` event."""
    table, *_, key = path = event["path"]

    def worded(figure: str | int | list[int]) -> str:
        if isinstance(figure, list):
            return listed(map(worded, figure))
        if isinstance(figure, str):
            return figure
        return str(figure) if table == "chips" or key in _NOT_MONEY else phrases.money(edition, figure)

    sentence = _AMENDED_CHIPS if table == "chips" else _AMENDED.get(key, _AMENDED_OTHER)
    space = edition.spaces[int(path[1])].name if table == "board" else ""
    return sentence.format(space=space, worth=tidy(key), before=worded(event["before"]), now=worded(event["now"]))
