"""Keeping in an owner's box what a game on the real board has taught: its figures, and the cards that we lacked.

Their box may have been edited since the game began, so a space is found by its name before its number.
"""

import copy
import hashlib
import json
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.editions import amendments
from passgo.editions.boxes import review_box
from passgo.editions.ids import make_id
from passgo.editions.library import BUILT_IN, built_in, content_of
from passgo.editions.provenance import needing_confirmation
from passgo.editions.spelling import loose
from passgo.hosting.correcting.cards import does_the_same, free_id
from passgo.words.keeping import change_in_words

Json = dict[str, Any]


class Change(NamedTuple):
    path: tuple[str, ...]
    value: Any

    @property
    def mark(self) -> str:
        """Tells it from any other change, and from another value for the same figure."""
        return hashlib.sha256(json.dumps(self, sort_keys=True).encode()).hexdigest()[:12]


class Kept(NamedTuple):
    """`marks` are those of the changes that are in the box, and `left_out` says which had no place there."""

    box: Json
    marks: list[str]
    left_out: list[str]


def changes_to_keep(edition: Edition) -> list[Change]:
    """A game's amendments, but for cards that were taken back and a mix of chips that is only partly known."""
    now, before = content_of(edition), content_of(edition.unamended())
    knows_mix = sum(now.get("chips", {}).values()) == sum(before.get("chips", {}).values())
    changes = [Change(*part) for part in amendments.parts_of(amendments.changes_in(edition))]
    mix = [Change(("chips",), now["chips"])] if knows_mix and now.get("chips") != before.get("chips") else []
    return [each for each in changes if each.path[0] != "chips" and not _is_retired(each)] + mix


def _is_retired(change: Change) -> bool:
    return change.path[0] == "decks" and change.value.get("copies") == 0


def new_box(edition: Edition, title: str) -> Json:
    """The box that the game began with, as one of the owner's own."""
    return content_of(edition.unamended()) | {"title": title, "name": make_id(title, taken=BUILT_IN)}


def kept_in(box: Json, edition: Edition, already: Collection[str] = ()) -> Kept:
    """Puts the amended edition's changes into a box of the same game.

    Those whose marks are `already` were kept before, and whatever the owner has made of them since stands.
    """
    box = _sound(box)
    if box["game"] != edition.game:
        raise PassgoError("That box is for another game.")
    marks, left_out, fields = [], [], []
    for change in changes_to_keep(edition):
        if change.mark not in already:
            field = _put(box, edition, change)
            if field is None:
                left_out.append(change_in_words(edition, *change))
                continue
            fields.append(field)
        marks.append(change.mark)
    # A figure that differs from ours is the owner's by that alone. One that does not has to be said to be.
    if alike := needing_confirmation(box, content_of(built_in(edition.game)), fields):
        box["confirmed"] = [*box.get("confirmed", ()), *alike]
    return Kept(_sound(box), marks, left_out)


def _sound(box: Json) -> Json:
    review = review_box(copy.deepcopy(box))
    if review.box is None:
        raise PassgoError(f"In your box, {review.problems[0]}")
    return review.box


def _put(box: Json, edition: Edition, change: Change) -> str | None:
    """Makes one change to the box, and gives its field there, or None if the box has no place for it."""
    match change.path:
        case ("chips",):
            box["chips"] = change.value
            return "chips"
        case ("board", number, key):
            place = _same_space(box, edition, int(number))
            if place is None:
                return None
            box["board"][str(place)][key] = change.value
            return f"board/{place}/{key}"
        case ("decks", deck, _, _):
            return _put_card(box, edition, deck, copy.deepcopy(change.value))
    table, key = change.path
    box[table][key] = change.value
    return f"{table}/{key}"


def _same_space(box: Json, edition: Edition, number: int) -> int | None:
    """Where the box has the game's space: by its name, or else in the same place unless another has moved there."""
    boards = [content_of(each)["board"] for each in (edition.unamended(), edition)]
    ours, here = boards[0][str(number)], box["board"].get(str(number), {})
    names = {_name(board[str(number)]) for board in boards}
    if _name(here) in names and ("colour" in here) == ("colour" in ours):
        return number
    named = [key for key, space in box["board"].items() if _name(space) in names]
    if len(named) == 1 and ("colour" in box["board"][named[0]]) == ("colour" in ours):
        return int(named[0])
    is_renamed = "colour" in ours and here.get("colour") == ours["colour"]
    return number if is_renamed and _name(here) not in map(_name, boards[0].values()) else None


def _name(space: Json) -> str:
    return loose(space.get("name") or space.get("kind") or space.get("deck") or "")


def _put_card(box: Json, edition: Edition, deck: str, card: Json) -> str | None:
    if deck not in box.get("decks", {}):
        return None
    for effect in card.get("effects", ()):
        if "to" in effect:
            effect["to"] = list(_same_places(box, edition, effect["to"]))
            if None in effect["to"]:
                return None
    cards, ours = box["decks"][deck]["cards"], content_of(edition.unamended())["decks"][deck]["cards"]
    added = (id for id, other in cards.items() if id not in ours and does_the_same(card, other))
    id = next(added, None) or free_id(cards)
    cards.setdefault(id, card)
    return f"decks/{deck}/cards/{id}"


def _same_places(box: Json, edition: Edition, to: object) -> Iterator[object]:
    for place in to if isinstance(to, list) else [to]:
        yield _same_space(box, edition, place) if isinstance(place, int) else place
