"""The decisions in which a card has its drawer choose an opponent or a property."""

from passgo.api.decision import Decision
from passgo.api.view import View, sight_of
from passgo.core.targets import ChooseOpponent
from passgo.core.text import counted
from passgo.words.cards import option_label
from passgo.words.games import words_for
from passgo.words.phrases import joined, money, place_name
from passgo.words.shapes import Choice
from passgo.words.spaces import mortgage_note, owner_of

# The kinds of decision whose `choose` names a seat, and those whose `choose` names a property.
OF_A_PLAYER = ("choose-payee", "choose-payer", "swap-places", "steal-chip", "give-chip")
OF_A_PROPERTY = ("lose-property", "swap-property")

_QUESTIONS = {
    "swap-places": "Who do you swap places with?",
    "steal-chip": "You steal {chip} chip from an opponent. Who?",
    "give-chip": "Who gets {chip} chip from your hand?",
    "lose-property": "Which {deed} goes back to the bank?",
    "swap-property": "Which {deed} of yours do you give in the swap?",
}


def card_question(view: View, decision: Decision) -> str | None:
    """Asks the decision, if it is one of these."""
    if decision.kind not in _QUESTIONS:
        return None
    edition, step = view.edition, sight_of(view).decision()
    if decision.space is not None:
        return f"Which {words_for(edition).deed} do you take for {edition.spaces[decision.space].name}?"
    chip = option_label(edition, "chip", step.effect.terms.chip) if isinstance(step, ChooseOpponent) else ""
    return _QUESTIONS[decision.kind].format(chip=chip, deed=words_for(edition).deed)


def card_choice(view: View, decision: Decision, number: int) -> Choice:
    """Words the choice of a seat or a property, with what bears on it."""
    if decision.kind in OF_A_PROPERTY:
        return _property(view, decision, number)
    opponent = view.players[number]
    if decision.kind == "swap-places":
        return Choice(opponent.name, f"is at {place_name(view.edition, opponent.at)}")
    if decision.kind in ("steal-chip", "give-chip"):
        return Choice(opponent.name, f"has {counted(opponent.chip_count, 'chip')}")
    return Choice(opponent.name, f"has {money(view.edition, opponent.cash)}")


def _property(view: View, decision: Decision, number: int) -> Choice:
    sight, space, owner = sight_of(view), view.edition.property_at(number), owner_of(view, number)
    assert owner is not None
    notes = [f"cost {money(view.edition, space.price)}", "mortgaged" if mortgage_note(view, number) else ""]
    if len(space.group) > 1 and space.colour_is_within(sight.owns(owner.seat)):
        notes.append(f"breaks up {space.colour}")
    if decision.space is None:
        return Choice(f"Give {'up ' if decision.kind == 'lose-property' else ''}{space.name}", joined(*notes))
    if space.colour_is_within(sight.owns(decision.seat) & ~(1 << decision.space) | space.bit):
        notes.append(f"completes {space.colour}")
    return Choice(f"Take {space.name}", joined(f"{owner.name}'s", *notes))
