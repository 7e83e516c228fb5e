"""A quick batch of games with an edition, beside the same batch with the built-in one."""

from typing import Any

from passgo.analysis.simulation.endings import ending_in_words
from passgo.analysis.simulation.results import seat_in_words
from passgo.analysis.simulation.running import simulate
from passgo.core.edition import Edition
from passgo.core.text import counted
from passgo.editions.extending import changes_between
from passgo.editions.library import built_in, content_of

Trial = dict[str, Any]

_SEED = 1
# Low, so that a file whose games never end is found out quickly.
_MAX_TURNS = 1000
_MAX_ACTIONS = 5000
_KEPT = ("games", "bots", "unfinished", "length", "endings", "seat_wins", "seat_intervals")


def try_out(edition: Edition, games: int, players: int) -> Trial:
    """Plays the games with both editions, and gives what `passgo edition check --json` prints."""
    original = built_in(edition.game)
    trial: Trial = {
        "name": edition.name,
        "title": edition.title,
        "game": edition.game,
        "changes": changes_between(content_of(edition), content_of(original)),
    }
    if not games:
        return trial
    for key, played in (("edition", edition), ("built_in", original)):
        results = simulate(
            played,
            ["steady"] * players,
            games,
            seed=_SEED,
            max_turns=_MAX_TURNS,
            max_actions=_MAX_ACTIONS,
        ).to_dict()
        trial[key] = {name: results[name] for name in _KEPT}
    return trial


def in_words(edition: Edition, trial: Trial) -> str:
    """Describes the edition, and sets the two batches of games side by side."""
    cards = sum(len(pack.cards) for pack in edition.packs)
    lines = [
        f"{edition.title}: {edition.length} spaces, {len(edition.properties)} to own, {counted(cards, 'card')}.",
        f"Differs from the built-in {edition.game.title()} in: {', '.join(trial['changes']) or 'nothing'}.",
    ]
    if "edition" not in trial:
        return "\n".join(lines)
    own, usual = trial["edition"], trial["built_in"]
    heading = f"{counted(own['games'], 'game')} between {len(own['bots'])} steady bots"
    rows = [(heading, "This file", "Built-in"), *_rows(own, usual)]
    lines += ["", *(f"{label:38}{left:>18}{right:>18}".rstrip() for label, left, right in rows)]
    if own["unfinished"]:
        lines.append(
            f"\n{own['unfinished']:,} of the games were stopped after {_MAX_TURNS:,} turns or {_MAX_ACTIONS:,} actions."
            "\nLook at the salary and the prices, or play with --rule round_limit=N."
        )
    return "\n".join(lines)


def _rows(own: Trial, usual: Trial) -> list[tuple[str, ...]]:
    both = (own, usual)
    rows = [
        ("Player turns in a game: median", *(f"{side['length']['median']:,}" for side in both)),
        ("  eight games in ten", *(f"{side['length']['p10']:,} to {side['length']['p90']:,}" for side in both)),
        ("Endings", "", ""),
    ]
    for how in own["endings"] | usual["endings"]:
        shares = (f"{side['endings'].get(how, 0) / side['games']:.0%}" for side in both)
        rows.append((f"  {ending_in_words(how)}", *shares))
    rows.append(("Wins, and their 95% interval", "", ""))
    rows += [(f"  {seat_in_words(seat)}", *(_wins(side, seat) for side in both)) for seat in range(len(own["bots"]))]
    return rows


def _wins(side: Trial, seat: int) -> str:
    low, high = side["seat_intervals"][seat]
    return f"{side['seat_wins'][seat] / side['games']:.0%} ({100 * low:.0f} to {100 * high:.0f})"
