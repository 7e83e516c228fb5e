"""Laying a board of any length out on a grid."""


def ring(length: int) -> tuple[int, int, list[tuple[int, int]]]:
    """Columns, rows, and the column and row of each space, clockwise from GO at the bottom right.

    An odd board leaves one cell empty, before GO.
    """
    half = (length + 1) // 2
    down, across = half // 2, half - half // 2
    cells = [(across - step, down) for step in range(across)] + [(0, down - step) for step in range(down)]
    cells += [(step, 0) for step in range(across)] + [(across, step) for step in range(down)]
    return across + 1, down + 1, cells[:length]
