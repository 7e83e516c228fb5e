"""What the banker tells a table with a real board: what has happened, and what to do with the cardboard."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from passgo.api.view import View, sight_of
from passgo.core.edition import Edition
from passgo.core.text import counted, listed
from passgo.rules.millionaire.edition import HOTEL
from passgo.words import phrases
from passgo.words.cards import card_rule, card_title, deck_name
from passgo.words.games import words_for
from passgo.words.moves import move_label
from passgo.words.narrator import Narrator
from passgo.words.shapes import Told
from passgo.words.story import in_context

LineKind = Literal["dice", "move", "money", "chore", "note"]

_BUILDING_WORK = ("build", "sell-building")
# The question that follows says these, or the payments and deeds do.
_UNSAID = ("offered", "agreed", "debt", "started", "card-added")
_WHICH_CHIP = {"random": "one of {}'s chips, at random,", "best": "{}'s best chip", "worst": "{}'s worst chip"}
_SWAPPED = {"giver": "taker", "taker": "giver"}


class Line(NamedTuple):
    """A whole sentence, about a `seat`. A "move" is for a piece, and a "chore" for the rest of the cardboard."""

    kind: LineKind
    seat: int | None
    text: str
    space: int | None = None
    dice: tuple[int, ...] = ()


def laying_out(edition: Edition) -> list[str]:
    """Says how to set up the cardboard."""
    cash = phrases.money(edition, edition.starting_cash)
    return [
        f"Leave the money in the box. Everyone has {cash} here.",
        f"Put every piece on {edition.spaces[0].name}, and shuffle the cards.",
        *words_for(edition).laying_out(),
    ]


def news(view: View, bots: Collection[int], events: Sequence[Told], later: Sequence[Told] = ()) -> list[Line]:
    """Tells a run of events, none of them taken back. They, and then those that came `later`, led to the view."""
    placed = in_context([*events, *later], view)[: len(events)]
    return list(_Banker(view, bots).lines([event for event in placed if not isinstance(event, str)]))


def chores(view: View, bots: Collection[int], events: Sequence[Told]) -> list[str]:
    """Says only what to do with the cardboard. People do it for the `bots`."""
    return [line.text for line in _Banker(view, bots).lines(events) if line.kind in ("move", "chore")]


def taken_back(view: View, bots: Collection[int], moves: Sequence[tuple[str, Sequence[Told]]]) -> list[Line]:
    """Names the moves that were just taken back, each an action with its events, and puts the cardboard back.

    They are given in the order in which they were taken back.
    """
    names = [player.name for player in view.players]
    labels = listed(move_label(view.edition, names, action, events) for action, events in moves[-3:])
    earlier = f", after {counted(len(moves) - 3, 'later action')}" if len(moves) > 3 else ""
    undone = undoing([event for _, events in reversed(moves) for event in events])
    return [Line("note", None, f"Taken back: {labels}{earlier}."), *_Banker(view, bots).lines(undone)]


def undoing(events: Sequence[Told]) -> list[Told]:
    """Gives events whose chores put the cardboard back as it was before these."""
    pieces: dict[int, Told] = {}
    rest: list[Told] = []
    for event in reversed(events):
        match event:
            case {"kind": "moved" | "jailed", "seat": seat, "origin": origin}:
                pieces[seat] = {"kind": "moved", "seat": seat, "space": origin, "by": "undo"}
            case {"kind": "deed" | "card-passed"}:
                rest.append({_SWAPPED.get(key, key): value for key, value in event.items()})
            case {"kind": "buildings" | "mover", "before": before, "level": level}:
                rest.append({**event, "before": level, "level": before})
            case {"kind": "paid", "reason": "mortgage" | "redeem" as reason, "space": space}:
                rest.append({"kind": "deed-turned", "space": space, "face_down": reason == "redeem"})
            case {"kind": "chip", "seat": seat}:
                rest.append({"kind": "chip-returned", "giver": seat, "taker": None})
            case {"kind": "chip-moved", "giver": giver, "taker": taker}:
                rest.append({"kind": "chip-returned", "giver": taker, "taker": giver})
    return [*pieces.values(), *rest]


def auction_question(view: View) -> str:
    """Asks for the result of an auction that is held aloud."""
    sight = sight_of(view)
    space = sight.edition.property_at(sight.turn_at())
    price = phrases.money(view.edition, space.price)
    return f"Auction {space.name} aloud (list price {price}). What was the best bid, and whose?"


def bots_bid(view: View, seat: int, amount: int) -> str:
    return f"{view.players[seat].name} bids {phrases.money(view.edition, amount)}."


def _run_of(event: Told) -> Hashable:
    """Neighbouring events with the same answer are told together."""
    match event:
        case {"kind": "buildings", "seat": seat}:
            return "building", seat
        case {"kind": "paid", "reason": reason, "payer": payer, "payee": payee} if reason in _BUILDING_WORK:
            return "building", payee if payer is None else payer
        case {"kind": "deed", "giver": giver, "taker": taker}:
            return "deeds", giver, taker
        case {"kind": "chip"}:
            return ("chips",)
    return None


class _Banker:
    def __init__(self, view: View, bots: Collection[int]) -> None:
        self.edition, self.bots = view.edition, bots
        self.names = [player.name for player in view.players]
        self.narrator = Narrator(self.edition, self.names)

    def lines(self, events: Sequence[Told]) -> Iterator[Line]:
        for run, together in groupby(events, _run_of):
            group = list(together)
            match run:
                case ("building", int(seat)):
                    yield from self._building(seat, group)
                case ("deeds", _, _):
                    yield self._deeds(group[0]["giver"], group[0]["taker"], [event["space"] for event in group])
                case ("chips",):
                    yield self._chips([event["seat"] for event in group])
                case _:
                    yield from (line for event in group for line in self._one(event))

    def _one(self, event: Told) -> Iterator[Line]:
        kind, seat = event["kind"], event.get("seat")
        if kind in ("moved", "jailed"):
            if event.get("why") == "doubles":
                yield from self._narrated("note", seat, event)
            yield Line("move", seat, self._move(event), event["space"])
        elif kind == "rolled":
            yield from (line._replace(dice=tuple(event["dice"])) for line in self._narrated("dice", seat, event))
        elif kind == "paid":
            yield from self._narrated("money", event["payee"] if event["payer"] is None else event["payer"], event)
            if event["reason"] in ("mortgage", "redeem"):
                yield self._turn_deed(event["space"], face_down=event["reason"] == "mortgage")
        elif kind == "deed-turned":
            yield self._turn_deed(event["space"], face_down=event["face_down"])
        elif kind in ("drew", "played", "card-passed"):
            yield from self._card(event)
        elif chore := self._chore(event):
            yield Line("chore", seat, chore)
        elif kind not in _UNSAID:
            yield from self._narrated("note", seat, event)

    def _narrated(self, kind: LineKind, seat: int | None, event: Told) -> Iterator[Line]:
        if text := self.narrator.tell(event):
            yield Line(kind, seat, f'{text} "{event["excuse"]}"' if "excuse" in event else text)

    def _move(self, event: Told) -> str:
        name, place = self.names[event["seat"]], phrases.place_name(self.edition, event["space"])
        if event["kind"] == "jailed":
            return f"Put {name} in {self.edition.jail_name}."
        if event["by"] == "undo":
            return f"Put {name} back on {place}."
        visiting = ", just visiting" if event["space"] == self.edition.jail else ""
        return f"Move {name} {'back to' if event['by'] == 'back' else 'to'} {place}{visiting}."

    def _chore(self, event: Told) -> str | None:
        match event:
            case {"kind": "freed", "seat": seat}:
                return f"Let {self.names[seat]} out of {self.edition.jail_name}."
            case {"kind": "mover", "seat": seat, "level": level}:
                return f"Change {self.names[seat]}'s mover for the one with {phrases.stars(level)}."
            case {"kind": "chip-moved", "giver": giver, "taker": taker, "pick": pick}:
                where = "back in the box" if taker is None else f"with {self.names[taker]}'s"
                return f"Put {_WHICH_CHIP[pick].format(self.names[giver])} {where}."
            case {"kind": "chip-returned", "giver": giver, "taker": None}:
                return f"Put {self.names[giver]}'s new chip back in the pile."
            case {"kind": "chip-returned", "taker": taker}:
                return f"Give {self.names[taker]} the chip back."
        return None

    def _card(self, event: Told) -> Iterator[Line]:
        """Our wording of a card's story is not the box's, so only its rule is told."""
        card = self.edition.card(event["card"])
        assert card is not None
        title = card_title(card)
        if event["kind"] == "card-passed":
            yield Line("chore", event["taker"], f"Hand {self.names[event['taker']]} the {title} card.")
            return
        seat = event["seat"]
        name = self.names[seat]
        if event["kind"] == "played":
            yield from self._narrated("note", seat, event)
            yield Line("chore", seat, f"Hand in {name}'s {title} card.")
        elif card.keep:
            yield Line("chore", seat, self._for(seat, f"Keep the {title} card"))
        else:
            rule = card_rule(self.edition, card, event.get("mover"))
            yield Line("note", seat, f"{deck_name(self.edition, card)}: {rule}")

    def _for(self, seat: int, order: str) -> str:
        """Addresses an order to a person, or has it done for a bot."""
        return f"{order} for {self.names[seat]}." if seat in self.bots else f"{order}, {self.names[seat]}."

    def _deeds(self, giver: int | None, taker: int | None, spaces: list[int]) -> Line:
        places = listed(self.edition.spaces[number].name for number in spaces)
        deeds = f"the {'deeds' if len(spaces) > 1 else 'deed'} to {places}"
        if taker is None:
            text = f"Put {deeds} back in the bank."
        elif giver is None:
            text = self._for(taker, f"Take {deeds}")
        else:
            text = f"Hand {self.names[taker]} {deeds}."
        return Line("chore", giver if taker is None else taker, text, spaces[0] if len(spaces) == 1 else None)

    def _turn_deed(self, space: int, *, face_down: bool) -> Line:
        text = f"Turn the deed to {self.edition.spaces[space].name} face {'down' if face_down else 'up'}."
        return Line("chore", None, text, space)

    def _chips(self, seats: list[int]) -> Line:
        takers = list(dict.fromkeys(seats))
        if len(takers) == 1:
            return Line("chore", seats[0], self._for(seats[0], f"Take {_some(len(seats), 'chip')}"))
        names = listed(self.names[seat] for seat in takers)
        if len(takers) < len(seats):
            shares = listed(f"{_some(seats.count(seat), 'chip')} for {self.names[seat]}" for seat in takers)
            return Line("chore", None, f"Take {shares}.")
        has_bot = any(seat in self.bots for seat in takers)
        return Line("chore", None, f"Take a chip each for {names}." if has_bot else f"Each take a chip, {names}.")

    def _building(self, seat: int, events: list[Told]) -> Iterator[Line]:
        """Sums up a run of building and selling. House by house, a bot's would fill the screen."""
        payments = [event for event in events if event["kind"] == "paid"]
        spent = sum(event["amount"] if event["payee"] is None else -event["amount"] for event in payments)
        name, amount = self.names[seat], phrases.money(self.edition, abs(spent))
        if spent:
            text = f"{name} pays {amount} to build." if spent > 0 else f"{name} raises {amount} by selling buildings."
            yield Line("money", seat, text)
        changes = [event for event in events if event["kind"] == "buildings"]
        before = {event["space"]: event["before"] for event in reversed(changes)}
        after = {event["space"]: event["level"] for event in changes}
        steps = {space: (before[space], after[space]) for space in sorted(after) if before[space] != after[space]}
        for step in dict.fromkeys(steps.values()):
            spaces = [space for space in steps if steps[space] == step]
            places = listed(self.edition.spaces[space].name for space in spaces)
            yield Line("chore", seat, _rebuilding(f"each of {places}" if len(spaces) > 1 else places, *step), spaces[0])


def _some(count: int, thing: str) -> str:
    return f"a {thing}" if count == 1 else counted(count, thing)


def _rebuilding(place: str, before: int, after: int) -> str:
    if after == HOTEL:
        return f"Put a hotel on {place}, in place of the houses." if before else f"Put a hotel on {place}."
    if before == HOTEL:
        return f"Take the hotel off {place}" + (f", and put {_some(after, 'house')} there." if after else ".")
    if after < before:
        return f"Take {_some(before - after, 'house')} off {place}."
    return f"Put {_some(after - before, 'house')} on {place}" + (f", to make {after}." if before else ".")
