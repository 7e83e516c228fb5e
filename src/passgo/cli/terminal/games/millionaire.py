"""Millionaire in the terminal: buildings, mortgages, stars and bids."""

from typing import cast

from passgo.api.view import PlayerView, View, sight_of
from passgo.cli.terminal.games.base import TerminalGame
from passgo.cli.terminal.screen import fit
from passgo.core.board import Property
from passgo.core.edition import Edition
from passgo.rules.millionaire.edition import HOTEL
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words.phrases import money, star_count, stars
from passgo.words.prompts import PASS_OR_LEAVE

_BIG_RAISE = 10  # in bid steps
_MOST_STARS = 5


class Millionaire(TerminalGame):
    key = ("@token [owner] ?Fortune", "h/H house/hotel m mortgage")

    def help(self, edition: Edition) -> list[tuple[str, str]]:
        example = edition.properties[-1]
        topics = [(f"build {example.number}", "Also sell, mortgage, redeem, take, swap.")]
        if not edition.house_rules.no_auctions:
            price = money(edition, example.price)
            topics.append((f"bid {price}", f'Or "bid up to {price}", to have it done for you.'))
            topics.append(("leave, rejoin", PASS_OR_LEAVE))
        return topics

    def real_board_help(self, edition: Edition, name: str) -> list[tuple[str, str]]:
        topics = self.help(edition)[:1]
        if not edition.house_rules.no_auctions:
            price = money(edition, edition.properties[0].price)
            topics.append(("sold, unsold", f'An auction that you held aloud: "sold {name} {price}".'))
        return topics

    def race(self, view: View) -> str:
        goal = money(view.edition, _sight(view).figures.goal)
        return f"Net worth {goal} wins" if view.edition.house_rules.net_worth else f"First to {goal} wins"

    def standing(self, view: View, player: PlayerView) -> str:
        return fit("*" * star_count(player.mover), _MOST_STARS)

    def pieces(self, player: PlayerView) -> str:
        return stars(player.mover)

    def final_score(self, view: View, player: PlayerView, score: int) -> str:
        edition = view.edition
        if player.out:
            return "bankrupt"
        if edition.house_rules.net_worth:
            return f"worth {edition.money(score)}, with {edition.money(player.cash)} in cash"
        return edition.money(score)

    def marks(self, view: View, space: Property) -> str:
        sight = _sight(view)
        level = sight.level(sight.figures.street(space.number))
        marks = {0: "", HOTEL: "H"}.get(level, f"{level}h")
        if sight.mortgaged() & space.bit:
            marks += "m"
        if sight.face_down() & space.bit:
            marks += "?"
        return marks

    def suggested_bids(self, view: View, lowest: int) -> list[int]:
        """The lowest bid, a big raise and the list price, as far as cash goes."""
        sight = _sight(view)
        step, price = sight.figures.bid_step, sight.on_sale().price
        big_raise = lowest + (_BIG_RAISE - 1) * step
        list_price = price - price % step
        return [bid for bid in sorted({lowest, big_raise, list_price}) if lowest <= bid <= sight.my_cash()]


def _sight(view: View) -> MillionaireSight:
    return cast(MillionaireSight, sight_of(view))
