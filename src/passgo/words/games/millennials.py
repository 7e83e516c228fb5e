"""Millennials in words."""

from collections.abc import Sequence

from passgo.api.decision import Decision
from passgo.api.view import PlayerView, View, sight_of
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import Property, Space
from passgo.core.player import NOBODY
from passgo.core.text import counted
from passgo.rules.millennials.bike_share import fare_between
from passgo.rules.millennials.edition import BIKE_SHARE, Destination, MillennialsEdition
from passgo.words.games.base import GameWords
from passgo.words.phrases import money, own_names
from passgo.words.shapes import Arrival, Choice, News


class MillennialsWords(GameWords):
    deed = "Destination"
    unowned = "undiscovered Destination"
    cash_breaks_ties = True

    def __init__(self, edition: MillennialsEdition) -> None:
        self.edition = edition
        self.rules = edition.house_rules

    def _money(self, amount: int) -> str:
        return money(self.edition, amount)

    # The rules.

    def aim(self) -> str:
        chips = "chips" if self.rules.chips_face_up else "secret chips"
        return f"The most Experience wins, from Destinations and {chips}."

    def motto(self) -> str:
        return "Most Experience wins"

    def pitch(self) -> str:
        return "Discover, visit, collect. Most Experience wins."

    def salary(self) -> str:
        return self._money(self.edition.salary)

    def reminder(self, rolling: str, jail: str) -> list[tuple[str, str]]:
        edition, rules, fare = self.edition, self.rules, self._money(self.edition.fare)
        twice = ", or twice that for landing on it" if rules.double_salary else ""
        chip = "a chip" if rules.chips_face_up else "a secret chip"
        values = f"{min(edition.chips):+} to {max(edition.chips):+}"
        short = "you must sell to pay" if rules.sell_to_visit else "nobody does"
        limit = f"after {counted(rules.round_limit, 'round')}, or " if rules.round_limit else ""
        rides = own_names(
            self.edition,
            f"From a Bike Share to any space: {fare}, plus {fare} for each Bike Share passed, and no salary.",
        )
        return [
            ("Rolling", f"{rolling} {edition.spaces[0].name} pays {self.salary()}{twice}."),
            ("Buying", "Buy a Destination or leave it. A whole colour scores more."),
            ("Visits", f"Pay the owner, and you each take {chip}, worth {values}. If you are short, {short}."),
            *([("Rides", rides)] if edition.bike_shares else []),
            ("Deals", "Any number of players trade cash, Destinations and Out of Jail cards, at any time."),
            ("Debts", "Sell Destinations to the bank. With none left, the rest is forgiven."),
            ("The end", f"It comes {limit}when every Destination is owned or the chips run out. Cash breaks a tie."),
            (own_names(self.edition, "Jail"), f"{jail} You take a chip as you leave."),
        ]

    def tips(self) -> dict[str, str]:
        edition, rules = self.edition, self.rules
        negative = ", and a few are negative" if min(edition.chips) < 0 else ""
        if rules.chips_face_up:
            chip = f"Chips are Experience{negative}; see everyone's under Chips."
        else:
            chip = f"Chips are secret Experience{negative}; peek under Chips."
        in_pairs = all(len(place.group) == 2 for place in edition.destinations)
        whole = "in a pair" if in_pairs else "with its whole colour"
        twice = ", and landing on it pays twice" if rules.double_salary else ""
        limit = f", or after {counted(rules.round_limit, 'round')}" if rules.round_limit else ""
        return {
            "ask-roll": "Collect Experience, not cash; tap any space to see what it does.",
            "ask-buy": f"A Destination scores Experience at the end, and more {whole}.",
            "ask-ride": "A ride can take you straight to a Destination that you want.",
            "ask-debt": "Nobody goes bankrupt here: sell or deal to pay what you can.",
            "visit": "A visitor pays the owner, and both take an Experience chip.",
            "chip": chip,
            "salary": f"Passing {edition.spaces[0].name} pays a salary{twice}, unless you are on a bike.",
            "ride": own_names(self.edition, "From a Bike Share, a player may pay to ride to any space."),
            "buy": f"The game ends when every Destination has been discovered{limit}.",
        }

    def laying_out(self) -> list[str]:
        return [f"Mix the {counted(len(self.edition.chips), 'chip')}, face down."]

    # Spaces.

    def summary(self, number: int) -> str:
        place = self.edition.destination(number)
        return (
            f"{place.experience} Experience, or {place.pair_experience} with the whole colour."
            f" A visit costs {self._money(place.visit_cost)}."
        )

    def purpose(self, space: Space) -> str:
        if space.kind != BIKE_SHARE:
            return super().purpose(space)
        fare = self._money(self.edition.fare)
        return own_names(
            self.edition,
            f"Ride forward to any space for {fare}, plus {fare} for each Bike Share passed. A ride pays no salary.",
        )

    def toll(self, view: View, number: int) -> str:
        return f"visit {self._money(self.edition.destination(number).visit_cost)}"

    # Decisions.

    def question(self, view: View, decision: Decision) -> str:
        sight, fare = sight_of(view), self._money(self.edition.fare)
        cash = sight.cash(decision.seat)
        if cash >= self.edition.fare:
            return own_names(
                self.edition, f"Bike Share: ride forward to any space, for a fare of {fare} or more and no salary?"
            )
        if sight.holds(decision.seat, verbs.FREE_RIDE):
            return own_names(
                self.edition,
                f"Bike Share: you cannot pay a fare of {fare}. Play your Free Ride to any space, with no salary?",
            )
        return own_names(
            self.edition,
            f"Bike Share: you cannot ride. The lowest fare is {fare}, and you have only {self._money(cash)}.",
        )

    def choice(self, view: View, player: PlayerView, action: Action) -> Choice:
        place, owns = self.edition.destination(action.number), sight_of(view).owns(player.seat)
        lost = self.edition.experience_of(owns) - self.edition.experience_of(owns & ~place.bit)
        loss = f"costs you {lost} Experience"
        if place.colour_is_within(owns) and len(place.group) > 1:
            loss = f"{loss}, {'pair' if len(place.group) == 2 else 'whole colour'} included"
        return Choice(f"Sell {place.name} for {self._money(place.price)}", loss, -place.price)

    def _is_last(self, view: View, space: Space) -> bool:
        """Tells whether buying this Destination would end the game."""
        return sight_of(view).owned() | space.bit == self.edition.all_properties

    def after_buying(self, view: View, number: int) -> str:
        return "ends the game" if self._is_last(view, self.edition.spaces[number]) else ""

    def out_of_reach(self, view: View, decision: Decision) -> str | None:
        sight = sight_of(view)
        cash, need = sight.cash(decision.seat), sight.need()
        if decision.kind == "buy" and cash < need:
            name = self.edition.spaces[sight.turn_at()].name
            return f"You cannot buy {name}: it costs {self._money(need)}, and you have only {self._money(cash)}."
        funds = cash + self.edition.price_of(sight.owns(decision.seat))
        if funds >= need:
            return None
        creditor = "the bank" if decision.other is None else view.players[decision.other].name
        return (
            f"You cannot pay it all: you owe {creditor} {self._money(need)}, and selling everything makes only"
            f" {self._money(funds)}. The rest is then forgiven."
        )

    def why_only_pass(self, view: View, decision: Decision) -> str | None:
        if decision.kind != "ride":
            return None
        fare, cash = self._money(self.edition.fare), self._money(view.players[decision.seat].cash)
        return own_names(
            self.edition, f"The lowest fare at a Bike Share is {fare} and you have {cash}, so you stay here."
        )

    def fare(self, origin: int, action: Action) -> int:
        return fare_between(self.edition, origin, action.number) if action.code == verbs.RIDE else 0

    def salary_of(self, player: PlayerView) -> int:
        return self.edition.salary

    def arrival(self, view: View, player: PlayerView, space: Space, cash: int) -> Arrival:
        if not isinstance(space, Property):
            has_ridden = view.decision is not None and view.decision.kind == "ride"
            return Arrival("no second ride from there" if has_ridden and space.kind == BIKE_SHARE else "")
        place, owner = self.edition.destination(space.number), sight_of(view).owner(space)
        if owner == NOBODY:
            return self._discovery(view, place, cash)
        if owner == player.seat:
            return Arrival("it is yours, so nothing happens")
        cost = self._money(place.visit_cost)
        if cash >= place.visit_cost:
            return Arrival(f"you pay {view.players[owner].name} {cost} to visit, for a chip", "visit", place.visit_cost)
        outcome = "you must sell to pay" if self.rules.sell_to_visit and player.owns else "you get no chip"
        return Arrival(f"too little to visit for {cost}, so {outcome}", "visit", place.visit_cost, affordable=False)

    def _discovery(self, view: View, place: Destination, cash: int) -> Arrival:
        price = self._money(place.price)
        if cash < place.price:
            return Arrival(f"too little to buy it for {price}", "buy", place.price, affordable=False)
        if self._is_last(view, place):
            return Arrival(f"enough to buy it for {price} and end the game", "buy", place.price)
        return Arrival(f"enough to buy it for {price}", "buy", place.price)

    # Advice.

    def untold(self, view: View) -> list[str]:
        has_chips = any(player.chip_count for player in view.players if player.seat == view.seat)
        return ["what every chip is worth (yours too)" if has_chips else "what every chip is worth"]

    # What has happened.

    def in_context(self, news: Sequence[News], view: View) -> list[News]:
        """Marks the chips that prisoners take as the game ends. Nothing else gives a chip to a player in Jail."""
        sight, marked, at_the_end = sight_of(view), list[News](), False
        for item in reversed(news):
            if not isinstance(item, str):
                at_the_end = item["kind"] in ("ended", "counting") or (at_the_end and item["kind"] == "chip")
                if at_the_end and item["kind"] == "chip" and sight.in_jail(item["seat"]):
                    marked.append({**item, "in_jail": True})
                    continue
            marked.append(item)
        return marked[::-1]

    def sale(self, number: int) -> str:
        return f"the sale of {self.edition.spaces[number].name}"

    def score(self, score: int) -> str:
        return f"{score} Experience"
