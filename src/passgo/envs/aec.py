"""The PettingZoo environment, in which every seat is an agent."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from passgo.api.game import Game
from passgo.core.chance import derive_seed
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.text import listed, quote
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import find_edition
from passgo.envs.base import MAX_STEPS, RENDER_MODES, BaseEnv, box_for
from passgo.envs.episode import Episode, Options
from passgo.envs.rewards import Reward, result
from passgo.envs.sampling import LegalActions
from passgo.inputs.arguments import player_count, seed_or_random
from passgo.inputs.files import FilePath


class AecEnv(BaseEnv, AECEnv[str, dict[str, Any], Any]):
    metadata = {"name": "passgo_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, edition: Edition, players: int, options: Options, reward: Reward, render_mode: str | None
    ) -> None:
        super().__init__(edition, options, reward, render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(player_count(players))]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._next_seed: int | None = None
        size = len(self.action_names)
        self._choices = {agent: LegalActions(size) for agent in self._seats}
        self.action_spaces = dict(self._choices)
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=box_for(self._encoding.observer), action_mask=spaces.Box(0, 1, (size,), np.int8)
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[dict[str, Any]]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this episode and those after it. `options={"game": game}` starts from a copy of that game."""
        seed = seed_or_random(self._next_seed if seed is None else seed)
        game = self._deal(self.possible_agents, seed, options)
        self._next_seed = derive_seed(seed, "next episode")
        self._begun = episode = Episode(game, self._encoding, self._options, {})
        self.agents = [agent for agent, seat in self._seats.items() if seat not in episode.ended]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        before = game.clone()
        episode.play_on()
        self._settle(before, [agent for agent in self.agents if self._seats[agent] in episode.ended])

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self._seats:
            raise PassgoError(f"There is no agent {quote(agent)}. Choose {listed(self.possible_agents, 'or')}.")
        seat = self._seats[agent]
        return {"observation": self._observation(seat), "action_mask": np.frombuffer(self._flags(seat), np.int8)}

    def step(self, action: int | None) -> None:
        """Raises IllegalAction, and changes nothing, for a masked action."""
        episode, agent = self._episode, self.agent_selection if self.agents else None
        if agent is not None and (self.terminations[agent] or self.truncations[agent]):
            if action is not None:
                raise IllegalAction(f"The episode has ended for {agent}, whose only action is None.")
            self._was_dead_step(None)
            self._select()
            return
        before = self._before_step()
        episode.step(action if agent is None else self._choices[agent].current(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        is_due = episode.ended or self._reward is not result  # until someone's game ends, the result stays 0
        self._settle(before, self.agents if is_due else [])

    def _settle(self, before: Game, paid: list[str]) -> None:
        """Gives the agents in `paid` their rewards for a step, notes who has ended, and selects the next."""
        episode = self._episode
        for agent in paid:
            self.rewards[agent] = reward = float(self._reward(before, episode.game, self._seats[agent]))
            self._cumulative_rewards[agent] += reward
        if episode.ended or episode.cut_off:
            for agent in self.agents:
                self.terminations[agent] = ended = self._seats[agent] in episode.ended
                self.truncations[agent] = episode.cut_off and not ended
        self._select()
        self._show()

    def _select(self) -> None:
        """Selects the next agent. One whose episode has ended comes first, to be given its last reward."""
        for agent in self.agents:
            if self.terminations[agent] or self.truncations[agent]:
                self.agent_selection = agent
                return
        if self.agents:
            question = self._episode.asked()
            self.agent_selection = self.possible_agents[question.seat]
            self._choices[self.agent_selection].legal = question.legal


def aec_env(
    edition: FilePath,
    players: int = 4,
    *,
    rules: Mapping[str, object] | None = None,
    offers: bool = True,
    out_of_turn: bool = True,
    skip_forced: bool = False,
    reward: Reward = result,
    max_steps: int | None = MAX_STEPS,
    render_mode: str | None = None,
) -> AecEnv:
    """A PettingZoo AEC environment for two to four agents, "player_0" and so on by seat.

    `offers` lets agents propose deals, and `out_of_turn` lets them act before other players' rolls.
    `skip_forced` plays a move for an agent that has no other. `reward(before, after, seat)` gets the game on
    either side of a step. `max_steps` counts the steps of all the agents.
    """
    options = Options(offers, out_of_turn, skip_forced, max_steps)
    return AecEnv(with_house_rules(find_edition(edition), rules), players, options, reward, render_mode)
