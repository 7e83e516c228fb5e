"""A view as a picture of the board, for a notebook. It reads the view and nothing else, so it holds no secret."""

from passgo.analysis.report.markup import Html, paint, tag
from passgo.analysis.report.ring import ring
from passgo.analysis.report.styles import embedded
from passgo.api.view import PlayerView, View
from passgo.core.board import Property, Space
from passgo.core.text import counted, listed
from passgo.positions.writing import Json
from passgo.words.games import words_for
from passgo.words.phrases import buildings, money, stars
from passgo.words.prompts import question


def board_html(view: View) -> str:
    edition, players, seen = view.edition, view.players, view.to_dict()
    columns, rows, cells = ring(edition.length)
    whose = "As a spectator sees it" if view.seat is None else f"As {players[view.seat].name} sees it"
    if view.actor is None:
        state = f"Won by {listed(players[seat].name for seat in seen['winners'])}."
    else:
        state = f"To {players[view.actor].name}: {question(view)}"
    middle = tag(
        "div.middle",
        tag("h3", edition.title),
        tag("p", f"{whose}, in turn {seen['resume']['turns']:,}."),
        tag("ol.players", [_player(view, player, seen["scores"]) for player in players]),
        tag("p.state", state),
    )
    tiles = [_tile(view, seen, space, cell) for space, cell in zip(edition.spaces, cells, strict=True)]
    board = tag("div.board", tiles, middle, style=f"--columns:{columns};--rows:{rows}")
    return embedded(edition.game, ("page", "board", "position"), tag("div.frame.position", board))


def _tile(view: View, seen: Json, space: Space, cell: tuple[int, int]) -> Html:
    """One space, with a few words on it, and the whole of its condition for whoever points at it."""
    edition, players, words = view.edition, view.players, words_for(view.edition)
    owner = next((player for player in players if space.number in player.owns), None)
    band, notes, condition = "", [], []
    if isinstance(space, Property):
        band, condition = tag("i.band", style=paint(edition, space.colour)), words.condition(view, space.number)
        notes.append(money(edition, space.price) if owner is None else owner.name)
        if level := seen.get("buildings", {}).get(str(space.number)):
            notes.append(buildings(level))
        if words.mortgaged(view) & space.bit:
            notes.append("mortgaged")
    return tag(
        "div.tile" if owner is None else f"div.tile.owned.seat-{owner.seat}",
        band,
        tag("span.name", f"{space.number} {space.name}"),
        tag("small", " · ".join(notes)),
        tag("span.tokens", [_token(player) for player in players if player.at == space.number and not player.out]),
        style=f"grid-area:{cell[1] + 1}/{cell[0] + 1}",
        title=" ".join([f"{space.name}.", *condition]),
    )


def _token(player: PlayerView) -> Html:
    return tag(f"span.token.seat-{player.seat}", str(player.seat), title=player.name)


def _player(view: View, player: PlayerView, scores: list[int] | None) -> Html:
    words, facts = words_for(view.edition), [view.edition.money(player.cash)]
    if words.mover_levels() > 1:
        facts.append(stars(player.mover))
    if player.chip_count:
        values = f" ({' '.join(f'{chip:+}' for chip in player.chips)})" if player.chips else ""
        facts.append(counted(player.chip_count, "chip") + values)
    if player.jail is not None:
        facts.append("in Jail")
    if scores is not None and (score := words.score(scores[player.seat])) not in facts:
        facts.insert(0, score)
    told = "bankrupt" if player.out else " · ".join([*facts, *player.cards])
    return tag("li", _token(player), tag("strong", player.name), tag("span", told))
