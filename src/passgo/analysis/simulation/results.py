"""What a run found: as figures, and as a summary in words and columns."""

from typing import Any

from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.bots import borrowing_random
from passgo.analysis.simulation.columns import aligned
from passgo.analysis.simulation.endings import ending_in_words
from passgo.analysis.simulation.estimates import percentile, share
from passgo.analysis.simulation.habits import Habits
from passgo.analysis.simulation.limits import MAX_GAMES
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.recording import Recorder, refusal_for
from passgo.analysis.simulation.series import ACTION_LIMIT, TURN_LIMIT, TWELFTHS
from passgo.api.game import Game
from passgo.core.edition import Edition
from passgo.core.events import SILENT
from passgo.core.text import counted, listed
from passgo.editions.house_rules import in_force
from passgo.inputs.arguments import whole_number

Figures = dict[str, Any]  # as `Results.to_dict` gives them

_PERCENTILES = {"shortest": 0, "p10": 10, "median": 50, "p90": 90, "longest": 100}


class Results:
    """The games from number 0 up to `games`. Printed, it is the summary that `passgo simulate` gives."""

    __slots__ = ("_counts", "_habits", "_interrupted", "_plan")

    def __init__(self, plan: Plan, counts: Counts, habits: Habits, *, interrupted: bool) -> None:
        self._plan, self._counts, self._habits, self._interrupted = plan, counts, habits, interrupted

    @property
    def games(self) -> int:
        return self._counts.games

    @property
    def turns(self) -> int:
        """Player turns, in all the games."""
        return sum(turns * games for turns, games in self._counts.by_length.items())

    @property
    def unfinished(self) -> int:
        """The games that were cut off by the limit on turns or on actions."""
        return self._counts.by_ending[TURN_LIMIT] + self._counts.by_ending[ACTION_LIMIT]

    @property
    def wins(self) -> list[float]:
        """In the order of the bots. A shared win is split."""
        return [as_wins(self._counts.by_bot[bot]) for bot in range(len(self._plan.bots))]

    def game(self, number: int) -> Game:
        """Plays one game of the run again, with its whole history."""
        return play_again(self._plan, number)

    def to_dict(self) -> dict[str, Any]:
        """What `passgo simulate --json` prints."""
        plan, counts, games = self._plan, self._counts, self.games
        seats = range(len(plan.bots))
        length = {name: percentile(counts.by_length, percent) for name, percent in _PERCENTILES.items()}
        return {
            "edition": plan.edition.name,
            "rules": dict(plan.house_rules),
            "bots": plan.labels,
            **_start(plan),
            "seed": plan.seed,
            "limits": {"turns": plan.max_turns, "actions": plan.max_actions},
            "interrupted": self._interrupted,
            "games": games,
            "turns": self.turns,
            "actions": counts.actions,
            "unfinished": self.unfinished,
            "wins": self.wins,
            "win_intervals": [share(counts.by_bot[bot] / TWELFTHS, games).ends() for bot in seats],
            "seat_wins": [as_wins(counts.by_seat[seat]) for seat in seats],
            "seat_intervals": [share(counts.by_seat[seat] / TWELFTHS, games).ends() for seat in seats],
            "length": {"mean": round(self.turns / max(games, 1), 2), **length},
            "endings": dict(sorted(counts.by_ending.items(), key=lambda item: (-item[1], item[0]))),
        }

    def __str__(self) -> str:
        return _summary(self._plan.edition, self.to_dict())

    def __repr__(self) -> str:
        return f"<Results of {self.games:,} games of {self._plan.edition.name}>"

    def _repr_html_(self) -> str:
        from passgo.analysis.report.notebook import results_html  # noqa: PLC0415 - it imports this module

        habits = getattr(self, "_habits", {})  # one that release 0.1.0 pickled has none
        return results_html(self._plan.edition, self.to_dict(), self._counts, habits)


def _start(plan: Plan) -> Figures:
    if plan.start is None:
        return {}
    table = plan.start.table(plan.edition)
    return {"start": {"turn": table.turns, "players": [player.name for player in table.players]}}


def play_again(plan: Plan, number: object) -> Game:
    """Plays one game of a plan, with its whole history."""
    number = whole_number(number, "A game's number", 0, MAX_GAMES - 1)
    recorder = Recorder(plan)
    with borrowing_random():
        played = recorder.play(number, SILENT)
    if played.failure is not None:
        raise refusal_for(recorder.fault(played, played.failure))
    return Game(recorder.record(played))


def as_wins(twelfths: int) -> float:
    """Twelfths as wins. A whole number stays an int, so that the JSON has no `.0`."""
    return twelfths / TWELFTHS if twelfths % TWELFTHS else twelfths // TWELFTHS


def seat_in_words(seat: int) -> str:
    return f"Seat {seat}, {('first', 'second', 'third', 'fourth')[seat]} to play"


def seats_in_words(figures: Figures) -> list[str]:
    if "start" in figures:
        players = enumerate(zip(figures["start"]["players"], figures["bots"], strict=True))
        return [f"Seat {seat}, {name} ({bot})" for seat, (name, bot) in players]
    return [seat_in_words(seat) for seat in range(len(figures["bots"]))]


def start_in_words(figures: Figures) -> str:
    if "start" not in figures:
        return ""
    return f"Every game starts from one position, in turn {figures['start']['turn']:,}, with new dice and shuffles."


def limits_in_words(figures: Figures) -> str:
    return f"{counted(figures['limits']['turns'], 'turn')} or {counted(figures['limits']['actions'], 'action')}"


def rules_in_words(edition: Edition) -> str:
    return listed(label for label, _ in in_force(edition))


def headline(edition: Edition, figures: Figures) -> str:
    return f"{edition.title}: {counted(figures['games'], 'game')}, seed {figures['seed']}"


def tables(figures: Figures) -> list[list[list[str]]]:
    """Wins by bot and by seat, and endings, each with its headings first. From a position a bot is its seat."""
    games = figures["games"]
    by_bot = _win_rows("Bot", figures["bots"], figures["wins"], figures["win_intervals"], games)
    by_seat = _win_rows("Seat", seats_in_words(figures), figures["seat_wins"], figures["seat_intervals"], games)
    endings = [
        [ending_in_words(how), f"{count:,}", f"{count / games:.1%}"] for how, count in figures["endings"].items()
    ]
    return [*([] if "start" in figures else [by_bot]), by_seat, [["Ending", "Games", "Share"], *endings]]


def _summary(edition: Edition, figures: Figures) -> str:
    length, lines = figures["length"], [headline(edition, figures)]
    if rules := rules_in_words(edition):
        lines.append(f"House rules: {rules}")
    if start := start_in_words(figures):
        lines.append(start)
    if figures["interrupted"]:
        lines.append("Interrupted: these are the games so far.")
    if not figures["games"]:
        return "\n".join(lines)
    rows = [row for table in tables(figures) for row in ([], *table)]
    return "\n".join(
        [
            *lines,
            *aligned(rows),
            "",
            f"Player turns in a game: mean {length['mean']:,.1f}, median {length['median']:,}, "
            f"shortest {length['shortest']:,}, longest {length['longest']:,}.",
            f"Unfinished, at {limits_in_words(figures)}: {figures['unfinished']:,}.",
        ]
    )


def _win_rows(
    what: str, names: list[str], wins: list[float], intervals: list[list[float]], games: int
) -> list[list[str]]:
    places = 0 if all(won == int(won) for won in wins) else 1
    rows = [
        [name, f"{won:,.{places}f}", f"{won / games:.1%}", f"{low:.1%} to {high:.1%}"]
        for name, won, (low, high) in zip(names, wins, intervals, strict=True)
    ]
    return [[what, "Wins", "Share", "95% interval"], *rows]
