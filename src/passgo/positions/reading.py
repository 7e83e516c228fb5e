"""From a position to a table."""

from collections.abc import Mapping

from passgo.core import play
from passgo.core.board import set_of
from passgo.core.cards import NOT_KEPT
from passgo.core.chance import Chance, KeyedChance, seeded
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.events import SILENT, Log
from passgo.core.limits import MAX_MONEY
from passgo.core.player import FREE, Player
from passgo.core.refusals import why_no_space
from passgo.core.table import Table
from passgo.core.text import quote
from passgo.core.turns import DOUBLES_TO_JAIL
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, find_edition
from passgo.inputs import arguments
from passgo.inputs.documents import read_as
from passgo.inputs.names import distinct_names
from passgo.positions import pieces
from passgo.positions.agenda import restore_agenda
from passgo.positions.games import codec_for
from passgo.positions.schema import ChanceEntry, PlayerEntry, Position

IMPOSSIBLE = "Impossible position: "


def edition_of(position: object) -> Edition:
    """Finds a position's edition: it names a built-in one or a file, or carries the whole of one."""
    if not isinstance(position, Mapping):
        raise PassgoError(f"A position must be a dict, not {quote(position)}.")
    if "edition" not in position:
        raise PassgoError('A position must name its "edition".')
    edition = position["edition"]
    return carried_edition(edition) if isinstance(edition, dict) else find_edition(edition)


def read_position(
    data: object, edition: Edition, *, seed: int | None = None, dice: tuple[int, ...] = (), log: Log = SILENT
) -> Table:
    """Makes a table from a position, or refuses it with the cause. `seed` or `dice` replace the position's own."""
    try:
        position: Position = read_as(codec_for(edition).schema, data)
        edition = _as_played(edition, position)
        table = _lay_table(position, edition, _chance(position.resume.chance, seed, dice))
        table.log = log
        _follow_house_rules(table, position)
        _resume(table, position)
    except PassgoError as error:
        raise PassgoError(f"{IMPOSSIBLE}{error}") from None
    return table


def _as_played(edition: Edition, position: Position) -> Edition:
    """The edition under the position's house rules, and as its players have amended it."""
    edition = with_house_rules(edition.unamended(), position.rules)
    if not position.amendments:
        return edition
    from passgo.editions.amendments import amended  # noqa: PLC0415 - most games never need it

    return amended(edition, position.amendments)


def _chance(stored: ChanceEntry | None, seed: int | None, dice: tuple[int, ...]) -> Chance:
    if stored is None or seed is not None:
        chance = seeded(arguments.seed_or_random(seed))
    else:
        chance = KeyedChance(bytes.fromhex(stored.secret), stored.state[-1]) if stored.secret else Chance(*stored.state)
        dice = dice or tuple(stored.dice)
    chance.load_dice(dice)
    return chance


def _lay_table(position: Position, edition: Edition, chance: Chance) -> Table:
    names = _names(position)
    table = play.bare_table(edition, names, chance)
    table.real_board = position.real_board
    for seat, entry in enumerate(position.players):
        if position.is_hand_written and (entry.cash or 0) > MAX_MONEY:
            raise PassgoError(f"{names[seat]}'s cash should be at most {MAX_MONEY:,}.")
        _seat(table, table.players[seat], entry)
    table.count_cash()
    pieces.lay_decks(table, position)
    codec_for(edition).lay(table, position)
    return table


def _names(position: Position) -> tuple[str, ...]:
    """A game that has begun keeps its names, even two of the same."""
    check = arguments.player_name if position.is_hand_written else arguments.stored_name
    given = [entry.name for entry in position.players]
    names = tuple(arguments.default_name(seat) if name is None else check(name) for seat, name in enumerate(given))
    return distinct_names(names) if position.is_hand_written else names


def _seat(table: Table, player: Player, entry: PlayerEntry) -> None:
    if entry.out and (entry.cash or entry.owns or entry.cards):
        raise PassgoError(f"{player.name} is out, and so can have no cash, properties or cards.")
    if entry.out:
        table.knock_out(player)
    if entry.cash is not None or entry.out:
        player.cash = entry.cash or 0
    _stand(table, player, entry)
    for number in entry.owns:
        space = pieces.property_at(table, number)
        if (owner := table.owner(space)) is not None:
            raise PassgoError(f"{space.name} is owned twice, by {owner.name} and by {player.name}.")
        table.hand_over(space, player, "buy")
    for card in [pieces.card_named(table, name) for name in entry.cards]:
        if card.played_by == NOT_KEPT:
            raise PassgoError(f"{player.name} holds {card.name}, which is not a card to keep.")
        player.keep(card)


def _stand(table: Table, player: Player, entry: PlayerEntry) -> None:
    player.jail = FREE if entry.jail is None else entry.jail
    usual = table.edition.jail if player.in_jail else 0
    player.at = usual if entry.at is None else entry.at
    pieces.refuse(why_no_space(table, player.at))
    if player.in_jail and player.at != usual:
        raise PassgoError(f"{player.name} is in Jail, and so must be on space {usual}.")


def _player(table: Table, seat: int, what: str) -> Player:
    return table.players[arguments.whole_number(seat, what, 0, table.count - 1)]


def _follow_house_rules(table: Table, position: Position) -> None:
    rules = table.house_rules
    if position.pot and not rules.free_parking_pot:
        raise PassgoError("There is a pot only under the house rule free_parking_pot.")
    if position.round > max(1, rules.round_limit):
        raise PassgoError(f"Round {position.round:,} needs the house rule round_limit to be at least that.")
    table.pot, table.round = position.pot, position.round
    if position.first is not None:
        table.first = _player(table, position.first, "The seat that started").seat
    else:
        table.first = _player(table, position.turn, "The turn").seat


def _resume(table: Table, position: Position) -> None:
    """Brings the table to the point in the turn where the position stopped."""
    resume = position.resume
    table.current = _player(table, position.turn, "The turn")
    # A third doubles ends the turn, so it is still on the table only if that was the game's last.
    has_stopped = resume.ending is not None or any(step.get("kind") == "count" for step in resume.agenda)
    if resume.doubles == DOUBLES_TO_JAIL and not has_stopped:
        raise PassgoError(f"resume.doubles should be at most {DOUBLES_TO_JAIL - 1}, not {resume.doubles}.")
    table.turns, table.doubles, table.rolls_again = resume.turns, resume.doubles, resume.rolls_again
    table.plays_again, table.extra_turns = resume.plays_again, resume.extra_turns
    for seat, offers in resume.offers.items():
        _player(table, seat, "A seat in resume.offers").offers = offers
    for seat, deals in resume.refused.items():
        refused = [set_of([pieces.property_at(table, number).number for number in deal]) for deal in deals]
        _player(table, seat, "A seat in resume.refused").refused = tuple(refused)
    for seat in resume.missing_turn:
        _player(table, seat, "A seat in resume.missing_turn").misses_turn = True
    if resume.ending is not None:
        if not resume.winners:
            raise PassgoError("A game that has ended needs its winners.")
        table.finish(resume.ending, [_player(table, seat, "A winner").seat for seat in resume.winners])
    elif table.current.out:
        raise PassgoError(f"It cannot be {table.current.name}'s turn: they are out.")
    else:
        restore_agenda(table, resume.agenda)
