"""The action space: what each index stands for. The engine alone says which are legal."""

from collections.abc import Iterator

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.choices import ChoosePlayer
from passgo.core.edition import Edition
from passgo.core.limits import MAX_PLAYERS
from passgo.core.sight import Sight
from passgo.core.targets import ChooseOpponent
from passgo.envs.layout import Layout

# Opponents are counted from the seat: +1 is the next to play.
OPPONENTS = range(1, MAX_PLAYERS)
# In list prices.
PRICES = (1, 2, 3)
TRADE_PRICES = (0, 1)

WAIT = "wait"
# An action of the game, or one of the two steps that are none: "wait" and "pick S".
Entry = tuple[int, Action | str]
# Each block of indices by its name, with what follows that in the name of each index.
Blocks = dict[str, list[str]]
ONE_INDEX = [""]


def _shared_blocks(spaces: list[str]) -> Blocks:
    opponents = [f"+{step}" for step in OPPONENTS]
    return {
        **dict.fromkeys((WAIT, "roll", "bail", "play jail-free", "buy", "pass", "accept", "decline"), ONE_INDEX),
        "choose-player": opponents,
        **dict.fromkeys(("choose", "sell", "pick"), spaces),
        "offer-buy": [f"{space} x{price}" for space in spaces for price in PRICES],
        "offer-trade": [f"{space} x{price}" for space in spaces for price in TRADE_PRICES],
        "offer-sell": [f"{opponent} x{price}" for opponent in opponents for price in PRICES],
        **dict.fromkeys(("offer-buy-card", "offer-sell-card"), opponents),
    }


class Menu(Layout):
    """The indices of one edition's actions. Each game subclasses it for the actions that it alone has."""

    def __init__(self, edition: Edition) -> None:
        spaces = [str(number) for number in range(edition.length)]
        blocks = _shared_blocks(spaces) | self.own_blocks(spaces)
        super().__init__({name: len(endings) for name, endings in blocks.items()})
        self.names = tuple(f"{name} {ending}".strip() for name, endings in blocks.items() for ending in endings)
        self.picks = tuple(enumerate(self.names))[self.fields["pick"]]
        self._start_of_verb = [self.start.get(words, 0) for words, _ in verbs.FORMS]

    def own_blocks(self, spaces: list[str]) -> Blocks:
        """The blocks that this game adds. `spaces` are the endings for a block with an index for each space."""
        raise NotImplementedError

    def bids(self, sight: Sight, lowest: Action) -> Iterator[Entry]:
        """The bids that are on the menu, in a game that has auctions."""
        raise NotImplementedError

    def listed(self, sight: Sight) -> Iterator[Entry]:
        """What the seat may do, other than offers. A swap appears as the pick of the seat's own property."""
        for action in sight.legal_actions():
            code = action.code
            if code == verbs.BID:
                yield from self.bids(sight, action)
            elif code == verbs.SWAP:
                yield self.picks[action.number]
            elif code == verbs.CHOOSE and isinstance(sight.decision(), ChoosePlayer | ChooseOpponent):
                yield self.start["choose-player"] + opponent_row(sight, action.number), action
            else:
                yield self._start_of_verb[code] + action.number, action

    def swaps(self, sight: Sight, picked: int) -> Iterator[Entry]:
        for action in sight.legal_actions():
            if action.code == verbs.SWAP and action.number == picked:
                yield self.start["play swap"] + action.other, action


def opponent_row(sight: Sight, opponent: int) -> int:
    """An opponent's place in a block: 0 for the next to play after this seat."""
    return (opponent - sight.seat) % sight.count - 1
