"""Hints for the decision in hand, and the review of a whole game."""
