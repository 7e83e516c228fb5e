"""Trains the estimate of win chances that `expert`, hints and reviews use, on games that the bots play."""
