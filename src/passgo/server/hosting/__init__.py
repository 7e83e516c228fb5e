"""Keeping games going: copies in memory, bots, timers and who is connected."""
