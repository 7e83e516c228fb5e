"""Hints, reviews and `expert`. Compiled search keeps the interpreter's lock, so it runs in other processes."""
