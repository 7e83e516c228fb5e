"""What the two environments share."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from gymnasium.spaces import Box

from passgo.api.game import Game, new_game, record_of
from passgo.core.actions import Action
from passgo.core.chance import derive_seed
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.envs.encoding import encoding_of
from passgo.envs.episode import Episode, Options
from passgo.envs.layout import Layout, Values
from passgo.envs.nearest import nearest_on_menu
from passgo.envs.observer import BOUND
from passgo.envs.rendering import as_text
from passgo.envs.rewards import Reward, result
from passgo.inputs.arguments import switch, whole_number
from passgo.inputs.files import FilePath

MAX_STEPS = 50_000
RENDER_MODES = ["ansi", "human"]


class BaseEnv:
    def __init__(self, edition: Edition, options: Options, reward: Reward, render_mode: str | None) -> None:
        _check(options, reward, render_mode)
        self._encoding = encoding = encoding_of(edition)
        self._options, self._reward = options, reward
        self._begun: Episode | None = None
        self.render_mode = render_mode
        self.action_names = encoding.menu.names
        self.action_fields = dict(encoding.menu.fields)
        self.observation_fields = dict(encoding.observer.fields)
        self.state_fields = dict(encoding.whole_state.fields)
        self.state_space = box_for(encoding.whole_state)

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, secrets included."""
        return self._episode.game.clone()

    def action_of(self, index: int) -> Action | str:
        """What a legal index would do now: an action of the game, "wait" or "pick S"."""
        question = self._episode.asked()
        return question.legal[question.checked(index)]

    def index_of(self, action: Action | str, *, nearest: bool = False) -> int:
        """The index that stands for an action now. For one that takes two steps, it is the next of them.

        With `nearest`, a legal bid or offer that is not on the menu gets the index of the one most like it.
        """
        question = self._episode.asked()
        sight = self._episode.sight(question.seat)
        if switch(nearest, "nearest"):
            action = nearest_on_menu(question, sight, action)
        return question.index_of(sight, action)

    def state(self) -> Values:
        """The whole table in seat order, secrets included."""
        question = self._episode.question
        picked = None if question is None else question.picked
        return self._encoding.whole_state.of(record_of(self._episode.game).table, picked)

    def save(self, path: FilePath) -> None:
        """Writes an ordinary saved game."""
        self._episode.game.save(path)

    def render(self) -> Any:  # noqa: ANN401 - the two libraries declare it differently
        """The last step and the table as text, which the mode "human" prints in place of returning."""
        text = as_text(self._episode.game, self._episode.latest)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    @property
    def _episode(self) -> Episode:
        if self._begun is None:
            raise PassgoError("There is no game yet. Call reset() first.")
        return self._begun

    def _deal(self, names: Sequence[str], seed: int, options: Mapping[str, Any] | None) -> Game:
        """Deals a new game, or copies the one that `options` gives."""
        if options is not None and not isinstance(options, Mapping):
            raise PassgoError(f'The options must be a dict, as in {{"game": game}}, not {quote(options)}.')
        given = (options or {}).get("game")
        if given is None:
            return new_game(self._encoding.edition, names, seed=derive_seed(seed, "dice"))
        table = record_of(given).table if isinstance(given, Game) else None
        if table is None or table.over or table.count != len(names) or not self._encoding.fits(table.edition):
            raise PassgoError(
                f"To start from, a game must be unfinished, with {len(names)} players "
                f"and this environment's edition and house rules, unlike {quote(given)}."
            )
        return Game.clone(given)

    def _observation(self, seat: int) -> Values:
        question = self._episode.question
        picked = question.picked if question is not None and question.seat == seat else None
        return self._encoding.observer.observe(self._episode.sight(seat), picked)

    def _flags(self, seat: int) -> bytearray:
        question = self._episode.question
        if question is None or question.seat != seat:
            return bytearray(len(self.action_names))
        return question.flags()

    def _before_step(self) -> Game:
        """The game to give a reward as `before`. The default reward never looks at it, and is spared the copy."""
        return self._episode.game if self._reward is result else self.game

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


def box_for(layout: Layout) -> Box[np.float32]:
    return Box(-BOUND, BOUND, (layout.size,), np.float32)


def _check(options: Options, reward: object, render_mode: object) -> None:
    for name in ("offers", "out_of_turn", "skip_forced"):
        switch(getattr(options, name), name)
    if options.max_steps is not None:
        whole_number(options.max_steps, "max_steps", 1, 10**12)
    if not callable(reward):
        raise PassgoError(f"The reward must be a function of (before, after, seat), not {quote(reward)}.")
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise PassgoError(f"There is no render mode {quote(render_mode)}. Choose {listed(RENDER_MODES, 'or')}.")
