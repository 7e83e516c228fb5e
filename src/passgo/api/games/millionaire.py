"""Millionaire in a view: its salary, auction and veto."""

from passgo.api.decision import Decision
from passgo.api.games.base import ViewDetails
from passgo.core.player import seat_or_none
from passgo.core.table import Table
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.fortune import Veto, target_of
from passgo.rules.millionaire.salary import Salary
from passgo.rules.millionaire.sight import MillionaireSight


class MillionaireDetails(ViewDetails[MillionaireSight]):
    def decision(self, table: Table) -> Decision:
        seat = table.actor
        match step := table.decision:
            case Salary():
                return Decision("salary", seat, amount=table.rules.salary(table, table.current))
            case Auction():
                return Decision("auction", seat, table.current.at, step.bid, seat_or_none(step.bidder))
            case Veto():
                return Decision("veto", seat, target_of(step.raid), other=step.raider, action=step.raid)
        return super().decision(table)
