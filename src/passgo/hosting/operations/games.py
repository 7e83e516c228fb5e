"""Starting, listing, downloading and deleting games."""

from collections.abc import Iterable
from functools import partial

from passgo.bots.roster import LEVELS
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import is_built_in
from passgo.hosting import bodies, boxes, damage, listing, seating, uploads
from passgo.hosting.acting import why_cut_short
from passgo.hosting.caller import Caller
from passgo.hosting.match import Match, is_game_id, set_history
from passgo.hosting.refusals import Conflict, Damaged, Forbidden, NoSuchGame
from passgo.hosting.room import Room, digest
from passgo.hosting.showing import shapes
from passgo.hosting.showing.edition import describe
from passgo.records import saves
from passgo.records.record import Record

_ABOUT_BOTS = {
    "random": "Does anything at all.",
    "easy": "Buys what it can, and never deals.",
    "steady": "Weighs prices, builds and deals.",
    "expert": "The strongest: it plays each choice out.",
}
_ABOUT_CUSTOM = "Added by whoever runs this server."
# Against the rate limits.
_UPLOAD_BYTES_FOR_A_GAME = 50_000
_GAMES_LISTED_FOR_ONE_ACTION = 20
_BOX_BYTES_FOR_ONE_ACTION = 5_000


def shelf(editions: Iterable[Edition], custom_levels: Iterable[str] = ()) -> shapes.Shelf:
    """The editions and the bots on offer."""
    return {
        "editions": [describe(edition) for edition in editions],
        "bots": [
            {"level": level, "about": _ABOUT_BOTS.get(level, _ABOUT_CUSTOM)} for level in (*LEVELS, *custom_levels)
        ],
    }


async def create_game(caller: Caller, body: bodies.NewGame) -> shapes.Created:
    """Sets a table. Its new token holds every named seat."""
    host, token = caller.host, caller.new_token()
    host.game_rate.spend(caller.address)
    edition = await _chosen_edition(caller, body)
    vary = partial(with_house_rules, edition, body.rules, by_label=True)
    edition = await host.thinker.briefly(vary) if body.box else vary()  # it builds the edition again
    settings = body.model_dump(include={"first", "pace", "courtesy", "clock", "hints", "over_days", "turn_days"})
    seats = seating.seats_for(body.players, body.pieces, digest(token), host.custom_levels)
    room = Room(seats=seats, host=digest(token), **settings)
    match = seating.set_table(edition, room, caller.now(), real_board=body.real_board)
    await host.matches.create(match)
    caller.sit_down(match, token)
    return {"id": match.id, "token": token}


async def _chosen_edition(caller: Caller, body: bodies.NewGame) -> Edition:
    is_named = "edition" in body.model_fields_set
    if is_named and body.box is not None:
        raise PassgoError("Give an edition or a box, not both.")
    if body.box is not None:
        edition = await boxes.open_box(caller, body.box)
        caller.host.game_rate.spend(caller.address, len(edition.source.encode()) / _UPLOAD_BYTES_FOR_A_GAME)
        return edition
    if not is_named:
        raise PassgoError("edition is missing. Give the name of one, or send a box.")
    return caller.host.edition_named(body.edition)


async def import_game(caller: Caller, content: bytes, pace: int = 0, courtesy: bool = False) -> shapes.Created:
    """Opens a saved game. Its new token holds all its people."""
    host, token = caller.host, caller.new_token()
    host.game_rate.spend(caller.address, 1 + len(content) / _UPLOAD_BYTES_FOR_A_GAME)
    uploads.refuse_other_kinds(content, "saved game")
    record = await host.thinker.briefly(partial(_uploaded, content))
    match = seating.upload(record, Room(seats=(), host=digest(token), pace=pace, courtesy=courtesy), caller.now())
    await host.matches.create(match)
    caller.sit_down(match, token)
    return {"id": match.id, "token": token}


def _uploaded(content: bytes) -> Record:
    record = saves.from_document(saves.decode(content))
    boxes.require_playable(record.table.edition)
    return record


async def summarise_games(caller: Caller, body: bodies.Listing) -> list[shapes.Summary]:
    """Those of the games that still exist and know their token, latest first."""
    caller.host.change_rate.spend(caller.address, 1 + len(body.games) / _GAMES_LISTED_FOR_ONE_ACTION)
    visitors: dict[str, set[str]] = {}
    for owned in body.games:
        if is_game_id(owned.id):
            visitors.setdefault(owned.id, set()).add(digest(owned.token))
    return await listing.summaries(caller.host, visitors)


async def get_edition(caller: Caller, game: str) -> shapes.Edition:
    """The game's own board and cards."""
    edition = (await caller.read(game)).edition_in_play
    if is_built_in(edition):
        return describe(edition)
    caller.spend(game, 1 + len(edition.source) / _BOX_BYTES_FOR_ONE_ACTION)
    return await caller.host.thinker.briefly(partial(describe, edition))


async def download_game(caller: Caller, game: str) -> bytes:
    """The saved game. While it runs it holds secrets, so only a host who plays on one device may have it."""
    match = await caller.read(game)
    if not _has_ended(caller, match):
        if match.room.with_friends:
            raise Forbidden("A game with friends can be downloaded once it is over. Until then it holds secrets.")
        match.room.require_host(caller.visitor)
    return await caller.host.thinker.briefly(partial(_encoded, await whole_record(caller, match)))


async def whole_record(caller: Caller, match: Match) -> Record:
    """A copy of the match's record with all its moves, and with all else that a saved game keeps."""
    caller.spend_on_moves(match, 0)
    record, room = match.played.clone(), match.room
    set_history(record, await caller.host.matches.moves(match, 0))
    record.bots = tuple(None if seat.holder else bot for seat, bot in zip(room.seats, room.bots, strict=True))
    record.preferences = room.preferences
    return record


def _has_ended(caller: Caller, match: Match) -> bool:
    return match.over or (match.room.with_friends and why_cut_short(match, caller.host.limits) is not None)


def _encoded(record: Record) -> bytes:
    return saves.encode(saves.to_document(record))


async def delete_game(caller: Caller, game: str) -> None:
    """Deletes a game for its host, unless others are still playing it. Nobody can be playing a damaged one."""
    try:
        match = await caller.read(game)
    except Damaged:
        row = await caller.host.store.row(game)
        if row and not (caller.visitor and damage.is_host_in(str(row.room), caller.visitor)):
            raise Forbidden("Only the host of this game can do that.") from None
    else:
        match.room.require_host(caller.visitor)
        running = match.record is not None and not _has_ended(caller, match) and game not in caller.host.matches.damaged
        if not match.room.may_delete(caller.visitor, running=running):
            raise Conflict("Others are still playing this game. You can hand your seat to a bot.")
    await caller.host.matches.delete(game)


async def rematch(caller: Caller, game: str) -> shapes.Created:
    """Starts a new game for the same people, whose tokens work there too. Friends who ask all get the same one."""
    old, matches = await caller.read(game), caller.host.matches
    old.room.require_player(caller.visitor)
    if old.room.with_friends and not _has_ended(caller, old):
        raise Conflict("Finish this game first.")
    if old.room.with_friends and old.room.rematch and await _exists(caller, old.room.rematch):
        return {"id": old.room.rematch, "token": caller.token}
    caller.host.game_rate.spend(caller.address)
    new = seating.rematch(old, digest(caller.token), caller.now())
    await matches.create(new)
    caller.sit_down(new, caller.token)

    def point_to_it(match: Match) -> str:
        if match.room.rematch == old.room.rematch:
            match.room.rematch = new.id
        return match.room.rematch or new.id

    _, chosen = await caller.change(game, point_to_it)
    if chosen != new.id:  # someone else asked at the same moment
        await matches.delete(new.id)
    return {"id": chosen, "token": caller.token}


async def _exists(caller: Caller, game: str) -> bool:
    try:
        await caller.read(game)
    except NoSuchGame:
        return False
    return True
