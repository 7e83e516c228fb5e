"""A deal in words, and what a player should know before agreeing to it."""

from collections.abc import Sequence

from passgo.api.view import View, score_after
from passgo.core.actions import Action, Transfer
from passgo.core.board import set_of
from passgo.core.deals import owns_after
from passgo.core.edition import Edition
from passgo.core.text import counted, listed
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.words.phrases import money


def transfer_in_words(edition: Edition, names: Sequence[str], transfer: Transfer) -> str:
    items = [edition.spaces[number].name for number in transfer.spaces]
    items += [money(edition, transfer.cash)] * bool(transfer.cash)
    items += [counted(transfer.jail_cards, "Out of Jail card")] * bool(transfer.jail_cards)
    return f"{names[transfer.giver]} gives {names[transfer.taker]} {listed(items)}"


def deal_in_words(edition: Edition, names: Sequence[str], transfers: Sequence[Transfer]) -> str:
    return "; ".join(transfer_in_words(edition, names, transfer) for transfer in transfers)


def deal_warnings(view: View, offer: Action) -> list[str]:
    """For a legal offer: who it makes the winner, and whose colours it completes or breaks up."""
    edition, warnings = view.edition, list[str]()
    for player in view.players:
        if isinstance(edition, MillionaireEdition) and score_after(view, offer, player.seat) >= edition.goal:
            warnings.insert(0, f"This deal wins the game for {player.name}.")
        before = set_of(list(player.owns))
        after = owns_after(offer, player.seat, before)
        for first in edition.colours:
            if first.colour_is_within(after) and not first.colour_is_within(before):
                warnings.append(f"This deal completes {first.colour} for {player.name}.")
            elif first.colour_is_within(before) and not first.colour_is_within(after):
                warnings.append(f"This deal breaks up {player.name}'s {first.colour}.")
    return warnings
