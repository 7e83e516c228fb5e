"""The HTML report of a simulation."""
