"""What is stored for turn alerts. Each function is one transaction, for `Database.run`."""

from sqlalchemy import ColumnElement, Connection, literal, select

from passgo.server.storage.schema import games, server_keys, subscriptions
from passgo.server.storage.statements import insert_into


def keep_push_key(connection: Connection, new_key: str) -> str:
    """The key that every server on this database signs with: `new_key`, unless there is one already."""
    connection.execute(insert_into(server_keys, connection).on_conflict_do_nothing(), {"name": "push", "key": new_key})
    return str(connection.scalar(select(server_keys.c.key).where(server_keys.c.name == "push")))


def subscribe(connection: Connection, game: str, visitor: str, subscription: str) -> None:
    """Replaces any earlier one, but remembers the turn that was last alerted."""
    row = select(games.c.id, literal(visitor), literal(subscription), literal(-1)).where(games.c.id == game)
    insert = insert_into(subscriptions, connection).from_select(list(subscriptions.c), row)
    connection.execute(insert.on_conflict_do_update(index_elements=["game", "visitor"], set_={"content": subscription}))


def unsubscribe(connection: Connection, game: str, visitor: str, only: str | None = None) -> None:
    """With `only`, it leaves any other subscription that has taken that one's place."""
    delete = subscriptions.delete().where(_of(game, visitor))
    connection.execute(delete if only is None else delete.where(subscriptions.c.content == only))


def is_subscribed(connection: Connection, game: str, visitor: str) -> bool:
    return connection.scalar(select(subscriptions.c.game).where(_of(game, visitor))) is not None


def claim_alert(connection: Connection, game: str, visitor: str, turn: int) -> str | None:
    """The visitor's subscription, for only the first server that asks in this turn."""
    is_untold = _of(game, visitor) & (subscriptions.c.alerted_in_turn < turn)
    if not connection.execute(subscriptions.update().where(is_untold).values(alerted_in_turn=turn)).rowcount:
        return None
    return str(connection.scalar(select(subscriptions.c.content).where(_of(game, visitor))))


def _of(game: str, visitor: str) -> ColumnElement[bool]:
    return (subscriptions.c.game == game) & (subscriptions.c.visitor == visitor)
