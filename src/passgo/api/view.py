"""What one seat may know."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from passgo.api.decision import Decision
from passgo.api.games import details_for, waiting_decision
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.player import NOBODY, Player, seat_or_none
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.inputs.arguments import seed_or_random
from passgo.positions.writing import write_seen_by
from passgo.records.record import Record

if TYPE_CHECKING:
    from passgo.api.game import Game


@dataclass(frozen=True, slots=True)
class PlayerView:
    """A player as a seat sees them, with a position's names. `chips` is None where they are face down."""

    seat: int
    name: str
    cash: int
    at: int
    jail: int | None
    mover: int
    out: bool
    owns: tuple[int, ...]
    cards: tuple[str, ...]
    chips: tuple[int, ...] | None
    chip_count: int


class View:
    """All that one seat may know, and nothing else. It is a window on the game, good until the next `apply`."""

    __slots__ = ("_sight", "_table")

    def __init__(self, table: Table, seat: int | None) -> None:
        self._table = table
        self._sight = table.rules.sight(table, NOBODY if seat is None else seat)

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator."""
        return seat_or_none(self._sight.seat)

    @property
    def actor(self) -> int | None:
        """The seat that must decide now; None once the game is over."""
        return seat_or_none(self._table.actor)

    @property
    def edition(self) -> Edition:
        """The board and its figures."""
        return self._table.edition

    @property
    def players(self) -> tuple[PlayerView, ...]:
        return tuple(self._player(player) for player in self._table.players)

    @property
    def decision(self) -> Decision | None:
        """What the actor is being asked; None once the game is over."""
        return waiting_decision(self._table)

    def legal_actions(self) -> list[Action]:
        """What this seat may do now. Offers are not listed, and of the bids only the lowest is."""
        return [] if self.seat is None else play.legal_actions(self._table, self.seat)

    def to_dict(self) -> dict[str, Any]:
        """A lasting, JSON-ready copy, with a position's keys and counts in place of secrets."""
        table, seat, decision = self._table, self._sight.seat, self.decision
        worth = {"net_worth": table.scores()} if table.house_rules.net_worth else {}
        return write_seen_by(table, seat) | {
            **worth,
            "seat": self.seat,
            "actor": self.actor,
            "decision": decision and decision.to_dict(),
            "may_offer": seat != NOBODY and play.may_offer(table, seat),
            "over": table.over,
            "winners": list(table.winners),
            "scores": table.scores() if table.over else None,
        }

    def sample(self, seed: int | None = None) -> Game:
        """A whole game, dealt at random, that agrees with all that this seat has seen."""
        from passgo.api.game import Game  # noqa: PLC0415 - it imports this module

        return Game(Record.begin(self._sight.sample(seeded(seed_or_random(seed)))))

    def __reduce__(self) -> tuple[Callable[[Game, int | None], View], tuple[Game, int | None]]:
        """A copy looks on a sample, so that it lasts and can be sent anywhere without the game's secrets."""
        return _unpickle, (self.sample(0), self.seat)

    def __repr__(self) -> str:
        return f"<View of {self.edition.name} for {'a spectator' if self.seat is None else f'seat {self.seat}'}>"

    def _repr_html_(self) -> str:
        """The board, for a notebook."""
        from passgo.analysis.report.position import board_html  # noqa: PLC0415 - it imports this module

        return board_html(self)

    def _player(self, player: Player) -> PlayerView:
        chips, count = details_for(self.edition).chips(self._sight, player.seat)
        return PlayerView(
            seat=player.seat,
            name=player.name,
            cash=player.cash,
            at=player.at,
            jail=player.jail if player.in_jail else None,
            mover=player.mover,
            out=player.out,
            owns=tuple(spaces_in(player.owns)),
            cards=tuple(card.name for card in player.cards),
            chips=chips,
            chip_count=count,
        )


def _unpickle(game: Game, seat: int | None) -> View:
    """Stored pickles name this function, so it must stay here."""
    return game.view(seat)


def sight_of(view: View) -> Sight:
    """Gives the same window as the engine's own type, which compiled code can use."""
    return view._sight  # noqa: SLF001
