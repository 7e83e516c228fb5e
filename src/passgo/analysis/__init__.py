"""Questions about many games, and about the decisions in one."""
