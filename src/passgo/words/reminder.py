"""The rules on one screen, with the edition's own figures."""

from passgo.core.edition import Edition
from passgo.core.jail import JAIL_ROLLS
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millionaire.edition import MAX_HOUSES, MillionaireEdition
from passgo.words.phrases import money
from passgo.words.spaces import salary


def aim(edition: Edition) -> str:
    if isinstance(edition, MillionaireEdition):
        return f"The first to hold {money(edition, edition.goal)} in cash wins, or else the last one left."
    return "The most Experience wins, from Destinations and secret chips."


def rules_reminder(edition: Edition) -> list[tuple[str, str]]:
    """A heading and a few lines for each topic."""
    jail = (
        f"Leave with {money(edition, edition.bail)} bail, a card, or doubles. "
        f"After {JAIL_ROLLS} failed rolls you must pay."
    )
    moving = "Doubles roll again, but the third in a turn goes to Jail."
    if isinstance(edition, MillionaireEdition):
        return [("Aim", aim(edition)), ("Rolling", moving), *_millionaire(edition), ("Jail", jail)]
    assert isinstance(edition, MillennialsEdition)
    moving += f" GO pays {salary(edition)}."
    jail += " You take a chip as you leave."
    return [("Aim", aim(edition)), ("Rolling", moving), *_millennials(edition), ("Jail", jail)]


def _millionaire(edition: MillionaireEdition) -> list[tuple[str, str]]:
    upgrade = money(edition, edition.upgrade_cost)
    return [
        ("GO", f"Pays {salary(edition)}. Give up {upgrade} of it to upgrade your mover."),
        ("Buying", "The first to land on a property takes its Fortune card. Buy it, or it goes to auction."),
        ("Rent", "A whole colour doubles the rent. A mortgaged property earns none."),
        ("Building", f"On a whole colour, evenly, before anyone's roll: {MAX_HOUSES} houses, then a hotel."),
        ("Deals", "Two players trade cash, properties of unbuilt colours and Out of Jail cards, before any roll."),
        ("Debts", "Sell or mortgage only when short. If that cannot cover a debt, you are bankrupt."),
    ]


def _millennials(edition: MillennialsEdition) -> list[tuple[str, str]]:
    fare, chips = money(edition, edition.fare), f"{min(edition.chips):+} to {max(edition.chips):+}"
    return [
        ("Buying", "Buy a Destination or leave it. A whole colour scores more."),
        ("Visits", f"Pay the owner, and you each take a secret chip, worth {chips}. If you are short, nobody does."),
        ("Rides", f"From a Bike Share to any space: {fare}, plus {fare} for each Bike Share passed, and no salary."),
        ("Deals", "Any number of players trade cash, Destinations and Out of Jail cards, at any time."),
        ("Debts", "Sell Destinations to the bank. With none left, the rest is forgiven."),
        ("The end", "When every Destination is owned or the chips run out. Cash breaks a tie."),
    ]
