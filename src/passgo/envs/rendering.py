"""A game as text, as a spectator sees it."""

from passgo.api.game import Game, record_of
from passgo.api.view import PlayerView
from passgo.core.edition import Edition
from passgo.core.events import as_seen_by
from passgo.core.text import counted, listed
from passgo.words.narrator import Narrator
from passgo.words.prompts import question
from passgo.words.story import in_context, paragraphs


def as_text(game: Game, since: int) -> str:
    """What has happened after the first `since` moves, where everyone stands, and what is being asked."""
    view = game.view(None)
    news = [as_seen_by(event, None) for move in record_of(game).moves(since) for event in move.events]
    story = paragraphs(Narrator(view.edition, [player.name for player in view.players]), in_context(news, view))
    waiting = "" if view.actor is None else f"To {view.players[view.actor].name}: "
    return "\n".join([*story, *(_standing(view.edition, player) for player in view.players), waiting + question(view)])


def _standing(edition: Edition, player: PlayerView) -> str:
    if player.out:
        return f"  {player.name}: bankrupt"
    facts = [edition.money(player.cash), f"on {edition.spaces[player.at].name}" if player.jail is None else "in Jail"]
    if player.chip_count:
        facts.append(counted(player.chip_count, "chip"))
    if player.owns:
        facts.append(f"owns {listed(edition.spaces[space].name for space in player.owns)}")
    return f"  {player.name}: {', '.join(facts)}"
