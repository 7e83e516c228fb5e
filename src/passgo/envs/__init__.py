"""Learning environments: PettingZoo's for self-play, and Gymnasium's against bots. See `docs/learning.md`."""

from passgo.envs import extra as _extra  # noqa: F401 - first, to say what is missing
from passgo.envs.aec import aec_env
from passgo.envs.gym import gym_env
from passgo.envs.policy_bot import PolicyBot
from passgo.envs.registry import register
from passgo.envs.rewards import result

__all__ = ["PolicyBot", "aec_env", "gym_env", "result"]

register()
