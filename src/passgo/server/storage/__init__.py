"""The database, which is the truth. What a process holds in memory is only a cache."""
