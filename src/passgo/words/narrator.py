"""Events told in words, for the terminal and the page alike."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from passgo.core.actions import Transfer
from passgo.core.cards import Card
from passgo.core.edition import Edition
from passgo.core.table import FINES
from passgo.core.text import listed
from passgo.words import phrases
from passgo.words.cards import card_rule, card_title, deck_name
from passgo.words.deals import deal_in_words

Told = Mapping[str, Any]

# A sentence for each kind of event, or for each value of the one fact that decides it.
# An event with no sentence is told by its neighbour: a payment tells of the deed that it buys.
_SENTENCES: dict[str, str | tuple[str, dict[Any, str]]] = {
    "started": (
        "how",
        {
            "throw": "{seat} throws highest and starts.",
            "lots": "{seat} wins the draw and starts.",
            "chosen": "{seat} starts.",
        },
    ),
    "missed-turn": "{seat} misses this turn.",
    "rolled": (
        "purpose",
        {
            "move": "{seat} rolls {dice}.",
            "jail": "{seat} rolls {dice} in Jail.",
            "card": "{seat} throws {dice} for the card.",
            "opening": "{seat} throws {dice}.",
        },
    ),
    "moved": (
        "by",
        {
            "dice": "{seat} lands on {place}.",
            "card": "{seat} moves forward to {place}.",
            "back": "{seat} moves back to {place}.",
            "ride": "{seat} rides to {place}.",
        },
    ),
    "paid": (
        "reason",
        {
            "salary": "{payee} collects {amount} in salary.",
            "buy": "{payer} buys {space} for {amount}.",
            "auction": "{payer} wins {space} at auction for {amount}.",
            "rent": "{payer} pays {payee} {amount} in rent for {space}.",
            "visit": "{payer} pays {payee} {amount} to visit {space}.",
            "card": "{payer} pays {payee} {amount}.",
            "bail": "{payer} pays {amount} in bail.",
            "build": "{payer} pays {amount} to build on {space}.",
            "sell-building": "{payee} raises {amount} from the buildings on {space}.",
            "mortgage": "{payee} mortgages {space} for {amount}.",
            "redeem": "{payer} pays off the mortgage on {space} for {amount}.",
            "ride": "{payer} pays {amount} for the ride.",
            "sell": "{payee} sells {space} to the bank for {amount}.",
            "deal": "{payer} pays {payee} {amount} in the deal.",
            "bonus": "{payee} collects an extra {amount} for landing on {go}.",
            "pot": "{payee} collects the pot of {amount}.",
            "bankruptcy": "{payer}'s last {amount} goes to {payee}.",
        },
    ),
    "deed": (
        "reason",
        {
            "deal": "{giver} hands {space} to {taker}.",
            "take": "{taker} takes {space} from {giver}.",
            "swap": "{space} goes from {giver} to {taker}.",
            "bankruptcy": "{space} goes to {taker}.",
        },
    ),
    "passed": (
        "on",
        {
            "buy": "{seat} does not buy {space}.",
            "auction": "{seat} passes.",
            "ride": "{seat} does not ride.",
            "veto": "{seat} lets it happen and keeps the Veto.",
        },
    ),
    "excused": (
        "why",
        {
            "mortgaged": "{space} is mortgaged, so {seat} pays no rent.",
            "short": "{seat} cannot afford to visit {space}, so nobody pays or takes a chip.",
        },
    ),
    "auction": "{space} goes to auction.",
    "bid": "{seat} bids {amount}.",
    "unsold": "Nobody bids, so {space} stays unowned.",
    "drew": "{seat} draws {deck}: {story}",
    "played": "{seat} plays {card}{spaces}.",
    "gambled": ("won", {True: "The gamble pays off.", False: "No luck: {seat} wins nothing."}),
    "card-passed": "{giver} hands {taker} the {card} card.",
    "jailed": (
        "why",
        {
            "space": "{seat} goes to Jail.",
            "card": "{seat} goes to Jail.",
            "doubles": "That is a third doubles: {seat} goes to Jail.",
        },
    ),
    "stayed": "{seat} stays in Jail.",
    "freed": "{seat} leaves Jail.",
    "buildings": "{space} now has {buildings}.",
    "mover": "{seat}'s mover goes {direction} to {stars}.",
    "chip": "{seat} takes a chip{value}.",
    "debt": "{seat} owes {creditor} {amount} and is short of cash.",
    "forgiven": "{seat} has nothing left to sell, so {amount} is forgiven.",
    "bankrupt": "{seat} is bankrupt, and everything goes to {creditor}.",
    "offered": "{seat} offers a deal: {terms}.",
    "answered": (
        "answer",
        {"accepted": "{seat} accepts.", "declined": "{seat} declines.", "withdrawn": "{seat} withdraws the offer."},
    ),
    "ended": (
        "how",
        {
            "goal": "{winners} reaches {score} and wins!",
            "last-player": "{winners} is the last one left, and wins!",
            "all-owned": "Every Destination has been discovered. {winners} {win} with {points} Experience!",
            "last-chip": "The last chip has been taken. {winners} {win} with {points} Experience!",
            "round-limit": "The last round has been played. {winners} {win}!",
        },
    ),
}
_PARTIES = ("seat", "payer", "payee", "giver", "taker", "creditor")


class Narrator:
    def __init__(self, edition: Edition, names: Sequence[str]) -> None:
        self.edition = edition
        self.names = names

    def tell(self, event: Told) -> str | None:
        """It tells all that the event holds, so give it events as the listener may know them."""
        sentence = _SENTENCES.get(event["kind"])
        if isinstance(sentence, tuple):
            sentence = sentence[1].get(event[sentence[0]])
        if event["kind"] == "paid" and event["reason"] == "card" and event["payer"] is None:
            sentence = "{payee} collects {amount}."
        elif event["kind"] == "paid" and event["payee"] is None and self._goes_to_pot(event["reason"]):
            sentence = "{payer} pays {amount}" + " in bail" * (event["reason"] == "bail") + " into the pot."
        return sentence and sentence.format_map(self._words(event))

    def _goes_to_pot(self, reason: str) -> bool:
        return self.edition.house_rules.free_parking_pot and reason in FINES

    def _words(self, event: Told) -> dict[str, str]:
        words = {key: "the bank" if event[key] is None else self.names[event[key]] for key in _PARTIES if key in event}
        words |= {"space": "", "place": "", "go": self.edition.spaces[0].name}
        wordings: dict[str, Callable[[Any], dict[str, str]]] = {
            "space": self._space,
            "amount": lambda amount: {"amount": phrases.money(self.edition, amount)},
            "dice": lambda dice: {"dice": f"{dice[0]} and {dice[1]}" if dice[0] != dice[1] else f"double {dice[0]}"},
            "card": lambda name: self._card(self.edition.card(name), event.get("mover")),
            "spaces": self._spaces,
            "value": lambda value: {"value": "" if value is None else f" worth {value:+}"},
            "level": lambda level: self._level(level, event["before"]),
            "transfers": self._terms,
            "winners": lambda winners: self._winners(winners, event["scores"]),
        }
        for key in wordings.keys() & event.keys():
            words |= wordings[key](event[key])
        return words

    def _space(self, number: int | None) -> dict[str, str]:
        name = "" if number is None else self.edition.spaces[number].name
        return {"space": name, "place": f"{name}, just visiting" if number == self.edition.jail else name}

    def _spaces(self, numbers: Sequence[int]) -> dict[str, str]:
        return {"spaces": f" for {listed(self.edition.spaces[number].name for number in numbers)}" if numbers else ""}

    def _card(self, card: Card | None, mover: int | None) -> dict[str, str]:
        assert card is not None
        story = f'"{card.text}" ' * bool(card.text) + card_rule(self.edition, card, mover)
        return {"card": card_title(card), "deck": deck_name(self.edition, card), "story": story}

    def _level(self, level: int, before: int) -> dict[str, str]:
        direction = "up" if level > before else "down"
        return {"buildings": phrases.buildings(level), "stars": phrases.stars(level), "direction": direction}

    def _terms(self, stored: Sequence[Told]) -> dict[str, str]:
        transfers = [Transfer(t["giver"], t["taker"], t["cash"], tuple(t["spaces"]), t["jail_cards"]) for t in stored]
        return {"terms": deal_in_words(self.edition, self.names, transfers)}

    def _winners(self, winners: Sequence[int], scores: Sequence[int]) -> dict[str, str]:
        best = max((scores[seat] for seat in winners), default=0)
        on_cash = self.edition.game == "millennials" and scores.count(best) > len(winners)
        return {
            "winners": listed(self.names[seat] for seat in winners),
            "win": "share the win" if len(winners) > 1 else "wins the tie on cash" if on_cash else "wins",
            "score": "a net worth of " * self.edition.house_rules.net_worth + self.edition.money(best),
            "points": str(best),
        }
