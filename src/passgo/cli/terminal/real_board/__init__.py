"""The terminal as banker for a game on a real board: it is told the dice, the cards and the chips."""
