"""The list of a device's games, read without bringing them into memory. A damaged game is listed as such."""

from collections.abc import Collection, Mapping

from passgo.hosting import damage, stored
from passgo.hosting.host import Host
from passgo.hosting.refusals import Damaged
from passgo.hosting.showing import shapes, state
from passgo.hosting.store import GameRow


async def summaries(host: Host, visitors: Mapping[str, Collection[str]]) -> list[shapes.Summary]:
    """Those of the games that exist and know their visitors, latest first."""
    found: list[shapes.Summary] = []
    editions: dict[str, stored.Label] = {}
    for game, row in (await _rows(host, visitors)).items():
        try:
            if row and game not in host.matches.damaged:
                editions[row.edition] = editions.get(row.edition) or await stored.label_of(host.store, row)
                found += _summaries_of(stored.listed_game(row, editions[row.edition]), visitors[game], host)
                continue
        except Damaged as error:
            host.matches.note_damage(game, error)
        room = str(row.room) if row else ""
        found += [
            state.damaged_summary(game, host.matches.damaged[game], host=damage.is_host_in(room, visitor))
            for visitor in visitors[game]
            if damage.is_named_in(room, visitor)
        ]
    return sorted(found, key=lambda summary: summary["updated"], reverse=True)


async def _rows(host: Host, games: Collection[str]) -> dict[str, GameRow | None]:
    """The row of each game that exists, or None if the store itself is damaged there."""
    try:
        return {row.id: row for row in await host.store.rows(games)}
    except Damaged as error:
        if len(games) > 1:
            return {game: row for each in games for game, row in (await _rows(host, [each])).items()}
        for game in games:
            host.matches.note_damage(game, error)
        return dict.fromkeys(games)


def _summaries_of(game: stored.ListedGame, visitors: Collection[str], host: Host) -> list[shapes.Summary]:
    with damage.reading("position"):
        return [
            state.summary(game, visitor, host.limits)
            for visitor in visitors
            if game.room.knows(visitor) or any(visitor in seat.may_reclaim for seat in game.room.seats)
        ]
