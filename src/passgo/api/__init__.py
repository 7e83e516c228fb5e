"""The public layer. It is thin and never compiled: it checks input and keeps its docstrings."""
