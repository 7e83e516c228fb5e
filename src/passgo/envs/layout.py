"""Named runs of one flat array."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float32]
Mask = NDArray[np.bool_]


class Layout:
    def __init__(self, sizes: Mapping[str, int]) -> None:
        self.fields: dict[str, slice] = {}
        self.size = 0
        for name, size in sizes.items():
            self.fields[name] = slice(self.size, self.size + size)
            self.size += size
        self.start: dict[str, int] = {name: field.start for name, field in self.fields.items()}
