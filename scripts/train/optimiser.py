"""Adam, run in the axes along which a matrix's gradients vary independently (the method known as SOAP).

The features overlap a great deal, and a search needs the small differences between them. Plain Adam learns those last.
"""

import numpy as np
from scripts.train.games import Floats

MOMENTUM = 0.9
MEMORY = 0.99
STEPS_BETWEEN_TURNS = 20


class Optimiser:
    """For one matrix."""

    def __init__(self, matrix: Floats) -> None:
        rows, columns = matrix.shape
        self.steps = 0
        self.mean, self.squares = np.zeros_like(matrix), np.zeros_like(matrix)
        self.row_spread, self.column_spread = np.zeros((rows, rows)), np.zeros((columns, columns))
        self.rows, self.columns = np.eye(rows, dtype=np.float32), np.eye(columns, dtype=np.float32)

    def step(self, gradient: Floats) -> Floats:
        """What to take off the matrix, at a rate of 1."""
        self.row_spread += (1 - MEMORY) * (gradient @ gradient.T - self.row_spread)
        self.column_spread += (1 - MEMORY) * (gradient.T @ gradient - self.column_spread)
        if self.steps % STEPS_BETWEEN_TURNS == 0:
            self._turn_axes()
        self.steps += 1
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.squares += (1 - MEMORY) * ((self.rows.T @ gradient @ self.columns) ** 2 - self.squares)
        spread = np.sqrt(self.squares / (1 - MEMORY**self.steps)) + 1e-7
        step: Floats = self.rows @ (self.rows.T @ self.mean @ self.columns / spread) @ self.columns.T
        return step

    def _turn_axes(self) -> None:
        rows, columns = (np.linalg.eigh(each)[1].astype(np.float32) for each in (self.row_spread, self.column_spread))
        self.squares = (rows.T @ self.rows) ** 2 @ self.squares @ (self.columns.T @ columns) ** 2
        self.rows, self.columns = rows, columns
