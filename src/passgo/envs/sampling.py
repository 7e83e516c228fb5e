"""An action space whose plain `sample()` is a legal move. The libraries' checks and many tools know of no masks."""

from collections.abc import Collection
from typing import Any, TypeVar

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

T = TypeVar("T")


class AnyLegal(np.int64):
    """An index from a plain `sample()`. It asks for a legal move at random, not for that very one."""


class LegalActions(Discrete[np.int64]):
    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.legal: Collection[int] = ()

    def sample(self, mask: NDArray[Any] | None = None, probability: NDArray[Any] | None = None) -> np.int64:
        if mask is None and probability is None:
            return AnyLegal(self.np_random.choice(sorted(self.legal)) if self.legal else super().sample())
        if isinstance(mask, np.ndarray) and mask.dtype == np.bool_:  # as `action_masks()` gives it
            mask = mask.view(np.int8)
        return super().sample(mask, probability)

    def current(self, action: T) -> T | int:
        """A sample that was drawn for an earlier position, as one of the moves that are legal in this one."""
        if not isinstance(action, AnyLegal) or not self.legal or int(action) in self.legal:
            return action
        return sorted(self.legal)[int(action) % len(self.legal)]
