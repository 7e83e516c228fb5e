"""A space in words: its card, and how it stands now."""

from passgo.api.view import PlayerView, View, sight_of
from passgo.core import board
from passgo.core.board import Property
from passgo.core.edition import Edition
from passgo.core.text import listed
from passgo.rules.millennials.edition import BIKE_SHARE, Destination, MillennialsEdition
from passgo.rules.millionaire.edition import HOTEL, MillionaireEdition, Street
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words.phrases import buildings, money


def owner_of(view: View, number: int) -> PlayerView | None:
    return next((player for player in view.players if number in player.owns), None)


def salary(edition: Edition) -> str:
    if isinstance(edition, MillionaireEdition):
        return " / ".join(money(edition, amount) for amount in edition.salaries) + ", by your mover"
    assert isinstance(edition, MillennialsEdition)
    return money(edition, edition.salary)


def space_card(view: View, number: int) -> list[str]:
    """A heading, then all that the space's card would say, then how it stands."""
    edition, space = view.edition, view.edition.spaces[number]
    if not isinstance(space, Property):
        return [space.name, _purpose(edition, space.kind)]
    figures = _street_figures(edition, space) if isinstance(space, Street) else [space_summary(view, number)]
    return [f"{space.name}: {space.colour}, {money(edition, space.price)}", *figures, *_standing(view, space)]


def space_summary(view: View, number: int) -> str:
    """What someone who is about to buy a property wants to know."""
    edition, space = view.edition, view.edition.property_at(number)
    if isinstance(space, Street):
        worth = f"Rent {money(edition, space.rents[0])}, up to {money(edition, space.rents[HOTEL])}."
    else:
        assert isinstance(space, Destination)
        worth = f"{space.experience} Experience, or {space.pair_experience} with the whole colour."
        worth += f" A visit costs {money(edition, space.visit_cost)}."
    return worth


def colour_holders(view: View, number: int) -> str:
    """Who holds how much of the colour of this property."""
    space = view.edition.property_at(number)
    counts = [(player.name, len(set(player.owns) & set(space.group))) for player in view.players]
    holders = listed(f"{name} has {count}" for name, count in counts if count)
    return f"Of the {len(space.group)} {space.colour}, {holders or 'none is owned'}."


def space_status(view: View, number: int) -> str:
    """A few words on what stopping there would mean for the view's seat."""
    edition, space, owner = view.edition, view.edition.spaces[number], owner_of(view, number)
    if not isinstance(space, Property):
        return ""
    if owner is None:
        return f"buy {money(edition, space.price)}"
    if owner.seat == view.seat:
        return "yours"
    if isinstance(space, Destination):
        return f"visit {money(edition, space.visit_cost)} {owner.name}"
    sight = sight_of(view)
    assert isinstance(sight, MillionaireSight)
    return f"rent {money(edition, sight.rent(sight.figures.street(number)))} {owner.name}"


def _purpose(edition: Edition, kind: str) -> str:
    if kind == BIKE_SHARE and isinstance(edition, MillennialsEdition):
        fare = money(edition, edition.fare)
        return f"Ride forward to any space for {fare}, plus {fare} for each Bike Share passed. A ride pays no salary."
    bail = money(edition, edition.bail)
    if kind == board.FREE_PARKING and edition.house_rules.free_parking_pot:
        return "Land here to take the pot, which bail and cards that pay the bank go into."
    twice = " Landing here pays it twice." * edition.house_rules.double_salary
    return {
        board.GO: f"Passing or landing here pays your salary: {salary(edition)}.{twice}",
        board.JAIL: f"Just a visit, unless you are sent. Then leave by doubles, a card or {bail} bail.",
        board.GO_TO_JAIL: "Go straight to Jail, and your turn ends.",
        board.CARD: "Draw a card.",
    }.get(kind, "Nothing happens here.")


def _street_figures(edition: Edition, street: Street) -> list[str]:
    base, *houses, hotel = (money(edition, rent) for rent in street.rents)
    return [
        f"Rent {base}, or {money(edition, street.rent(0, True))} with the whole colour.",
        f"With houses {' / '.join(houses)}; with a hotel {hotel}. Each costs {money(edition, street.house_cost)}.",
        f"A mortgage raises {money(edition, street.mortgage)}, and {money(edition, street.redeem)} pays it off.",
    ]


def _standing(view: View, space: Property) -> list[str]:
    owner, sight = owner_of(view, space.number), sight_of(view)
    now = "Nobody owns it." if owner is None else f"{owner.name} owns it."
    if isinstance(sight, MillionaireSight) and isinstance(space, Street):
        if sight.face_down() & space.bit:
            now += " A Fortune card lies face down on it."
        if sight.mortgaged() & space.bit:
            now += " It is mortgaged, and earns nothing."
        elif owner is not None:
            now += f" It has {buildings(sight.level(space))}, and earns {money(view.edition, sight.rent(space))}."
    return [now, colour_holders(view, space.number)]
