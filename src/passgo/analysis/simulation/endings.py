"""The ways in which a simulated game can end, in words."""

from passgo.analysis.simulation.series import ACTION_LIMIT, TURN_LIMIT

_ENDINGS = {
    "goal": "A player reached the goal",
    "last-player": "All others went bankrupt",
    "all-owned": "Every Destination was owned",
    "last-chip": "The last chip was taken",
    "round-limit": "The last round was played",
    TURN_LIMIT: "Unfinished: the limit on turns",
    ACTION_LIMIT: "Unfinished: the limit on actions",
}


def ending_in_words(ending: str) -> str:
    return _ENDINGS.get(ending, ending)
