"""The game in words: what happened, what cards do and what is being asked."""
