"""A game with its history: keeping it, saving it and checking it."""
