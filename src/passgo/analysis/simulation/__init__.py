"""Many games between bots.

`running.simulate` checks its arguments into a `Plan`, has a runner play it in batches, and adds them up as `Results`.
`comparing.compare` plays two plans side by side, and adds them up as a `Comparison`.
"""
