"""A table as lines of text."""


def aligned(rows: list[list[str]]) -> list[str]:
    """Lines up the rows: the first column to the left, and the figures to the right."""
    from rich.cells import cell_len  # noqa: PLC0415 - a program that prints no summary need not load it

    columns = range(max(map(len, rows)))
    widths = [max(cell_len(row[column]) for row in rows if column < len(row)) for column in columns]
    lines = []
    for row in rows:
        cells = []
        for column, cell in enumerate(row):
            gap = " " * (widths[column] - cell_len(cell))
            cells.append(cell + gap if column == 0 else gap + cell)
        lines.append("   ".join(cells))
    return lines
