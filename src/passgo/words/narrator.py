"""Events told in words, for the terminal and the page alike."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from passgo.core.actions import Transfer
from passgo.core.board import Property
from passgo.core.cards import Card
from passgo.core.edition import Edition
from passgo.core.table import FINES
from passgo.core.text import counted, listed
from passgo.words import corrections, phrases, sentences
from passgo.words.cards import card_rule, card_title, deck_name
from passgo.words.deals import deal_in_words
from passgo.words.games import words_for
from passgo.words.moves import move_label
from passgo.words.sentences import SENTENCES, ByFact, Sentence
from passgo.words.shapes import Told

__all__ = ["Clause", "Narrator", "Told"]

_PARTIES = ("seat", "payer", "payee", "giver", "taker", "creditor")


class Clause(NamedTuple):
    """One event in words: what the seat `subject` does or, with no subject, a whole sentence.

    A `closed` clause has its full stop, and nothing can follow it. `last_space` is the space whose name ends it.
    """

    text: str
    subject: int | None = None
    closed: bool = True
    last_space: int | None = None


class Narrator:
    """Tells the events of one game. It tells all that an event holds, so give it them as the listener may know them."""

    def __init__(self, edition: Edition, names: Sequence[str]) -> None:
        self.edition = edition
        self.names = names
        self._game = words_for(edition)

    def tell(self, event: Told) -> str | None:
        """Gives an event as a sentence, or None if a neighbouring event tells of it."""
        clause = self.clause(event)
        return None if clause is None else self.sentence([clause])

    def sentence(self, clauses: Sequence[Clause]) -> str:
        """Makes one sentence of clauses that have the same subject."""
        subject, text = clauses[0].subject, ", ".join(clause.text for clause in clauses)
        if subject is None:
            return text
        return f"{self.names[subject]} {text}" if clauses[-1].closed else f"{self.names[subject]} {text}."

    def clause(self, event: Told, just_named: int | None = None) -> Clause | None:
        """Words an event. `just_named` is the space that ends the clause before it in the same sentence."""
        if event["kind"] == "corrected":
            return Clause(corrections.correction(self.edition, self.names, event))
        if event["kind"] == "amended":
            return Clause(corrections.amendment(self.edition, event))
        sentence = self._sentence_for(event, just_named)
        if sentence is None:
            return None
        blanks = self._blanks(event)
        space = event["spaces"][-1] if event.get("spaces") else event.get("space")
        if just_named is not None and event.get("space") == just_named:
            blanks["space"] = self._deed(event, "it")
        text = sentence.text.format_map(blanks)
        if sentence.subject is None:
            return Clause(text)
        last_space = space if sentence.ends_on_space else None
        return Clause(text, event[sentence.subject], sentence.closed, last_space)

    def _sentence_for(self, event: Told, just_named: int | None) -> Sentence | None:
        match event:
            case {"kind": "paid", "reason": "card", "payer": None}:
                return sentences.COLLECTED
            case {"kind": "paid", "payee": None, "reason": reason} if self._goes_to_pot(reason):
                return sentences.BAIL_INTO_POT if reason == "bail" else sentences.INTO_POT
            case {"kind": "paid", "reason": "rent"} if self._is_property(event) and self._game.is_doubled(event):
                return sentences.DOUBLED_RENT
            case {"kind": "passed", "short": True, "on": on}:
                return sentences.CANNOT_BUY if on == "buy" else sentences.CANNOT_RIDE
            case {"kind": "drew", "card": card} if self._names_deck(just_named, card):
                return sentences.DREW_THERE
            case {"kind": "played", "spaces": [_, *_]}:
                return sentences.PLAYED_FOR
            case {"kind": "chip", "in_jail": True}:
                return sentences.CHIP_IN_JAIL
            case {"kind": "chip-moved", "taker": None}:
                return sentences.CHIP_LOST
        sentence = SENTENCES.get(event["kind"])
        return sentence.sentences.get(event[sentence.fact]) if isinstance(sentence, ByFact) else sentence

    def _goes_to_pot(self, reason: str) -> bool:
        return self.edition.house_rules.free_parking_pot and reason in FINES

    def _is_property(self, event: Told) -> bool:
        return event["space"] is not None and bool(self.edition.all_properties >> event["space"] & 1)

    def _names_deck(self, space: int | None, card: str) -> bool:
        """Tells whether the space has the name of the card's deck, as Chance has."""
        return space is not None and self.edition.spaces[space].name == deck_name(self.edition, self._card_named(card))

    def _card_named(self, name: str) -> Card:
        card = self.edition.card(name)
        assert card is not None
        return card

    def _blanks(self, event: Told) -> dict[str, str]:
        """Words each fact of an event, under the names that the sentences use."""
        blanks = {key: "the bank" if event[key] is None else self.names[event[key]] for key in _PARTIES if key in event}
        blanks |= {"space": "", "place": "", "go": self.edition.spaces[0].name, "deed": self._game.deed}
        blanks["jail"] = self.edition.jail_name
        wordings: dict[str, Callable[[Any], dict[str, str]]] = {
            "space": lambda number: {} if number is None else self._space(event),
            "amount": lambda amount: {"amount": phrases.money(self.edition, amount)},
            "dice": lambda dice: {"dice": f"{dice[0]} and {dice[1]}" if dice[0] != dice[1] else f"double {dice[0]}"},
            "card": lambda name: self._card(self._card_named(name), event.get("mover")),
            "spaces": lambda numbers: {"spaces": listed(self.edition.spaces[number].name for number in numbers)},
            "seats": lambda seats: {"seats": listed(self.names[seat] for seat in seats)},
            "value": lambda value: {"chip": "a chip" if value is None else f"a chip worth {value:+}"},
            "chips": lambda values: {"chips": counted(len(values), "chip"), "total": f"{sum(values):+}"},
            "level": lambda level: self._level(level, event["before"]),
            "transfers": lambda transfers: self._terms(transfers, event.get("mortgaged", 0)),
            "action": lambda action: {"move": move_label(self.edition, self.names, action)},
            "winners": lambda winners: self._winners(winners, event["scores"]),
        }
        for key in wordings.keys() & event.keys():
            blanks |= wordings[key](event[key])
        return blanks

    def _space(self, event: Told) -> dict[str, str]:
        space = self.edition.spaces[event["space"]]
        return {
            "space": self._deed(event, space.name),
            "place": f"{space.name}, just visiting" if space.number == self.edition.jail else space.name,
            "colour": space.colour if isinstance(space, Property) else "",
        }

    def _deed(self, event: Told, name: str) -> str:
        """Gives the name of the event's space, with any mortgage that it takes to a new owner."""
        if event.get("mortgaged", 0) >> event["space"] & 1 and event.get("taker") is not None:
            return self._game.with_mortgage(name, event["space"])
        return name

    def _card(self, card: Card, mover: int | None) -> dict[str, str]:
        rule = card_rule(self.edition, card, mover)
        story = f'"{card.text}" {rule}' if card.text else rule
        return {"card": card_title(card), "deck": deck_name(self.edition, card), "story": story}

    def _level(self, level: int, before: int) -> dict[str, str]:
        direction = "up" if level > before else "down"
        return {"buildings": phrases.buildings(level), "stars": phrases.stars(level), "direction": direction}

    def _terms(self, stored: Sequence[Told], mortgaged: int) -> dict[str, str]:
        transfers = [Transfer(t["giver"], t["taker"], t["cash"], tuple(t["spaces"]), t["jail_cards"]) for t in stored]
        return {"terms": deal_in_words(self.edition, self.names, transfers, mortgaged)}

    def _winners(self, winners: Sequence[int], scores: Sequence[int]) -> dict[str, str]:
        best = max((scores[seat] for seat in winners), default=0)
        if len(winners) > 1:
            win = "share the win"
        else:
            win = "wins the tie on cash" if self._game.cash_breaks_ties and scores.count(best) > 1 else "wins"
        score = self.edition.money(best)
        return {
            "winners": listed(self.names[seat] for seat in winners),
            "win": win,
            "score": f"a net worth of {score}" if self.edition.house_rules.net_worth else score,
            "points": str(best),
        }
