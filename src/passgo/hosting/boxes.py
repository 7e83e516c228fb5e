"""Taking in a box: an owner's edition, sent as plain data with each request that needs it. It is input."""

import json
from functools import partial
from typing import Any

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.editions.chains import MAX_CHAIN, longest_chain
from passgo.editions.library import MAX_FILE, carried_edition, content_of, is_built_in
from passgo.editions.reading import MAX_ENTRIES
from passgo.editions.schema import MAX_CONFIRMED
from passgo.editions.toml_text import MAX_NESTING
from passgo.hosting.caller import Caller
from passgo.hosting.refusals import TooLarge
from passgo.inputs.files import size_in_words

Content = dict[str, Any]

# Against the rate limit, where an action costs 1.
_COST_OF_A_BOX = 10
_BYTES_FOR_ONE_ACTION = 500


def admit(caller: Caller, content: Content) -> None:
    """Refuses a box that is past the limits of an edition file, and counts it against the rate limit.

    Call it before any other work on a box, sound or not.
    """
    spend_on_box(caller, len(encoded(content)))


def encoded(content: Content) -> bytes:
    """The box as compact JSON, unless it is past the limits of an edition file."""
    _refuse_sprawl(content)
    try:
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
    except UnicodeError:
        raise PassgoError("That box holds half of a character. Its text must be whole Unicode.") from None
    _refuse_size(len(text))
    return text


def spend_on_box(caller: Caller, size: int) -> None:
    """Counts the checking of that many bytes against the rate limit, or refuses them as too many."""
    _refuse_size(size)
    caller.host.change_rate.spend(caller.address, _COST_OF_A_BOX + size / _BYTES_FOR_ONE_ACTION)


async def open_box(caller: Caller, content: Content) -> Edition:
    """Admits a box, and checks and builds it without holding up other games."""
    admit(caller, content)
    return await caller.host.thinker.briefly(partial(_opened, content))


def admit_amendments(caller: Caller, before: Edition, after: Edition) -> None:
    """What a real board changes in its box is input too, and is held to the same limits."""
    if after is not before:
        spend_on_box(caller, len(after.source))
        require_playable(after)


def require_playable(edition: Edition) -> Edition:
    """Refuses an edition in which one roll could take long. An action cannot be stopped once it has begun."""
    if not is_built_in(edition) and longest_chain(content_of(edition)) > MAX_CHAIN:
        raise PassgoError(
            f"In this box, one roll could draw more than {MAX_CHAIN} cards in a row. "
            "Have fewer cards that move a player to a card space."
        )
    return edition


def _opened(content: Content) -> Edition:
    return require_playable(carried_edition(content))


def _refuse_size(size: int) -> None:
    if size > MAX_FILE:
        raise TooLarge(f"That is too large for a box: the limit is {size_in_words(MAX_FILE)}.")


def _refuse_sprawl(content: Content) -> None:
    level: list[Any] = [content]
    confirmed = content.get("confirmed")
    for _ in range(MAX_NESTING):
        if any(len(nest) > (MAX_CONFIRMED if nest is confirmed else MAX_ENTRIES) for nest in level):
            raise PassgoError(f"No table or list in a box may have over {MAX_ENTRIES} entries.")
        inside = (each for nest in level for each in (nest.values() if isinstance(nest, dict) else nest))
        level = [each for each in inside if isinstance(each, dict | list)]
    if level:
        raise PassgoError(f"That box is nested too deeply: the limit is {MAX_NESTING} levels.")
