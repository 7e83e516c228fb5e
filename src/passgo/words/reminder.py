"""The rules on one screen, with the edition's own figures."""

from passgo.core.edition import Edition
from passgo.core.jail import JAIL_ROLLS
from passgo.core.text import counted
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millionaire.edition import MAX_HOUSES, MillionaireEdition
from passgo.words.phrases import money
from passgo.words.spaces import salary


def aim(edition: Edition) -> str:
    rules = edition.house_rules
    if isinstance(edition, MillionaireEdition):
        goal = money(edition, edition.goal)
        target = f"be worth {goal}" if rules.net_worth else f"hold {goal} in cash"
        limit = f" After {counted(rules.round_limit, 'round')}, the nearest wins." * bool(rules.round_limit)
        return f"The first to {target} wins, or else the last one left.{limit}"
    return f"The most Experience wins, from Destinations and {_chip(edition)}s."


def _chip(edition: Edition) -> str:
    return "chip" if edition.house_rules.chips_face_up else "secret chip"


def rules_reminder(edition: Edition) -> list[tuple[str, str]]:
    """A heading and a few lines for each topic, as the house rules leave it. `in_force` words those."""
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
    rules, upgrade = edition.house_rules, money(edition, edition.upgrade_cost)
    otherwise = "leave it" if rules.no_auctions else "it goes to auction"
    when = "at any time" if rules.mortgage_any_time else "only when short"
    return [
        ("GO", f"Pays {salary(edition)}. Give up {upgrade} of it to upgrade your mover."),
        ("Buying", f"The first to land on a property takes its Fortune card. Buy it, or {otherwise}."),
        ("Rent", "A whole colour doubles the rent. A mortgaged property earns none."),
        ("Building", f"On a whole colour, evenly, before anyone's roll: {MAX_HOUSES} houses, then a hotel."),
        ("Deals", "Two players trade cash, properties of unbuilt colours and Out of Jail cards, before any roll."),
        ("Debts", f"Sell or mortgage {when}. If that cannot cover a debt, you are bankrupt."),
    ]


def _millennials(edition: MillennialsEdition) -> list[tuple[str, str]]:
    fare, chips = money(edition, edition.fare), f"{min(edition.chips):+} to {max(edition.chips):+}"
    rules = edition.house_rules
    short = "you must sell to pay" if rules.sell_to_visit else "nobody does"
    limit = f"after {counted(rules.round_limit, 'round')}, or " * bool(rules.round_limit)
    return [
        ("Buying", "Buy a Destination or leave it. A whole colour scores more."),
        ("Visits", f"Pay the owner, and you each take a {_chip(edition)}, worth {chips}. If you are short, {short}."),
        ("Rides", f"From a Bike Share to any space: {fare}, plus {fare} for each Bike Share passed, and no salary."),
        ("Deals", "Any number of players trade cash, Destinations and Out of Jail cards, at any time."),
        ("Debts", "Sell Destinations to the bank. With none left, the rest is forgiven."),
        ("The end", f"It comes {limit}when every Destination is owned or the chips run out. Cash breaks a tie."),
    ]
