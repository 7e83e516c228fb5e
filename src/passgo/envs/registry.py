"""The environments' versioned names. Any change to the actions, observations or rewards is a new version."""

import gymnasium
import pettingzoo

from passgo.editions.library import BUILT_IN


def register() -> None:
    for edition in BUILT_IN:
        name = f"passgo/{edition.title()}-v0"
        gymnasium.register(name, "passgo.envs:gym_env", kwargs={"edition": edition})
        pettingzoo.register("aec", name, "passgo.envs:aec_env", kwargs={"edition": edition})
