"""One function for each thing that a player can do. A route, or the site's worker, only reads a request and calls one.

Each takes the `Caller` first, and raises a `PassgoError`, with nothing changed, when it refuses.
"""
