"""Starting, listing, downloading and deleting games."""

import asyncio

from fastapi import APIRouter, Request, Response

from passgo.bots.roster import LEVELS
from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.editions.house_rules import with_house_rules
from passgo.records import saves
from passgo.records.record import BotSeat, Record
from passgo.server.refusals import Conflict, Forbidden, NoSuchGame
from passgo.server.routes import bodies
from passgo.server.routes.visit import GameId, Visit, address_of, answer, cost_of_moves, venue_of
from passgo.server.showing import shapes, state
from passgo.server.showing.edition import describe
from passgo.server.storage import reading
from passgo.server.tables import seating
from passgo.server.tables.match import Match, is_game_id, remember
from passgo.server.tables.room import Room, digest, new_token

router = APIRouter(tags=["Games"])

_ABOUT_BOTS = {
    "random": "Does anything at all.",
    "easy": "Buys what it can, and never deals.",
    "steady": "Weighs prices, builds and deals.",
    "expert": "The strongest: it plays each choice out.",
}
_UPLOAD_BYTES_FOR_A_GAME = 50_000
_SAVED_GAME = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("/api/editions", response_model=shapes.Shelf)
async def list_editions(request: Request) -> Response:
    """The editions and the bots that this server offers."""
    editions = [describe(edition) for edition in venue_of(request).editions.values()]
    bots = [{"level": level, "about": _ABOUT_BOTS.get(level, "")} for level in LEVELS]
    return answer(shapes.Shelf(editions=editions, bots=bots))


@router.post("/api/games", status_code=201, response_model=shapes.Created)
async def create_game(request: Request, body: bodies.NewGame) -> Response:
    """The token holds every named seat. Play starts once no seat is open."""
    venue, token = venue_of(request), new_token()
    venue.new_games.spend(address_of(request))
    edition = venue.editions.get(body.edition.strip().lower())
    if edition is None:
        raise PassgoError(f"There is no edition {quote(body.edition)}. Choose {listed(venue.editions, 'or')}.")
    settings = body.model_dump(include={"first", "pace", "courtesy", "clock", "hints"})
    room = Room(seats=seating.seats_for(body.players, body.pieces, digest(token)), host=digest(token), **settings)
    match = seating.set_table(with_house_rules(edition, body.rules), room)
    await venue.games.create(match)
    return answer(shapes.Created(id=match.id, token=token), 201)


@router.post(
    "/api/games/import", status_code=201, response_model=shapes.Created, openapi_extra={"requestBody": _SAVED_GAME}
)
async def import_game(request: Request, pace: bodies.Pace = 0, courtesy: bool = False) -> Response:
    """Opens a saved game. The token holds all its people, and it claims no checked dice."""
    venue, token, content = venue_of(request), new_token(), await request.body()
    venue.new_games.spend(address_of(request), 1 + len(content) / _UPLOAD_BYTES_FOR_A_GAME)
    record = await asyncio.to_thread(lambda: saves.from_document(saves.decode(content)))
    match = seating.upload(record, Room(seats=(), host=digest(token), pace=pace, courtesy=courtesy))
    await venue.games.create(match)
    return answer(shapes.Created(id=match.id, token=token), 201)


@router.post("/api/games/summaries", response_model=list[shapes.Summary])
async def summarise_games(request: Request, body: bodies.Listing) -> Response:
    """Those of the games that still exist and know their token, latest first. There is no list of all games."""
    venue_of(request).changes.spend(address_of(request), 1 + len(body.games) / 20)
    visitors = {(game.id, digest(game.token)) for game in body.games if is_game_id(game.id)}
    found = await venue_of(request).database.run(reading.glance, {game for game, _ in visitors})
    pairs = [(game, visitor) for game in found for id, visitor in visitors if id == game.id]
    return answer([state.summary(game, visitor) for game, visitor in pairs if game.room.knows(visitor)])


@router.get("/api/games/{id}/edition", response_model=shapes.Edition)
async def get_edition(request: Request, game: GameId) -> Response:
    """The game's own board and cards."""
    return answer(describe((await Visit(request, game).read()).edition))


@router.get("/api/games/{id}/record", response_model=dict[str, object])
async def download_game(request: Request, game: GameId) -> Response:
    """The saved game. While it runs: only for its creator, and only if it was created with no open seat."""
    visit = Visit(request, game)
    match = await visit.read()
    if not match.over:
        if match.room.with_friends:
            raise Forbidden("A game with friends can be downloaded once it is over. Until then it holds secrets.")
        match.room.require_host(visit.visitor)
    visit.spend(cost_of_moves(match, 0))
    record = match.played.clone()
    remember(record, await visit.venue.games.moves(match, 0))
    record.bots = tuple(BotSeat(s.bot, s.seed) if s.bot and not s.holder else None for s in match.room.seats)
    headers = {"Content-Disposition": f'attachment; filename="passgo-{match.id}.json"'}
    return Response(await asyncio.to_thread(_saved, record), headers=headers, media_type="application/json")


def _saved(record: Record) -> bytes:
    return saves.encode(saves.to_document(record))


@router.delete("/api/games/{id}", status_code=204)
async def delete_game(request: Request, game: GameId) -> Response:
    """For the host. A game that others are still playing cannot be deleted."""
    visit = Visit(request, game)
    match = await visit.read()
    match.room.require_host(visit.visitor)
    others = any(seat.holder not in (None, visit.visitor) for seat in match.room.seats)
    if others and match.room.with_friends and match.record and not match.over:
        raise Conflict("Others are still playing this game. You can hand your seat to a bot.")
    await visit.venue.games.delete(match)
    return Response(status_code=204)


@router.post("/api/games/{id}/rematch", status_code=201, response_model=shapes.Created)
async def rematch(request: Request, game: GameId) -> Response:
    """A new game for the same people, whose tokens work there too. Among friends, all who ask get the same one."""
    visit = Visit(request, game)
    old, games = await visit.read(), visit.venue.games
    old.room.require_player(visit.visitor)
    if old.room.with_friends and not old.over:
        raise Conflict("Finish this game first.")
    if old.room.with_friends and old.room.rematch and await _exists(visit, old.room.rematch):
        return answer(shapes.Created(id=old.room.rematch, token=visit.token), 201)
    visit.venue.new_games.spend(visit.address)
    new = seating.rematch(old, digest(visit.token))
    await games.create(new)

    def point_to_it(match: Match) -> None:
        if match.room.rematch == old.room.rematch:
            match.room.rematch = new.id

    chosen = (await visit.change(point_to_it))[0].room.rematch or new.id
    if chosen != new.id:  # someone else asked at the same moment
        await games.delete(new)
    return answer(shapes.Created(id=chosen, token=visit.token), 201)


async def _exists(visit: Visit, game: str) -> bool:
    try:
        await visit.venue.games.read(game)
    except NoSuchGame:
        return False
    return True
