"""The Gymnasium environment, in which one agent plays against bots."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from passgo.api.game import Game, record_of
from passgo.bots.roster import LEVELS
from passgo.core.actions import Action
from passgo.core.chance import derive_seed
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import find_edition
from passgo.envs.base import MAX_STEPS, RENDER_MODES, BaseEnv, box_for
from passgo.envs.episode import Episode, Options
from passgo.envs.layout import Mask, Values
from passgo.envs.menu import WAIT
from passgo.envs.opponents import Opponent, checked_opponents, seated
from passgo.envs.rewards import Reward, result
from passgo.envs.sampling import LegalActions
from passgo.inputs.arguments import seed_or_random, whole_number
from passgo.inputs.files import FilePath
from passgo.records.record import BotSeat


class GymEnv(BaseEnv, gymnasium.Env[Values, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 - as Gymnasium declares it
    action_space: LegalActions

    def __init__(
        self,
        edition: Edition,
        opponents: Sequence[Opponent],
        seat: int | None,
        options: Options,
        reward: Reward,
        render_mode: str | None,
    ) -> None:
        super().__init__(edition, options, reward, render_mode)
        self._opponents = checked_opponents(opponents, self._options.offers, self._options.out_of_turn)
        self._fixed_seat = None if seat is None else whole_number(seat, "The seat", 0, len(self._opponents))
        self.seat = self._fixed_seat or 0
        # The game as dealt, if it ended before the agent had a choice. Only a step can tell the agent so.
        self._untold: Game | None = None
        self._wait = self._encoding.menu.start[WAIT]
        self.action_space = LegalActions(len(self.action_names))
        self.observation_space = box_for(self._encoding.observer)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Values, dict[str, Any]]:
        """A seed fixes this episode and those after it. `options={"game": game}` starts from a copy of that game."""
        super().reset(seed=None if seed is None else seed_or_random(seed))
        self._begin(int(self.np_random.integers(2**63)), options)
        dealt = self.game
        self._episode.play_on()
        self._untold = dealt if self._episode.question is None else None
        return self._observation(self.seat), self._report()

    def step(self, action: int | np.integer[Any]) -> tuple[Values, float, bool, bool, dict[str, Any]]:
        """Raises IllegalAction, and changes nothing, for a masked action."""
        episode, index = self._episode, self.action_space.current(action)
        before = self._untold or self._before_step()
        if not self._can_only_wait(index, self._wait):
            episode.step(index)
        self._untold = None
        reward, ended = float(self._reward(before, episode.game, self.seat)), self.seat in episode.ended
        return self._observation(self.seat), reward, ended, episode.cut_off and not ended, self._report()

    def action_masks(self) -> Mask:
        """True for each action that is legal now."""
        return self._mask(np.bool_)

    def action_of(self, index: int) -> Action | str:
        return WAIT if self._can_only_wait(index, self._wait) else super().action_of(index)

    def index_of(self, action: Action | str, *, nearest: bool = False) -> int:
        return self._wait if self._can_only_wait(action, WAIT) else super().index_of(action, nearest=nearest)

    def _can_only_wait(self, given: object, wait: object) -> bool:
        if self._untold is not None and str(given) != str(wait):
            raise IllegalAction("The episode ended before the agent had a choice, so it can only wait.")
        return self._untold is not None

    def _mask(self, dtype: type[np.generic]) -> NDArray[Any]:
        flags = self._flags(self.seat)
        if self._untold is not None:
            flags[self._wait] = 1
        return np.frombuffer(flags, dtype)

    def _begin(self, seed: int, options: Mapping[str, Any] | None) -> None:
        """Seats everyone and deals. The seeds of the seat, the dice and each opponent tell nothing of each other."""
        count = len(self._opponents) + 1
        seat = derive_seed(seed, "seat") % count if self._fixed_seat is None else self._fixed_seat
        opponents = {(seat + step) % count: opponent for step, opponent in enumerate(self._opponents, 1)}
        seeds = {other: derive_seed(seed, f"opponent {other}") for other in opponents}
        levels = {other: opponent for other, opponent in opponents.items() if isinstance(opponent, str)}
        names = ["Agent" if n == seat else f"{levels.get(n, 'opponent').title()} {n + 1}" for n in range(count)]
        game = self._deal(names, seed, options)
        # So that a saved game goes on with its built-in bots.
        seats = (BotSeat(levels[n], seeds[n]) if levels.get(n) in LEVELS else None for n in range(count))
        record_of(game).bots = tuple(seats)
        bots = {other: seated(opponent, seeds[other]) for other, opponent in opponents.items()}
        self.seat, self._begun = seat, Episode(game, self._encoding, self._options, bots)

    def _report(self) -> dict[str, Any]:
        question = self._episode.question
        wait = () if self._untold is None else (self._wait,)
        self.action_space.legal = wait if question is None else question.legal
        self._show()
        return {"action_mask": self._mask(np.int8), "seat": self.seat}


def gym_env(
    edition: FilePath,
    opponents: Sequence[Opponent] = ("steady",),
    *,
    seat: int | None = None,
    rules: Mapping[str, object] | None = None,
    offers: bool = True,
    out_of_turn: bool = True,
    skip_forced: bool = False,
    reward: Reward = result,
    max_steps: int | None = MAX_STEPS,
    render_mode: str | None = None,
) -> GymEnv:
    """A Gymnasium environment with `action_masks()`, against one to three bots' names, bots, classes or policies.

    They sit in order after the agent, whose `seat` is drawn for each episode unless it is given.
    The other arguments are those of `aec_env`.
    """
    options = Options(offers, out_of_turn, skip_forced, max_steps)
    return GymEnv(with_house_rules(find_edition(edition), rules), opponents, seat, options, reward, render_mode)
