"""Boxes: an edition's content to start one from, and reading, writing, copying and trying one. None is kept here."""

import hashlib
import itertools
import re
from collections.abc import Collection
from functools import partial

from pydantic_core import to_json

from passgo.core.edition import Edition
from passgo.editions.ids import make_id
from passgo.editions.library import carried_edition, content_of
from passgo.editions.problems import BadEdition
from passgo.editions.schema import MAX_NAME
from passgo.hosting import bodies, boxes, uploads
from passgo.hosting.boxes import Content
from passgo.hosting.caller import Caller
from passgo.hosting.real_board import box_as_amended
from passgo.hosting.showing import shapes
from passgo.hosting.showing.edition import describe

# Against the rate limits, where a hint and an action each cost 1.
_COST_OF_A_TRIAL = 3
_BYTES_PASSED_ON_FOR_ONE_ACTION = 5_000


async def box_of_edition(caller: Caller, name: str) -> Content:
    """The content of an edition on offer."""
    return content_of(caller.host.edition_named(name))


async def box_of_game(caller: Caller, game: str) -> Content:
    """The content of a game's edition, without its house rules. It holds no secret: anyone may read a box's cards."""
    edition = (await caller.read(game)).edition_in_play
    caller.spend(game, 1 + len(edition.source) / _BYTES_PASSED_ON_FOR_ONE_ACTION)
    return box_as_amended(edition)


async def describe_box(caller: Caller, body: bodies.WithBox) -> shapes.SoundBox:
    """What the page needs to put a box on the shelf."""
    return await caller.host.thinker.briefly(partial(_sound, await boxes.open_box(caller, body.box)))


async def read_box(caller: Caller, content: bytes, file_name: str) -> shapes.ReadFile:
    """Reads an edition file, in any encoding and spelling that `passgo edition check` takes."""
    uploads.refuse_other_kinds(content, "box")
    boxes.spend_on_box(caller, len(content))
    return await caller.host.thinker.briefly(partial(_read, content, file_name))


async def write_box(caller: Caller, body: bodies.WithBox) -> shapes.WrittenFile:
    """The box as an ordinary edition file. Its name is an id, so it is safe as a file's."""
    from passgo.editions.export import export  # noqa: PLC0415 - the site starts sooner without it

    edition = await boxes.open_box(caller, body.box)
    return {"name": f"{edition.name}.toml", "text": await caller.host.thinker.briefly(partial(export, edition))}


async def copy_box(caller: Caller, body: bodies.Copying) -> shapes.SoundBox:
    """The same box under another title and name, so that the two can be told apart and served together."""
    edition = await boxes.open_box(caller, body.box)
    title = _next_title(edition.title, {edition.title, *body.titles})
    content = content_of(edition) | {"title": title, "name": _name_for_copy(title)}
    return await caller.host.thinker.briefly(lambda: _sound(carried_edition(content)))


async def try_box(caller: Caller, body: bodies.WithBox) -> bytes:
    """Starts the box's balance trial unless that is known, and answers at once with a `shapes.Trying`, as JSON."""
    from passgo.analysis.simulation.trial import GAMES  # noqa: PLC0415 - the site starts sooner without it

    host, encoded = caller.host, boxes.encoded(body.box)
    host.change_rate.spend(caller.address, 1 + len(encoded) / _BYTES_PASSED_ON_FOR_ONE_ACTION)
    key = hashlib.sha256(encoded).hexdigest()
    if key not in host.coach.trials:
        edition = await boxes.open_box(caller, body.box)
        if key not in host.coach.trials:  # another tab may have asked meanwhile
            host.thought_rate.spend(caller.address, _COST_OF_A_TRIAL)
            host.coach.start_trial(key, edition)
    trial = host.coach.trial(key)
    if not trial.result.done():
        return to_json(shapes.Trying(done=trial.done, total=GAMES, report=None))
    return b'{"done":%d,"total":%d,"report":%b}' % (GAMES, GAMES, trial.result.result())


def _sound(edition: Edition) -> shapes.SoundBox:
    return {"content": content_of(edition), "edition": describe(edition)}


def _read(content: bytes, name: str) -> shapes.ReadFile:
    from passgo.editions.boxes import read_box as read_file  # noqa: PLC0415 - the site starts sooner without it
    from passgo.editions.mending import mendable_draft  # noqa: PLC0415 - likewise

    try:
        box, warnings = read_file(content, name)
    except BadEdition as error:
        problems = [str(problem) for problem in error.problems]
        return {"box": None, "problems": problems, "warnings": [], "draft": mendable_draft(error)}
    boxes.encoded(box)  # a file that extends another grows, and it will have to be sent again
    edition = boxes.require_playable(carried_edition(box))
    return {"box": _sound(edition), "problems": [], "warnings": [str(warning) for warning in warnings], "draft": None}


def _next_title(title: str, taken: Collection[str]) -> str:
    """The first of "Ours (2)", "Ours (3)" and so on that is free."""
    stem = re.sub(r" \(\d+\)$", "", title)
    endings = (f" ({number})" for number in itertools.count(2))
    numbered = (stem[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in numbered if each not in taken)


def _name_for_copy(title: str) -> str:
    """The title as an id. A long one is cut before its number, and not after."""
    stem, _, number = title.rpartition(" ")
    return make_id(f"{make_id(stem)[:30]} {number}")
