"""A space in words: its card, and how it stands now."""

from passgo.api.view import PlayerView, View, sight_of
from passgo.core import board
from passgo.core.board import Property, Space, spaces_in
from passgo.core.edition import Edition
from passgo.core.text import listed
from passgo.words.games import words_for
from passgo.words.phrases import money, own_names


def owner_of(view: View, number: int) -> PlayerView | None:
    return next((player for player in view.players if number in player.owns), None)


def space_card(view: View, number: int) -> list[str]:
    """Gives a heading, then all that the space's card would say, then how it stands."""
    edition, space = view.edition, view.edition.spaces[number]
    if not isinstance(space, Property):
        return [space.name, _purpose(edition, space)]
    words, owner = words_for(edition), owner_of(view, number)
    holder = "Nobody owns it." if owner is None else f"{owner.name} owns it."
    return [
        f"{space.name}: {space.colour}, {money(edition, space.price)}",
        *words.figures(number),
        " ".join([holder, *words.condition(view, number)]),
        colour_holders(view, number),
    ]


def space_summary(view: View, number: int) -> str:
    """Says what a property is good for, to someone who is about to buy it."""
    return words_for(view.edition).summary(number)


def colour_holders(view: View, number: int) -> str:
    """Says who holds how much of the colour of this property."""
    space = view.edition.property_at(number)
    counts = [(player.name, len(set(player.owns) & set(space.group))) for player in view.players]
    holders = listed(f"{name} has {count}" for name, count in counts if count)
    return f"Of the {len(space.group)} {space.colour}, {holders or 'none is owned'}."


def space_status(view: View, number: int) -> str:
    """Says in a few words what stopping there would mean for the view's seat."""
    edition, space, owner = view.edition, view.edition.spaces[number], owner_of(view, number)
    if not isinstance(space, Property):
        return ""
    if owner is None:
        return f"buy {money(edition, space.price)}"
    if owner.seat == view.seat:
        return "yours"
    return f"{words_for(edition).toll(view, number)} {owner.name}"


def mortgage_note(view: View, number: int) -> str:
    """Gives "Mortgaged, 65k to pay off" for a property that is, and nothing for any other space."""
    words = words_for(view.edition)
    return words.mortgage_note(number) if words.mortgaged(view) >> number & 1 else ""


def property_name(view: View, number: int) -> str:
    """Names a property with any mortgage on it, for a list of what someone owns or would get."""
    words, space = words_for(view.edition), view.edition.spaces[number]
    return words.with_mortgage(space.name, number) if words.mortgaged(view) & space.bit else space.name


def rent_notes(view: View) -> dict[str, str]:
    """Says why the rent is doubled, for each space where it is."""
    edition, sight, words = view.edition, sight_of(view), words_for(view.edition)
    whole = [number for seat in range(sight.count) for number in spaces_in(edition.whole_colours(sight.owns(seat)))]
    return {str(number): note for number in whole if (note := words.rent_note(view, number))}


def _purpose(edition: Edition, space: Space) -> str:
    words, rules = words_for(edition), edition.house_rules
    match space.kind:
        case board.GO:
            pays = f"Passing or landing here pays your salary: {words.salary()}."
            return f"{pays} Landing here pays it twice." if rules.double_salary else pays
        case board.JAIL:
            bail = money(edition, edition.bail)
            return f"Just a visit, unless you are sent. Then leave by doubles, a card or {bail} bail."
        case board.GO_TO_JAIL:
            return own_names(edition, "Go straight to Jail, and your turn ends.")
        case board.CARD:
            return "Draw a card."
        case board.FREE_PARKING if rules.free_parking_pot:
            return "Land here to take the pot, which bail and cards that pay the bank go into."
    return words.purpose(space)
