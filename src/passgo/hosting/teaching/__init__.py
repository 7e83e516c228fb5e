"""Learning from finished games: stepping through one, playing on from a moment of it, and puzzles."""
