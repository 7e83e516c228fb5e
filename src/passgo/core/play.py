"""Running a game: set-up, what is legal, and applying an action."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.core import verbs
from passgo.core.actions import DECLINE, Action
from passgo.core.cards import Deck
from passgo.core.chance import Chance
from passgo.core.deals import Deal, agree, propose, why_not_agreed, why_not_now, why_not_terms
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction
from passgo.core.events import Log, Start
from passgo.core.player import NOBODY, Player
from passgo.core.refusals import why_no_player
from passgo.core.table import Table
from passgo.core.turns import ROLL, next_roll


def _probe() -> None:
    """A compiled function has no `__code__`."""


COMPILED: Final[bool] = not hasattr(globals()["_probe"], "__code__")


def bare_table(edition: Edition, names: tuple[str, ...], chance: Chance) -> Table:
    players = [Player(seat, name, edition.starting_cash) for seat, name in enumerate(names)]
    return edition.rules.new_table(edition, players, chance)


def set_up(
    edition: Edition, names: tuple[str, ...], chance: Chance, first: i64, log: Log, real_board: bool = False
) -> Table:
    """A new game. If `first` is NOBODY, the edition's rules pick who starts."""
    table = bare_table(edition, names, chance)
    table.log = log
    table.decks = tuple([Deck(pack, list(pack.cards), 0) for pack in edition.decks])
    for deck in table.decks:
        chance.shuffle(deck.cards)
    table.rules.lay_out(table)
    table.real_board = real_board
    how: Start = "chosen"
    if first == NOBODY:
        table.current, how = table.rules.pick_first(table)
    else:
        table.current = table.players[first]
    table.first = table.current.seat
    log.started(table.current, how)
    log.turn(table.current, table.turns)
    table.push(ROLL)
    settle(table)
    return table


def why_not(table: Table, seat: i64, action: Action) -> str | None:
    """Why the seat may not do this now, in a player's words; None if it may."""
    if table.over:
        return "The game is over."
    player, decision = table.players[seat], table.decision
    if player.out:
        return why_no_player(table, seat)
    if isinstance(decision, Deal):  # C11: nothing else happens while an offer is open
        return decision.why_not(table, player, action)
    if action.code < verbs.FIRST_ASIDE:
        return decision.why_not(table, player, action) if seat == table.actor else decision.not_now(table)
    if action.code == verbs.OFFER:
        return why_not_now(table, player) or why_not_terms(table, player, action)
    if action.code < verbs.OFFER:
        return table.rules.why_not_aside(table, player, action)
    if action.code == verbs.AGREE:
        return why_not_agreed(table, action)
    return "Nothing can be taken back here." if action.code == verbs.TAKE_BACK else "Nothing can be corrected here."


def may_offer(table: Table, seat: i64) -> bool:
    player = table.players[seat]
    return not (table.over or player.out or isinstance(table.decision, Deal)) and why_not_now(table, player) is None


def may_counter(table: Table, seat: i64) -> bool:
    """Whether the seat is asked about an offer, and could make one of its own after declining it."""
    if why_not(table, seat, DECLINE) is not None:
        return False
    declined = table.clone()
    apply(declined, seat, DECLINE)
    return may_offer(declined, seat)


def legal_actions(table: Table, seat: i64) -> list[Action]:
    if table.over:
        return []
    player = table.players[seat]
    asked = seat == table.actor or isinstance(table.decision, Deal)
    answers = table.decision.answers(table, player) if asked else []
    return [action for action in answers + table.rules.asides(table, player) if why_not(table, seat, action) is None]


def apply(table: Table, seat: i64, action: Action) -> None:
    refusal = why_not(table, seat, action)
    if refusal is not None:
        raise IllegalAction(refusal)
    player = table.players[seat]
    if action.code < verbs.FIRST_ASIDE:
        table.decision.answer(table, player, action)
    else:
        table.push(table.decision)
        if action.code == verbs.OFFER:
            propose(table, player, action)
        elif action.code == verbs.AGREE:
            agree(table, player, action)
        else:
            table.rules.do_aside(table, player, action)
    settle(table)


def settle(table: Table) -> None:
    """Runs steps until someone has to decide. The end is looked for between any two, so it is immediate (C12)."""
    table.actor = NOBODY
    while table.actor == NOBODY:
        table.rules.end_if_over(table)
        if table.over:
            return
        if table.depth:
            table.pop().run(table)
        else:
            next_roll(table)
