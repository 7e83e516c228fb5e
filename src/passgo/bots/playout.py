"""One playout: a choice made on a sampled game, and the turns that follow, with dice that other choices share."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.learned.features import THROWS
from passgo.bots.playing import SeatedPolicy, seated
from passgo.bots.policy import Policy
from passgo.core import actions, play, verbs
from passgo.core.actions import Action
from passgo.core.chance import WORD, Chance, seeded
from passgo.core.player import NOBODY
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.core.turns import ROLL

# A playout stops here, so that an edition whose games never end cannot hang a bot.
MAX_TURNS: Final = 400
MAX_ACTIONS: Final = 8000

TRIPS: Final = (verbs.RIDE, verbs.FREE_RIDE)
_FACES: Final[list[tuple[int, ...]]] = [(first, second) for first in range(1, 7) for second in range(1, 7)]
_ORDER_COUNT: Final = 32


def _shuffled_throws() -> bytes:
    chance, throws = seeded(0), list(range(THROWS))
    orders: list[int] = []
    for _ in range(_ORDER_COUNT):
        chance.shuffle(throws)
        orders += throws
    return bytes(orders)


_ORDERS: Final = _shuffled_throws()


@final
class Plan:
    """What a seat does now, and how it goes on at the space that this is about.

    `action` is None for waiting out of turn. When the seat is asked again it gives the first of `then` that is legal,
    or else its policy's answer. If the plan is `unopposed`, the others pass whenever they can.
    """

    def __init__(self, action: Action | None, then: tuple[Action, ...] = (), unopposed: bool = False) -> None:
        self.action: Final = action
        self.then: Final = then
        self.unopposed: Final = unopposed

    def answer(self, sight: Sight, planner: i64) -> Action | None:
        """What the plan of seat `planner` has this seat answer, if anything."""
        if sight.seat == planner:
            return next((each for each in self.then if sight.allows(each)), None)
        return actions.PASS if self.unopposed and sight.allows(actions.PASS) else None

    def lets_dice_roll(self) -> bool:
        """Whether it leaves the table as it is for the next throw."""
        return self.action is None or self.action.code == verbs.ROLL


def _mixed(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x45D9F3B) & WORD
    word = ((word ^ (word >> 16)) * 0x45D9F3B) & WORD
    return word ^ (word >> 16)


@final
class Dice:
    """Dice that depend on the game's number and the turn, and not on how many were thrown before.

    So two choices meet the same luck even after they part ways. And in each run of THROWS games a turn opens with
    every throw once, which takes most of that throw's luck out of an average.
    """

    def __init__(self, key: i64) -> None:
        self.key: Final = key

    def load(self, chance: Chance, game: i64, turn: i64) -> None:
        of_turn = _mixed((self.key + turn) & WORD)
        of_run = _mixed((of_turn + game // THROWS) & WORD)
        place = ((of_run >> 8) + game) % THROWS
        chance.load_dice(_FACES[_ORDERS[of_run % _ORDER_COUNT * THROWS + place]])
        chance.a = _mixed(of_turn ^ _mixed(game + 1))
        chance.b = _mixed(chance.a ^ 0x3C6EF372)
        chance.c = _mixed(chance.b ^ 0x1B873593)
        chance.counter = 1


@final
class Playout:
    """Plays on `table`, which is sampled game number `game`."""

    def __init__(self, table: Table, policies: list[Policy], dice: Dice, game: i64) -> None:
        self.table: Final = table
        self.seats: Final[list[SeatedPolicy]] = seated(table, policies)
        self.dice: Final = dice
        self.game: Final = game
        self.actions: i64 = 0
        # Turns are counted by seat, so that one who is out or misses a turn does not shift the others' dice.
        self.turn: i64 = 0
        self._turns_begun = table.turns
        self._mover = table.current.seat
        dice.load(table.chance, game, 0)

    def open_with(self, seat: i64, plan: Plan) -> None:
        """Carries out the plan, and what it leads to before the next roll."""
        table, action = self.table, plan.action
        if action is None:
            while self.goes_on() and self.step(seat).code != verbs.ROLL:
                pass
            return
        space = action.number if action.code in TRIPS else table.current.at
        self.apply(seat, action)
        while self.goes_on() and table.decision is not ROLL:
            asked = self.seats[table.actor]
            answer = plan.answer(asked.sight, seat) if table.current.at == space else None
            self.apply(table.actor, asked.policy.choose(asked.sight) if answer is None else answer)

    def play_until(self, turn: i64) -> None:
        while self.turn < turn and self.goes_on():
            self.step(NOBODY)

    def goes_on(self) -> bool:
        return not self.table.over and self.actions < MAX_ACTIONS

    def step(self, silent: i64) -> Action:
        """Plays one action. Before a roll, all but the `silent` seat are asked, round the table from the roller."""
        table = self.table
        if table.decision is ROLL:
            seat = table.seat_after(table.actor)
            while seat != table.actor:
                other = self.seats[seat]
                if other.policy.interjects and seat != silent and not other.sight.i_am_out():
                    aside = other.policy.interject(other.sight)
                    if aside is not None:
                        self.apply(seat, aside)
                        return aside
                seat = table.seat_after(seat)
        actor = self.seats[table.actor]
        action = actor.policy.choose(actor.sight)
        self.apply(table.actor, action)
        return action

    def apply(self, seat: i64, action: Action) -> None:
        table = self.table
        play.apply(table, seat, action)
        self.actions += 1
        if table.turns != self._turns_begun:
            passed = table.current.seat - self._mover
            if passed <= 0:
                passed += table.count
            self.turn += passed
            self._turns_begun, self._mover = table.turns, table.current.seat
            self.dice.load(table.chance, self.game, self.turn)
