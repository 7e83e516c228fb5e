"""A deal in words, and what a player should know before agreeing to it."""

from collections.abc import Sequence

from passgo.api.view import View
from passgo.core.actions import Action, Transfer
from passgo.core.board import set_of
from passgo.core.deals import owns_after
from passgo.core.edition import Edition
from passgo.core.text import counted, listed
from passgo.words.games import words_for
from passgo.words.phrases import money


def deal_terms(view: View, transfers: Sequence[Transfer]) -> str:
    """Says who would give whom what, with any mortgage that goes with a property."""
    names = [player.name for player in view.players]
    return deal_in_words(view.edition, names, transfers, words_for(view.edition).mortgaged(view))


def deal_in_words(edition: Edition, names: Sequence[str], transfers: Sequence[Transfer], mortgaged: int = 0) -> str:
    """Says who gives whom what. `mortgaged` is the set of spaces that were so at the time."""
    return "; ".join(transfer_in_words(edition, names, transfer, mortgaged) for transfer in transfers)


def transfer_in_words(edition: Edition, names: Sequence[str], transfer: Transfer, mortgaged: int = 0) -> str:
    words, spaces = words_for(edition), [edition.spaces[number] for number in transfer.spaces]
    items = [words.with_mortgage(space.name, space.number) if mortgaged & space.bit else space.name for space in spaces]
    if transfer.cash:
        items.append(money(edition, transfer.cash))
    if transfer.jail_cards:
        items.append(counted(transfer.jail_cards, "Out of Jail card"))
    return f"{names[transfer.giver]} gives {names[transfer.taker]} {listed(items)}"


def deal_warnings(view: View, offer: Action) -> list[str]:
    """Says whom a legal offer makes the winner, and whose colours it completes or breaks up."""
    edition = view.edition
    # Of two who reach the goal at once, the earlier seat wins.
    winners = words_for(edition).deal_winners(view, offer)[:1]
    warnings = [f"This deal wins the game for {winner.name}." for winner in winners]
    for player in view.players:
        before = set_of(list(player.owns))
        after = owns_after(offer, player.seat, before)
        for first in edition.colours:
            if first.colour_is_within(after) and not first.colour_is_within(before):
                warnings.append(f"This deal completes {first.colour} for {player.name}.")
            elif first.colour_is_within(before) and not first.colour_is_within(after):
                warnings.append(f"This deal breaks up {player.name}'s {first.colour}.")
    return warnings


def offer_lapsed(name: str) -> str:
    """Tells an offer that was declined for a player, because their time to answer was up."""
    return f"The offer to {name} lapsed."
