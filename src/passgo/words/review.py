"""The sentences of a review that explain its figures."""

import math

from passgo.core.text import counted

BASELINE = (
    "Every chance supposes that all the players play on equally well, as the steady bot does."
    " A point is one win in a hundred games."
)
HOW_TO_READ = "Each row starts and ends where the chart does. Luck is the dice and the cards."
OFF_RECORD = "At the table is what was corrected, or agreed aloud. It counts as neither luck nor skill."
SCALED_DOWN = (
    "The lead was thrown away and handed back so often that the choices came to over 100 points."
    " So they are scaled down here, all alike, and so are the habits."
)
# Points that are too few to speak of.
SLIGHT = 3


def whole_percent(chance: float) -> int:
    """Rounds a chance as the page does: only what is certain is 0 or 100."""
    return min(99, max(1, math.floor(100 * chance + 0.5))) if 0 < chance < 1 else round(100 * chance)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def method(games: int, rounds: int | None) -> str:
    """Says where the chances come from. `rounds` is None if the games are played to the end."""
    played = counted(games, "game")
    if rounds is None:
        return f"Each chance comes from {played} played out by steady bots."
    return (
        f"Each chance comes from {played} played on for {counted(rounds, 'round')} by steady bots."
        " An estimate that was learned from whole games says how they would end."
    )


def luck_and_skill(dice: int, own: int, others: int) -> str:
    """Tells what luck and choices did to one player's chance, given each in points."""
    if abs(dice) < SLIGHT:
        told = ["Luck was about even."]
    elif dice > 0:
        told = [f"The dice and cards were kind, and gave {counted(dice, 'point')}."]
    else:
        told = [f"The dice and cards were unkind, and took {counted(-dice, 'point')}."]
    if -own < SLIGHT:
        told.append("Their own choices cost next to nothing.")
    elif -own > -dice >= SLIGHT:
        told.append(f"Their own choices cost even more: {-own}.")
    else:
        told.append(f"Their own choices cost {counted(-own, 'point')}.")
    if others >= SLIGHT:
        told.append(f"Other players' slips handed them {others}.")
    return " ".join(told)


def on_chart(cost: float, before: float, after: float, *, foreseen: bool, secrets: bool) -> str:
    """Squares a mistake's cost with the chart, which has the player's chance `before` and `after` that turn.

    It was `foreseen` if `steady` would have chosen the same. `secrets` says that the chart knows more than they did.
    """
    first, last = whole_percent(before), whole_percent(after)
    moves = f"stays at {first}%" if first == last else f"goes from {first}% to {last}%"
    if abs(first - last - 100 * cost) <= SLIGHT:
        return f"The chart shows it: in that turn it {moves}."
    also = "that turn's luck and other choices" + (", and what you could not see" if secrets else "")
    told = f"In that turn the chart {moves}, because it also counts {also}."
    return f"{told} It had already allowed for this choice, which the steady bot would make too." if foreseen else told
