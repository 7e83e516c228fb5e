"""What a seat can see of Millionaire's own pieces: all but the faces of the Fortune cards."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.actions import Action
from passgo.core.deals import cash_after, owns_after
from passgo.core.sight import Sight
from passgo.rules.millionaire.buildings import has_room, steps_sold
from passgo.rules.millionaire.edition import MillionaireEdition, Street
from passgo.rules.millionaire.landing import rent_of
from passgo.rules.millionaire.mortgages import funds, raisable
from passgo.rules.millionaire.salary import salary_of
from passgo.rules.millionaire.scoring import score_with
from passgo.rules.millionaire.table import MillionaireTable


@final
class MillionaireSight(Sight):
    def __init__(self, table: MillionaireTable, seat: i64) -> None:
        super().__init__(table, seat)
        self._pieces: Final = table
        self.figures: Final[MillionaireEdition] = table.figures

    def mover(self, seat: i64) -> i64:
        return self._pieces.players[seat].mover

    def salary(self, seat: i64) -> i64:
        return salary_of(self._pieces, self._pieces.players[seat])

    def on_sale(self) -> Street:
        return self.figures.street(self._pieces.current.at)

    def level(self, street: Street) -> i64:
        return self._pieces.level(street)

    def has_room(self, street: Street) -> bool:
        """Whether this seat could build there, given the cash."""
        return has_room(self._pieces, self._own, street)

    def sale_value(self, street: Street) -> i64:
        """What `sell` would bring there, which is more than one step's worth when the bank is short of houses."""
        return street.house_refund * steps_sold(self._pieces, street)

    def loose(self) -> i64:
        """The owned properties that a take or a swap can reach."""
        loose = self.owned()
        for player in self._pieces.players:
            loose &= ~player.whole
        return loose

    def houses(self) -> i64:
        return self._pieces.houses

    def hotels(self) -> i64:
        return self._pieces.hotels

    def built(self) -> i64:
        return self._pieces.built()

    def least_built(self, spaces: i64) -> i64:
        return self._pieces.least_built(spaces)

    def most_built(self, spaces: i64) -> i64:
        return self._pieces.most_built(spaces)

    def with_hotels(self) -> i64:
        return self._pieces.with_hotels()

    def mortgaged(self) -> i64:
        return self._pieces.mortgaged

    def face_down(self) -> i64:
        return self._pieces.face_down

    def rent(self, street: Street) -> i64:
        owner = self._pieces.owner(street)
        if owner is None:
            return 0
        return rent_of(self._pieces, owner, street)

    def within_reach(self, cash: i64, owns: i64) -> i64:
        """What would count towards the goal with this cash and these properties, mortgaging where that is free."""
        if self.edition.house_rules.mortgage_any_time and not self.edition.house_rules.net_worth:
            return cash + raisable(self._pieces, owns)
        return score_with(self._pieces, cash, owns)

    def score_after(self, offer: Action, seat: i64) -> i64:
        """What the seat would have towards the goal after this deal."""
        player = self._pieces.players[seat]
        return score_with(self._pieces, cash_after(offer, seat, player.cash), owns_after(offer, seat, player.owns))

    def funds(self, seat: i64) -> i64:
        return funds(self._pieces, self._pieces.players[seat])
