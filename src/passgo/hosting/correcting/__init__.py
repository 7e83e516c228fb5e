"""Putting right a game on a real board. Each module turns what the players entered into a `Plan` of actions.

They take a `Record` and change nothing, so the terminal uses them as the page does.
"""
