"""Boxes: an edition's content to start one from, and reading, writing and trying one. None is kept here."""

from passgo.editions.library import content_of
from passgo.hosting.boxes import Content
from passgo.hosting.caller import Caller


async def box_of_edition(caller: Caller, name: str) -> Content:
    """The content of an edition on offer."""
    return content_of(caller.host.edition_named(name))


async def box_of_game(caller: Caller, game: str) -> Content:
    """The content of a game's edition, without its house rules. It holds no secret: anyone may read a box's cards."""
    return content_of((await caller.read(game)).edition)
