"""The action space: what each index stands for. The engine alone says which are legal."""

from collections.abc import Iterator

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.choices import ChoosePlayer
from passgo.core.edition import Edition
from passgo.core.limits import MAX_PLAYERS
from passgo.core.sight import Sight
from passgo.envs.layout import Layout
from passgo.rules.millionaire.sight import MillionaireSight

# Opponents are counted from the seat: +1 is the next to play.
OPPONENTS = range(1, MAX_PLAYERS)
# In hundredths of the list price.
LADDER = (25, 50, 75, 90, 100, 110, 125, 150, 200, 300, 500)
# In list prices.
PRICES = (1, 2, 3)
TRADE_PRICES = (0, 1)

WAIT = "wait"
# An action of the game, or one of the two steps that are none: "wait" and "pick S".
Entry = tuple[int, Action | str]


def _blocks(edition: Edition) -> dict[str, list[str]]:
    """Each block of indices, with what follows its name in the name of each."""
    one, spaces = [""], [str(number) for number in range(edition.length)]
    opponents = [f"+{step}" for step in OPPONENTS]
    shared = {
        **dict.fromkeys((WAIT, "roll", "bail", "play jail-free", "buy", "pass", "accept", "decline"), one),
        "choose-player": opponents,
        **dict.fromkeys(("choose", "sell", "pick"), spaces),
        "offer-buy": [f"{space} x{price}" for space in spaces for price in PRICES],
        "offer-trade": [f"{space} x{price}" for space in spaces for price in TRADE_PRICES],
        "offer-sell": [f"{opponent} x{price}" for opponent in opponents for price in PRICES],
        **dict.fromkeys(("offer-buy-card", "offer-sell-card"), opponents),
    }
    if edition.game == "millennials":
        return shared | dict.fromkeys(("ride", "play free-ride"), spaces)
    return shared | {
        **dict.fromkeys(("collect", "upgrade", "bankrupt", "play veto"), one),
        "bid": ["lowest", *(f"{rung}%" for rung in LADDER)],
        **dict.fromkeys(("build", "mortgage", "redeem", "play free-house", "play take", "play swap"), spaces),
    }


class Menu(Layout):
    def __init__(self, edition: Edition) -> None:
        blocks = _blocks(edition)
        super().__init__({name: len(endings) for name, endings in blocks.items()})
        self.names = tuple(f"{name} {ending}".strip() for name, endings in blocks.items() for ending in endings)
        self.picks = tuple(enumerate(self.names))[self.fields["pick"]]
        self._start_of_verb = [self.start.get(words, 0) for words, _ in verbs.FORMS]

    def listed(self, sight: Sight) -> Iterator[Entry]:
        """What the seat may do, other than offers. A swap appears as the pick of the seat's own property."""
        for action in sight.legal_actions():
            code = action.code
            if code == verbs.BID:
                yield from self._bids(sight, action)
            elif code == verbs.SWAP:
                yield self.picks[action.number]
            elif code == verbs.CHOOSE and isinstance(sight.decision(), ChoosePlayer):
                yield self.start["choose-player"] + opponent_row(sight, action.number), action
            else:
                yield self._start_of_verb[code] + action.number, action

    def swaps(self, sight: Sight, picked: int) -> Iterator[Entry]:
        for action in sight.legal_actions():
            if action.code == verbs.SWAP and action.number == picked:
                yield self.start["play swap"] + action.other, action

    def _bids(self, sight: Sight, lowest: Action) -> Iterator[Entry]:
        """A rung that comes to no more than the one below is left out, so each bid has one index."""
        assert isinstance(sight, MillionaireSight)
        price, step, below = sight.on_sale().price, sight.figures.bid_step, lowest.number
        yield self.start["bid"], lowest
        for index, rung in enumerate(LADDER, self.start["bid"] + 1):
            amount = price * rung // 100 // step * step
            if amount > below and sight.allows(bid := Action(verbs.BID, amount)):
                below = amount
                yield index, bid


def opponent_row(sight: Sight, opponent: int) -> int:
    return (opponent - sight.seat) % sight.count - 1
