"""The rules on one screen, with the edition's own figures."""

from passgo.core.edition import Edition
from passgo.core.jail import JAIL_ROLLS
from passgo.words.games import words_for
from passgo.words.phrases import money, own_names


def aim(edition: Edition) -> str:
    """Says how the game is won."""
    return words_for(edition).aim()


def rules_reminder(edition: Edition) -> list[tuple[str, str]]:
    """Gives a heading and a few lines for each topic, as the house rules leave it. `in_force` words those."""
    rolling = own_names(edition, "Doubles roll again, but the third in a turn goes to Jail.")
    bail = money(edition, edition.bail)
    jail = f"Leave with {bail} bail, a card, or doubles. After {JAIL_ROLLS} failed rolls you must pay."
    return [("Aim", aim(edition)), *words_for(edition).reminder(rolling, jail)]
