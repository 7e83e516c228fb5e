"""A ride, or a move to any space: what it costs, and what the player could do on arrival."""

from typing import NamedTuple

from passgo.api.view import PlayerView, View, sight_of
from passgo.core import board, verbs
from passgo.core.actions import Action
from passgo.core.board import Space
from passgo.words.games import words_for
from passgo.words.phrases import joined, money, own_names
from passgo.words.shapes import Arrival, Choice


class Trip(NamedTuple):
    """One way to get to a space. `salaries` is how many times GO pays on the way."""

    fare: int
    salaries: int
    arrival: Arrival


def is_trip(view: View, action: Action) -> bool:
    if action.code == verbs.CHOOSE:
        return view.decision is not None and view.decision.kind == "choose-space"
    return action.code in (verbs.RIDE, verbs.FREE_RIDE)


def trip(view: View, action: Action) -> Trip:
    """Works out a trip that the view's seat may take now."""
    assert view.seat is not None
    edition, player, words = view.edition, view.players[view.seat], words_for(view.edition)
    fare, salaries = words.fare(player.at, action), 0
    if action.code == verbs.CHOOSE and action.number < player.at:
        salaries = 2 if action.number == 0 and edition.house_rules.double_salary else 1
    cash = player.cash - fare + salaries * words.salary_of(player)
    return Trip(fare, salaries, _arrival(view, player, edition.spaces[action.number], cash))


def ways_to(view: View, number: int) -> list[Action]:
    """Gives the ways that the view's seat may ride to a space, the better first.

    A Free Ride is worth keeping, unless paying the fare would leave too little for what is there.
    """
    ways = [Action(verbs.RIDE, number), Action(verbs.FREE_RIDE, number)]
    return sorted(filter(sight_of(view).allows, ways), key=lambda way: not trip(view, way).arrival.affordable)


def is_better_than_paying(view: View, action: Action) -> bool:
    """Tells whether an action is a Free Ride that should come before paying for the same ride."""
    return action.code == verbs.FREE_RIDE and action in ways_to(view, action.number)[:-1]


def better_way(view: View, action: Action) -> str | None:
    """Warns against paying for a ride that leaves too little for what is there, when a Free Ride would not."""
    if action.code != verbs.RIDE or action not in ways_to(view, action.number)[1:]:
        return None
    fare, _, arrival = trip(view, action)
    name, price = view.edition.spaces[action.number].name, money(view.edition, arrival.price)
    return (
        f"The fare of {money(view.edition, fare)} leaves too little to {arrival.kind} {name} for {price}."
        " With your Free Ride you would have enough."
    )


def arrival_note(view: View, action: Action) -> str:
    """Says in a word and a figure what is asked for on arrival, for a list of many spaces: "can't buy M35"."""
    arrival = trip(view, action).arrival
    if arrival.kind is None:
        return "yours" if sight_of(view).mine() >> action.number & 1 else ""
    price = money(view.edition, arrival.price)
    if arrival.affordable or arrival.kind == "rent":
        return f"{arrival.kind} {price}"
    return f"can't {arrival.kind} {price}"


def trip_label(view: View, action: Action, place: str) -> str:
    """Words a trip to a space that is called `place`."""
    if action.code == verbs.CHOOSE:
        return f"Move to {place}"
    if action.code == verbs.FREE_RIDE:
        return f"Play Free Ride to {place}"
    fare = words_for(view.edition).fare(sight_of(view).turn_at(), action)
    return f"Ride to {place} for {money(view.edition, fare)}" if fare else f"Ride to {place}"


def trip_choice(view: View, player: PlayerView, action: Action) -> Choice:
    """Words a trip, with what it leaves and what could be done with that on arrival."""
    edition = view.edition
    fare, salaries, arrival = trip(view, action)
    if action.code == verbs.CHOOSE:
        on_the_way = ("", "pays your salary", "pays your salary twice")[salaries]
    else:
        on_the_way = f"{'leaves' if fare else 'keeps'} {money(edition, player.cash - fare)}"
    return Choice(trip_label(view, action, edition.spaces[action.number].name), joined(on_the_way, arrival.words), fare)


def _arrival(view: View, player: PlayerView, space: Space, cash: int) -> Arrival:
    if space.kind == board.CARD:
        return Arrival("you draw a card")
    if space.kind == board.GO_TO_JAIL:
        return Arrival(own_names(view.edition, "you go to Jail"))
    if space.kind == board.FREE_PARKING and view.edition.house_rules.free_parking_pot:
        pot = view.to_dict()["pot"]
        return Arrival(f"you take the pot of {money(view.edition, pot)}" if pot else "the pot is empty")
    if space.kind == board.GO and view.decision is not None and view.decision.kind == "ride":
        return Arrival("a ride pays no salary")
    return words_for(view.edition).arrival(view, player, space, cash)
