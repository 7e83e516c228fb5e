"""An action space whose plain `sample()` is a legal move. Gymnasium's checks and many tools know of no masks."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from passgo.envs.layout import Mask


class AnyLegal(np.int64):
    """An index from a plain `sample()`. It asks for a legal move at random, not for that very one."""


class LegalActions(Discrete[np.int64]):
    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.legal: Mask = np.ones(size, np.bool_)

    def sample(self, mask: NDArray[Any] | None = None, probability: NDArray[Any] | None = None) -> np.int64:
        if mask is None and probability is None:
            return AnyLegal(super().sample(self.legal.view(np.int8)))
        if isinstance(mask, np.ndarray) and mask.dtype == np.bool_:  # as `action_masks()` gives it
            mask = mask.view(np.int8)
        return super().sample(mask, probability)

    def current(self, action: object) -> object:
        """A sample that was drawn for an earlier position, as one of the moves that are legal in this one."""
        if not isinstance(action, AnyLegal) or self.legal[action] or not self.legal.any():
            return action
        legal = np.flatnonzero(self.legal)
        return legal[int(action) % len(legal)]
