"""Millennials in the terminal: chips, Experience and rides."""

from typing import cast

from passgo.api.view import PlayerView, View, sight_of
from passgo.cli.terminal.games.base import TerminalGame
from passgo.core.edition import Edition
from passgo.core.text import counted
from passgo.rules.millennials.sight import MillennialsSight
from passgo.words.phrases import own_names


class Millennials(TerminalGame):
    key = ("@token #in Jail [owner]",)
    who_starts = "Whoever has the most student debt starts. Who is it?"  # L1
    hints_tell_secrets = True

    def help(self, edition: Edition) -> list[tuple[str, str]]:
        example = edition.properties[-1].number
        chips = "Your chips, or anyone's by name." if edition.house_rules.chips_face_up else "Look at your own chips."
        return [
            (f"ride {example}", own_names(edition, f'At a Bike Share. In debt: "sell {example}".')),
            ("chips", chips),
        ]

    def real_board_help(self, edition: Edition, name: str) -> list[tuple[str, str]]:
        return [self.help(edition)[0], ("3 1 1 -2", "Your chips, when they are counted at the end.")]

    def race(self, view: View) -> str:
        undiscovered = len(view.edition.properties) - sum(len(player.owns) for player in view.players)
        return f"{undiscovered} to discover, {counted(_sight(view).chips_left(), 'chip')} left"

    def standing(self, view: View, player: PlayerView) -> str:
        if view.edition.house_rules.chips_face_up and player.chips is not None:
            return f"{_sight(view).experience(player.seat):>4} Exp"
        noun = "chip" if player.chip_count == 1 else "chips"
        return f"{player.chip_count:>2} {noun:<5}"

    def pieces(self, player: PlayerView) -> str:
        return counted(player.chip_count, "chip")

    def final_score(self, view: View, player: PlayerView, score: int) -> str:
        return f"{self.chips(view, player)}; {view.edition.money(player.cash)}"

    def chips(self, view: View, player: PlayerView) -> str:
        sight = _sight(view)
        from_destinations = sight.figures.experience_of(sight.owns(player.seat))
        from_chips = "no chips"
        if player.chips:
            values = " ".join(f"{chip:+}" for chip in sorted(player.chips, reverse=True))
            from_chips = f"{sum(player.chips)} from chips ({values})"
        return f"{sight.experience(player.seat)} Experience, {from_destinations} from Destinations and {from_chips}"


def _sight(view: View) -> MillennialsSight:
    return cast(MillennialsSight, sight_of(view))
