"""Positions as questions: what can be answered, how good an answer is, and finding them in bots' games."""
