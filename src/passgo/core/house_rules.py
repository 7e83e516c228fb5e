"""The house rules of a game, as the engine asks for them. `editions.house_rules` checks and words them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

# Only the rules in force, by key. A switch is True.
Settings = tuple[tuple[str, int], ...]


@final
class HouseRules:
    """`starting_cash` and `goal` have no field: they take the place of the edition's own figures."""

    def __init__(self, settings: Settings) -> None:
        chosen = dict(settings)
        self.settings: Final = settings
        self.free_parking_pot: Final = "free_parking_pot" in chosen
        self.double_salary: Final = "double_salary" in chosen
        self.round_limit: Final[i64] = chosen.get("round_limit", 0)
        self.no_auctions: Final = "no_auctions" in chosen
        self.mortgage_any_time: Final = "mortgage_any_time" in chosen
        self.net_worth: Final = "net_worth" in chosen
        self.sell_to_visit: Final = "sell_to_visit" in chosen
        self.chips_face_up: Final = "chips_face_up" in chosen

    def to_dict(self) -> dict[str, int]:
        return dict(self.settings)


BY_THE_BOOK: Final = HouseRules(())
