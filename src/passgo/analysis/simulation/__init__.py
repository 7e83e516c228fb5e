"""Many games between bots.

`running.simulate` checks its arguments into a `Plan`, has a runner play it in batches, and adds them up as `Results`.
"""
