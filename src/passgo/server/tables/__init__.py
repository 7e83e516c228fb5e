"""A game and the people round it, and how they may change it. No input or output."""
