"""A finished game's players in order, with whatever decided between them."""

from collections.abc import Sequence
from typing import NamedTuple

from passgo.api.view import PlayerView, View
from passgo.words.games import words_for
from passgo.words.phrases import money, own_names
from passgo.words.shapes import Told
from passgo.words.story import in_context


class Standing(NamedTuple):
    """One player's result. Players whom nothing separates share a `place`, which counts from 1."""

    seat: int
    place: int
    won: bool
    score: str
    notes: list[str]


def standings(view: View, events: Sequence[Told]) -> list[Standing]:
    """Ranks the players of a finished game, the winners first. `events` run up to its end."""
    words, players, final = words_for(view.edition), view.players, view.to_dict()
    scores, winners = final["scores"], final["winners"]

    def rank(player: PlayerView) -> tuple[bool, bool, int, int]:
        cash = player.cash if words.cash_breaks_ties else 0
        return player.seat in winners, not player.out, scores[player.seat], cash

    # At most one chip for each player comes between the last move and the end.
    last = in_context(events[-len(players) - 1 :], view)
    prisoners = {event["seat"] for event in last if not isinstance(event, str) and event.get("in_jail")}
    ranked = []
    for player in sorted(players, key=rank, reverse=True):
        notes = []
        level = [other for other in players if other.seat != player.seat and scores[other.seat] == scores[player.seat]]
        if words.cash_breaks_ties and level:
            notes.append(_tie(view, player, level))
        if player.seat in prisoners and player.chips:
            notes.append(
                own_names(view.edition, f"Took a last chip, worth {player.chips[-1]:+}, for being in Jail at the end.")
            )
        place = 1 + sum(rank(other) > rank(player) for other in players)
        score = "bankrupt" if player.out else words.score(scores[player.seat])
        ranked.append(Standing(player.seat, place, player.seat in winners, score, notes))
    return ranked


def _tie(view: View, player: PlayerView, level: Sequence[PlayerView]) -> str:
    """Says how cash settled a tie with the others who have the same score."""
    best = max(other.cash for other in level)
    cash, theirs = money(view.edition, player.cash), money(view.edition, best)
    if player.cash == best:
        return f"Level on cash too, with {cash}."
    return f"{'Wins' if player.cash > best else 'Loses'} the tie on cash, {cash} to {theirs}."
