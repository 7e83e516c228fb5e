"""Millionaire in words."""

from collections.abc import Sequence
from typing import cast

from passgo.api.decision import Decision
from passgo.api.view import PlayerView, View, sight_of
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import Property, Space, size_of
from passgo.core.player import NOBODY
from passgo.core.text import counted
from passgo.rules.millionaire.edition import HOTEL, MAX_HOUSES, MillionaireEdition, Street
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words.games.base import GameWords
from passgo.words.games.millionaire_past import with_past_facts
from passgo.words.phrases import buildings, joined, money, own_names, stars
from passgo.words.shapes import Arrival, Choice, News, Told

_MILLION = 1_000_000


def _sight(view: View) -> MillionaireSight:
    return cast(MillionaireSight, sight_of(view))


class MillionaireWords(GameWords):
    unowned = "unowned property"

    def __init__(self, edition: MillionaireEdition) -> None:
        self.edition = edition
        self.rules = edition.house_rules

    def _money(self, amount: int) -> str:
        return money(self.edition, amount)

    # The rules.

    def aim(self) -> str:
        goal = self._money(self.edition.goal)
        target = f"be worth {goal}" if self.rules.net_worth else f"hold {goal} in cash"
        aim = f"The first to {target} wins, or else the last one left."
        if self.rules.round_limit:
            return f"{aim} After {counted(self.rules.round_limit, 'round')}, the nearest wins."
        return aim

    def motto(self) -> str:
        goal = self._money(self.edition.goal)
        return f"First to be worth {goal}" if self.rules.net_worth else f"First to {goal}"

    def pitch(self) -> str:
        is_million = self.edition.goal == _MILLION and not self.rules.net_worth
        return f"Buy, build, upgrade. {'First to the million' if is_million else self.motto()} wins."

    def salary(self) -> str:
        salaries = " / ".join(self._money(amount) for amount in self.edition.salaries)
        return f"{salaries}, by your mover" if self.edition.top_mover > 1 else salaries

    def reminder(self, rolling: str, jail: str) -> list[tuple[str, str]]:
        edition = self.edition
        pay = [f"Pays {self.salary()}."]
        if self.rules.double_salary:
            pay.append("Landing on it pays twice.")
        if edition.top_mover > 1:
            pay.append(f"Give up {self._money(edition.upgrade_cost)} of it to upgrade your mover.")
        otherwise = "leave it" if self.rules.no_auctions else "it goes to auction"
        when = "at any time" if self.rules.mortgage_any_time else "only when short"
        card = f"{edition.fortune.name} card"
        return [
            ("Rolling", rolling),
            (edition.spaces[0].name, " ".join(pay)),
            ("Buying", f"The first to land on a property takes its {card}. Buy it, or {otherwise}."),
            ("Rent", "A whole colour doubles the rent. A mortgaged property earns none."),
            ("Building", f"On a whole colour, evenly, before anyone's roll: {MAX_HOUSES} houses, then a hotel."),
            ("Deals", "Two players trade cash, properties of unbuilt colours and Out of Jail cards, before any roll."),
            ("Debts", f"Sell or mortgage {when}. If that cannot cover a debt, you are bankrupt."),
            (own_names(self.edition, "Jail"), jail),
        ]

    def tips(self) -> dict[str, str]:
        twice = ", and landing on it pays twice" if self.rules.double_salary else ""
        effects = [effect for pack in self.edition.packs for card in pack.cards for effect in card.effects]
        cards = " and from some cards" if any(len(effect.terms.amounts) > 1 for effect in effects) else ""
        tips = {
            "ask-roll": "Roll to move, and tap any space to see what it does.",
            "ask-buy": "Rivals pay rent on what you own, and a whole colour lets you build.",
            "ask-salary": f"A grander mover earns more on every lap{cards}.",
            "ask-debt": "If you can raise the cash, the debt is paid as soon as you have it.",
            "ask-veto": "A Veto stops one Take or Swap, and is then used up.",
            "ask-manage": "You may build and play cards before anyone's roll.",
            "fortune": f"The first to land on a property turns over its {self.edition.fortune.name} card.",
            "rent": "Landing on a rival's property costs the rent shown on it.",
            "salary": f"Passing {self.edition.spaces[0].name} pays a salary{twice}.",
            "mortgage": "A mortgaged property earns no rent until it is paid off.",
            "buildings": "Each house raises the rent, and the fifth is a hotel.",
            "mover": "A grander mover earns a bigger salary.",
            "played": "A kept card waits in your hand, and a button offers it when it can be played.",
            "bankrupt": "A player who cannot cover a debt is out of the game.",
        }
        if not self.rules.no_auctions:
            tips["auction"] = "A property that is not bought goes to auction, open to everyone."
            tips["ask-auction"] = "Pass skips one bid and Leave skips them all; set a limit to have bids made for you."
        return tips

    def laying_out(self) -> list[str]:
        return [f"Lay a {self.edition.fortune.name} card face down on each property."]

    def mover_levels(self) -> int:
        return self.edition.top_mover

    # Spaces.

    def summary(self, number: int) -> str:
        rents = self.edition.street(number).rents
        return f"Rent {self._money(rents[0])}, up to {self._money(rents[HOTEL])}."

    def figures(self, number: int) -> list[str]:
        street = self.edition.street(number)
        base, *houses, hotel = (self._money(rent) for rent in street.rents)
        return [
            f"Rent {base}, or {self._money(street.rent(0, True))} with the whole colour.",
            f"With houses {' / '.join(houses)}; with a hotel {hotel}. Each costs {self._money(street.house_cost)}.",
            self.mortgage_terms(number),
        ]

    def mortgage_terms(self, number: int) -> str:
        street = self.edition.street(number)
        return f"A mortgage raises {self._money(street.mortgage)}, and {self._money(street.redeem)} pays it off."

    def condition(self, view: View, number: int) -> list[str]:
        sight, street = _sight(view), self.edition.street(number)
        sentences = []
        if sight.face_down() & street.bit:
            sentences.append(f"A {self.edition.fortune.name} card lies face down on it.")
        if sight.mortgaged() & street.bit:
            sentences.append(f"It is {self._mortgage(street)}, and earns nothing.")
        elif sight.owned() & street.bit:
            sentences.append(f"It has {buildings(sight.level(street))}, and earns {self._money(sight.rent(street))}.")
        if note := self.rent_note(view, number):
            sentences.append(note)
        return sentences

    def toll(self, view: View, number: int) -> str:
        return f"rent {self._money(_sight(view).rent(self.edition.street(number)))}"

    def mortgaged(self, view: View) -> int:
        return _sight(view).mortgaged()

    def mortgage_note(self, number: int) -> str:
        return f"Mortgaged, {self._money(self.edition.street(number).redeem)} to pay off"

    def _mortgage(self, street: Street) -> str:
        return f"mortgaged, {self._money(street.redeem)} to pay off"

    def with_mortgage(self, name: str, number: int) -> str:
        return f"{name} ({self._mortgage(self.edition.street(number))})"

    def rent_note(self, view: View, number: int) -> str:
        sight, street = _sight(view), self.edition.street(number)
        if sight.level(street) or sight.rent(street) <= street.rents[0]:
            return ""
        return f"The rent is doubled, because {view.players[sight.owner(street)].name} owns all of {street.colour}."

    # Decisions.

    def question(self, view: View, decision: Decision) -> str:
        amount = self._money(decision.amount or 0)
        if decision.kind == "salary":
            return f"Payday! Collect {amount}, or upgrade your mover?"
        assert decision.space is not None
        street = self.edition.street(decision.space)
        other = None if decision.other is None else view.players[decision.other].name
        if decision.kind == "auction":
            if other is None:
                standing = "No bid yet."
            elif view.players[decision.seat].cash < (decision.amount or 0) + self.edition.bid_step:
                standing = f"{other} has bid {amount}, and you have too little to bid more."
            else:
                standing = f"{other} has bid {amount}."
            return f"Auction for {street.name}, list price {self._money(street.price)}. {standing}"
        assert decision.action is not None
        yours = self._as_it_stands(view, street)
        if decision.action.code == verbs.SWAP:
            theirs = self._as_it_stands(view, self.edition.street(decision.action.number))
            return f"{other} is swapping {theirs} for your {yours}. Veto it?"
        return f"{other} is taking your {yours}. Veto it?"

    def _as_it_stands(self, view: View, street: Street) -> str:
        return self.with_mortgage(street.name, street.number) if self.mortgaged(view) & street.bit else street.name

    def choice(self, view: View, player: PlayerView, action: Action) -> Choice:
        if action.code in (verbs.COLLECT, verbs.UPGRADE):
            return self._payday(player, upgrading=action.code == verbs.UPGRADE)
        street = self.edition.street(action.number)
        if action.code == verbs.TAKE:
            is_mortgaged = self.mortgaged(view) & street.bit
            return Choice(f"Take {street.name}", self.mortgage_note(street.number) if is_mortgaged else "")
        if action.code == verbs.SWAP:
            theirs = self.edition.street(action.other)
            mortgaged = [each for each in (theirs, street) if self.mortgaged(view) & each.bit]
            notes = [f"{each.name} is {self._mortgage(each)}" for each in mortgaged]
            return Choice(f"Swap {street.name} for {theirs.name}", joined(*notes))
        return self._work_on(_sight(view), street, action.code)

    def _payday(self, player: PlayerView, upgrading: bool) -> Choice:
        salary = self.salary_of(player)
        if not upgrading:
            return Choice(f"Collect {self._money(salary)}", f"keeps {stars(player.mover)}", -salary)
        salary -= self.edition.upgrade_cost
        outcome = f"{self._money(salary)} now, then {self._money(self.edition.salaries[player.mover])} a lap"
        return Choice(f"Upgrade to {stars(player.mover + 1)}", outcome, -salary)

    def _work_on(self, sight: MillionaireSight, street: Street, verb: int) -> Choice:
        """Words building on one's own property, selling from it, mortgaging it or paying it off."""
        name, level = street.name, sight.level(street)
        if verb == verbs.BUILD:
            building = "hotel" if level == MAX_HOUSES else "house"
            return Choice(f"Build a {building} on {name} for {self._money(street.house_cost)}", "", street.house_cost)
        if verb == verbs.SELL:
            building, refund = "hotel" if level == HOTEL else "house", sight.sale_value(street)
            more = "the bank is short of houses, so more buildings go too" if refund > street.house_refund else ""
            return Choice(f"Sell a {building} on {name} for {self._money(refund)}", more, -refund)
        if verb == verbs.MORTGAGE:
            catch = f"no rent until you pay {self._money(street.redeem)}"
            return Choice(f"Mortgage {name} for {self._money(street.mortgage)}", catch, -street.mortgage)
        if verb == verbs.REDEEM:
            return Choice(f"Pay off {name} for {self._money(street.redeem)}", "", street.redeem)
        return Choice(f"Play Free House on {name}")

    def after_passing(self) -> str:
        return "" if self.rules.no_auctions else "it goes to auction"

    def out_of_reach(self, view: View, decision: Decision) -> str | None:
        sight = _sight(view)
        funds, need = sight.funds(decision.seat), sight.need()
        if funds >= need:
            return None
        amount, has_more = self._money(need), funds > sight.cash(decision.seat)
        means = "raising all you can makes only" if has_more else "you have only"
        limit = f"{means} {self._money(funds)}"
        if decision.kind == "debt":
            creditor = "the bank" if decision.other is None else view.players[decision.other].name
            return f"You cannot pay: you owe {creditor} {amount}, and {limit}."
        name = sight.on_sale().name
        if decision.kind == "auction":
            return f"You cannot bid for {name}: the lowest bid is {amount}, and {limit}."
        return f"You cannot buy {name}: it costs {amount}, and {limit}."

    def why_only_pass(self, view: View, decision: Decision) -> str | None:
        if decision.kind != "auction":
            return None
        lowest = self._money((decision.amount or 0) + self.edition.bid_step)
        cash = self._money(view.players[decision.seat].cash)
        return f"The lowest bid for {_sight(view).on_sale().name} is {lowest} and you have {cash}, so you pass."

    def salary_of(self, player: PlayerView) -> int:
        return self.edition.salaries[player.mover - 1]

    def arrival(self, view: View, player: PlayerView, space: Space, cash: int) -> Arrival:
        if not isinstance(space, Property):
            return Arrival("")
        sight, street = _sight(view), self.edition.street(space.number)
        owner = sight.owner(street)
        if owner == NOBODY:
            affordable, price = cash >= street.price, self._money(street.price)
            words = f"for sale at {price}" if affordable else f"for sale at {price}, more than you have"
            return Arrival(words, "buy", street.price, affordable)
        if owner == player.seat:
            return Arrival("it is yours")
        if sight.mortgaged() & street.bit:
            return Arrival("it is mortgaged, so there is no rent")
        rent = sight.rent(street)
        return Arrival(f"you pay {view.players[owner].name} {self._money(rent)} in rent", "rent", rent, cash >= rent)

    def deal_winners(self, view: View, offer: Action) -> list[PlayerView]:
        sight = _sight(view)
        return [player for player in view.players if sight.score_after(offer, player.seat) >= self.edition.goal]

    # Advice.

    def untold(self, view: View) -> list[str]:
        face_down = size_of(_sight(view).face_down())
        return [f"the {counted(face_down, f'{self.edition.fortune.name} card')} still face down"] if face_down else []

    # What has happened.

    def in_context(self, news: Sequence[News], view: View) -> list[News]:
        return with_past_facts(news, _sight(view))

    def is_doubled(self, rent: Told) -> bool:
        street, amount = self.edition.street(rent["space"]), rent["amount"]
        # Told by itself, an amount that a house would also earn is not called doubled.
        was_built = rent.get("built", amount in street.rents[1:])
        return bool(amount == street.rent(0, True) and amount != street.rents[0] and not was_built)

    def sale(self, number: int) -> str:
        return f"the sale of a building on {self.edition.spaces[number].name}"

    def score(self, score: int) -> str:
        return self._money(score)
