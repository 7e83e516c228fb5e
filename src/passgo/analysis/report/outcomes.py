"""The sections that are drawn from every game: who won, from which seat, and how soon."""

from collections import Counter

from passgo.analysis.report.charts import Bar, Mark, bars, figure, histogram, percent
from passgo.analysis.report.markup import Html, section
from passgo.analysis.simulation.endings import ending_in_words
from passgo.analysis.simulation.estimates import Estimate, share
from passgo.analysis.simulation.results import Figures, limits_in_words, seats_in_words


def even_share(figures: Figures) -> Mark:
    return Mark(1 / len(figures["bots"]), f"An even share, {1 / len(figures['bots']):.0%}")


def winners(figures: Figures) -> Html:
    if "start" in figures:
        return _winners_from_a_position(figures)
    by_bot = _shares(figures["bots"], figures["wins"], figures["games"])
    by_seat = _shares(seats_in_words(figures), figures["seat_wins"], figures["games"])
    reach = max(estimate.high for _, estimate in by_bot + by_seat)
    charts = [
        figure(title, about, bars([_bar(*row) for row in rows], percent, even_share(figures), reach))
        for title, about, rows in (
            ("Wins by bot", "The bots take every seat in turn. A shared win is split.", by_bot),
            ("Seat advantage", "Wins by the order of play, whichever bot sat there.", by_seat),
        )
    ]
    return section("Who wins?", f"{_leading_bot(by_bot)} {_leading_seat(by_seat)}", charts)


def _winners_from_a_position(figures: Figures) -> Html:
    rows = _shares(seats_in_words(figures), figures["seat_wins"], figures["games"])
    (name, best), (_, second), *_ = sorted(rows, key=lambda row: -row[1].value)
    finding = f"{name} wins most, {percent(best.value)}." if best.low > second.high else "Nobody is clearly ahead."
    chart = bars([_bar(*row) for row in rows], percent, even_share(figures))
    return section("Who wins from here?", finding, [figure("Wins by seat", "A shared win is split.", chart)])


def lengths(figures: Figures, by_length: Counter[int]) -> Html:
    length, games = figures["length"], figures["games"]
    finding = (
        f"Half the games are over within {length['median']:,} player turns, and nine in ten within {length['p90']:,}. "
        f"The shortest took {length['shortest']:,} and the longest {length['longest']:,}."
    )
    endings = [Bar(ending_in_words(how), share(n, games), note=f"{n:,}") for how, n in figures["endings"].items()]
    charts = [
        figure(
            "Game length", "Share of games, by player turns. A pale last bar is all the rest.", histogram(by_length)
        ),
        figure("How games ended", f"A game is cut off at {limits_in_words(figures)}.", bars(endings, percent)),
    ]
    return section("How long is a game?", finding, charts)


def _shares(names: list[str], wins: list[float], games: int) -> list[tuple[str, Estimate]]:
    return [(name, share(won, games)) for name, won in zip(names, wins, strict=True)]


def _bar(name: str, estimate: Estimate) -> Bar:
    return Bar(name, estimate, note=f"{percent(estimate.low)} to {percent(estimate.high)}")


def _leading_bot(rows: list[tuple[str, Estimate]]) -> str:
    (name, best), (_, second), *_ = sorted(rows, key=lambda row: -row[1].value)
    if best.low <= second.high:
        return "No bot is clearly the best."
    return f"The best bot is {name}, with {percent(best.value)} of the games."


def _leading_seat(rows: list[tuple[str, Estimate]]) -> str:
    first, last = rows[0][1], rows[-1][1]
    if first.low <= last.high and last.low <= first.high:
        return "Playing first rather than last makes no clear difference."
    return f"The first to play wins {percent(first.value)} of the games, and the last {percent(last.value)}."
